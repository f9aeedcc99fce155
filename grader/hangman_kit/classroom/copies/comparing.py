"""Comparing a class with itself, with earlier terms and with the kit's public solution."""

import re
from collections.abc import Iterator, Sequence

from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT
from hangman_kit.classroom.copies.fingerprints import alike, fingerprint, hashes_of
from hangman_kit.classroom.copies.index import Index
from hangman_kit.classroom.copies.pairs import Pair, Specimen
from hangman_kit.classroom.listing import Listing
from hangman_kit.course.loading import Course

PUBLIC_SOLUTION = "the kit's public solution"
SOLUTION = re.compile(r"# BEGIN SOLUTION.*?# END SOLUTION", re.DOTALL)
FENCED = re.compile(r"(?m)^ *```.*\n((?:.*\n)*?) *```")


def similar_pairs(
    students: Sequence[Specimen], earlier: Sequence[Specimen], course: Course
) -> list[Pair]:
    """Return the pairs that are worth a look, starting with the student who has the closest."""
    given = hashes_of(_given_code(course))
    public = Specimen(PUBLIC_SOLUTION, lambda: Listing(read_text(KIT.solution)))
    works = [*students, *earlier, public]
    prints = [fingerprint(work.listing().text, given) for work in works]
    index = Index([each.hashes for each in prints])
    found = [index.matches(one, always=[len(works) - 1]) for one in range(len(students))]
    scores = {
        (min(one, other), max(one, other)): score
        for one in sorted(range(len(found)), key=lambda one: -max(found[one].values(), default=0))
        for other, score in sorted(found[one].items(), key=lambda match: -match[1])
        if not works[one].is_with(works[other])
    }
    return [
        Pair(works[one], works[other], score, alike(prints[one], prints[other]))
        for (one, other), score in scores.items()
    ]


def _given_code(course: Course) -> Iterator[str]:
    """Yield what every student was given: the starter, and the code in the assignment's texts."""
    for files in {course.files, KIT}:
        if files.solution.is_file():
            yield SOLUTION.sub("raise NotImplementedError", read_text(files.solution))
        for path in (files.handout, files.notebook):
            yield from FENCED.findall(read_text(path)) if path.is_file() else ()
