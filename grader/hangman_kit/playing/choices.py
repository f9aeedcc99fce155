"""What a player may choose, and the words that a game starts with."""

import math
import re
import sys
from collections.abc import Collection
from dataclasses import dataclass
from itertools import groupby
from random import Random

from hangman_kit.base.errors import KitError
from hangman_kit.base.text import counted, printable, shorten
from hangman_kit.base.wordlists import WordList, is_word
from hangman_kit.spec.game import GameRules

EVIL, TWO_PLAYER = "evil", "two-player"
MODES = (EVIL, "standard", TWO_PLAYER)
LENGTHS = {
    "any": range(1, sys.maxsize),
    "short": range(3, 6),
    "medium": range(6, 9),
    "long": range(9, sys.maxsize),
}
TYPED_LENGTHS = range(3, 21)  # of a second player's word
MOST_LIVES = 10**9  # that a transcript can hold


@dataclass(frozen=True)
class GameChoices:
    """The choices for one game. `length` is a number or a key of LENGTHS."""

    mode: str = EVIL
    length: str = "any"
    lives: int = GameRules.lives
    seconds: float = 0  # for each guess; 0 is no clock

    def __post_init__(self) -> None:
        if self.mode not in MODES:
            raise KitError(f"The mode must be one of {', '.join(MODES)}.")
        if not (isinstance(self.lives, int) and 1 <= self.lives <= MOST_LIVES):
            raise KitError(f"The lives must be a whole number from 1 to {MOST_LIVES:,}.")
        if not (isinstance(self.seconds, int | float) and 0 <= self.seconds < math.inf):
            raise KitError("The clock needs a number of seconds, or 0 for no clock.")
        if not self.lengths:
            raise KitError(f"The length must be a number or one of {', '.join(LENGTHS)}.")
        if self.mode == TWO_PLAYER and not self.typed_lengths:
            raise KitError(f"A second player's word has {spans(TYPED_LENGTHS)} letters.")

    def under(self, rules: GameRules) -> "GameChoices":
        """Return these choices, if a course with these rules allows them."""
        if self.seconds and not rules.clock:
            raise KitError("This course's game has no clock, so a guess cannot be timed.")
        return self

    @property
    def lengths(self) -> range:
        name = self.length.strip().lower()
        if re.fullmatch("[0-9]{1,9}", name):
            return range(int(name), int(name) + 1)
        return LENGTHS.get(name, range(0))

    @property
    def typed_lengths(self) -> list[int]:
        return [length for length in TYPED_LENGTHS if length in self.lengths]


@dataclass(frozen=True)
class Deal:
    """The words, all of one length, with which a game starts."""

    words: list[str]
    wordlist: WordList | None = None  # if they are all of its words of that length

    @property
    def length(self) -> int:
        return len(self.words[0])


def deal_from(wordlist: WordList, choices: GameChoices, random: Random) -> Deal:
    """Pick a word. In evil mode, only its length counts, so common lengths come up more often."""
    lengths = choices.lengths
    fitting = [word for word in wordlist.words if len(word) in lengths]
    if not fitting:
        available = spans(set(map(len, wordlist.words)))
        raise KitError(
            f"{wordlist.path.name}: has no word for the length {shorten(choices.length, 20)}. "
            f"Its words have {available} letters."
        )
    picked = random.choice(fitting)
    if choices.mode == EVIL:
        return Deal([word for word in fitting if len(word) == len(picked)], wordlist)
    return Deal([picked])


def deal_typed(typed: str, choices: GameChoices) -> Deal:
    """Take a second player's word. The error does not repeat it, as it is a secret."""
    word = typed.strip()
    if not (is_word(word) and len(word) in choices.typed_lengths):
        raise KitError(f"The secret word needs {spans(choices.typed_lengths)} letters, a to z.")
    return Deal([word.lower()])


def describe_list(wordlist: WordList) -> str:
    """Return "pets.csv has 40 words.", and how the file was read if that is not plain."""
    size = f"{wordlist.path.name} has {counted(len(wordlist.words), 'word')}."
    return printable(" ".join([size, *wordlist.notes]))


def spans(numbers: Collection[int]) -> str:
    """Return "3 to 6, 8 or 11"."""
    runs = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    parts: list[str] = []
    for run in ([str(number) for _, number in pairs] for _, pairs in runs):
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return " or ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))
