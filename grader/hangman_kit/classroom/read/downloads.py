"""Recognising a download, and finding every student in it.

Canvas and Moodle have files of their own. Blackboard, Brightspace, Gradescope, nbgrader and plain
folders are read here.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Set
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timezone
from functools import partial
from pathlib import Path

from hangman_kit.base.files import decode
from hangman_kit.base.messages import KitError, UnreadableSubmission
from hangman_kit.base.yamlfile import Value, parse_yaml
from hangman_kit.classroom import grouped
from hangman_kit.classroom.read.canvas_and_moodle import CANVAS, MOODLE
from hangman_kit.classroom.read.roster import Student, tidy
from hangman_kit.classroom.read.submissions import (
    FilesByStudent,
    HandIn,
    Item,
    NameFacts,
    Submission,
    System,
    entries_of,
    in_order,
    open_download,
    read_note,
    timed_submission,
    without_common_starts,
)
from hangman_kit.submission.reading import NOTEBOOK, SCRIPT

# As in `Homework_login_attempt_2027-03-02-21-05-00_hangman.py`. A receipt has no `file`.
# One name cannot tell where the assignment's title ends, so `name` includes the title.
BLACKBOARD_NAME = re.compile(
    r"(?P<name>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)
RECEIPT_NAME = re.compile(r"\s*\w+: (.+) \((.+)\) *\n")
RECEIPT_FILE = re.compile(r"(?m)^\s{1,8}Original filename: (.+)\n\s*Filename: (.+)$")


def _blackboard_submissions(owned: FilesByStudent) -> Iterator[Submission]:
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


BLACKBOARD = System("Blackboard", BLACKBOARD_NAME, _blackboard_submissions)

# As in `4021-77 - First Last - Mar 2, 2027 905 PM`, with or without a file's name after it.
# Some sites put a student number before the name, and some no space after it.
BRIGHTSPACE_NAME = re.compile(
    r"(?P<id>\d+)-\d+ - (?:(?P<alias>[^\s\d]*\d\S*) - )?(?P<name>.+?) ?- "
    r"(?P<time>(?:(?!- ).){0,30}20\d\d(?:(?!- ).){4,30}?)(?: ?- (?P<file>.+))?"
)
BRIGHTSPACE = System("Brightspace", BRIGHTSPACE_NAME)

GRADESCOPE_METADATA = "submission_metadata.yml"
# The autograder's old results are most of the file, and some exports end each record with `...`.
UNWANTED = re.compile(
    r"^( +):(?:results|history):.*\n(?:\1[ -].*\n| *\n|['\"] *\n)*|^(?:\.\.\.|---) *\n",
    re.MULTILINE,
)
RECORD_START = re.compile(r"^(?=submission_\d+:|\d+\.\w+:)", re.MULTILINE)


def _is_gradescope_export(items: list[Item]) -> bool:
    """Say whether the metadata lies among numbered submissions, and is no student's stray file."""
    numbered = sum(bool(re.match(r"(submission_)?\d", item.name)) for item in items)
    has_metadata = any(item.name == GRADESCOPE_METADATA for item in items)
    return has_metadata and numbered >= (len(items) - 1) / 2


def _gradescope_submissions(items: list[Item]) -> Iterator[Submission]:
    """Yield a submission for each student. The members of a group each have the group's work."""
    unclaimed = {item.name: item for item in items}
    text = "".join(decode(entry.read()) for entry in unclaimed.pop(GRADESCOPE_METADATA).entries())
    attempts: dict[Student, list[HandIn]] = {}
    groups: dict[Student, str] = {}
    for name, record in _records(text):
        listed = _fields(record).get("submitters")
        if not (submitters := listed.items() if listed else []):
            continue
        item = unclaimed.pop(name, None)
        attempt = HandIn.at(_text(record, "created_at"), item.entries if item else list)
        for submitter in submitters:
            attempts.setdefault(student := _submitter(submitter, tidy(name)), []).append(attempt)
            groups[student] = tidy(name) if len(submitters) > 1 else ""
    for student, own in attempts.items():
        yield replace(in_order(student, own), group=groups[student])
    reason = f"{GRADESCOPE_METADATA} names no student for this, or that part is damaged."
    yield from _strays(unclaimed.values(), reason)


def _strays(items: Iterable[Item], reason: str) -> list[Submission]:
    """Keep the files that belong to no student in sight."""
    return [Submission(Student(tidy(item.name)), problem=reason) for item in items]


def _records(text: str) -> Iterator[tuple[str, Value]]:
    """Read the records one by one, so that a damaged one costs nobody else their mark."""
    for record in RECORD_START.split(UNWANTED.sub("", text + "\n")):
        with suppress(KitError):
            yield from parse_yaml(record, Path(GRADESCOPE_METADATA)).mapping().items()


def _fields(record: Value) -> dict[str, Value]:
    entries = record.mapping() if record.is_mapping else {}
    return {key.lstrip(":"): value for key, value in entries.items() if not value.is_empty}


def _text(record: Value, key: str) -> str:
    text = tidy(value.text()) if (value := _fields(record).get(key)) else ""
    return "" if text in ("null", "~") else text


def _submitter(submitter: Value, folder: str) -> Student:
    """Without a number or an address, only the folder tells two students of one name apart."""
    name, number, email = (_text(submitter, key) for key in ("name", "sid", "email"))
    return Student(name or email or number or folder, number or email or folder, (email,))


COLLECTED, TIMESTAMP = "submitted", "timestamp.txt"
COURSE_FILES = {"source", "release", "autograded", "nbgrader_config.py", "gradebook.db"}
# As in `login+hangman+2027-03-02 21:05:11.123456 UTC+x7Yq`.
EXCHANGE_NAME = re.compile(
    r"(?P<name>[^+]+)\+[^+]+\+(?P<time>\d{4}-\d\d-\d\d[^+]+(?:(?<= )\+\d+)?)(?:\+.*)?"
)
EXCHANGE = System("nbgrader", EXCHANGE_NAME)


def _collected_attempt(student_folder: Item, is_known: bool) -> HandIn | None:
    """Return the work in a folder that nbgrader collected, or None for any other folder.

    Such a folder holds only assignments, with their timestamps. Among several assignments, ours
    has hangman in a name.
    """
    with suppress(UnreadableSubmission):
        children = student_folder.children() if student_folder.is_folder else []
        assignments = [child for child in children if child.is_folder]
        if is_known or (assignments == children and any(map(_timestamps, assignments))):
            ours = [each for each in assignments if _is_about_hangman(each)] or assignments
            return _stamped_attempt(ours[0]) if len(ours) == 1 else None
    return None


def _timestamps(assignment: Item) -> list[Item]:
    return [item for item in assignment.children() if item.name == TIMESTAMP]


def _is_about_hangman(assignment: Item) -> bool:
    return any("hangman" in each.name.lower() for each in (assignment, *assignment.children()))


def _stamped_attempt(assignment: Item) -> HandIn:
    attempt = HandIn.at("".join(map(read_note, _timestamps(assignment))), assignment.entries)
    if attempt.submitted and not attempt.submitted.tzinfo:
        return replace(attempt, submitted=attempt.submitted.replace(tzinfo=timezone.utc))
    return attempt


EXTENSIONS = re.compile(
    r"(?i)(?<=.)(\.(pyw?|ipynb|zip|txt|json|pdf|docx?|rtf|odt|html?|md|png|jpe?g|rar|7z|tar|t?gz))+$"
)
COPY_ENDING = re.compile(r"(?i)( ?\(\d\d?\)|( -)? copy( \d\d?)?)$")  # as browsers and desktops add


def _owner_of(item: Item) -> str:
    return tidy(item.name if item.is_folder else EXTENSIONS.sub("", item.name))


def _folder_submissions(items: list[Item], collected: bool = False) -> Iterator[Submission]:
    """Read each student by their own files alone. `collected` says that nbgrader laid them out."""
    owned = grouped((_owner_of(item), item) for item in items)
    logins = without_common_starts(owned, "-_")
    # `al` and `al (1)` may be one student or two. Only the instructor can tell.
    alike = grouped((_original_of(name), name) for name in sorted(owned))
    for name, own in owned.items():
        student = Student(name, aliases=(name, *logins[name]))
        files = [(NameFacts(name, file=item.name), item) for item in own]
        attempt = _collected_attempt(own[0], collected) if len(own) == 1 else None
        attempt = attempt or HandIn(partial(entries_of, files))
        is_nameless = len(owned) > 1 and own[0].name in (SCRIPT, NOTEBOOK)
        problem = "This file is not named after a student." if is_nameless else ""
        copies = alike[_original_of(name)]
        doubt = f"{' and '.join(copies[:5])} may be one student's. If so, keep only the latest."
        yield Submission(student, (attempt,), problem, (doubt,) if len(copies) > 1 else ())


def _original_of(name: str) -> str:
    return COPY_ENDING.sub("", name).casefold()


# Canvas comes last, because its names are the easiest to match by chance.
SYSTEMS = (MOODLE, BLACKBOARD, BRIGHTSPACE, EXCHANGE, CANVAS)
MAX_STUDENTS = 20_000
MAX_WRAPPERS = 4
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
    submissions += _folder_submissions(list(filter(_escapes, beside)))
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
    if _is_gradescope_export(items):
        return "Gradescope", list(_gradescope_submissions(items))
    system, owned, others = _likeliest_system(items)
    outsiders = len(set(map(_owner_of, others)))
    if len(owned) > outsiders:
        reason = f"This name is not in {system.name}'s form, so its student is unknown."
        return system.name, [*system.submissions(owned), *_strays(others, reason)]
    if len(owned) == outsiders:  # a draw, in which nobody should lose
        return "", [*system.submissions(owned), *_folder_submissions(others)]
    collected = top.name == COLLECTED
    found = list(_folder_submissions(items, collected))
    timed = sum(bool(each.attempts[0].submitted) for each in found)
    return "nbgrader" if collected or timed >= len(found) / 2 else "", found


def _likeliest_system(items: list[Item]) -> tuple[System, FilesByStudent, list[Item]]:
    """Return the system that fits the most names, each student's files, and the other items."""
    readings = {system: [system.read_name(item.name) for item in items] for system in SYSTEMS}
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


def _is_from_a_system(item: Item) -> bool:
    return any(system.read_name(item.name) for system in SYSTEMS)


def _may_be_work(item: Item) -> bool:
    is_paperwork = not item.is_folder and PAPERWORK.fullmatch(item.name)
    return not is_paperwork or item.name == GRADESCOPE_METADATA or _is_from_a_system(item)


def _escapes(item: Item) -> bool:
    return "/" in item.name


def _class_folder(top: Item, depth: int) -> tuple[Item, list[Item]] | None:
    """Look through wrapping folders and zips for the class, and return what lay beside them."""
    children = top.children()
    items = [item for item in children if _may_be_work(item) and not _escapes(item)]
    named = {item.name: item for item in items}
    if top.name == COLLECTED or _is_gradescope_export(items):
        return top, []
    if COLLECTED in named and COURSE_FILES & named.keys():
        items = [named[COLLECTED]]
    elif len(items) != 1:
        return (top, []) if items and not _is_one_student(named.keys()) else None
    elif _is_from_a_system(items[0]):
        return top, []
    with suppress(UnreadableSubmission):
        if depth and (found := _class_folder(items[0], depth - 1)):
            return found[0], found[1] + [item for item in children if item is not items[0]]
    return None


def _is_one_student(contents: Set[str]) -> bool:
    marks = contents & {SCRIPT, NOTEBOOK, TIMESTAMP}
    return bool(marks) and len(contents - marks - STUDENT_COPY) <= 1
