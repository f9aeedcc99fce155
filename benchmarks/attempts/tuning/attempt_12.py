import os
import sys
from collections import Counter

BLANK = "-"
WORD_LIST = "wordlists/general.txt"
AZ = "abcdefghijklmnopqrstuvwxyz"


def load_words(path):
    with open(path, encoding="utf-8") as f:
        tally = Counter(ln.strip().lower() for ln in f)
    # stripping every a-z off a good word leaves nothing
    return [w for w in tally if w != "" and w.strip(AZ) == ""]


def word_pattern(word, guessed):
    out = ""
    for c in word:
        out += c if c in guessed else BLANK
    return out


def word_families(words, guessed):
    patterns = [word_pattern(w, guessed) for w in words]
    families = {p: [] for p in patterns}
    for p, w in zip(patterns, words):
        families[p].append(w)
    return families


def keep_lowest(items, measure):
    low = min(measure(x) for x in items)
    return [x for x in items if measure(x) == low]


def choose_family(families, letter):
    left = keep_lowest(list(families), lambda p: -len(families[p]))
    left = keep_lowest(left, lambda p: p.count(letter))
    left = keep_lowest(left, lambda p: [i for i in range(len(p)) if p[i] == letter])
    return left[0]


class EvilHangman:
    def __init__(self, words, length, lives=6):
        if length not in {len(w) for w in words}:
            raise ValueError("no word is that long")
        if lives < 1:
            raise ValueError("too few lives")
        self.pattern = BLANK * length
        self.lives = lives
        self.guessed = set()
        self.candidates = [w for w in words if len(w) == length]

    def guess(self, letter):
        letter = letter.lower()
        unused = set(AZ) - self.guessed
        if self.status() != "playing" or letter not in unused:
            raise ValueError("that guess is not allowed")
        self.guessed = self.guessed.union(letter)
        split = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(split, letter)
        self.candidates = split.get(self.pattern)
        shown = Counter(self.pattern)[letter]
        if shown < 1:
            self.lives -= 1
        return shown

    def time_out(self):
        if self.status() != "playing":
            raise ValueError("too late to be late")
        self.lives -= 1

    def status(self):
        if self.pattern == self.candidates[0]:
            return "won"
        elif not self.lives:
            return "lost"
        return "playing"

    def final_word(self):
        return self.candidates[0]


def to_int(text):
    try:
        return int(text)
    except ValueError:
        return 0


def yes_or_no(question):
    reply = ""
    while reply not in ["y", "n"]:
        reply = input(question + " (y/n) ").strip().lower()
    return reply == "y"


def play(words):
    by_length = Counter(len(w) for w in words)
    while True:
        length = lives = 0
        while by_length[length] == 0:
            length = to_int(input("Letters in the word? "))
        while lives < 1:
            lives = to_int(input("Lives to start with? "))
        running_total = yes_or_no("Keep a count of the words left?")
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            wrong = sorted(c for c in game.guessed if c not in game.pattern)
            info = [game.pattern, f"Lives: {game.lives}", f"Wrong letters: {' '.join(wrong)}"]
            if running_total:
                info.append(f"Words left: {len(game.candidates)}")
            print("\n".join(info))
            try:
                game.guess(input("Your letter? "))
            except ValueError:
                print("It has to be one new letter.")
        if game.status() == "won":
            print(f"{game.pattern} is right. You win.")
        else:
            print(f"Out of lives, you lose. The answer was {game.final_word()}.")
        if not yes_or_no("Go again?"):
            break


if __name__ == "__main__":
    path = os.path.join(os.path.dirname(__file__), WORD_LIST)
    if len(sys.argv) > 1:
        path = sys.argv[1]
    play(load_words(path))
