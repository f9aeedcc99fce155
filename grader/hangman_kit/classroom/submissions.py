"""One student's attempts, and the choice of the code that counts."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from hangman_kit.checking.errors import UnreadableSubmission
from hangman_kit.checking.source import Source
from hangman_kit.checking.submissions import archives
from hangman_kit.checking.submissions.archives import Entry
from hangman_kit.checking.submissions.outline import definitions
from hangman_kit.checking.submissions.reading import choose_submission
from hangman_kit.checking.text import shorten
from hangman_kit.classroom.students import Student


@dataclass(frozen=True)
class Attempt:
    """The files that a student handed in at one time."""

    entries: Callable[[], list[Entry]]
    submitted: datetime | None = None
    late: bool = False  # the download's own flag


@dataclass(frozen=True)
class Submission:
    """Everything from one student. With a `problem`, a person must look at it."""

    student: Student
    attempts: tuple[Attempt, ...] = ()  # the latest comes last
    problem: str = ""


@dataclass(frozen=True)
class Work:
    """The code that counts, the attempt that it is from, and any doubt about the choice."""

    source: Source
    attempt: Attempt
    doubts: tuple[str, ...] = ()


def choose_work(submission: Submission, file: str = "") -> Work:
    """Take the latest attempt, unless it has no work in it and an earlier one has.

    `file` names the one file to consider. Raises UnreadableSubmission.
    """
    if submission.problem:
        raise UnreadableSubmission(submission.problem)
    *earlier, latest = submission.attempts
    code = _code(latest, file)
    source = choose_submission(code) if code else None
    if earlier and not (source and _has_work(source)):
        for attempt in reversed(earlier):
            with suppress(UnreadableSubmission):
                if _has_work(older := choose_submission(_code(attempt, file))):
                    doubt = "The latest attempt has no work in it, so an earlier one was graded."
                    return Work(older, attempt, (doubt,))
    if source is None:
        raise UnreadableSubmission(_no_code(latest, file))
    return Work(source, latest, tuple(notice.message for notice in source.notices))


def _code(attempt: Attempt, file: str) -> dict[str, bytes]:
    code = archives.read_code(attempt.entries())
    if file in code:
        return {file: code[file]}
    return {name: data for name, data in code.items() if not file or name.endswith(f"/{file}")}


def _has_work(source: Source) -> bool:
    return any(not found.is_stub for cell in source.cells for found in definitions(cell.code))


def _no_code(attempt: Attempt, file: str) -> str:
    names = ", ".join(archives.display_name(entry.name) for entry in attempt.entries()[:20])
    wanted = f"The policy's file {file} is not there" if file else "There is no .py or notebook"
    return f"{wanted}. Handed in: {shorten(names, 200) or 'an empty folder'}."
