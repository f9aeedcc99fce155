"""Recognising a download, and finding every student in it."""

import re
from collections import defaultdict
from collections.abc import Collection, Set
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hangman_kit.base.errors import KitError, UnreadableSubmission
from hangman_kit.classroom.lms import folder, gradescope, nbgrader
from hangman_kit.classroom.lms.blackboard import BLACKBOARD
from hangman_kit.classroom.lms.brightspace import BRIGHTSPACE
from hangman_kit.classroom.lms.canvas import CANVAS
from hangman_kit.classroom.lms.file_names import FilesByStudent, NameFacts, System
from hangman_kit.classroom.lms.moodle import MOODLE
from hangman_kit.classroom.lms.submissions import Submission, stray
from hangman_kit.classroom.lms.tree import Item, open_download
from hangman_kit.classroom.roster.students import Student, tidy
from hangman_kit.submission.reading import NOTEBOOK, SCRIPT

# Canvas comes last, because its names are the easiest to match by chance.
SYSTEMS = (MOODLE, BLACKBOARD, BRIGHTSPACE, nbgrader.EXCHANGE, CANVAS)
MAX_STUDENTS = 20_000
MAX_WRAPPERS = 4
MAX_NAME = 500
STUDENT_COPY = {"conftest.py", "strategy.py", "handout.md", "handout.html", "tests"}
STUDENT_COPY |= {"recorded", "transcripts", "wordlists", "pytest.ini"}
PAPERWORK = re.compile(
    r"(?i)(readme|licen[cs]e)(\.(md|txt|rst))?|index\.html|thumbs\.db|desktop\.ini"
    r"|.*\.(csv|tsv|xlsx|ya?ml)"
)


@dataclass(frozen=True)
class Download:
    """A class's work. `system` is empty for a plain folder."""

    system: str
    submissions: tuple[Submission, ...]
    set_aside: tuple[str, ...]  # files that are nobody's work, such as a README


def read_download(path: Path, skip: Collection[Path] = ()) -> Download:
    """List the students in a folder or a zip. Their code is read later, one at a time."""
    root = open_download(path, skip)
    top, beside = _class_folder(root, MAX_WRAPPERS) or (root, [])
    children = top.children()
    system, submissions = _submissions(top, list(filter(_may_be_work, children)))
    submissions += folder.submissions(list(filter(_escapes, beside)))
    if not submissions:
        raise KitError(f"{path}: holds no submissions.")
    if len(submissions) > MAX_STUDENTS:
        raise KitError(f"{path}: holds more than the limit of {MAX_STUDENTS:,} students.")
    submissions.sort(key=lambda each: (each.student.name.casefold(), each.student.id))
    aside = [item for item in children if not _may_be_work(item)]
    aside += [item for item in beside if not _escapes(item)]
    return Download(system, tuple(submissions), tuple(tidy(item.name) for item in aside))


def _submissions(top: Item, items: list[Item]) -> tuple[str, list[Submission]]:
    """Read the items in the form that most students have. Each counts once, whatever they sent."""
    if gradescope.is_export(items):
        return "Gradescope", list(gradescope.submissions(items))
    system, owned, others = _likeliest_system(items)
    outsiders = len(set(map(folder.owner_of, others)))
    if len(owned) > outsiders:
        reason = f"This name is not in {system.name}'s form, so its student is unknown."
        return system.name, [*system.submissions(owned), *(stray(one, reason) for one in others)]
    if len(owned) == outsiders:  # a draw, in which nobody should lose
        return "", [*system.submissions(owned), *folder.submissions(others)]
    collected = top.name == nbgrader.COLLECTED
    found = list(folder.submissions(items, collected))
    timed = sum(bool(each.attempts[0].submitted) for each in found)
    return "nbgrader" if collected or timed >= len(found) / 2 else "", found


def _likeliest_system(items: list[Item]) -> tuple[System, FilesByStudent, list[Item]]:
    """Return the system that fits the most names, each student's files, and the other items."""
    readings = {system: [_read_name(system, item) for item in items] for system in SYSTEMS}
    # In `homework_2027_3_jane.py` the numbers repeat, which Canvas's never do.
    uploads = [(facts.id, facts.upload) for facts in readings[CANVAS] if facts and facts.upload]
    if len(set(uploads)) <= len(uploads) / 2 and uploads:
        del readings[CANVAS]
    system = min(readings, key=lambda each: readings[each].count(None))
    owned: FilesByStudent = defaultdict(list)
    others = []
    for facts, item in zip(readings[system], items, strict=True):
        if facts:
            aliases = (facts.alias,) if facts.alias else ()
            student = Student(tidy(facts.name), facts.id, aliases, system=system.name)
            owned[student].append((facts, item))
        else:
            others.append(item)
    return system, owned, others


def _read_name(system: System, item: Item) -> NameFacts | None:
    return system.read_name(item.name) if len(item.name) <= MAX_NAME else None


def _may_be_work(item: Item) -> bool:
    if item.is_folder or item.name == gradescope.METADATA or not PAPERWORK.fullmatch(item.name):
        return True
    return any(_read_name(system, item) for system in SYSTEMS)


def _escapes(item: Item) -> bool:
    return "/" in item.name


def _class_folder(top: Item, depth: int) -> tuple[Item, list[Item]] | None:
    """Look through wrapping folders and zips for the class, and return what lay beside them."""
    children = top.children()
    items = [item for item in children if _may_be_work(item) and not _escapes(item)]
    named = {item.name: item for item in items}
    if top.name == nbgrader.COLLECTED or gradescope.is_export(items):
        return top, []
    if nbgrader.COLLECTED in named and nbgrader.COURSE_FILES & named.keys():
        items = [named[nbgrader.COLLECTED]]
    elif len(items) != 1:
        return (top, []) if items and not _is_one_student(named.keys()) else None
    elif any(_read_name(system, items[0]) for system in SYSTEMS):
        return top, []
    with suppress(UnreadableSubmission):
        if depth and (found := _class_folder(items[0], depth - 1)):
            return found[0], found[1] + [item for item in children if item is not items[0]]
    return None


def _is_one_student(contents: Set[str]) -> bool:
    marks = contents & {SCRIPT, NOTEBOOK, nbgrader.TIMESTAMP}
    return bool(marks) and len(contents - marks - STUDENT_COPY) <= 1
