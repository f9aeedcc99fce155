"""A play that uses no class, and shows hits on the board and misses in a list."""


def load_words(path):
    with open(path, encoding="utf-8") as file:
        words = dict.fromkeys(line.strip().lower() for line in file)
    return [word for word in words if word.isascii() and word.isalpha()]


def word_pattern(word, guessed):
    return "".join(c if c in guessed else "-" for c in word)


def word_families(words, guessed):
    families = {}
    for word in words:
        families.setdefault(word_pattern(word, guessed), []).append(word)
    return families


def choose_family(families, letter):
    return max(families, key=lambda p: (len(families[p]), -p.count(letter), p))


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [word for word in words if len(word) == length]
        if not self.candidates or lives < 1:
            raise ValueError("cannot start")
        self.pattern, self.lives, self.guessed = "-" * length, lives, set()

    def guess(self, letter):
        letter = letter.lower()
        if len(letter) != 1 or not "a" <= letter <= "z":
            raise ValueError("one letter, please")
        if letter in self.guessed or self.status() != "playing":
            raise ValueError("too late for that")
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        if letter not in self.pattern:
            self.lives -= 1
        return self.pattern.count(letter)

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("the game is over")
        self.lives -= 1

    def status(self):
        if "-" not in self.pattern:
            return "won"
        return "playing" if self.lives > 0 else "lost"

    def final_word(self):
        return min(self.candidates)


def play(words):
    again = True
    while again:
        pool = []
        while not pool:
            length = input("How many letters? ").strip()
            pool = [word for word in words if str(len(word)) == length]
        lives = ""
        while not lives.isdecimal() or int(lives) < 1:
            lives = input("How many wrong guesses? ").strip()
        lives, counting = int(lives), input("Cheat mode? ").startswith("y")
        board, guessed = "-" * int(length), set()
        while lives and "-" in board:
            print(f"{board} with {lives} to go")
            print("Right:", *sorted(guessed & set(board)))
            print("Wrong:", *sorted(guessed - set(board)))
            if counting:
                print(len(pool), "possible")
            letter = ""
            while len(letter) != 1 or not "a" <= letter <= "z" or letter in guessed:
                letter = input("Enter a letter: ").lower()
            guessed.add(letter)
            families = word_families(pool, guessed)
            board = choose_family(families, letter)
            pool = families[board]
            lives -= letter not in board
        print("Congratulations!" if lives else f"Bad luck: {pool[0].title()}!")
        again = input("Another? ").startswith("y")
