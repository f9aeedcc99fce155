"""One student's attempts, and the choice of the code that counts."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timezone

from hangman_kit.base.errors import UnreadableSubmission
from hangman_kit.base.text import shorten
from hangman_kit.classroom.lms.moments import parse_moment
from hangman_kit.classroom.lms.tree import Item
from hangman_kit.classroom.roster.students import Student, tidy
from hangman_kit.spec.source import INTERFACE, Source
from hangman_kit.submission import archives
from hangman_kit.submission.archives import Entry
from hangman_kit.submission.outline import definitions
from hangman_kit.submission.reading import NEVER_THE_WORK, choose_submission, with_modules

Names = Collection[str]
DOCUMENT = re.compile(r"\.(pdf|docx?|odt|rtf|pages|txt|md|jpe?g|png|heic)$", re.I)
# What came with the assignment, and the receipts of nbgrader and Blackboard.
GIVEN = re.compile(
    r"(^|/)(wordlists/|(handout|readme|requirements|timestamp)\.\w+$)|_attempt_[\d-]+\.txt$", re.I
)
MAX_NAMED = 20


@dataclass(frozen=True)
class Attempt:
    """The files that a student handed in at one time."""

    entries: Callable[[], list[Entry]]
    submitted: datetime | None = None
    late: bool = False  # the download's own flag
    in_upload_order: bool = False  # each entry arrived after those before it
    unread_time: str = ""  # a time that is given, in a form that cannot be read

    @classmethod
    def at(cls, time: str, entries: Callable[[], list[Entry]]) -> "Attempt":
        """Make an attempt whose time is given as text, which may be empty."""
        moment = parse_moment(time)
        return cls(entries, moment, unread_time="" if moment else tidy(time[:60]))


@dataclass(frozen=True)
class Submission:
    """Everything from one student. With a `problem`, a person must look at it."""

    student: Student
    attempts: tuple[Attempt, ...] = ()  # the latest comes last
    problem: str = ""
    doubts: tuple[str, ...] = ()
    group: str = ""  # whose work this is, if the student shares it
    extension: datetime | None = None  # a later deadline, granted in the LMS
    feedback_name: str = ""  # of a file that the LMS will return to the sender


def stray(item: Item, reason: str) -> Submission:
    """Keep a file that belongs to no student in sight."""
    return Submission(Student(tidy(item.name)), problem=reason)


def in_order(student: Student, attempts: Sequence[Attempt]) -> Submission:
    """Put the latest attempt last, or refuse to guess which it is."""
    if len(attempts) > 1 and not all(attempt.submitted for attempt in attempts):
        reason = "The times of the attempts cannot be read. Remove all but the latest."
        return Submission(student, problem=reason)

    def age(attempt: Attempt) -> datetime:
        moment = attempt.submitted or datetime.min
        return moment.replace(tzinfo=moment.tzinfo or timezone.utc)

    return Submission(student, tuple(sorted(attempts, key=age)))


@dataclass(frozen=True)
class Work:
    """The code that counts, the attempt that it is from, and any doubt about the choice."""

    source: Source
    attempt: Attempt
    data: bytes = field(repr=False)  # the whole file, for its written answers
    doubts: tuple[str, ...] = ()
    documents: tuple[str, ...] = ()  # the names of files beside it that may hold answers
    original: "Work | None" = None  # what was handed in, if this is the instructor's correction


def choose_work(submission: Submission, file: str = "", interface: Names = INTERFACE) -> Work:
    """Take the latest attempt, unless it has no work in it and an earlier one has.

    `file` names the one file to consider, and `interface` the course's functions and classes.
    Raises UnreadableSubmission.
    """
    if submission.problem:
        raise UnreadableSubmission(submission.problem)
    work = _latest_work(submission.attempts, file, interface)
    doubts = submission.doubts + work.doubts
    if time := work.attempt.unread_time:
        doubts += (f"The time {time} cannot be read for certain. Check whether this is late.",)
    since = submission.attempts[submission.attempts.index(work.attempt) :]
    return replace(work, doubts=doubts, documents=_documents(since))


def _documents(attempts: Sequence[Attempt]) -> tuple[str, ...]:
    names: list[str] = []
    for attempt in attempts:
        with suppress(UnreadableSubmission):  # the code has been read, and must still count
            for entry in attempt.entries():
                if archives.is_zip(entry.name) and not archives.is_clutter(entry.name):
                    inside = archives.zip_entries(entry.read(), entry.name)
                    names += (f"{entry.name}/{each.name}" for each in inside)
                else:
                    names.append(entry.name)
    found = (
        archives.display_name(name)
        for name in names
        if DOCUMENT.search(name) and not GIVEN.search(name)
        if not (archives.is_clutter(name) or archives.CODE_NAME.search(name))
    )
    return tuple(dict.fromkeys(found))[:MAX_NAMED]


def _latest_work(attempts: tuple[Attempt, ...], file: str, interface: Names) -> Work:
    *earlier, latest = attempts
    work = _work_in(latest, file, interface)
    if earlier and not (work and _written(work.source, interface)):
        for attempt in reversed(earlier):
            with suppress(UnreadableSubmission):
                if (older := _work_in(attempt, file, interface)) and _written(
                    older.source, interface
                ):
                    doubt = "The latest attempt has no work in it, so an earlier one was graded."
                    return replace(older, doubts=(doubt,))
    if work is None:
        raise UnreadableSubmission(_no_code(latest, file))
    return work


def _work_in(attempt: Attempt, file: str, interface: Names) -> Work | None:
    everything = archives.read_code(attempt.entries())
    if not (code := _chosen_file(everything, file)):
        return None
    may_replace = attempt.in_upload_order and len(code) > 1
    replaced = _replaced_uploads(attempt, code, interface) if may_replace else []
    code = {name: data for name, data in code.items() if _upload_of(name) not in replaced}
    source = choose_submission(code, interface)
    if file and source.name in everything:  # the chosen file may import the others
        source = with_modules(source, source.name, everything)
    doubts = [f"{archives.display_name(name)} gave way to a later upload." for name in replaced]
    doubts += [notice.message for notice in source.notices]
    data = {archives.display_name(name): data for name, data in code.items()}.get(source.name, b"")
    return Work(source, attempt, data, tuple(doubts))


def _upload_of(name: str) -> str:
    """Return the file's own name, or that of the zip that it came in."""
    return name.partition("/")[0]


def _replaced_uploads(attempt: Attempt, code: dict[str, bytes], interface: Names) -> list[str]:
    """Name the uploads after which another came with as much work in it, whatever it is called."""
    uploads = []
    for entry in attempt.entries():
        own = {name: data for name, data in code.items() if _upload_of(name) == entry.name}
        if own and not NEVER_THE_WORK.search(entry.name):
            with suppress(UnreadableSubmission):
                uploads.append((entry.name, _written(choose_submission(own, interface), interface)))
    return [
        name
        for at, (name, written) in enumerate(uploads)
        if written and any(_covers(later, written) for _, later in uploads[at + 1 :])
    ]


def _covers(later: dict[str, int], earlier: dict[str, int]) -> bool:
    return all(name in later and later[name] <= gaps for name, gaps in earlier.items())


def _chosen_file(code: dict[str, bytes], file: str) -> dict[str, bytes]:
    if file in code:
        return {file: code[file]}
    return {name: data for name, data in code.items() if not file or name.endswith(f"/{file}")}


def _written(source: Source, interface: Names) -> dict[str, int]:
    """Return the assignment's names that are more than a stub, with the gaps left in each."""
    found = (each for cell in source.pieces for each in definitions(cell.code, interface))
    return {each.name: each.gaps for each in found if not each.is_stub}


def _no_code(attempt: Attempt, file: str) -> str:
    names = ", ".join(archives.display_name(entry.name) for entry in attempt.entries()[:MAX_NAMED])
    wanted = f"The policy's file {file} is not there" if file else "There is no .py or notebook"
    return f"{wanted}. Handed in: {shorten(names, 200) or 'an empty folder'}."
