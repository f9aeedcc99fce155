"""An example submission that earns full marks, with regular expressions and properties."""

import re
from collections import defaultdict
from pathlib import Path


def load_words(path):
    lines = Path(path).read_text("utf-8").lower().split("\n")
    return sorted({line.strip() for line in lines if re.fullmatch(r"\s*[a-z]+\s*", line)})


def word_pattern(word, guessed):
    return "".join(c if c in guessed else "-" for c in word)


def word_families(words, guessed):
    groups = defaultdict(list)
    for w in words:
        groups[word_pattern(w, guessed)] += [w]
    return groups


def choose_family(families, letter):
    return max(families, key=lambda p: (len(families[p]), -p.count(letter), *map(letter.__eq__, p)))


def require(condition, complaint):
    if not condition:
        raise ValueError(complaint)


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.candidates = list(filter(lambda w: len(w) == length, words))
        require(self.candidates and lives > 0, "no such game")
        self.lives, self.guessed = lives, set()

    @property
    def pattern(self):
        return word_pattern(self.final_word(), self.guessed)

    def guess(self, letter):
        require(self.status() == "playing", "game over")
        require(re.fullmatch("[a-zA-Z]", letter), "one letter, please")
        require((c := letter.lower()) not in self.guessed, "used already")
        self.guessed |= {c}
        groups = word_families(self.candidates, self.guessed)
        self.candidates = groups[choose_family(groups, c)]
        self.lives -= c not in self.pattern
        return self.pattern.count(c)

    def time_out(self):
        require(self.status() == "playing", "game over")
        self.lives -= 1

    def status(self):
        return "won" if self.pattern.isalpha() else "lost" if self.lives == 0 else "playing"

    def final_word(self):
        return self.candidates[-1]


def insist(prompt, convert):
    while True:
        try:
            return convert(input(prompt).strip())
        except ValueError:
            print("Try again.")


def play(words):
    again = "y"
    while again == "y":
        size = insist("Length: ", lambda text: len(EvilHangman(words, int(text)).pattern))
        game = insist("Lives: ", lambda text, size=size: EvilHangman(words, size, int(text)))
        counting = input("Count the words? ").lower() == "y"
        while game.status() == "playing":
            print(*game.pattern, "| lives:", game.lives, "| used:", *sorted(game.guessed))
            if counting:
                print(len(game.candidates), "words remain")
            insist("Letter: ", game.guess)
        print(f"You {game.status()}. It was {game.final_word()}.")
        again = input("Again? ").lower()


# Question 1. It keeps deal and lead, so the guess is a hit. Keeping monk would have won at once.
# It could try every reply to every guess, but the work would multiply with each turn.
# Question 2. Theirs is 2**n * w, about 33 million comparisons. Mine is w * n, or 15,000 steps.
