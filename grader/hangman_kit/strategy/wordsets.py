"""Sets of words as the bits of an integer, so that one `&` filters thousands of words."""

import heapq
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import chain, compress
from operator import or_
from string import ascii_lowercase
from typing import NamedTuple

WordSet = int  # bit i stands for word i of a WordIndex

MAX_RHYMES = 300
MIN_RHYME_SIZE = 3
_ONE_FOR = {
    letter: bytes(b"01"[code == ord(letter)] for code in range(256)) for letter in ascii_lowercase
}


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
