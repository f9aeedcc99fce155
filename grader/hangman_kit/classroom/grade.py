"""Step 2: grading each student's work into the store, on any `concurrent.futures.Executor`."""

import hashlib
import pickle
import sys
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from dataclasses import dataclass, field, replace
from functools import cache
from typing import IO, Generic, TypeVar

from hangman_kit import __version__
from hangman_kit.base.errors import KitError, UnreadableSubmission
from hangman_kit.base.interrupts import ctrl_c_postponed, finished_among
from hangman_kit.base.locations import PACKAGE
from hangman_kit.base.text import counted, printable, shorten
from hangman_kit.classroom.earlier_kits import EarlierRun
from hangman_kit.classroom.read.members import ClassMember
from hangman_kit.classroom.read.submissions import HandIn
from hangman_kit.classroom.read.work import (
    NO_WORK,
    ChosenWork,
    Listing,
    ShownWork,
    choose_work,
    corrected_work,
)
from hangman_kit.classroom.store import GRADES, Store, StoredResult, digest_of, put_aside
from hangman_kit.classroom.tables import some
from hangman_kit.course.loading import Course
from hangman_kit.grading.grader import grade, needs_review
from hangman_kit.run import confinement
from hangman_kit.spec.result import Result, RuleScore
from hangman_kit.spec.settings import Settings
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


def require_guards(machine: str) -> None:
    """Refuse to run a class's code where it cannot be confined."""
    if missing := confinement.missing_guards():
        risks = "".join(f"  {name}: {confinement.GUARDS[name]}\n" for name in missing)
        raise KitError(
            f"{machine} lacks some of the guards that confine students' code. The risks:\n{risks}"
            "Use Linux 5.13 or later, or add --without-guards to accept these risks."
        )


@dataclass(frozen=True)
class Workers:
    """Who does the grading. `unguarded` accepts machines that cannot confine students' code."""

    executor: Executor
    jobs: int
    unguarded: bool = False
    dismiss: Callable[[], object] = lambda: None  # frees their memory for the pages that follow


@dataclass(frozen=True)
class Task:
    """One source to grade. Most tasks travel without the course, which a worker keeps."""

    source: Source
    only: Collection[str] | None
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
        return grade(self.source, course, self.only) if course else None


class Batch(Generic[Tag]):
    """Grades sources `jobs` at a time, and reads ahead only a little."""

    def __init__(self, course: Course, workers: Workers, only: Collection[str] | None = None):
        self._workers, self._only = workers, only
        self._max_score = course.settings.max_score
        self._pickled_course = pickle.dumps(course)
        self._course_key = digest_of(self._pickled_course)
        self._running: dict[Future[Result | None], tuple[Tag, Task]] = {}
        self._failed: list[tuple[Tag, Source]] = []

    def grade(self, sources: Iterable[tuple[Tag, Source]]) -> Iterator[tuple[Tag, Result]]:
        """Yield each source's tag with its result, in the order in which they finish."""
        for sent, (tag, source) in enumerate(sources):
            self._submit(tag, source, with_course=sent < self._workers.jobs)
            yield from self._collect(down_to=QUEUED_PER_JOB * self._workers.jobs, last_try=False)
        yield from self._collect(down_to=0, last_try=False)
        # One worker's death can fail other tasks too, so each gets a second try alone.
        while self._failed:
            self._submit(*self._failed.pop(), with_course=False)
            yield from self._collect(down_to=0, last_try=True)

    def _submit(self, tag: Tag, source: Source, with_course: bool) -> None:
        course = self._pickled_course if with_course else b""
        task = Task(
            source, self._only, self._workers.unguarded, kit_digest(), self._course_key, course
        )
        try:
            with ctrl_c_postponed():
                self._running[self._workers.executor.submit(task.run)] = tag, task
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
class Graded:
    """One student after grading. What is large waits on disk until it is called for."""

    member: ClassMember
    result: Callable[[], Result] | None = None  # without its checks; None for a missing student
    shown: Callable[[], ShownWork] | None = None  # None if no work could be read
    work: str = NO_WORK  # the id of what is shown
    hand_in: HandIn | None = None
    file: str = ""
    doubts: tuple[str, ...] = ()
    kit: str = ""  # the version that gave the result
    is_kept: bool = False  # another kit gave it
    why_run: str = ""  # empty if the store had it


@dataclass
class ClassGrader:
    """Gives each student a result: from the store where it has one, and else from the workers.

    This kit's results last until their inputs change. Another kit's last until `regrade`.
    """

    course: Course
    settings: Settings  # with only the parts that count
    workers: Workers
    store: Store
    shelf: IO[bytes]
    earlier: EarlierRun
    regrade: bool
    # One of each rule, for its title and price, and how many results have it.
    rules: dict[str, tuple[RuleScore, int]] = field(default_factory=dict)

    def grade(self, members: Sequence[ClassMember], progress: Progress) -> list[Graded]:
        progress(0, len(members))
        graded = {}
        for one in self._graded(members):
            graded[one.member.label] = one
            progress(len(graded), len(members))
        self.workers.dismiss()
        return [graded[member.label] for member in members]

    def _graded(self, members: Sequence[ClassMember]) -> Iterator[Graded]:
        ready: list[Graded] = []
        run: dict[str, str] = {}  # why each work is run, by key

        def ungraded() -> Iterator[tuple[tuple[ClassMember, ChosenWork], Source]]:
            for member in members:
                work = _work_of(member, self.course)
                if not isinstance(work, ChosenWork):
                    ready.append(Graded(member, put_aside(work, self.shelf) if work else None))
                elif isinstance(found := self._stored(member, work.source), StoredResult):
                    ready.append(self._shelved(member, work, found, run.get(_key(work.source), "")))
                else:
                    run[_key(work.source)] = found
                    yield (member, work), work.source

        only = None if self.settings == self.course.settings else self._parts
        batch = Batch[tuple[ClassMember, ChosenWork]](self.course, self.workers, only)
        for (member, work), result in batch.grade(ungraded()):
            key = _key(work.source)
            stored = StoredResult(result, __version__, kit_digest(), self._inputs(work.source))
            if result.status != "grader_error":
                self.store.keep_result(key, stored)
            yield self._shelved(member, work, stored, run[key])
            yield from ready
            ready.clear()
        yield from ready

    @property
    def _parts(self) -> tuple[str, ...]:
        return tuple(part.id for part in self.settings.parts)

    def _inputs(self, source: Source) -> str:
        machine = sys.version_info[:2], self.workers.unguarded
        return digest_of(ascii((source, self.course.fingerprint, self.settings.parts, machine)))

    def _stored(self, member: ClassMember, source: Source) -> StoredResult | str:
        """Return the result that still counts, or say why the work must be run."""
        stored = self.store.result(_key(source))
        if stored and stored.kit_digest == kit_digest():
            is_current = stored.inputs_digest == self._inputs(source)
            return stored if is_current else "the course or the options changed"
        if not (stored or self.earlier.has_graded(member, source)):
            return "other work was graded"
        if self.regrade:
            return f"graded again by kit {__version__}"
        if not stored:
            stored = self.earlier.result(member, source)
            self.store.keep_result(_key(source), stored)
        result = stored.result
        fits = tuple(part.id for part in result.parts) == self._parts
        if result.parts and not (fits and result.max_score == self.settings.max_score):
            raise KitError(
                f"Kit {stored.kit} graded {member.title} on other parts, or out of other points, "
                "than count now. Add --regrade, or give the course and the parts as they were."
            )
        return stored

    def _shelved(
        self, member: ClassMember, work: ChosenWork, stored: StoredResult, why_run: str
    ) -> Graded:
        for rule in stored.result.rules:
            self.rules[rule.id] = rule, self.rules.get(rule.id, (rule, 0))[1] + 1
        shown = ShownWork.of(work, stored.result)
        return Graded(
            member,
            put_aside(replace(stored.result, checks=()), self.shelf),
            put_aside(shown, self.shelf),
            shown.id,
            work.attempt,
            work.source.name,
            work.doubts,
            stored.kit,
            stored.kit_digest != kit_digest(),
            why_run,
        )


def _key(source: Source) -> str:
    """Name the work in a way that no later kit needs this one's code to repeat."""
    return digest_of(f"{source.name}\n{bool(source.review)}\n{Listing.of(source).text}")


def kit_notes(everyone: Sequence[Graded], course: Course, store: Store) -> Iterator[str]:
    """Say who has a result from which kit, if any is from an earlier one."""
    # Kits work fingerprints out differently, so only one kit's can be compared.
    first = (store.memo("fingerprint") or {}).get(kit_digest(), course.fingerprint)
    store.keep_memo("fingerprint", {kit_digest(): first})
    if not any(one.is_kept for one in everyone):
        return
    yield (
        "The results that an earlier kit gave are kept until you add --regrade. "
        "Until then, no change to the kit or the course moves them."
    )
    if first != course.fingerprint:
        yield "The course has changed, and those results are still about the course as it was."
    students = defaultdict(list)
    for one in filter(lambda one: one.kit, everyone):
        kit = f"Kit {one.kit}" if one.is_kept else f"This kit, {one.kit},"
        students[kit].append(one.member.title)
    for kit, names in students.items():
        yield f"{kit} graded {counted(len(names), 'student')}: {some(names)}."
    yield f"The column `kit` of {GRADES} has each student's."


def _work_of(member: ClassMember, course: Course) -> ChosenWork | Result | None:
    """Return a student's work, or a result that says why it cannot be read."""
    submission, decision, interface = member.submission, member.decision, course.settings.interface
    try:
        if decision.corrected:
            work = corrected_work(decision.corrected, submission, decision.file, interface)
        elif submission:
            work = choose_work(submission, decision.file, interface)
        else:
            return None
        # Tests that earn nothing are no part of the work, to which results and marks are tied.
        return work if course.settings.tests_part else work.without_tests()
    except UnreadableSubmission as error:
        return needs_review(member.label, str(error), course)
    except Exception as error:  # whatever one student's files set off must not stop the class
        message = f"The grader failed to read this: {printable(shorten(repr(error), 200))}."
        return replace(needs_review(member.label, message, course), status="grader_error")
