"""groupby, reduce and partial; standard input as an iterator."""

import sys
from functools import partial, reduce
from itertools import groupby


def load_words(path):
    with open(path, encoding="utf-8") as file:
        words = dict.fromkeys(line.strip().lower() for line in file)
    return [word for word in words if word.isascii() and word.isalpha()]


def word_pattern(word, guessed):
    return word.translate({ord(letter): "-" for letter in set(word) - guessed})


def word_families(words, guessed):
    key = partial(word_pattern, guessed=guessed)
    return {pattern: list(group) for pattern, group in groupby(sorted(words, key=key), key)}


def choose_family(families, letter):
    def keep_best(patterns, measure):
        best = max(map(measure, patterns))
        return [pattern for pattern in patterns if measure(pattern) == best]

    measures = (lambda p: len(families[p]), lambda p: p.count("-"), str)
    return reduce(keep_best, measures, list(families))[0]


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


def answers(prompt):
    print(prompt)
    for line in sys.stdin:
        yield line.strip().lower()
        print(prompt)


def play(words):
    lengths = set(map(str, map(len, words)))
    length = next(filter(lengths.__contains__, answers("length")))
    lives = next(filter(None, map(int, filter(str.isdecimal, answers("lives")))))
    counting = next(answers("count")) == "y"
    game = EvilHangman(words, int(length), lives)
    while game.status() == "playing":
        state = {"board": game.pattern, "lives": game.lives, "tried": game.guessed}
        print(state | ({"left": len(game.candidates)} if counting else {}))
        fresh = set("abcdefghijklmnopqrstuvwxyz") - game.guessed
        game.guess(next(filter(fresh.__contains__, answers("letter"))))
    print({"result": game.status(), "word": game.final_word()})
    if next(answers("again")) == "y":
        play(words)
