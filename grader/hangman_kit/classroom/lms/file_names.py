"""What the systems have in common: the name of each file says who handed it in, and when."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from hangman_kit.base.errors import UnreadableSubmission
from hangman_kit.base.files import decode
from hangman_kit.classroom.lms.submissions import Attempt, Submission, in_order
from hangman_kit.classroom.lms.tree import Item
from hangman_kit.classroom.roster.students import Student
from hangman_kit.submission.archives import Entry

MAX_NOTE_BYTES = 100_000  # of a receipt or a timestamp


@dataclass(frozen=True)
class NameFacts:
    """What the name of one file or folder of a download says."""

    name: str
    id: str = ""
    file: str = ""  # the student's own name for the file
    time: str = ""  # as written; files with the same time are one attempt
    late: bool = False
    upload: int = 0  # grows with each file that Canvas receives
    alias: str = ""  # a further id of the student


NamedFile = tuple[NameFacts, Item]
FilesByStudent = dict[Student, list[NamedFile]]


def timed_submission(student: Student, files: list[NamedFile]) -> Submission:
    """Make one attempt of the files that have the same time in their names."""
    by_time = defaultdict(list)
    for facts, item in files:
        by_time[facts.time].append((facts, item))
    attempts = [Attempt.at(time, partial(entries_of, own)) for time, own in by_time.items()]
    return in_order(student, attempts)


def timed_submissions(owned: FilesByStudent) -> Iterator[Submission]:
    return (timed_submission(student, files) for student, files in owned.items())


@dataclass(frozen=True)
class System:
    """How one system names the files of its downloads, and how they make up submissions."""

    name: str
    read_name: Callable[[str], NameFacts | None]
    submissions: Callable[[FilesByStudent], Iterator[Submission]] = timed_submissions


def entries_of(files: list[NamedFile]) -> list[Entry]:
    """List the files under the names that the student gave them."""
    return [
        entry if item.is_folder else replace(entry, name=facts.file or item.name)
        for facts, item in files
        for entry in item.entries()
    ]


def read_note(item: Item) -> str:
    """Return the text of a receipt or a timestamp, or nothing if it cannot be one."""
    with suppress(UnreadableSubmission):
        for entry in item.entries():
            return decode(entry.read()) if entry.size <= MAX_NOTE_BYTES else ""
    return ""


def without_common_starts(names: Collection[str], separators: str) -> dict[str, list[str]]:
    """Give each name without each start that at least half of the names have, shortest last.

    Such a start is the assignment's title, as in `hangman-ann`. Half are enough, so that one
    oddly named file changes nothing for the others.
    """
    starts = {
        name: [name[: found.end()] for found in re.finditer(f"[{separators}](?=.)", name)]
        for name in names
    }
    uses = Counter(start for own in starts.values() for start in own)
    enough = max(len(names) / 2, min(len(names), 2))
    return {
        name: [
            name.removeprefix(start)
            for start in own
            if uses[start] >= enough or start[:-1].lower().endswith("hangman")
        ]
        for name, own in starts.items()
    }
