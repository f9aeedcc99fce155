"""The fewest lives with which a perfect guesser beats every honest opponent, for each length."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase

from hangman_kit.base.files import MEGABYTE
from hangman_kit.strategy.search import OutOfTime, Search, SearchLimit
from hangman_kit.strategy.wordsets import WordIndex

MAX_WORDS = 200_000  # of one length; with MAX_LENGTH, it keeps the solver under 1 GB
MAX_LENGTH = 100
MEMORY = 240 * MEGABYTE  # for answers, shared among the lengths that are still open
MOST_TO_SCAN = 20_000  # words; the first bound for more is looser, so that it comes at once
FIRST_SLICE = 0.25  # seconds


@dataclass(frozen=True)
class Bounds:
    """What is proved about the fewest lives for the words of one length."""

    length: int
    words: int
    at_least: int
    at_most: int

    @property
    def is_exact(self) -> bool:
        return self.at_least == self.at_most

    def are_enough(self, lives: int) -> bool | None:
        """Tell whether so many lives always win, or return None while that is open."""
        return None if self.at_least <= lives < self.at_most else lives >= self.at_most


def by_length(words: Iterable[str]) -> dict[int, list[str]]:
    """Group the words, the shortest first."""
    groups = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    return {length: groups[length] for length in sorted(groups)}


def first_bounds(words: Sequence[str]) -> Bounds:
    """Return the bounds that need no search: each miss rules out a word, and a letter too."""
    text = "".join(words)
    fewest_letters = min(map(len, map(set, words))) if len(words) <= MOST_TO_SCAN else 1
    wrong_letters = sum(letter in text for letter in ascii_lowercase) - fewest_letters
    return Bounds(len(words[0]), len(words), 1, min(len(words), wrong_letters + 1))


def solve(words: Iterable[str], seconds: float) -> list[Bounds]:
    """Return the bounds for each length, as tight as `seconds` allow."""
    groups = by_length(set(words))
    table = {length: first_bounds(group) for length, group in groups.items()}
    table |= {bounds.length: bounds for bounds in improvements(groups, seconds)}
    return list(table.values())


def improvements(groups: Mapping[int, Sequence[str]], seconds: float) -> Iterator[Bounds]:
    """Yield a length's bounds after each attempt to tighten them.

    The lengths take turns, in slices of time that double, so a hard one starves no other.
    """
    deadline = time.monotonic() + seconds
    table = {length: first_bounds(words) for length, words in groups.items()}
    searches: dict[int, Search] = {}
    time_slice = FIRST_SLICE
    while unsettled := [length for length in reversed(table) if not table[length].is_exact]:
        for length in unsettled:
            if time.monotonic() >= deadline:
                return
            search = searches.pop(length, None) or Search(WordIndex(sorted(groups[length])))
            search.memory = MEMORY // len(unsettled)
            for bounds in _narrow(search, table[length], time_slice, deadline):
                table[length] = bounds
                yield bounds
            if not table[length].is_exact:
                searches[length] = search
        time_slice *= 2


def _narrow(search: Search, bounds: Bounds, time_slice: float, deadline: float) -> Iterator[Bounds]:
    """Raise the lower bound until that gets slow, then bisect for an upper bound."""
    too_slow = 0  # the most lives for which a slice has run out
    while (lowest := max(bounds.at_least, too_slow + 1)) < bounds.at_most:
        lives = (lowest + bounds.at_most - 1) // 2 if lowest > bounds.at_least else lowest
        if time.monotonic() >= deadline:
            return
        limit = SearchLimit(min(deadline, time.monotonic() + time_slice))
        try:
            trap = search.find_trap(search.index.everything, lives, limit)
        except OutOfTime:
            too_slow = lives
        else:
            bounds = replace(bounds, at_least=lives + 1) if trap else replace(bounds, at_most=lives)
        yield bounds
