"""A dataclass with postponed annotations, and a play that is split into small questions."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import InitVar, dataclass, field
from pathlib import Path
from string import ascii_lowercase
from typing import ClassVar


def load_words(path: str) -> list[str]:
    lines = Path(path).read_text(encoding="utf-8").split("\n")
    words = {line.strip().lower() for line in lines}
    return sorted(word for word in words if word.isascii() and word.isalpha())


def word_pattern(word: str, guessed: set[str]) -> str:
    return "".join(c if c in guessed else "-" for c in word)


def word_families(words: list[str], guessed: set[str]) -> dict[str, list[str]]:
    families = defaultdict(list)
    for word in words:
        families[word_pattern(word, guessed)].append(word)
    return families


def choose_family(families: dict[str, list[str]], letter: str) -> str:
    return max(families, key=lambda p: (len(families[p]), -p.count(letter), p))


@dataclass
class EvilHangman:
    LETTERS: ClassVar[set[str]] = set(ascii_lowercase)
    words: InitVar[list[str]]
    length: int
    lives: int = 6
    guessed: set[str] = field(default_factory=set)

    def __post_init__(self, words: list[str]) -> None:
        self.candidates = [word for word in words if len(word) == self.length]
        self.pattern = "-" * self.length
        if not self.candidates or self.lives < 1:
            raise ValueError("cannot start")

    def guess(self, letter: str) -> int:
        letter = letter.lower()
        if self.status() != "playing" or letter not in self.LETTERS - self.guessed:
            raise ValueError(f"cannot guess {letter!r}")
        self.guessed.add(letter)
        families = word_families(self.candidates, self.guessed)
        self.pattern = choose_family(families, letter)
        self.candidates = families[self.pattern]
        shown = self.pattern.count(letter)
        if shown == 0:
            self.lives -= 1
        return shown

    def time_out(self) -> None:
        if self.status() != "playing":
            raise ValueError("over")
        self.lives -= 1

    def status(self) -> str:
        return "lost" if self.lives == 0 else "playing" if "-" in self.pattern else "won"

    def final_word(self) -> str:
        return max(self.candidates)


def ask_number(prompt, acceptable):
    while True:
        try:
            number = int(input(prompt))
        except ValueError:
            continue
        if acceptable(number):
            return number


def ask_yes(prompt):
    while (answer := input(prompt).strip().lower()) not in ("y", "n"):
        print("Please answer y or n.")
    return answer == "y"


def play(words: list[str]) -> None:
    lengths = {len(word) for word in words}
    while True:
        length = ask_number(f"Length ({min(lengths)}-{max(lengths)})? ", lengths.__contains__)
        lives = ask_number("Lives (1 or more)? ", lambda number: number > 0)
        counting = ask_yes("Count (y/n)? ")
        game = EvilHangman(words, length, lives)
        while game.status() == "playing":
            print(f"{' '.join(game.pattern)}   {game.lives}/{lives} lives")
            print("Used:", ", ".join(sorted(game.guessed)) or "none")
            if counting:
                print(f"{len(game.candidates):,} words remain")
            try:
                game.guess(input("Letter (a-z)? "))
            except ValueError as error:
                print(error)
        print(f"You {game.status()}. The word was '{game.final_word()}'.")
        if not ask_yes("Again (y/n)? "):
            return
