"""Similar work: finding it, and showing it to staff. It changes no mark.

A fingerprint stands for a run of tokens, as in MOSS. It survives renaming, new comments and a new
order of functions.
"""

import builtins
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import IO
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT
from hangman_kit.base.messages import KitError, UnreadableSubmission
from hangman_kit.classroom.grade import Graded
from hangman_kit.classroom.pages import paged, render
from hangman_kit.classroom.read.downloads import read_download
from hangman_kit.classroom.read.work import (
    CACHED,
    KEYWORDS,
    STRETCH,
    TOKEN,
    Listing,
    ShownWork,
    choose_work,
)
from hangman_kit.classroom.store import CODE, SIMILAR, STATE_FOLDER, Output, put_aside
from hangman_kit.classroom.tables import figure, render_table
from hangman_kit.course.loading import Course
from hangman_kit.spec.settings import Settings
from hangman_kit.spec.source import INTERFACE

PAIRS_ON_A_PAGE = 200


@dataclass(frozen=True, eq=False)
class ComparedCode:
    """Code to compare. It is fetched when needed, since a whole class is compared at once."""

    name: str
    listing: Callable[[], Listing]
    group: str = ""


@dataclass(frozen=True)
class Pair:
    """A student's work, and other work that is much like it."""

    student: ComparedCode
    other: ComparedCode
    similarity: float  # up to 1


@dataclass(frozen=True)
class Ring:
    """Works that are joined by pairs."""

    works: list[ComparedCode]
    pairs: list[Pair]  # the closest first


def rings(pairs: Sequence[Pair]) -> list[Ring]:
    """Join the pairs that have a work in common."""
    ring_of: dict[ComparedCode, Ring] = {}
    for pair in pairs:
        both = (ring_of.setdefault(work, Ring([work], [])) for work in (pair.student, pair.other))
        large, small = sorted(both, key=lambda ring: -len(ring.works))
        if small is not large:
            large.works.extend(small.works)
            ring_of |= dict.fromkeys(small.works, large)
    for pair in sorted(pairs, key=lambda pair: -pair.similarity):
        ring_of[pair.student].pairs.append(pair)
    return list({id(ring): ring for ring in ring_of.values()}.values())


def write_similar(
    out: Output, everyone: Sequence[Graded], earlier: Sequence[ComparedCode], course: Course
) -> list[Ring]:
    """Write `similar.csv`, and pages on which any two works of a ring stand side by side."""
    students = [
        ComparedCode(one.member.label, partial(_listing_of, one.shown), one.member.group)
        for one in everyone
        if one.shown
    ]
    given = given_code(course)
    pairs = similar_pairs(students, earlier, given)
    rows = ([pair.student.name, pair.other.name, figure(pair.similarity)] for pair in pairs)
    out.write("similar.csv", render_table([["student", "other", "similarity"], *rows]))
    for number, ring in enumerate(found := rings(pairs), 1):
        # On a large ring's pages, each work is with its closest match.
        closest = {one: pair for pair in ring.pairs[::-1] for one in (pair.student, pair.other)}
        shown = list(dict.fromkeys([ring.pairs[0], *closest.values()]))
        for name, part in (pages := paged(str(number), shown, PAIRS_ON_A_PAGE)).items():
            works = {work: work.listing() for pair in part for work in (pair.student, pair.other)}
            tokens = [_own_tokens(listing.text, given) for listing in works.values()]
            values = {"works": works, "tokens": tokens, "pages": list(pages)}
            out.write(f"{SIMILAR}/{name}", render("similar.html", course=course, **values))
    return found


def _listing_of(shown: Callable[[], ShownWork]) -> Listing:
    return shown().listing


def _own_tokens(code: str, given: set[int]) -> list[tuple[int, int]]:
    """Return each token with its line. 0 stands for one that was given, and ends each block."""
    found: list[tuple[int, int]] = []
    for tokens, lines in _blocks(code):
        for at, run in enumerate(_hashes(tuple(tokens))):
            if run in given:
                tokens[at : at + RUN] = [0] * RUN
        found += [*zip(tokens, lines, strict=True), (0, 0)]
    return found


RUN = 10  # tokens in a fingerprint
PYTHONS_OWN = {name for owner in (builtins, str, list, dict, set) for name in dir(owner)}
KEPT = [*KEYWORDS, *(f"{name}(" for name in PYTHONS_OWN), "call", "name", "string", "number"]
CODES = {word: crc32(word.encode()) for word in KEPT}  # unlike `hash`, the same in every run
HEADINGS, DOCSTRING = (CODES["def"], CODES["class"], ord("@")), (CODES["string"],)
LAYOUT = set("(),\\")  # formatters add and remove these
BRACKETS = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
Numbers = NDArray[np.uint32]


def fingerprints(*codes: str) -> set[int]:
    """Fingerprint each function by itself, so that their order makes no difference."""
    return set().union(*(_hashes(tuple(tokens)) for code in codes for tokens, _ in _blocks(code)))


@lru_cache(256)
def _hashes(tokens: tuple[int, ...]) -> list[int]:
    """Each has 32 bits, since a whole class's are held at once."""
    return [hash(tokens[at : at + RUN]) & 0xFFFFFFFF for at in range(len(tokens) - RUN + 1)]


def _blocks(code: str) -> Iterator[tuple[list[int], list[int]]]:
    """Yield the tokens, and their lines, of each function's body and each top-level statement."""
    tokens: list[int] = []
    lines: list[int] = []
    line, depth, is_left_out = 1, 0, False
    for stretch in STRETCH.findall(code):
        codes, opened = _plain_tokens(stretch)
        if codes and (depth <= 0 or codes[0] == CODES["def"]):  # even if a bracket was left open
            is_heading = codes[0] in HEADINGS
            if is_heading or not stretch[0].isspace():
                yield tokens, lines
                tokens, lines = [], []
            depth, is_left_out = 0, is_heading or codes == DOCSTRING
        if not is_left_out:
            tokens += codes
            lines += [line] * len(codes)
        line, depth = line + stretch.count("\n"), depth + opened
    yield tokens, lines


@lru_cache(CACHED)
def _plain_tokens(stretch: str) -> tuple[tuple[int, ...], int]:
    """Return the tokens without what a copier changes freely, and the brackets left open."""
    words, opened = [], 0
    for token in TOKEN.finditer(stretch):
        word, kind = token[0], str(token.lastgroup)
        if kind == "name" and word not in KEYWORDS and stretch.startswith("(", token.end()):
            words.append(f"{word}(" if word in PYTHONS_OWN else "call")
        elif kind != "comment" and word not in LAYOUT:
            words.append(word if kind == "sign" or word in KEYWORDS else kind)
        opened += BRACKETS.get(word, 0)
    return tuple(CODES.get(word) or ord(word) for word in words), opened


WORTH_A_LOOK = 0.6
LEAST_SHARED = 120  # fingerprints: the shortest parts of the task have only a few solutions
HOLDERS_ASKED = 8  # for each fingerprint, however many have it
CLOSEST = 3  # others with whom each student is compared in full


class Index:
    """Which works have each fingerprint. A work is known by its place in the sequence."""

    def __init__(self, works: Sequence[Numbers]) -> None:
        self._works = works
        hashes = np.concatenate(works)
        owners = np.arange(len(works), dtype=np.uint32).repeat(list(map(len, works)))
        self._holders = owners[hashes.argsort(kind="stable")]
        self._hashes, self._counts = np.unique(hashes, return_counts=True)
        self._starts = self._counts.cumsum() - self._counts
        # What many have written says less than what only two have.
        self._weights = 1 / np.log2(self._counts.clip(2), dtype=np.float32)
        self._totals = [float(self._weights[self._places(work)].sum()) for work in works]

    def matches(self, work: int, always: Sequence[int]) -> dict[int, float]:
        """Return the works much like this one, among its closest and those `always` compared."""
        if len(self._works[work]) < LEAST_SHARED:
            return {}
        scores = {other: self.similarity(work, other) for other in (*always, *self._closest(work))}
        return {other: score for other, score in scores.items() if score >= WORTH_A_LOOK}

    def similarity(self, one: int, other: int) -> float:
        """Return the share of the smaller work that is in the other, so padding hides nothing."""
        shared = np.intersect1d(self._works[one], self._works[other], assume_unique=True)
        if len(shared) < LEAST_SHARED:
            return 0
        weight = float(self._weights[self._places(shared)].sum())
        return round(weight / min(self._totals[one], self._totals[other]), 2)

    def _closest(self, work: int) -> list[int]:
        """Each fingerprint votes for its holders, and a rare one's vote counts for more."""
        places = self._places(self._works[work])
        starts, counts = self._starts[places], self._counts[places]
        rows, steps = np.nonzero(np.arange(HOLDERS_ASKED) < counts[:, None])
        others, ballots = np.unique(self._holders[starts[rows] + steps], return_inverse=True)
        votes = np.bincount(ballots, weights=1 / counts[rows])
        ranked = others[np.argsort(-votes, kind="stable")]
        return [int(other) for other in ranked[ranked != work][:CLOSEST]]

    def _places(self, hashes: Numbers) -> NDArray[np.intp]:
        return self._hashes.searchsorted(hashes)


PUBLIC_SOLUTION = "the kit's public solution"
SOLUTION = re.compile(r"# BEGIN SOLUTION.*?# END SOLUTION", re.DOTALL)
DEFINITION = re.compile(r"(?m)^((?:def|class) (\w+).*\n(?:[ \t)#].*\n|\n)*)")
FENCED = re.compile(r"(?m)^ *```.*\n((?:.*\n)*?) *```")


def similar_pairs(
    students: Sequence[ComparedCode], earlier: Sequence[ComparedCode], given: set[int]
) -> list[Pair]:
    """Return the pairs that are worth a look, starting with the student who has the closest."""
    public = ComparedCode(PUBLIC_SOLUTION, lambda: Listing(read_text(KIT.solution)))
    works = [*students, *earlier, public]
    own = (fingerprints(one.listing().text) - given for one in works)
    index = Index([np.sort(np.fromiter(each, np.uint32)) for each in own])
    found = [index.matches(one, always=[len(works) - 1]) for one in range(len(students))]
    scores = {
        (min(one, other), max(one, other)): score
        for one in sorted(range(len(found)), key=lambda one: -max(found[one].values(), default=0))
        for other, score in sorted(found[one].items(), key=lambda match: -match[1])
        if not works[one].group or works[one].group != works[other].group
    }
    return [Pair(works[one], works[other], score) for (one, other), score in scores.items()]


def given_code(course: Course) -> set[int]:
    """Fingerprint what every student was given: the starters, and the code in the texts."""
    codes = []
    for files in {course.files, KIT}:
        for path in filter(Path.is_file, (files.solution, files.solution.with_name("strategy.py"))):
            codes.append(SOLUTION.sub("raise NotImplementedError", read_text(path)))
        for path in filter(Path.is_file, (files.handout, files.notebook)):
            codes += FENCED.findall(read_text(path))
    if course.files.solution.is_file():
        codes.append(_supplied(read_text(course.files.solution), course.settings))
    return fingerprints(*codes)


def _supplied(solution: str, settings: Settings) -> str:
    """Return the code of the parts that are switched off, with the helpers that it calls."""
    written = {part.symbol for part in settings.parts}
    unused = {name: code for code, name in DEFINITION.findall(solution) if name not in written}
    names, supplied = set(settings.names.values()), ""
    while wanted := names & unused.keys():
        supplied += "".join(map(unused.pop, wanted))
        names = set(re.findall(r"\w+", supplied))
    return supplied


def earlier_work(path: Path, course: Course, shelf: IO[bytes]) -> list[ComparedCode]:
    """Read another term's download, or the folder that it was graded into."""
    codes = []
    names = sorted({*course.settings.interface, *INTERFACE})  # that term may have had the usual
    download = read_download(path / CODE if (path / STATE_FOLDER).is_dir() else path)
    for submission in download.submissions:
        with suppress(UnreadableSubmission):  # it was reviewed in its own term
            work = choose_work(submission, interface=names)
            work = work if course.settings.tests_part else work.without_tests()
            listing = Listing.of(work.source)
            name = f"{submission.student.name} in {path.parent.name}/{path.name}"
            codes.append(ComparedCode(name, put_aside(listing, shelf)))
    if not codes:
        raise KitError(f"{path}: holds no code to compare with.")
    return codes
