"""nbgrader's exchange, and the folders `<student>/<assignment>/` that it collects."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import timezone

from hangman_kit.base.errors import UnreadableSubmission
from hangman_kit.classroom.lms.file_names import NameFacts, System, read_note
from hangman_kit.classroom.lms.submissions import Attempt
from hangman_kit.classroom.lms.tree import Item

COLLECTED, TIMESTAMP = "submitted", "timestamp.txt"
COURSE_FILES = {"source", "release", "autograded", "nbgrader_config.py", "gradebook.db"}
EXCHANGE_NAME = re.compile(
    r"(?P<name>[^+]+)\+[^+]+\+(?P<time>\d{4}-\d\d-\d\d[^+]+(?:(?<= )\+\d+)?)(?:\+.*)?"
)


def read_name(name: str) -> NameFacts | None:
    """Read `login+hangman+2027-03-02 21:05:11.123456 UTC+x7Yq`."""
    found = EXCHANGE_NAME.fullmatch(name)
    return found and NameFacts(found["name"], time=found["time"])


EXCHANGE = System("nbgrader", read_name)


def collected_attempt(student_folder: Item, is_known: bool = False) -> Attempt | None:
    """Return the work in a folder that nbgrader collected, or None for any other folder.

    Such a folder holds only assignments, with their timestamps. Among several assignments, ours
    has hangman in a name.
    """
    with suppress(UnreadableSubmission):
        children = student_folder.children() if student_folder.is_folder else []
        assignments = [child for child in children if child.is_folder]
        if is_known or (assignments == children and any(map(_timestamps, assignments))):
            ours = [each for each in assignments if _is_about_hangman(each)] or assignments
            return _attempt(ours[0]) if len(ours) == 1 else None
    return None


def _timestamps(assignment: Item) -> list[Item]:
    return [item for item in assignment.children() if item.name == TIMESTAMP]


def _is_about_hangman(assignment: Item) -> bool:
    return any("hangman" in each.name.lower() for each in (assignment, *assignment.children()))


def _attempt(assignment: Item) -> Attempt:
    attempt = Attempt.at("".join(map(read_note, _timestamps(assignment))), assignment.entries)
    if attempt.submitted and not attempt.submitted.tzinfo:
        return replace(attempt, submitted=attempt.submitted.replace(tzinfo=timezone.utc))
    return attempt
