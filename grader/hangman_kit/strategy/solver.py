"""The fewest lives with which a perfect guesser beats every honest opponent, for each length.

Everything rests on one fact: taking words away never makes the game harder for the guesser.
So the search answers "no" with a *trap*, a subset of the words that is already too hard.

- A trap among the hits of any letter is a trap for the whole position.
- Once a letter's miss can be afforded, no other letter can do better: only its hits are left.
- A trap found behind one miss also refutes every letter that none of its words has.
"""

import heapq
import math
import re
import time
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import chain, compress
from operator import itemgetter, or_
from string import ascii_lowercase
from typing import NamedTuple

from hangman_kit.base.files import MEGABYTE

WordSet = int  # bit i stands for word i of a WordIndex

MAX_RHYMES = 300
MIN_RHYME_SIZE = 3
# Tables for `bytes.translate`, which turn one letter into 1 and all else into 0.
_ONE_FOR = {letter: (b"0" * ord(letter) + b"1").ljust(256, b"0") for letter in ascii_lowercase}


class Letter(NamedTuple):
    """Where one letter stands."""

    name: str
    words: WordSet  # the words that have it
    places: tuple[WordSet, ...]  # the words that have it at each place

    def splits(self, hits: WordSet) -> bool:
        """Tell whether words that all have this letter have it at different places."""
        return any(0 != hits & place != hits for place in self.places)

    def families(self, hits: WordSet, larger_than: int = 0) -> Iterator[WordSet]:
        """Split words that all have this letter by where it stands, roughly the largest first."""
        pending = [(hits, 0)]
        while pending:
            words, start = pending.pop()
            size = words.bit_count()
            for next_place, place in enumerate(self.places[start:], start + 1):
                if size <= larger_than:
                    break
                if 0 != (here := words & place) != words:
                    count = here.bit_count()
                    larger = here if 2 * count > size else words ^ here
                    pending.append((words ^ larger, next_place))
                    words, size = larger, max(count, size - count)
            if size > larger_than:
                yield words


class WordIndex:
    """Numbers some distinct a-z words of one length."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.length = len(words[0])
        self.everything: WordSet = (1 << len(words)) - 1
        text = "".join(reversed(words)).encode("ascii")  # a numeral ends with its lowest bit
        columns = [text[place :: self.length] for place in range(self.length)]
        self._rhymes_by_place: list[list[list[int]]] = []
        self.letters: dict[str, Letter] = {}
        for name, digits in _ONE_FOR.items():
            places = [int(column.translate(digits), 2) for column in columns]
            self.letters[name] = Letter(name, reduce(or_, places), tuple(filter(None, places)))

    def words_in(self, words: WordSet) -> list[str]:
        return [self.words[number] for number in members(words)]

    def last_word(self, words: WordSet) -> str:
        return self.words[words.bit_length() - 1]

    @cached_property
    def rhymes(self) -> list[WordSet]:
        """The largest groups of words that differ in one place only: bail, fail, hail, jail.

        A letter that rules out one of them rules out no other, so n of them need n lives.
        """
        while self.scan_for_rhymes():
            pass
        groups = chain.from_iterable(self._rhymes_by_place)
        return [word_set(group) for group in heapq.nlargest(MAX_RHYMES, groups, key=len)]

    def scan_for_rhymes(self) -> bool:
        """Scan one more place, if any is left. A caller can watch the clock in between."""
        if has_work := (place := len(self._rhymes_by_place)) < self.length:
            self._rhymes_by_place.append(self._rhymes_at(place))
        return has_work

    def _rhymes_at(self, place: int) -> list[list[int]]:
        text = bytearray(" ".join(self.words), "ascii")
        text[place :: self.length + 1] = b"-" * len(self.words)
        frames = text.decode().split()  # "-ail", for each word
        groups: dict[str, list[int]] = {
            frame: [] for frame, count in Counter(frames).items() if count >= MIN_RHYME_SIZE
        }
        for number in compress(range(len(frames)), map(groups.__contains__, frames)):
            # "lull" is no rhyme of "dull": a guess of l tells them apart and cannot miss.
            if self.words[number][place] not in frames[number]:
                groups[frames[number]].append(number)
        return heapq.nlargest(MAX_RHYMES, groups.values(), key=len)


def word_set(numbers: Iterable[int]) -> WordSet:
    return sum(1 << number for number in numbers)


def members(words: WordSet) -> list[int]:
    return [bit.start() for bit in re.finditer("1", bin(words)[::-1])]


NO_TRAP: WordSet = 0
SEARCH_MEMORY = 60 * MEGABYTE
RECENT_TRAPS = 16  # for each number of lives; they often fit the next position too


class OutOfTime(Exception):
    """The limit is spent. What the search has proved so far stays true, and is kept."""


@dataclass
class SearchLimit:
    """How far a search may go. Steps, unlike the clock, end it at the same point in every run."""

    deadline: float = math.inf  # on the clock of time.monotonic
    steps: float = math.inf

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0 or time.monotonic() > self.deadline:
            raise OutOfTime


class Search:
    """Finds traps among the words of one index, and remembers up to `memory` bytes of answers."""

    def __init__(self, index: WordIndex, memory: int = SEARCH_MEMORY) -> None:
        self.index = index
        self.memory = memory
        self._limit = SearchLimit()
        self._entry_bytes = 250 + len(index.words) // 3  # two word sets and a slot in a dict
        self._enough: dict[WordSet, int] = {}
        self._traps: dict[tuple[WordSet, int], WordSet] = {}
        self._recent: dict[int, deque[WordSet]] = defaultdict(lambda: deque(maxlen=RECENT_TRAPS))

    def find_trap(self, words: WordSet, lives: int, limit: SearchLimit) -> WordSet:
        """Return some of `words` that beat every guesser with `lives`, or NO_TRAP if none do."""
        self._limit = limit
        while self.index.scan_for_rhymes():
            limit.spend(0)
        return self._trap(words, lives, list(self.index.letters.values()), self.index.rhymes)

    def _trap(
        self, words: WordSet, lives: int, letters: Sequence[Letter], rhymes: list[WordSet]
    ) -> WordSet:
        if lives == 0:
            return _some(words, 1)
        if words.bit_count() <= lives or self._enough.get(words, math.inf) <= lives:
            return NO_TRAP
        if trap := self._traps.get((words, lives)) or self._recent_trap(words, lives):
            return trap
        self._limit.spend(0)  # on a long list, even a position that needs no search takes time
        smallest = min(lives, MIN_RHYME_SIZE)
        rhymes = [left for rhyme in rhymes if (left := rhyme & words).bit_count() >= smallest]
        if (longest := max(rhymes, key=int.bit_count, default=0)).bit_count() > lives:
            return _some(longest, lives + 1)

        self._limit.spend()
        if self._is_sparse(words, lives):
            trap = self._search_apart(words, lives)
        else:
            trap = self._try_letters(words, lives, letters, rhymes)
        self._remember(words, lives, trap)
        return trap

    def _try_letters(
        self, words: WordSet, lives: int, letters: Sequence[Letter], rhymes: list[WordSet]
    ) -> WordSet:
        counted = []
        for letter in letters:
            hits = words & letter.words
            if hits == words:
                if letter.splits(words):  # it cannot miss, so it is the best guess
                    return self._trap_among_hits(words, letter, lives, letters, rhymes)
            elif hits:
                counted.append((hits.bit_count(), letter))
        counted.sort(key=itemgetter(0), reverse=True)
        letters = untried = [letter for _, letter in counted]

        # Hits come first: their families are small, and one trap there settles everything.
        if trap := self._trap_among_hits(words, letters[0], lives, letters, rhymes):
            return trap
        for rhyme in rhymes:
            if rhyme.bit_count() == lives:  # after a miss that leaves it whole, it is a trap
                trap |= rhyme
                untried = [letter for letter in untried if letter.words & rhyme]
        while untried:
            behind_miss = self._trap(words & ~untried[0].words, lives - 1, letters, rhymes)
            if not behind_miss:
                return self._trap_among_hits(words, untried[0], lives, letters, rhymes)
            trap |= behind_miss
            untried = _commonest_first(untried, behind_miss)
        return trap

    def _trap_among_hits(
        self,
        words: WordSet,
        letter: Letter,
        lives: int,
        letters: Sequence[Letter],
        rhymes: list[WordSet],
    ) -> WordSet:
        for family in letter.families(words & letter.words, larger_than=lives):
            if trap := self._trap(family, lives, letters, rhymes):
                return trap
        return NO_TRAP

    def _is_sparse(self, words: WordSet, lives: int) -> bool:
        """Tell whether a long search lies ahead on integers that are mostly zeros."""
        total = len(self.index.words)
        return lives > 6 and total > 1000 and 40 < words.bit_count() < total / 8

    def _search_apart(self, words: WordSet, lives: int) -> WordSet:
        """Number these words afresh, which makes their sets short and quick."""
        numbers = members(words)
        index = WordIndex(self.index.words_in(words))
        self._limit.spend(len(numbers) // 4)
        trap = Search(index).find_trap(index.everything, lives, self._limit)
        return word_set(numbers[number] for number in members(trap))

    def _recent_trap(self, words: WordSet, lives: int) -> WordSet:
        recent = self._recent[lives]
        for trap in recent:
            if trap & words == trap:
                recent.remove(trap)
                recent.appendleft(trap)
                return trap
        return NO_TRAP

    def _remember(self, words: WordSet, lives: int, trap: WordSet) -> None:
        if (len(self._enough) + len(self._traps)) * self._entry_bytes > self.memory:
            self._enough.clear()
            self._traps.clear()
        if trap:
            self._traps[words, lives] = trap
            self._recent[lives].appendleft(trap)
        else:
            self._enough[words] = lives


def _commonest_first(letters: Sequence[Letter], trap: WordSet) -> list[Letter]:
    """Return the letters that break up a trap, the most damaging first. The rest are refuted."""
    touching = [letter for letter in letters if letter.words & trap]
    return sorted(touching, key=lambda letter: -(letter.words & trap).bit_count())


def _some(words: WordSet, count: int) -> WordSet:
    """Return `count` of the words. The smaller a trap, the more letters it refutes."""
    rest = words
    for _ in range(count):
        rest &= rest - 1
    return words ^ rest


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

    @property
    def span(self) -> str:
        return str(self.at_least) if self.is_exact else f"{self.at_least} to {self.at_most}"

    def are_enough(self, lives: int) -> str:
        """Tell whether so many lives always win: "yes", "no", or "open" if that is not proved."""
        if lives >= self.at_most:
            return "yes"
        return "no" if lives < self.at_least else "open"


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


def bounds_table(table: Collection[Bounds], usual_lives: Sequence[int]) -> str:
    lines = ["Length    Words  Fewest lives" + "".join(f"{n:4} enough?" for n in usual_lives)]
    for row in table:
        verdicts = "".join(f"{row.are_enough(lives):>12}" for lives in usual_lives)
        lines.append(f"{row.length:6} {row.words:8,} {row.span:>13}{verdicts}")
    if unsettled := [str(row.length) for row in table if not row.is_exact]:
        lines.append(
            f"\nStill open: length {', '.join(unsettled)}. Both ends of a range are proved. "
            "More --seconds may close it."
        )
    return "\n".join(lines)
