"""Gradescope's export, in which one YAML file says whose each folder is."""

import re
from collections.abc import Iterator
from pathlib import Path

from hangman_kit.base.files import decode
from hangman_kit.base.yamlfile import Value, parse_yaml
from hangman_kit.classroom.layouts import in_order, stray
from hangman_kit.classroom.lms.moments import parse_moment
from hangman_kit.classroom.lms.submissions import Attempt, Submission
from hangman_kit.classroom.lms.tree import Item
from hangman_kit.classroom.roster.students import Student, tidy

METADATA = "submission_metadata.yml"
# The autograder's old results are most of the file, and some exports end each record with `...`.
UNWANTED = re.compile(
    r"^( +):(?:results|history):.*\n(?:\1[ -].*\n| *\n|['\"] *\n)*|^(?:\.\.\.|---) *\n",
    re.MULTILINE,
)


def gradescope_export(items: list[Item]) -> Iterator[Submission]:
    """Give each member of a group the group's work."""
    unclaimed = {item.name: item for item in items}
    text = "".join(decode(entry.read()) for entry in unclaimed.pop(METADATA).entries())
    records = parse_yaml(UNWANTED.sub("", text + "\n"), Path(METADATA)).mapping()
    attempts: dict[Student, list[Attempt]] = {}
    for name, record in records.items():
        fields = _fields(record)
        submitters = fields["submitters"].items() if "submitters" in fields else []
        if not submitters:
            continue
        item = unclaimed.pop(name, None)
        submitted = parse_moment(_text(fields, "created_at"))
        for submitter in submitters:
            own = attempts.setdefault(_student(submitter, name), [])
            own.append(Attempt(item.entries if item else list, submitted))
    yield from (in_order(student, own) for student, own in attempts.items())
    for item in unclaimed.values():
        yield stray(item, f"{METADATA} names no student for this.")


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
