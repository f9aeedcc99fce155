"""Turning the files and folders of each kind of download into one submission a student."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timezone
from functools import partial

from hangman_kit.base.errors import UnreadableSubmission
from hangman_kit.base.files import decode
from hangman_kit.classroom.lms.moments import parse_moment
from hangman_kit.classroom.lms.submissions import Attempt, Submission
from hangman_kit.classroom.lms.tree import Item
from hangman_kit.classroom.names import Label, read_name
from hangman_kit.classroom.roster.students import Student, tidy
from hangman_kit.submission.archives import Entry
from hangman_kit.submission.reading import NOTEBOOK, SCRIPT

EXTENSIONS = re.compile(
    r"(?i)(?<=.)(\.(pyw?|ipynb|zip|txt|json|pdf|docx?|rtf|odt|html?|md|png|jpe?g|rar|7z|tar|t?gz))+$"
)
COPY_NUMBER = re.compile(r"( ?\(\d+\)|-\d+)+(?=\.|$)")
COPY_ENDING = re.compile(r"(?i)( ?\(\d\d?\)|( -)? copy( \d\d?)?)$")  # as browsers and desktops add
TIMESTAMP = "timestamp.txt"
MAX_NOTE_BYTES = 100_000  # of a receipt or a timestamp

Labelled = tuple[Label, Item]


def stray(item: Item, reason: str) -> Submission:
    """Keep a file that belongs to no student in sight."""
    return Submission(Student(tidy(item.name)), problem=reason)


def plain_folder(items: list[Item]) -> Iterator[Submission]:
    """Each file, folder or repository is named after its student."""
    owned = defaultdict(list)
    for item in items:
        owned[tidy(item.name if item.is_folder else EXTENSIONS.sub("", item.name))].append(item)
    # Repositories from one template share the start of their names: hangman-login.
    shared = _shared_start(list(owned), "-_")
    doubts = _possible_copies(owned)
    for name, own in owned.items():
        student = Student(name, aliases=(name.removeprefix(shared),))
        files = [(Label(name, file=item.name), item) for item in own]
        is_nameless = len(owned) > 1 and own[0].name in (SCRIPT, NOTEBOOK)
        problem = "This file is not named after a student." if is_nameless else ""
        yield Submission(
            student, (Attempt(partial(_entries, files)),), problem, doubts.get(name, ())
        )


def _possible_copies(names: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """`al` and `al (1)` may be one student or two, which only the instructor can tell."""
    alike = defaultdict(list)
    for name in names:
        alike[COPY_ENDING.sub("", name).casefold()].append(name)
    doubt = "{} may be one student's. If so, keep only the latest."
    return {
        name: (doubt.format(" and ".join(sorted(group)[:5])),)
        for group in alike.values()
        for name in group
        if len(group) > 1
    }


def _shared_start(names: list[str], separators: str) -> str:
    """Return the longest start of all the names that ends in a separator."""
    first, last = min(names, default=""), max(names, default="")
    starts = (first[: at + 1] for at, letter in enumerate(first[:-1]) if letter in separators)
    return max(filter(last.startswith, starts), default="")


def nbgrader_folder(items: list[Item]) -> Iterator[Submission]:
    """Read `<student>/<assignment>/`. Among several assignments, ours has hangman in a name."""
    for item in items:
        student = Student(tidy(item.name))
        try:
            assignments = [child for child in item.children() if child.is_folder]
            ours = [each for each in assignments if _is_about_hangman(each)] or assignments
            if item.is_folder and len(ours) == 1:
                yield Submission(student, (Attempt(ours[0].entries, _timestamp(ours[0])),))
            else:
                yield from plain_folder([item])
        except UnreadableSubmission as error:
            yield Submission(student, problem=str(error))


def has_timestamp(item: Item) -> bool:
    """Say whether this is a student's folder as nbgrader collects it."""
    with suppress(UnreadableSubmission):
        folders = [child for child in item.children() if child.is_folder] if item.is_folder else []
        return any(file.name == TIMESTAMP for folder in folders for file in folder.children())
    return False


def _is_about_hangman(assignment: Item) -> bool:
    return any("hangman" in each.name.lower() for each in (assignment, *assignment.children()))


def _timestamp(assignment: Item) -> datetime | None:
    notes = (_note(item) for item in assignment.children() if item.name == TIMESTAMP)
    moment = parse_moment(next(notes, ""))
    return moment and moment.replace(tzinfo=moment.tzinfo or timezone.utc)


def _note(item: Item) -> str:
    with suppress(UnreadableSubmission):
        for entry in item.entries():
            return decode(entry.read()) if entry.size <= MAX_NOTE_BYTES else ""
    return ""


def labelled_files(system: str, items: list[Item]) -> Iterator[Submission]:
    """Each name says whose the file or folder is, in the form of `system`."""
    owned: dict[tuple[str, str], list[Labelled]] = defaultdict(list)
    for item in items:
        if label := read_name(system, item.name):
            owned[tidy(label.name), label.id].append((label, item))
        else:
            yield stray(item, f"This name is not in {system}'s form, so its student is unknown.")
    title = _shared_start([name for name, _ in owned], "_")
    for (name, number), files in owned.items():
        student = Student(name, number)
        if system == "Blackboard":
            student, files = _with_receipts(name.removeprefix(title), files)
        if system == "Canvas":
            yield Submission(student, tuple(_canvas_attempts(files)))
        else:
            yield _by_time(student, files)


def _by_time(student: Student, files: list[Labelled]) -> Submission:
    by_time = defaultdict(list)
    for label, item in files:
        by_time[label.time].append((label, item))
    attempts = [Attempt(partial(_entries, own), parse_moment(at)) for at, own in by_time.items()]
    return in_order(student, attempts)


def in_order(student: Student, attempts: Sequence[Attempt]) -> Submission:
    """Put the latest attempt last, or refuse to guess which it is."""
    if len(attempts) > 1 and not all(attempt.submitted for attempt in attempts):
        reason = "The times of the attempts cannot be read. Remove all but the latest."
        return Submission(student, problem=reason)

    def age(attempt: Attempt) -> datetime:
        moment = attempt.submitted or datetime.min
        return moment.replace(tzinfo=moment.tzinfo or timezone.utc)

    return Submission(student, tuple(sorted(attempts, key=age)))


def _canvas_attempts(files: list[Labelled]) -> Iterator[Attempt]:
    """Canvas numbers files, not attempts: `game-1.py` replaces `game.py`, and the rest stay."""
    current: dict[str, Labelled] = {}

    def attempt() -> Attempt:
        own = sorted(current.values(), key=lambda file: file[0].upload)
        late = any(label.late for label, _ in own)
        return Attempt(partial(_entries, own), late=late, in_upload_order=True)

    for label, item in sorted(files, key=lambda file: file[0].upload):
        original = COPY_NUMBER.sub("", label.file).lower()
        if current and label.late and not attempt().late:  # plainly another attempt
            yield attempt()
            current.clear()
        elif original in current:
            yield attempt()
        file = original if original in (SCRIPT, NOTEBOOK) else label.file
        current[original] = (replace(label, file=file), item)
    yield attempt()


def _with_receipts(username: str, files: list[Labelled]) -> tuple[Student, list[Labelled]]:
    """Blackboard's receipts hold the student's name, and the files' names before it bent them."""
    text = "\n".join(_note(item) for label, item in files if not label.file)
    named = re.match(r"\s*\w+: (.+) \((.+)\) *\n", text)
    pairs = re.findall(r"(?m)^\s{1,8}Original filename: (.+)\n\s*Filename: (.+)$", text)
    originals = {stored.strip(): original.strip() for original, stored in pairs}
    student = Student(tidy(named[1]), tidy(named[2])) if named else Student(username, username)
    return student, [
        (replace(label, file=originals.get(item.name, label.file)), item) for label, item in files
    ]


def _entries(files: list[Labelled]) -> list[Entry]:
    """List the files under the names that the student gave them."""
    return [
        entry if item.is_folder else replace(entry, name=label.file or item.name)
        for label, item in files
        for entry in item.entries()
    ]
