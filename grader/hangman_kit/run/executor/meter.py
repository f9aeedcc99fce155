"""Counting the work that a student's code does, line by line, and stopping it at a limit.

No clock is read, so the counts are the same on every machine. `instrument` adds the calls.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, compress, repeat
from operator import length_hint
from typing import Any, NoReturn

from hangman_kit.run.executor.faults import Place, Stop

TURNS, ITEMS = 0, 1  # what a site counts: turns of a loop and calls, or items looked at
ITEMS_PER_TURN = 50  # Python's own loops over a list are about this much faster
CHARACTERS_PER_ITEM = 32
SECOND_CHANCE = 300  # turns for a line that has run away before, as it most likely does again
LINES = 10**7

SEQUENCES: Any = (list, tuple, deque, type({}.values()))
COLLECTIONS: Any = (*SEQUENCES, set, frozenset, dict, type({}.keys()), type({}.items()))


def site_of(piece: int, line: int, kind: int) -> int:
    return (piece * LINES + line) * 2 + kind


def place_of(site: int) -> Place:
    return divmod(site // 2, LINES)


class Meter:
    """Holds the counts of one job. Instrumented code calls the methods in `hooks`."""

    def __init__(self) -> None:
        self._runaways: set[int] = set()
        self.start(0, 0)

    @property
    def hooks(self) -> dict[str, Any]:
        methods = (self.each, self.call, self.enter, self.turn, self.search, self.traverse)
        return {f"__{method.__name__}__": method for method in methods}

    def start(self, most_turns: int, most_in_a_row: int) -> None:
        """Begin a job. A line may take `most_turns`, and one `while` loop `most_in_a_row`."""
        self._most, self._most_in_a_row = most_turns, most_in_a_row
        self._counts: dict[int, int] = {}
        self._in_a_row: dict[int, int] = {}
        self._tickets: dict[int, tuple[Iterator[bool], Iterator[bool], int]] = {}

    def counts(self) -> dict[int, int]:
        """Return the work of each site since `start`."""
        counts = dict(self._counts)
        for site, (_, left, issued) in self._tickets.items():
            counts[site] = counts.get(site, 0) + issued - length_hint(left)
        return counts

    def each(self, site: int, items: Iterable[Any]) -> Iterator[Any]:
        """Count a `for` loop at the speed of C, by using up one ticket for each item."""
        if site not in self._tickets:
            issued = SECOND_CHANCE if site in self._runaways else self._most
            left = repeat(True, issued)
            self._tickets[site] = chain(left, iter(lambda: self._stop(site), None)), left, issued
        return compress(items, self._tickets[site][0])

    def call(self, site: int) -> None:
        count = self._counts[site] = self._counts.get(site, 0) + 1
        if count > self._most or (count > SECOND_CHANCE and site in self._runaways):
            self._stop(site)

    def enter(self, site: int) -> None:
        self._in_a_row[site] = 0

    def turn(self, site: int) -> None:
        count = self._in_a_row[site] = self._in_a_row.get(site, 0) + 1
        if count > self._most_in_a_row:
            self._stop(site)
        self.call(site)

    def search(self, site: int, value: Any) -> Any:
        """Count a search, which a set or a dictionary answers at once."""
        if isinstance(value, SEQUENCES):
            self._look(site, len(value))
        elif type(value) is str and len(value) >= CHARACTERS_PER_ITEM:
            self._look(site, len(value) // CHARACTERS_PER_ITEM)
        return value

    def traverse(self, site: int, value: Any) -> Any:
        """Count going through, or building, a whole collection."""
        if isinstance(value, COLLECTIONS):
            self._look(site, len(value))
        elif type(value) is range:
            self._look(site, max(0, (value.stop - value.start) // value.step))
        return value

    def _look(self, site: int, items: int) -> None:
        count = self._counts[site] = self._counts.get(site, 0) + items
        if count > self._most * ITEMS_PER_TURN:
            self._stop(site)

    def _stop(self, site: int) -> NoReturn:
        """Blame the `while` loop that has turned most, if it drives the line that ran out."""
        spinning = max(self._in_a_row, key=self._in_a_row.__getitem__, default=site)
        site = spinning if self._in_a_row.get(spinning, 0) > SECOND_CHANCE else site
        self._runaways.add(site)
        raise Stop("endless", place=place_of(site))
