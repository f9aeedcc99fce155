"""Gradescope's export, in which one YAML file says whose each folder is."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import decode
from hangman_kit.base.yamlfile import Value, parse_yaml
from hangman_kit.classroom.lms.submissions import Attempt, Submission, in_order, stray
from hangman_kit.classroom.lms.tree import Item
from hangman_kit.classroom.roster.students import Student, tidy

METADATA = "submission_metadata.yml"
# The autograder's old results are most of the file, and some exports end each record with `...`.
UNWANTED = re.compile(
    r"^( +):(?:results|history):.*\n(?:\1[ -].*\n| *\n|['\"] *\n)*|^(?:\.\.\.|---) *\n",
    re.MULTILINE,
)
RECORD_START = re.compile(r"^(?=submission_\d+:|\d+\.\w+:)", re.MULTILINE)


def is_export(items: list[Item]) -> bool:
    """Say whether the metadata lies among numbered submissions, and is no student's stray file."""
    numbered = sum(bool(re.match(r"(submission_)?\d", item.name)) for item in items)
    return any(item.name == METADATA for item in items) and numbered >= (len(items) - 1) / 2


def submissions(items: list[Item]) -> Iterator[Submission]:
    """Yield a submission for each student. The members of a group each have the group's work."""
    unclaimed = {item.name: item for item in items}
    text = "".join(decode(entry.read()) for entry in unclaimed.pop(METADATA).entries())
    attempts: dict[Student, list[Attempt]] = {}
    groups: dict[Student, str] = {}
    for name, record in _records(text):
        fields = _fields(record)
        submitters = fields["submitters"].items() if "submitters" in fields else []
        if not submitters:
            continue
        item = unclaimed.pop(name, None)
        attempt = Attempt.at(_text(fields, "created_at"), item.entries if item else list)
        for submitter in submitters:
            attempts.setdefault(student := _student(submitter, name), []).append(attempt)
            groups[student] = tidy(name) if len(submitters) > 1 else ""
    for student, own in attempts.items():
        yield replace(in_order(student, own), group=groups[student])
    for item in unclaimed.values():
        yield stray(item, f"{METADATA} names no student for this, or that part is damaged.")


def _records(text: str) -> Iterator[tuple[str, Value]]:
    """Read the records one by one, so that a damaged one costs nobody else their mark."""
    for record in RECORD_START.split(UNWANTED.sub("", text + "\n")):
        with suppress(KitError):
            yield from parse_yaml(record, Path(METADATA)).mapping().items()


def _fields(record: Value) -> dict[str, Value]:
    entries = record.mapping() if record.is_mapping else {}
    return {key.lstrip(":"): value for key, value in entries.items() if not value.is_empty}


def _text(fields: dict[str, Value], key: str) -> str:
    text = tidy(fields[key].text()) if key in fields else ""
    return "" if text in ("null", "~") else text


def _student(submitter: Value, folder: str) -> Student:
    """Without a number or an address, only the folder tells two students of one name apart."""
    name, number, email = (_text(_fields(submitter), key) for key in ("name", "sid", "email"))
    return Student(
        name or email or number or tidy(folder), number or email or tidy(folder), (email,)
    )
