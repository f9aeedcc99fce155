"""The families of a turn as an opponent weighs them: by size, by cost and by rhymes."""

import math
from typing import NamedTuple

from hangman_kit.strategy.rules import Families
from hangman_kit.strategy.wordsets import MIN_RHYME_SIZE, WordIndex, WordSet

WORDS_PER_MISS = 4  # a family so many times larger is worth about one more miss
WIN = math.inf


class Option(NamedTuple):
    """A family that the opponent could keep."""

    words: WordSet
    cost: int  # in lives: 1 for a miss, else 0
    rhymes: list[WordSet]

    @classmethod
    def of(cls, words: WordSet, cost: int, rhymes: list[WordSet]) -> "Option":
        kept = [left for rhyme in rhymes if (left := rhyme & words).bit_count() >= MIN_RHYME_SIZE]
        return cls(words, cost, kept)

    def estimate(self, lives: int) -> float:
        """Guess at the misses to come, this turn's included. WIN is no guess, but certain."""
        certain = max(map(int.bit_count, self.rhymes), default=1) - 1
        if self.cost + certain >= lives:
            return WIN
        return self.cost + max(certain, math.log(self.words.bit_count(), WORDS_PER_MISS))


def read_options(families: Families, letter: str) -> tuple[WordIndex, dict[str, Option]]:
    """Number the words family by family, so that each family is one run of bits."""
    patterns = sorted(families)
    index = WordIndex([word for pattern in patterns for word in sorted(families[pattern])])
    options, start = {}, 0
    for pattern in patterns:
        end = start + len(families[pattern])
        words = (1 << end) - (1 << start)
        options[pattern] = Option.of(words, int(letter not in pattern), index.rhymes)
        start = end
    return index, options
