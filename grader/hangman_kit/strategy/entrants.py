"""Finding students' strategies in files, folders and zips."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from hangman_kit.base.errors import KitError, UnreadableSubmission
from hangman_kit.base.files import decode
from hangman_kit.base.text import printable
from hangman_kit.spec.source import Source
from hangman_kit.submission import archives
from hangman_kit.submission.reading import parse_file

FUNCTION = "strategy"
# An LMS adds to a file's name: doejane_1_2_strategy-1.py.
USUAL_NAME = re.compile(r"(?i)(^|/)(?!test_)[^/]*strategy[^/]*$")
DEFINITION = re.compile(rf"^(def +{FUNCTION} *\(|{FUNCTION} *=[^=])", re.MULTILINE)


@dataclass(frozen=True)
class Entrant:
    """A student's code, or the reason why there is none."""

    name: str
    source: Source | None = None
    problem: str = ""


def find_entrants(paths: Iterable[Path]) -> list[Entrant]:
    """Return each file given, and every strategy in each folder or zip, however deep."""
    found: dict[str, Entrant] = {}
    for path in paths:
        for entrant in _entrants_at(path):  # a file that two paths lead to enters once
            found.setdefault(os.path.abspath(entrant.name), entrant)
    return list(found.values())


def entrant_among(name: str, attempts: Iterable[list[archives.Entry]]) -> Entrant | None:
    """Return one student's strategy, from the first of these attempts that holds any."""
    for entries in attempts:
        found = [one for entry in entries for one in _entrants_in(entry, Path())]
        found = [one for one in found if USUAL_NAME.search(one.name)] or found
        if len({one.source.cells for one in found if one.source}) > 1:
            files = ", ".join(one.name for one in found[:5])
            return Entrant(name, problem=f"There are several different strategies: {files}.")
        if found:
            return replace(max(found, key=lambda one: bool(one.source)), name=name)
    return None


def _entrants_at(path: Path) -> list[Entrant]:
    if not path.exists():
        raise KitError(f"{path}: does not exist. Give a strategy.py, a folder or a zip.")
    name = path.as_posix()
    try:
        if path.is_dir():
            entries = list(archives.folder_entries(path))
        elif archives.is_zip(name):
            entries = archives.zip_entries(path, name)
        else:
            return [_read(name, archives.read_file(path))]
    except UnreadableSubmission as error:
        return [_unreadable(name, str(error))]
    found = [entrant for entry in entries for entrant in _entrants_in(entry, path)]
    return found or [_unreadable(name, f"It holds no strategy.py, and no function `{FUNCTION}`.")]


def _entrants_in(entry: archives.Entry, folder: Path) -> Iterator[Entrant]:
    """Read one file at a time, so that one student's damaged zip stops nobody else."""
    prefix = "" if folder == Path() else f"{folder.as_posix()}/"
    try:
        files = archives.read_code([entry])
    except UnreadableSubmission as error:
        if archives.is_zip(entry.name) or USUAL_NAME.search(entry.name):
            yield _unreadable(prefix + entry.name, str(error))
        return
    for name, data in files.items():
        if USUAL_NAME.search(name):
            yield _read(prefix + name, data)
        elif FUNCTION in decode(data):
            entrant = _read(prefix + name, data)
            if entrant.source and any(DEFINITION.search(c.code) for c in entrant.source.cells):
                yield entrant


def _read(name: str, data: bytes) -> Entrant:
    try:
        return Entrant(_one_line(name), parse_file(name.rpartition("/")[2], data))
    except UnreadableSubmission as error:
        return _unreadable(name, str(error))


def _unreadable(name: str, problem: str) -> Entrant:
    return Entrant(_one_line(name), problem=problem)


def _one_line(name: str) -> str:
    return printable(name).replace("\n", "\\n")
