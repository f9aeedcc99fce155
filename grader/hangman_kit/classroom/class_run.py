"""Taking each student from their files to a mark, and writing their pages on the way."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from hangman_kit.base.errors import UnreadableSubmission
from hangman_kit.base.text import printable, shorten
from hangman_kit.classroom import output
from hangman_kit.classroom.batch.grading import Batch, result_key
from hangman_kit.classroom.copies.pairs import Specimen
from hangman_kit.classroom.feedback import feedback_page
from hangman_kit.classroom.lms.submissions import Attempt, Work, choose_work
from hangman_kit.classroom.marking.desk import Desk
from hangman_kit.classroom.marking.exhibits import NO_WORK, Exhibit
from hangman_kit.classroom.marks import Mark, Scheme
from hangman_kit.classroom.members import ClassMember
from hangman_kit.classroom.output import Output
from hangman_kit.classroom.shelf import put_aside
from hangman_kit.classroom.store import Store
from hangman_kit.course.loading import Course
from hangman_kit.grading.grader import needs_review
from hangman_kit.spec.result import Result, RuleScore
from hangman_kit.spec.source import Source
from hangman_kit.submission.reading import read_submission

Progress = Callable[[int, int], None]  # students done, students in all
Pending = tuple[ClassMember, Work, str]  # with the key of the result to come
OUTDATED = "The student has handed in other work since the corrected file was made."
UNSEEN = "The written answers may be in {}, which the marker must get from the download."


@dataclass(frozen=True)
class Workers:
    """Who does the grading. `unguarded` accepts machines that cannot confine students' code."""

    executor: Executor
    jobs: int
    unguarded: bool = False
    dismiss: Callable[[], object] = lambda: None  # frees their memory for the pages that follow


class ClassRun:
    """One pass over a class. What later pages need of each student's work goes on a shelf."""

    def __init__(
        self,
        course: Course,
        scheme: Scheme,
        desk: Desk,
        store: Store,
        out: Output,
        shelf: IO[bytes],
    ):
        self.course, self.scheme, self.desk, self.store, self.out = course, scheme, desk, store, out
        self._shelf = shelf
        self.reused = 0
        self._interface = course.settings.interface
        self.rules: dict[str, RuleScore] = {}  # one of each, for its title and price
        self.exhibits: dict[str, Callable[[], str]] = {}  # by label, as are the next two
        self.specimens: dict[str, Specimen] = {}
        self._marks: dict[str, Mark] = {}
        self._fresh: set[str] = set()
        self._report_progress: Callable[[], None] = lambda: None

    def mark_all(
        self, members: Sequence[ClassMember], workers: Workers, progress: Progress
    ) -> list[Mark]:
        self._report_progress = lambda: progress(len(self._marks), len(members))
        self._report_progress()
        batch = Batch[Pending](self.course, workers.executor, workers.jobs, workers.unguarded)
        for (member, work, key), result in batch.grade(self._ungraded(members, workers.unguarded)):
            if result.status != "grader_error":
                self.store.keep_result(key, result)
            self._mark(member, work, result)
        workers.dismiss()
        return [self._marks[member.label] for member in members]

    def _ungraded(
        self, members: Sequence[ClassMember], unguarded: bool
    ) -> Iterator[tuple[Pending, Source]]:
        """Mark the students who need no run, and yield the rest."""
        for member in members:
            if not (work := self._read(member)):
                continue
            key = result_key(work.source, self.course, unguarded)
            if result := self.store.result(key):
                self.reused += key not in self._fresh
                self._mark(member, work, result)
            else:
                self._fresh.add(key)
                yield (member, work, key), work.source

    def _read(self, member: ClassMember) -> Work | None:
        """Return a student's work, or mark them as having none."""
        result = None
        try:
            if member.decision.corrected:
                return self._corrected(member, member.decision.corrected)
            if member.submission:
                return choose_work(member.submission, member.decision.file, self._interface)
        except UnreadableSubmission as error:
            result = needs_review(member.label, str(error), self.course)
        except Exception as error:  # whatever one student's files set off must not stop the class
            message = f"The grader failed to read this: {printable(shorten(repr(error), 200))}."
            result = needs_review(member.label, message, self.course)
            result = replace(result, status="grader_error")
        self._mark(member, None, result)
        return None

    def _corrected(self, member: ClassMember, path: Path) -> Work:
        """Return the instructor's file as the student's work, as late as what they handed in."""
        source, own = read_submission(path, self._interface), None
        attempt = Attempt(list)
        if member.submission and member.submission.attempts:
            attempt = member.submission.attempts[-1]
            with suppress(UnreadableSubmission):
                own = choose_work(member.submission, member.decision.file, self._interface)
        work = Work(source, own.attempt if own else attempt, path.read_bytes())
        handed_in = Exhibit.of(own).id if own else NO_WORK
        if self.desk.work_behind(member, Exhibit.of(work).id, handed_in) != handed_in:
            work = replace(work, doubts=(OUTDATED,))
        return replace(work, documents=own.documents, original=own) if own else work

    def _mark(self, member: ClassMember, work: Work | None, result: Result | None) -> None:
        exhibit = Exhibit.of(work, result) if work else None
        mark = self.scheme.mark(member, work, result, self.desk.marks_for(member, exhibit))
        awaits_marker = self.course.settings.written_points and not mark.is_marked
        if awaits_marker and exhibit and exhibit.documents and not exhibit.answers:
            mark = replace(mark, doubts=(*mark.doubts, UNSEEN.format(", ".join(exhibit.documents))))
        mark = self._marks[member.label] = replace(mark, work=exhibit.id if exhibit else NO_WORK)
        for rule in result.rules if result else ():
            self.rules.setdefault(rule.id, rule)
        if mark.has_feedback:
            page = feedback_page(
                mark, result, exhibit, self.course.settings, self.scheme.maximum.points
            )
            self.out.write(f"{output.FEEDBACK}/{member.stem}.html", page)
        if exhibit:
            self._file(mark, exhibit)
        self._report_progress()

    def _file(self, mark: Mark, exhibit: Exhibit) -> None:
        """Write out a student's work, and keep it for the pages about the whole class."""
        member = mark.member
        self.out.write(f"{output.CODE}/{member.stem}.py", exhibit.listing.text)
        if self.course.settings.written_points:
            self.out.write(f"{output.ANSWERS}/{member.stem}.txt", exhibit.written + "\n")
        listing = put_aside(replace(exhibit.listing), self._shelf)  # a copy has no cached HTML
        self.specimens[member.label] = Specimen(member.label, listing, member.group)
        shown = exhibit.anonymous(member, mark.file) if self.scheme.policy.hide_names else exhibit
        self.exhibits[member.label] = put_aside(shown.markup, self._shelf)
