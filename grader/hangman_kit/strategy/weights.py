"""The families of a turn as an opponent weighs them: by size, by cost and by rhymes."""

import math
from typing import NamedTuple

from hangman_kit.strategy.rules import Families
from hangman_kit.strategy.wordsets import MIN_RHYME_SIZE, WordIndex, WordSet

WIN = math.inf


class WeighedFamily(NamedTuple):
    """A family that the opponent could keep."""

    words: WordSet
    cost: int  # in lives: 1 for a miss, else 0
    rhymes: list[WordSet]

    @classmethod
    def of(cls, words: WordSet, cost: int, rhymes: list[WordSet]) -> "WeighedFamily":
        kept = [left for rhyme in rhymes if (left := rhyme & words).bit_count() >= MIN_RHYME_SIZE]
        return cls(words, cost, kept)

    def weight(self, lives: int) -> float:
        """Count 1 for a word, and 2**n more for n words that rhyme. A certain win outweighs all."""
        sizes = [rhyme.bit_count() for rhyme in self.rhymes]
        if self.cost + max(sizes, default=1) > lives:
            return WIN
        return self.words.bit_count() + sum(1 << size for size in sizes)

    def estimate(self, lives: int) -> float:
        """Guess at the misses to come, this turn's included: each may halve the weight."""
        return self.cost + math.log2(self.weight(lives))


def weigh(families: Families, letter: str) -> tuple[WordIndex, dict[str, WeighedFamily]]:
    """Return the families in the same order, and an index in which each is one run of bits."""
    index = WordIndex([word for pattern in families for word in sorted(families[pattern])])
    weighed, start = {}, 0
    for pattern in families:
        end = start + len(families[pattern])
        words = (1 << end) - (1 << start)
        weighed[pattern] = WeighedFamily.of(words, int(letter not in pattern), index.rhymes)
        start = end
    return index, weighed
