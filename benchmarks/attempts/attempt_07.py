"""Evil Hangman, split into small functions."""

BLANK = "-"

def clean(line):
    """Tidy one line of the file."""
    return line.strip().lower()

def is_plain(text):
    """True for English letters only."""
    return text.isascii() and text.isalpha()

def load_words(path):
    """Read the dictionary."""
    with open(path, encoding="utf-8") as source:
        return list(dict.fromkeys(filter(is_plain, map(clean, source))))

def reveal(character, guessed):
    """One place on the board."""
    if character in guessed:
        return character
    return BLANK

def word_pattern(word, guessed):
    """The whole board."""
    return "".join([reveal(character, guessed) for character in word])

def word_families(words, guessed):
    """Group by board."""
    families = {}
    for word in words:
        members = families.setdefault(word_pattern(word, guessed), [])
        members.append(word)
    return families

def positions(pattern, letter):
    """Where the letter stands."""
    return [index for index in range(len(pattern)) if pattern[index] == letter]

def keep_lowest(patterns, measure):
    """The patterns that measure least."""
    lowest = min(measure(pattern) for pattern in patterns)
    return [pattern for pattern in patterns if measure(pattern) == lowest]

def choose_family(families, letter):
    """Apply the rules in order."""
    left = keep_lowest(list(families), lambda p: -len(families[p]))
    left = keep_lowest(left, lambda p: letter in p)
    left = keep_lowest(left, lambda p: p.count(letter))
    left = keep_lowest(left, lambda p: positions(p, letter))
    return left[0]

class EvilHangman:
    """State of a single game."""

    def __init__(self, words, length, lives=6):
        self.candidates = [word for word in words if len(word) == length]
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()
        if lives < 1 or not self.candidates:
            raise ValueError("Those settings do not make a game.")

    def check_running(self):
        if self.status() != "playing":
            raise ValueError("The game is over.")

    def check_letter(self, letter):
        if len(letter) != 1 or not is_plain(letter):
            raise ValueError("Please give exactly one letter.")
        if letter.lower() in self.guessed:
            raise ValueError("That letter has been used.")
        return letter.lower()

    def narrow(self, letter):
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]

    def guess(self, letter):
        self.check_running()
        letter = self.check_letter(letter)
        self.guessed.add(letter)
        self.narrow(letter)
        places = positions(self.pattern, letter)
        if not places:
            self.lives -= 1
        return len(places)

    def time_out(self):
        self.check_running()
        self.lives -= 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        return "playing" if self.lives else "lost"

    def final_word(self):
        return self.candidates[0]

def ask_number(question):
    answer = input(question).strip()
    while not answer.isdecimal() or int(answer) < 1:
        print("Whole numbers above zero only.")
        answer = input(question).strip()
    return int(answer)

def ask_length(words):
    known = {len(word) for word in words}
    length = ask_number("How long should the word be? ")
    while length not in known:
        length = ask_number("I know none like that. How long should it be? ")
    return length

def ask_yes(question):
    return input(question + " (y or n) ").strip().lower() == "y"

def show_board(game, counting):
    print("\n   " + " ".join(game.pattern.upper()))
    print(f"You have {game.lives} lives.")
    print("So far:", *sorted(game.guessed))
    if counting:
        print(f"There are {len(game.candidates)} words it could be.")

def show_result(game):
    if game.status() == "won":
        print("Well done, you beat me.")
    else:
        print(f"Bad luck. I was thinking of {game.final_word()}.")

def play(words):
    while True:
        game = EvilHangman(words, ask_length(words), ask_number("How many lives would you like? "))
        counting = ask_yes("Shall I count the words left?")
        while game.status() == "playing":
            show_board(game, counting)
            try:
                game.guess(input("Which letter? "))
            except ValueError as reason:
                print(reason)
        show_result(game)
        if not ask_yes("One more game?"):
            return

if __name__ == "__main__":
    import sys
    play(load_words(sys.argv[1] if len(sys.argv) > 1 else "wordlists/general.txt"))
