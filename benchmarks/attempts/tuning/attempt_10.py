import os
import sys

BLANK = "-"
LOWER = frozenset("abcdefghijklmnopqrstuvwxyz")

WORD_LIST = "wordlists/general.txt"

def load_words(path):
    result = set()
    with open(path, encoding="utf-8") as handle:
        for raw in handle:
            word = raw.strip().lower()
            if not word:
                continue
            if LOWER.issuperset(word):
                result.add(word)
    return list(result)

def word_pattern(word, guessed):
    return "".join(map(lambda c: c if c in guessed else BLANK, word))

def word_families(words, guessed):
    table = {}
    for word in words:
        table.setdefault(word_pattern(word, guessed), []).append(word)
    return table

def beats(a, b, letter):
    if a.count(letter) != b.count(letter):
        return a.count(letter) < b.count(letter)
    for x, y in zip(a, b):
        if x == letter and y != letter:
            return True
        if y == letter and x != letter:
            return False
    return False

def choose_family(families, letter):
    winner = None
    for pattern, members in families.items():
        if winner is None or len(members) > len(families[winner]):
            winner = pattern
        elif len(members) == len(families[winner]) and beats(pattern, winner, letter):
            winner = pattern
    return winner

class EvilHangman:
    guessed = set()

    def __init__(self, words, length, lives=6):
        self.candidates = [w for w in words if len(w) == length]
        if not (self.candidates and lives >= 1):
            raise ValueError("bad length or lives")
        self.pattern, self.lives = BLANK * length, lives
        self.guessed = set()

    def over(self):
        return self.status() in ("won", "lost")

    def guess(self, letter):
        letter = letter.lower()
        if self.over() or letter not in LOWER or letter in self.guessed:
            raise ValueError("refused")
        self.guessed.add(letter)
        table = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(table, letter)
        self.candidates = table[self.pattern]
        if letter in self.pattern:
            return self.pattern.count(letter)
        self.lives -= 1
        return 0

    def time_out(self):
        if self.over():
            raise ValueError("refused")
        self.lives -= 1

    def status(self):
        if BLANK in self.pattern:
            return "playing" if self.lives > 0 else "lost"
        return "won"

    def final_word(self):
        return self.candidates[0]

def positive(prompt):
    while not (text := input(prompt).strip()).isdecimal() or int(text) == 0:
        print("A positive number, please.")
    return int(text)

def play(words):
    while True:
        length = positive("Length? ")
        while all(len(w) != length for w in words):
            length = positive("I have none. Length? ")
        game = EvilHangman(words, length, positive("Lives? "))
        show = input("Show count? ") == "y"
        while not game.over():
            print("{}  lives: {}  guessed: {}".format(game.pattern, game.lives, sorted(game.guessed)))
            if show:
                print("{} words left".format(len(game.candidates)))
            try:
                game.guess(input("Guess? "))
            except ValueError:
                print("A new letter, please.")
        print("You {}. It was {}.".format(game.status(), game.final_word()))
        if input("Again? ") != "y":
            return

if __name__ == "__main__":
    here = os.path.dirname(__file__)
    nearby = [os.path.join(here, folder, WORD_LIST) for folder in ("", os.pardir)]
    path = [*sys.argv[1:], *filter(os.path.exists, nearby), WORD_LIST][0]
    try:
        play(load_words(path) or sys.exit(f"{path} holds no words."))
    except (OSError, UnicodeError) as problem:
        sys.exit(f"Cannot read the word list {path}: {problem}")
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")
