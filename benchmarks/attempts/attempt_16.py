def load_words(path):
    set_of_words = set()
    the_file = open(path, encoding="utf-8")
    for each_line in the_file:
        each_word = each_line.strip().lower()
        number_of_bad_characters = 0
        for each_character in each_word:
            if each_character < "a" or each_character > "z":
                number_of_bad_characters = number_of_bad_characters + 1
        if number_of_bad_characters == 0 and each_word != "":
            set_of_words.add(each_word)
    the_file.close()
    return list(set_of_words)

def word_pattern(word, guessed):
    the_pattern = ""
    for each_character in word:
        if each_character in guessed:
            the_pattern = the_pattern + each_character
        if each_character not in guessed:
            the_pattern = the_pattern + "-"
    return the_pattern

def word_families(words, guessed):
    the_families = {}
    for each_word in words:
        the_families[word_pattern(each_word, guessed)] = []
    for each_word in words:
        the_families[word_pattern(each_word, guessed)].append(each_word)
    return the_families

def choose_family(families, letter):
    largest_size = 0
    for each_pattern in families:
        if len(families[each_pattern]) > largest_size:
            largest_size = len(families[each_pattern])
    tied_patterns = []
    for each_pattern in families:
        if len(families[each_pattern]) == largest_size:
            tied_patterns.append(each_pattern)
    # Step A
    for each_pattern in tied_patterns:
        if letter not in each_pattern:
            return each_pattern
    # Step B and step C
    tied_patterns.sort()
    tied_patterns.reverse()
    chosen_pattern = tied_patterns[0]
    for each_pattern in tied_patterns:
        if each_pattern.count(letter) < chosen_pattern.count(letter):
            chosen_pattern = each_pattern
    return chosen_pattern

class EvilHangman:
    def __init__(self, words, length, lives=6):
        words_that_fit = []
        for each_word in words:
            if len(each_word) == length:
                words_that_fit.append(each_word)
        if len(words_that_fit) == 0:
            raise ValueError("There are no words with that length.")
        if lives < 1:
            raise ValueError("There are not enough lives.")
        self.candidates = words_that_fit
        self.pattern = "-" * length
        self.lives = lives
        self.guessed = []

    def guess(self, letter):
        if self.status() == "won" or self.status() == "lost":
            raise ValueError("The game is already over.")
        if len(letter) != 1 or not letter.isalpha() or not letter.isascii():
            raise ValueError("That is not one letter.")
        letter = letter.lower()
        if letter in self.guessed:
            raise ValueError("That letter was already guessed.")
        self.guessed.append(letter)
        the_families = word_families(self.candidates, set(self.guessed))
        self.pattern = choose_family(the_families, letter)
        self.candidates = the_families[self.pattern]
        number_of_places = self.pattern.count(letter)
        if number_of_places == 0:
            self.lives = self.lives - 1
        return number_of_places

    def time_out(self):
        if self.status() == "won" or self.status() == "lost":
            raise ValueError("The game is already over.")
        self.lives = self.lives - 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        if self.lives == 0:
            return "lost"
        return "playing"

    def final_word(self):
        the_first_word = self.candidates[0]
        return the_first_word

def play(words):
    all_the_lengths = set()
    for each_word in words:
        all_the_lengths.add(len(each_word))
    user_wants_to_play = True
    while user_wants_to_play:
        the_length = 0
        while the_length not in all_the_lengths:
            try:
                the_length = int(input("Please type how long the word should be: "))
            except ValueError:
                print("That is not a number.")
        the_lives = 0
        while the_lives <= 0:
            try:
                the_lives = int(input("Please type how many lives you want: "))
            except ValueError:
                print("That is not a number.")
        show_answer = input("Please type y to see how many words remain, or n: ")
        the_game = EvilHangman(words, the_length, the_lives)
        while the_game.status() == "playing":
            print("The word looks like this:", the_game.pattern)
            print("The number of lives you have is", the_game.lives)
            print("The letters you have guessed are:", ", ".join(the_game.guessed))
            if show_answer == "y":
                print("The number of words that remain is", len(the_game.candidates))
            the_guess = input("Please type your guess: ").lower()
            if len(the_guess) != 1 or the_guess < "a" or the_guess > "z":
                print("That is not one letter.")
            elif the_guess in the_game.guessed:
                print("You have already guessed that.")
            else:
                the_game.guess(the_guess)
        if the_game.status() == "won":
            print("You have won the game.")
        else:
            print("You have lost the game. The word was", the_game.final_word())
        user_wants_to_play = input("Please type y to play again, or n: ") == "y"

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
