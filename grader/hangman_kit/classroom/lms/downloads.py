"""Recognising a download, and finding every student in it."""

import re
from collections.abc import Collection, Iterable, Set
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hangman_kit.base.errors import KitError, UnreadableSubmission
from hangman_kit.classroom import layouts, names
from hangman_kit.classroom.lms.gradescope import METADATA, gradescope_export
from hangman_kit.classroom.lms.submissions import Submission
from hangman_kit.classroom.lms.tree import Item, open_download
from hangman_kit.classroom.roster.students import tidy
from hangman_kit.submission.reading import NOTEBOOK, SCRIPT

MAX_STUDENTS = 20_000
MAX_WRAPPERS = 4
NBGRADER_COURSE = {"source", "release", "autograded", "nbgrader_config.py", "gradebook.db"}
STUDENT_COPY = {"conftest.py", "strategy.py", "handout.md", "handout.html", "tests"}
STUDENT_COPY |= {"recorded", "transcripts", "wordlists"}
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
    folder, beside = _class_folder(root, MAX_WRAPPERS) or (root, [])
    children = folder.children()
    items = list(filter(_may_be_work, children))
    system, found = _submissions(folder, items)
    submissions = [*found, *layouts.plain_folder(list(filter(_escapes, beside)))]
    if not submissions:
        raise KitError(f"{path}: holds no submissions.")
    if len(submissions) > MAX_STUDENTS:
        raise KitError(f"{path}: holds more than the limit of {MAX_STUDENTS:,} students.")
    submissions.sort(key=lambda each: (each.student.name.casefold(), each.student.id))
    aside = [item for item in children if not _may_be_work(item)]
    aside += [item for item in beside if not _escapes(item)]
    return Download(system, tuple(submissions), tuple(tidy(item.name) for item in aside))


def _submissions(folder: Item, items: list[Item]) -> tuple[str, Iterable[Submission]]:
    if any(item.name == METADATA for item in items):
        return "Gradescope", gradescope_export(items)
    if system := _system_of(items):
        return system, layouts.labelled_files(system, items)
    if folder.name == "submitted" or any(map(layouts.has_timestamp, items[:20])):
        return "nbgrader", layouts.nbgrader_folder(items)
    return "", layouts.plain_folder(items)


def _system_of(items: list[Item]) -> str:
    return names.recognise([item.name for item in items])


def _may_be_work(item: Item) -> bool:
    is_paperwork = not item.is_folder and PAPERWORK.fullmatch(item.name)
    return not is_paperwork or item.name == METADATA or bool(_system_of([item]))


def _escapes(item: Item) -> bool:
    return "/" in item.name


def _class_folder(folder: Item, depth: int) -> tuple[Item, list[Item]] | None:
    """Look through wrapping folders and zips for the class, and return what lay beside them."""
    children = folder.children()
    items = [item for item in children if _may_be_work(item) and not _escapes(item)]
    named = {item.name: item for item in items}
    if folder.name == "submitted" or METADATA in named or _system_of(items):
        return folder, []
    if "submitted" in named and NBGRADER_COURSE & named.keys():
        items = [named["submitted"]]
    elif len(items) != 1:
        return (folder, []) if items and not _is_one_student(named.keys()) else None
    with suppress(UnreadableSubmission):
        if depth and (found := _class_folder(items[0], depth - 1)):
            return found[0], found[1] + [item for item in children if item is not items[0]]
    return None


def _is_one_student(contents: Set[str]) -> bool:
    marks = contents & {SCRIPT, NOTEBOOK, layouts.TIMESTAMP}
    return bool(marks) and len(contents - marks - STUDENT_COPY) <= 1
