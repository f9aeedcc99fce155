"""Pairs of similar work, as a table and side by side. They are for staff, and change no mark."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from hangman_kit.classroom.listing import Listing
from hangman_kit.classroom.output import SIMILAR
from hangman_kit.classroom.pages import render
from hangman_kit.classroom.tables import figure, render_table

PAIRS_ON_A_PAGE = 200
Passages = Sequence[int]  # the first and the last line of each, in turn


@dataclass(frozen=True, eq=False)
class Specimen:
    """Code to compare. It is fetched when needed, since a whole class is compared at once."""

    name: str
    listing: Callable[[], Listing]
    group: str = ""

    def is_with(self, other: "Specimen") -> bool:
        return bool(self.group) and self.group == other.group


@dataclass(frozen=True)
class Pair:
    """A student's work, and other work that is much like it."""

    student: Specimen
    other: Specimen
    similarity: float  # up to 1
    passages: tuple[Passages, Passages]  # what is alike, in each


def pairs_csv(pairs: Sequence[Pair]) -> str:
    rows = ([pair.student.name, pair.other.name, figure(pair.similarity)] for pair in pairs)
    return render_table([["student", "other", "similarity"], *rows])


def pair_link(place: int) -> str:
    """Return the address of a pair, from the output folder."""
    page, row = divmod(place, PAIRS_ON_A_PAGE)
    return f"{SIMILAR}/{page + 1}.html#{row + 1}"


def pair_pages(pairs: Sequence[Pair], title: str) -> Iterator[tuple[str, str]]:
    """Yield each page's path and text. A page holds each work once, however many pairs it is in."""
    starts = range(0, len(pairs), PAIRS_ON_A_PAGE)
    for number, start in enumerate(starts, 1):
        some = pairs[start : start + PAIRS_ON_A_PAGE]
        works = list(dict.fromkeys(work for pair in some for work in (pair.student, pair.other)))
        sides = [
            list(
                zip(
                    map(works.index, (pair.student, pair.other)),
                    map(list, pair.passages),
                    strict=True,
                )
            )
            for pair in some
        ]
        following = f"{number + 1}.html" if number < len(starts) else ""
        page = render(
            "similar", title=title, pairs=some, works=works, sides=sides, following=following
        )
        yield f"{SIMILAR}/{number}.html", page
