"""Blackboard's downloads, in which each attempt comes with a receipt."""

import re
from collections.abc import Iterator
from dataclasses import replace

from hangman_kit.classroom.lms.file_names import (
    FilesByStudent,
    NameFacts,
    System,
    read_note,
    timed_submission,
    without_common_starts,
)
from hangman_kit.classroom.lms.submissions import Submission
from hangman_kit.classroom.roster.students import Student, tidy

NAME = re.compile(r"(?P<name>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)")
RECEIPT_NAME = re.compile(r"\s*\w+: (.+) \((.+)\) *\n")
RECEIPT_FILE = re.compile(r"(?m)^\s{1,8}Original filename: (.+)\n\s*Filename: (.+)$")


def read_name(name: str) -> NameFacts | None:
    """Read `Homework_login_attempt_2027-03-02-21-05-00_hangman.py`. A receipt has no `file`.

    One name cannot tell where the assignment's title ends, so `name` includes the title.
    """
    found = NAME.fullmatch(name)
    return found and NameFacts(found["name"], file=found["file"] or "", time=found["time"])


def submissions(owned: FilesByStudent) -> Iterator[Submission]:
    """Take each student's name from the receipts, and the files' names before they were bent."""
    logins = without_common_starts([sender.name for sender in owned], "_")
    for sender, files in owned.items():
        receipts = "\n".join(read_note(item) for facts, item in files if not facts.file)
        *longer, login = sender.name, *logins[sender.name]
        student = Student(login, login, tuple(longer[1:]))
        if named := RECEIPT_NAME.match(receipts):
            student = Student(tidy(named[1]), tidy(named[2]))
        originals = {kept.strip(): given.strip() for given, kept in RECEIPT_FILE.findall(receipts)}
        renamed = [
            (replace(facts, file=originals.get(item.name, facts.file)), item)
            for facts, item in files
        ]
        yield timed_submission(student, renamed)


BLACKBOARD = System("Blackboard", read_name, submissions)
