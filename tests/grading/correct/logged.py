"""An immutable state behind __getattr__, a comparison function, and logging in place of print."""

import logging
import pathlib
import sys
from collections import defaultdict
from functools import cmp_to_key
from typing import NamedTuple

log = logging.getLogger("hangman")
log.addHandler(logging.StreamHandler(sys.stdout))
log.setLevel(logging.INFO)
ALPHABET = frozenset(map(chr, range(97, 123)))


def load_words(path):
    lines = pathlib.Path(path).read_text("utf-8").lower().split("\n")
    return sorted(filter(ALPHABET.issuperset, set(map(str.strip, lines)) - {""}))


def word_pattern(word, guessed):
    return word.translate(defaultdict(lambda: "-", {ord(letter): letter for letter in guessed}))


def word_families(words, guessed):
    families = defaultdict(set)
    for word in words:
        families[word_pattern(word, guessed)].add(word)
    return families


def choose_family(families, letter):
    def compare(one, other):
        first = next((a == letter for a, b in zip(one, other, strict=True) if a != b), False)
        return (
            len(families[one]) - len(families[other])
            or other.count(letter) - one.count(letter)
            or (1 if first else -1)
        )

    return max(families, key=cmp_to_key(compare))


class State(NamedTuple):
    pattern: str
    lives: int
    candidates: frozenset
    guessed: tuple = ()


class EvilHangman:
    def __init__(self, words, length, lives=6):
        self.state = State("-" * length, lives, frozenset(w for w in words if len(w) == length))
        if lives <= 0 or not self.candidates:
            raise ValueError(f"No game of length {length} with {lives} lives")

    def __getattr__(self, name):
        return getattr(self.state, name)

    def guess(self, letter):
        letter, before = letter.casefold() if letter.isascii() else "", self.state
        if letter not in ALPHABET.difference(before.guessed) or self.status() != "playing":
            raise ValueError("That guess is not possible")
        guessed = (*before.guessed, letter)
        families = word_families(list(before.candidates), set(guessed))
        pattern = choose_family(families, letter)
        shown = before.pattern.count("-") - pattern.count("-")
        self.state = State(pattern, before.lives - (not shown), families[pattern], guessed)
        return shown

    def time_out(self):
        if self.status() in ("won", "lost"):
            raise ValueError("The clock has stopped")
        self.state = self.state._replace(lives=self.lives - 1)

    def status(self):
        return "lost" if self.lives == 0 else "playing" if "-" in self.pattern else "won"

    def final_word(self):
        return next(iter(self.candidates))


def number(prompt):
    text = input(prompt).strip()
    return int(text) if text.isdecimal() else 0


def play(words):
    while True:
        length = lives = 0
        while all(len(word) != length for word in words):
            length = number("Length? ")
        while lives < 1:
            lives = number("Lives? ")
        counting = input("Count the words? ").strip() == "y"
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            log.info("%s, lives %d, guessed %s", game.pattern, game.lives, game.guessed)
            if counting:
                log.info("%d words", len(game.candidates))
            try:
                game.guess(input("Letter? ").strip())
            except ValueError as error:
                log.warning(error)
        log.info("word=%s", game.final_word())
        if input("Again? ").strip() != "y":
            break
