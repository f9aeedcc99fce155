"""Step 2: grading each student's work into the store, on any `concurrent.futures.Executor`."""

import hashlib
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from dataclasses import dataclass, replace
from functools import cache
from typing import IO, Generic, TypeVar

from hangman_kit import __version__
from hangman_kit.base.errors import KitError, UnreadableSubmission
from hangman_kit.base.interrupts import ctrl_c_postponed, finished_among
from hangman_kit.base.locations import PACKAGE
from hangman_kit.base.text import printable, shorten
from hangman_kit.classroom.read.members import ClassMember
from hangman_kit.classroom.read.submissions import HandIn
from hangman_kit.classroom.read.work import ChosenWork, ShownWork, choose_work, corrected_work
from hangman_kit.classroom.store import Store, put_aside
from hangman_kit.course.loading import Course
from hangman_kit.grading.grader import grade, needs_review
from hangman_kit.report import html
from hangman_kit.run import confinement
from hangman_kit.spec.result import Result
from hangman_kit.spec.source import Source

Tag = TypeVar("Tag")
QUEUED_PER_JOB = 3  # enough to keep each worker busy, and few enough to keep memory flat

Progress = Callable[[int, int], None]  # students done, students in all
_courses: dict[str, Course] = {}  # in a worker: the courses that it has been sent


@cache
def kit_digest() -> str:
    """Return a digest that changes with any of the kit's code."""
    digest = hashlib.sha256(__version__.encode())
    for path in sorted(PACKAGE.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def result_key(source: Source, course: Course, unguarded: bool) -> str:
    """Return a digest of everything that a result depends on."""
    facts = (source, course.fingerprint, kit_digest(), sys.version_info[:2], unguarded)
    return hashlib.sha256(ascii(facts).encode()).hexdigest()


def require_guards(machine: str) -> None:
    """Refuse to run a class's code where it cannot be confined."""
    if missing := confinement.missing_guards():
        risks = "".join(f"  {name}: {confinement.GUARDS[name]}\n" for name in missing)
        raise KitError(
            f"{machine} lacks some of the guards that confine students' code. The risks:\n{risks}"
            "Use Linux 5.13 or later, or add --without-guards to accept these risks."
        )


@dataclass(frozen=True)
class Task:
    """One source to grade. Most tasks travel without the course, which a worker keeps."""

    source: Source
    unguarded: bool
    kit_digest: str  # of the code that must do the grading
    course_key: str
    pickled_course: bytes = b""

    def run(self) -> Result | None:
        """Grade in a worker. None asks for the task again, with the course."""
        if not self.unguarded:
            require_guards("A worker's machine")
        if self.kit_digest != kit_digest():
            raise KitError("A worker has another version of the kit. Install the same on all.")
        if self.pickled_course and self.course_key not in _courses:
            _courses[self.course_key] = pickle.loads(self.pickled_course)
        course = _courses.get(self.course_key)
        return grade(self.source, course) if course else None


class Batch(Generic[Tag]):
    """Grades sources `jobs` at a time, and reads ahead only a little."""

    def __init__(self, course: Course, executor: Executor, jobs: int, unguarded: bool = False):
        self._executor, self._jobs, self._unguarded = executor, jobs, unguarded
        self._max_score = course.settings.max_score
        self._pickled_course = pickle.dumps(course)
        self._course_key = hashlib.sha256(self._pickled_course).hexdigest()
        self._running: dict[Future[Result | None], tuple[Tag, Task]] = {}
        self._failed: list[tuple[Tag, Source]] = []

    def grade(self, sources: Iterable[tuple[Tag, Source]]) -> Iterator[tuple[Tag, Result]]:
        """Yield each source's tag with its result, in the order in which they finish."""
        for sent, (tag, source) in enumerate(sources):
            self._submit(tag, source, with_course=sent < self._jobs)
            yield from self._collect(down_to=QUEUED_PER_JOB * self._jobs, last_try=False)
        yield from self._collect(down_to=0, last_try=False)
        # One worker's death can fail other tasks too, so each gets a second try alone.
        while self._failed:
            self._submit(*self._failed.pop(), with_course=False)
            yield from self._collect(down_to=0, last_try=True)

    def _submit(self, tag: Tag, source: Source, with_course: bool) -> None:
        course = self._pickled_course if with_course else b""
        task = Task(source, self._unguarded, kit_digest(), self._course_key, course)
        try:
            with ctrl_c_postponed():
                self._running[self._executor.submit(task.run)] = tag, task
        except BrokenExecutor as error:
            raise KitError(f"The workers have stopped ({error}). Run again to resume.") from None

    def _collect(self, down_to: int, last_try: bool) -> Iterator[tuple[Tag, Result]]:
        """Yield all that have finished, and wait until at most `down_to` are left."""
        while self._running:
            finished = finished_among(self._running, block=len(self._running) > down_to)
            if not finished:
                return
            for future in finished:
                tag, task = self._running.pop(future)
                if result := self._outcome(future, tag, task.source, last_try):
                    yield tag, result

    def _outcome(
        self, future: "Future[Result | None]", tag: Tag, source: Source, last_try: bool
    ) -> Result | None:
        try:
            result = future.result()
        except KitError:
            raise
        except Exception as error:
            message = f"The grader failed: {printable(shorten(repr(error), 200))}. Run again."
            result = Result(source.name, "grader_error", 0, self._max_score, message)
        if result is None:
            self._submit(tag, source, with_course=True)
        elif result.status == "grader_error" and not last_try:
            self._failed.append((tag, source))
            return None
        return result


@dataclass(frozen=True)
class Workers:
    """Who does the grading. `unguarded` accepts machines that cannot confine students' code."""

    executor: Executor
    jobs: int
    unguarded: bool = False
    dismiss: Callable[[], object] = lambda: None  # frees their memory for the pages that follow


@dataclass(frozen=True)
class Graded:
    """One student after grading. What is large waits on disk until it is called for."""

    member: ClassMember
    result: Callable[[], Result] | None = None  # without its checks; None for a missing student
    shown: Callable[[], ShownWork] | None = None  # None if no work could be read
    hand_in: HandIn | None = None
    file: str = ""
    doubts: tuple[str, ...] = ()
    is_reused: bool = False


class ClassGrader:
    """Gives each student a result: from the store where it has one, and else from the workers."""

    def __init__(self, course: Course, store: Store, shelf: IO[bytes], progress: Progress) -> None:
        self._course, self._store, self._shelf, self._progress = course, store, shelf, progress
        self._graded: dict[str, Graded] = {}
        self._members: Sequence[ClassMember] = ()

    def grade(self, members: Sequence[ClassMember], workers: Workers) -> list[Graded]:
        self._members = members
        self._progress(0, len(members))
        batch = Batch[tuple[ClassMember, ChosenWork, str]](
            self._course, workers.executor, workers.jobs, workers.unguarded
        )
        for (member, work, key), result in batch.grade(self._ungraded(workers.unguarded)):
            if result.status != "grader_error":
                self._store.keep_result(key, result)
            self._finish(member, work, result)
        workers.dismiss()
        return [self._graded[member.label] for member in members]

    def _ungraded(
        self, unguarded: bool
    ) -> Iterator[tuple[tuple[ClassMember, ChosenWork, str], Source]]:
        """Finish the students who need no run, and yield the rest."""
        fresh = set()
        for member in self._members:
            work = _work_of(member, self._course)
            if not isinstance(work, ChosenWork):
                self._finish(member, None, work)
                continue
            key = result_key(work.source, self._course, unguarded)
            if result := self._store.result(key):
                self._finish(member, work, result, is_reused=key not in fresh)
            else:
                fresh.add(key)
                yield (member, work, key), work.source

    def _finish(
        self,
        member: ClassMember,
        work: ChosenWork | None,
        result: Result | None,
        is_reused: bool = False,
    ) -> None:
        graded = Graded(member, is_reused=is_reused)
        if result:
            graded = replace(graded, result=put_aside(replace(result, checks=()), self._shelf))
        if work and result:
            shown = put_aside(ShownWork.of(work, html.fragment(result)), self._shelf)
            file, doubts = work.source.name, work.doubts
            graded = replace(graded, shown=shown, hand_in=work.attempt, file=file, doubts=doubts)
        self._graded[member.label] = graded
        self._progress(len(self._graded), len(self._members))


def _work_of(member: ClassMember, course: Course) -> ChosenWork | Result | None:
    """Return a student's work, or a result that says why it cannot be read."""
    submission, decision, interface = member.submission, member.decision, course.settings.interface
    try:
        if decision.corrected:
            return corrected_work(decision.corrected, submission, decision.file, interface)
        return choose_work(submission, decision.file, interface) if submission else None
    except UnreadableSubmission as error:
        return needs_review(member.label, str(error), course)
    except Exception as error:  # whatever one student's files set off must not stop the class
        message = f"The grader failed to read this: {printable(shorten(repr(error), 200))}."
        return replace(needs_review(member.label, message, course), status="grader_error")
