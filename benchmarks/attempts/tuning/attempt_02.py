import os
import sys
import string

BLANK = "-"

WORD_LIST = "wordlists/general.txt"


def load_words(path):
    with open(path, encoding="utf-8") as file:
        cleaned = {line.strip().lower() for line in file}
    return [w for w in cleaned if w and all(c in string.ascii_lowercase for c in w)]


def word_pattern(word, guessed):
    return "".join([c if c in guessed else BLANK for c in word])


def word_families(words, guessed):
    pairs = [(word_pattern(w, guessed), w) for w in words]
    families = {p: [] for p, w in pairs}
    for p, w in pairs:
        families[p].append(w)
    return families


def choose_family(families, letter):
    ranked = [
        (-len(ws), p.count(letter), [i for i, c in enumerate(p) if c == letter], p)
        for p, ws in families.items()
    ]
    return min(ranked)[-1]


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = [w for w in words if len(w) == length]
        if not self.candidates:
            raise ValueError(f"no words of length {length}")
        if lives < 1:
            raise ValueError("need at least one life")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()

    def guess(self, letter):
        letter = letter.lower()
        allowed = [c for c in string.ascii_lowercase if c not in self.guessed]
        if self.status() != "playing" or letter not in allowed:
            raise ValueError("you can't guess that")
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        hits = sum([1 for c in self.pattern if c == letter])
        if not hits:
            self.lives -= 1
        return hits

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("already over")
        self.lives -= 1

    def status(self):
        if BLANK not in self.pattern:
            return "won"
        return "playing" if self.lives > 0 else "lost"

    def final_word(self):
        return self.candidates[0]


def number(prompt):
    try:
        return int(input(prompt))
    except ValueError:
        return 0


def play(words):
    lengths = {len(w) for w in words}
    while True:
        length = lives = 0
        while length not in lengths:
            length = number("Word length? ")
        while lives <= 0:
            lives = number("Lives? ")
        show = input("Show words left? ").lower() == "y"
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            print(" ".join([c for c in game.pattern]))
            print(f"Lives: {game.lives}")
            print(f"Guessed: {', '.join(sorted(game.guessed))}")
            if show:
                print(f"Words left: {len(game.candidates)}")
            try:
                game.guess(input("Letter? "))
            except ValueError as e:
                print(e)
        print("You win!" if game.status() == "won" else f"It was {game.final_word()}.")
        if input("Play again? ").lower() != "y":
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
