BLANK = "-"

def load_words(path):
    file_object = open(path, encoding="utf-8")
    contents = file_object.read()
    file_object.close()
    list_of_words = []
    set_of_words = set()
    for item in contents.split("\n"):
        item = item.strip().lower()
        is_new = item not in set_of_words
        is_word = item.isalpha() and item.isascii()
        if is_new and is_word:
            list_of_words.append(item)
            set_of_words.add(item)
    return list_of_words

def word_pattern(word, guessed):
    display = BLANK * len(word)
    for position in range(len(word)):
        if word[position] in guessed:
            display = display[:position] + word[position] + display[position + 1:]
    return display

def word_families(words, guessed):
    all_families = {}
    for current_word in words:
        display = word_pattern(current_word, guessed)
        if not display in all_families:
            all_families[display] = []
        all_families[display].append(current_word)
    return all_families

def choose_family(families, letter):
    patterns = sorted(families.keys(), reverse=True)  # earliest letter first
    chosen = patterns[0]
    for pattern in patterns:
        this_size = len(families[pattern])
        chosen_size = len(families[chosen])
        if this_size > chosen_size:
            chosen = pattern
        elif this_size == chosen_size and pattern.count(letter) < chosen.count(letter):
            chosen = pattern
    return chosen

class EvilHangman:
    def __init__(self, words, length, lives=6):
        starting_words = []
        for current_word in words:
            if length == len(current_word):
                starting_words.append(current_word)
        if len(starting_words) == 0:
            raise ValueError("No words have that length")
        if lives < 1:
            raise ValueError("Lives has to be 1 or more")
        self.candidates = starting_words
        self.lives = lives
        self.guessed = set()
        self.pattern = word_pattern(starting_words[0], self.guessed)

    def guess(self, letter):
        game_status = self.status()
        if game_status == "won" or game_status == "lost":
            raise ValueError("The game is not going anymore")
        letter = letter.lower()
        if len(letter) != 1 or letter < "a" or letter > "z":
            raise ValueError("That was not one letter")
        if letter in self.guessed:
            raise ValueError("That was guessed before")
        self.guessed.add(letter)
        all_families = word_families(self.candidates, self.guessed)
        chosen = choose_family(all_families, letter)
        self.candidates = all_families[chosen]
        self.pattern = word_pattern(self.candidates[0], self.guessed)
        number_of_places = self.candidates[0].count(letter)
        if number_of_places > 0:
            return number_of_places
        self.lives = self.lives - 1
        return 0

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("The game is not going anymore")
        self.lives -= 1

    def status(self):
        blanks_left = self.pattern.count(BLANK)
        if blanks_left == 0:
            return "won"
        elif self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]

def ask_for_number(message):
    number = 0
    while number <= 0:
        try:
            number = int(input(message))
        except ValueError:
            print("That was not a whole number.")
    return number

def print_board(game, wants_count):
    print("Your word so far:", game.pattern)
    print("Your lives:", game.lives)
    print("Your guesses so far:", " ".join(sorted(game.guessed)))
    if wants_count == "y":
        print("Number of words still possible:", len(game.candidates))

def play(words):
    all_lengths = set()
    for current_word in words:
        all_lengths.add(len(current_word))
    wants_to_play = "y"
    while wants_to_play == "y":
        word_length = ask_for_number("Type the word length: ")
        while word_length not in all_lengths:
            word_length = ask_for_number("Type a different word length: ")
        starting_lives = ask_for_number("Type how many lives: ")
        wants_count = input("Type y to see how many words remain or n not to: ")
        game = EvilHangman(words, word_length, starting_lives)
        while game.status() == "playing":
            print_board(game, wants_count)
            players_letter = input("Type a letter: ")
            try:
                game.guess(players_letter)
            except ValueError as error:
                print(error)
        if game.status() == "won":
            print("You won, well done.")
        else:
            print("You lost. The secret word was:", game.final_word())
        wants_to_play = input("Type y to play again or n to stop: ")
