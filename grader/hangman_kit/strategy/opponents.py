"""The built-in opponents. Each is given the families of one turn, and names the one to keep."""

import heapq
import math
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from hangman_kit.course.ties import kept
from hangman_kit.spec.game import GameRules
from hangman_kit.strategy.solver import (
    MIN_RHYME_SIZE,
    Letter,
    OutOfTime,
    Search,
    SearchLimit,
    WordIndex,
    WordSet,
)

Families = dict[str, list[str]]  # each pattern, and the words that would show it
# (families, letter, lives before the guess, letters guessed with `letter`) -> the pattern to keep
Opponent = Callable[[Families, str, int, set[str]], str]
ChooseFamily = Callable[[Families, str], str]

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


DEPTH = 2  # guesses after this one
LETTERS_TRIED = 3  # the commonest
FAMILIES_TRIED = 4  # the most promising
PROOF_STEPS = 6000
MANY_LIVES = 15  # with more, no early win cuts a proof short, and a long try seldom ends in one
PROOF_SECONDS = 0.8  # a safety net for slow machines: the steps usually run out first


def _value(index: WordIndex, family: WeighedFamily, lives: int, depth: int) -> float:
    """Return the misses to come if the guesser goes for the fewest, and the opponent the most."""
    estimate = family.estimate(lives)
    if depth == 0 or estimate == WIN or family.words.bit_count() == 1:
        return estimate
    lives -= family.cost
    fewest = WIN
    for letter in _likely_guesses(index, family.words):
        most = 0.0
        for answer in _likely_answers(family, letter, lives):
            most = max(most, _value(index, answer, lives, depth - 1))
            if most >= fewest:  # the guesser already has a better letter
                break
        fewest = min(fewest, most)
    return family.cost + fewest


def _likely_guesses(index: WordIndex, words: WordSet) -> list[Letter]:
    telling = [
        letter
        for letter in index.letters.values()
        if (hits := words & letter.words) and (hits != words or letter.splits(words))
    ]
    return heapq.nlargest(LETTERS_TRIED, telling, key=lambda one: (words & one.words).bit_count())


def _likely_answers(family: WeighedFamily, letter: Letter, lives: int) -> list[WeighedFamily]:
    hits = family.words & letter.words
    answers = [WeighedFamily.of(words, 0, family.rhymes) for words in letter.families(hits)]
    if misses := family.words ^ hits:
        answers.append(WeighedFamily.of(misses, 1, family.rhymes))
    return heapq.nlargest(FAMILIES_TRIED, answers, key=lambda answer: answer.estimate(lives))


BASELINE = "largest"


class BuiltIns:
    """The opponents of a course. Where their own rule leaves a choice, the course's decides."""

    def __init__(self, choose_family: ChooseFamily) -> None:
        self.choose_family = choose_family

    def largest(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the largest family, as the assignment asks."""
        return next(self._best_first(families, letter))

    def gentle(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the second-best family on every fourth guess."""
        return self._relenting(families, letter, len(guessed) % 4 == 0)

    def gentler(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the second-best family on every second guess."""
        return self._relenting(families, letter, len(guessed) % 2 == 0)

    def last_life(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the largest family, but always takes a miss on the last life."""
        misses = [pattern for pattern in families if letter not in pattern]
        return misses[0] if lives == 1 and misses else next(self._best_first(families, letter))

    def weighted(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the heaviest family, where words that differ in one place weigh far more."""
        _, weighed = self._weigh(families, letter)
        return max(weighed, key=lambda pattern: weighed[pattern].weight(lives))

    def minimax(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Looks two guesses ahead, and keeps the family that promises the most misses."""
        index, weighed = self._weigh(families, letter)
        likely = heapq.nlargest(FAMILIES_TRIED, weighed, lambda key: weighed[key].estimate(lives))
        return max(likely, key=lambda pattern: _value(index, weighed[pattern], lives, DEPTH))

    def perfect(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Plays perfectly where the solver can prove it in time, and goes by weight elsewhere."""
        steps = PROOF_STEPS if lives <= MANY_LIVES else PROOF_STEPS // 12
        limit = SearchLimit(time.monotonic() + PROOF_SECONDS, steps)
        index, weighed = self._weigh(families, letter)
        ranked = sorted(weighed, key=lambda pattern: -weighed[pattern].weight(lives))
        best, forced, search = ranked[0], 0, Search(index)
        with suppress(OutOfTime):
            for pattern in ranked:
                words, cost, _ = weighed[pattern]
                while forced < lives and search.find_trap(words, forced + 1 - cost, limit):
                    best, forced = pattern, forced + 1
        return best

    def _best_first(self, families: Families, letter: str) -> Iterator[str]:
        """Yield the patterns as the course's rule prefers them, whatever order they came in."""
        left = dict(sorted(families.items()))
        while left:
            yield (best := self.choose_family(left, letter))
            del left[best]

    def _weigh(self, families: Families, letter: str) -> tuple[WordIndex, dict[str, WeighedFamily]]:
        """Return an index in which each family is one run of bits, and the families, best first."""
        patterns = list(self._best_first(families, letter))
        index = WordIndex([word for pattern in patterns for word in sorted(families[pattern])])
        weighed, start = {}, 0
        for pattern in patterns:
            end, cost = start + len(families[pattern]), 0 if letter in pattern else 1
            weighed[pattern] = WeighedFamily.of((1 << end) - (1 << start), cost, index.rhymes)
            start = end
        return index, weighed

    def _relenting(self, families: Families, letter: str, relents: bool) -> str:
        first_two = list(islice(self._best_first(families, letter), 2))
        return first_two[-1 if relents else 0]


def opponents_using(choose_family: ChooseFamily) -> dict[str, Opponent]:
    """Return every built-in opponent by name, for a course with this rule."""
    names = (BASELINE, "gentle", "gentler", "last-life", "weighted", "minimax", "perfect")
    built_ins = BuiltIns(choose_family)
    return {name: getattr(built_ins, name.replace("-", "_")) for name in names}


OPPONENTS = opponents_using(lambda families, letter: kept(families, letter, GameRules.ties)[0])
