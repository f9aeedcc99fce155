"""A whole grading day: a download in; grades, feedback, code and a report out."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from pathlib import Path

from hangman_kit.base.errors import KitError, UnreadableSubmission
from hangman_kit.base.text import printable, shorten
from hangman_kit.classroom import output, summary
from hangman_kit.classroom.answers import written_answers
from hangman_kit.classroom.batch.grading import Batch, result_key
from hangman_kit.classroom.inputs import Inputs, Options, read_inputs
from hangman_kit.classroom.intake import Intake, read_class
from hangman_kit.classroom.lms.submissions import Work, choose_work
from hangman_kit.classroom.marks import Mark, grades_csv, mark_work, whole_mark
from hangman_kit.classroom.members import ClassMember
from hangman_kit.classroom.output import Output
from hangman_kit.classroom.policy import Policy
from hangman_kit.classroom.report import render_report
from hangman_kit.classroom.store import Store, open_store
from hangman_kit.classroom.summary import Summary
from hangman_kit.classroom.upload import with_excusals, write_feedback_zip, write_upload
from hangman_kit.course.loading import Course
from hangman_kit.grading.grader import needs_review
from hangman_kit.report import html
from hangman_kit.spec.result import Result
from hangman_kit.spec.source import Source

Progress = Callable[[int, int], None]  # students done, students in all
Pending = tuple[ClassMember, Work, str]  # with the key of the result to come


@dataclass(frozen=True)
class Workers:
    """Who does the grading. `unguarded` accepts machines that cannot confine students' code."""

    executor: Executor
    jobs: int
    unguarded: bool = False


def grade_class(
    path: Path,
    folder: Path,
    course: Course,
    workers: Workers,
    options: Options | None = None,
    progress: Progress = lambda done, total: None,
) -> Summary:
    """Grade the download at `path` into `folder`, running only what has changed."""
    options = options or Options()
    if not path.exists():
        raise KitError(f"{path}: there is no such folder or zip.")
    if folder.resolve() == path.resolve():
        raise KitError(f"{folder}: holds the submissions. Give --out a folder of its own.")
    output.check_is_free(folder)
    with open_store(folder) as store:
        inputs = read_inputs(options, folder, store, course)
        intake = read_class(path, inputs, skip=[folder])
        warnings = list(intake.warnings)
        marking = Marking(course, inputs.policy, store, Output(folder, store), progress)
        marks = marking.mark_all(intake.members, workers)
        warnings += summary.idle_decisions(marks, inputs.policy)
        warnings += summary.unlikely_marks(marks, marking.whole)
        return _conclude(marking, marks, intake, inputs, warnings)


class Marking:
    """Takes each student from their files to a mark, and writes their pages on the way."""

    def __init__(
        self, course: Course, policy: Policy, store: Store, out: Output, progress: Progress
    ) -> None:
        self.course, self.store, self.out = course, store, out
        self.reused = 0
        self.whole = course.settings.max_score
        self._policy, self._progress = policy, progress
        self._marks: dict[str, Mark] = {}
        self._fresh: set[str] = set()
        self._total = 0

    def mark_all(self, members: Sequence[ClassMember], workers: Workers) -> list[Mark]:
        self._total, self.whole = len(members), whole_mark(self.course.settings, members)
        self._progress(0, self._total)
        batch = Batch[Pending](self.course, workers.executor, workers.jobs, workers.unguarded)
        for (member, work, key), result in batch.grade(self._ungraded(members, workers.unguarded)):
            if result.status != "grader_error":
                self.store.keep_result(key, result)
            self._mark(member, work, result)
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
            if member.submission:
                return choose_work(member.submission, member.decision.file)
        except UnreadableSubmission as error:
            result = needs_review(member.label, str(error), self.course)
        except Exception as error:  # whatever one student's files set off must not stop the class
            message = f"The grader failed to read this: {printable(shorten(repr(error), 200))}."
            result = replace(
                needs_review(member.label, message, self.course), status="grader_error"
            )
        self._mark(member, None, result)
        return None

    def _mark(self, member: ClassMember, work: Work | None, result: Result | None) -> None:
        mark = self._marks[member.label] = mark_work(member, work, result, self._policy)
        settings = self.course.settings
        if result:
            notes = mark.explanation(settings.max_score, self.whole)
            page = html.page(result, f"{settings.title}: {member.title}", notes)
            self.out.write(f"{output.FEEDBACK}/{member.stem}.html", page)
        if work:
            self.out.write(f"{output.CODE}/{member.stem}.py", _plain_code(work.source))
        if work and settings.written_points:
            self.out.write(f"{output.ANSWERS}/{member.stem}.txt", written_answers(work) + "\n")
        self._progress(len(self._marks), self._total)


def _plain_code(source: Source) -> str:
    if len(source.cells) == 1:
        return source.cells[0].code
    return "\n\n".join(f"# %% {cell.label}\n{cell.code.rstrip()}\n" for cell in source.cells)


def _conclude(
    marking: Marking, marks: list[Mark], intake: Intake, inputs: Inputs, warnings: list[str]
) -> Summary:
    """Write the files about the whole class. The scores are stored last, so no move is missed."""
    out, store, settings = marking.out, marking.store, marking.course.settings
    notes = [*summary.lateness_notes(marks, intake.system, inputs.policy), *intake.notes]
    if inputs.gradebook:
        marks = with_excusals(marks, inputs.gradebook)
        told, warned = write_upload(out, inputs.gradebook, marks, settings, marking.whole)
        notes, warnings = notes + told, warnings + warned
    notes += write_feedback_zip(out, inputs.gradebook, marks, intake.system)
    out.write(output.GRADES, grades_csv(marks, settings))
    scores, earlier = summary.scores_of(marks), store.memo("scores")
    outcome = Summary(
        settings,
        marking.whole,
        intake.system,
        tuple(marks),
        () if earlier is None else tuple(summary.moves_between(earlier, scores)),
        marking.reused,
        tuple(notes),
        tuple(warnings),
        inputs.paths,
    )
    out.write(output.REPORT, render_report(outcome))
    out.finish()
    store.keep_memo("scores", scores)
    edits = (
        f"You had edited {name}. Your version is now {place}; "
        f"to make a change of score last, put it in {inputs.paths['policy']}."
        for name, place in out.moved_aside
    )
    return replace(outcome, warnings=(*outcome.warnings, *edits))
