"""`hangman grade-class`: a download in; grades, feedback and a class report out."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.base.text import counted, printable, shorten
from hangman_kit.classroom.executors import open_executor
from hangman_kit.classroom.grade import Progress, Workers, require_guards
from hangman_kit.classroom.grading_day import grade_class
from hangman_kit.classroom.pages.questions import write_questions
from hangman_kit.classroom.pages.report import Summary
from hangman_kit.classroom.read import Options, course_for
from hangman_kit.classroom.store import (
    ANSWERS,
    CODE,
    FEEDBACK,
    GRADES,
    HISTORY,
    MARKING,
    MARKS,
    QUESTIONS,
    REPORT,
    SIMILAR_TABLE,
    STATE_FOLDER,
    UPLOAD,
    Output,
    open_store,
)
from hangman_kit.classroom.tables import figure
from hangman_kit.cli import GRADER_FAULT, INTERRUPTED
from hangman_kit.cli.options import add_guards_argument, whole_number
from hangman_kit.run import confinement

MAX_JOBS = 256
MAX_LISTED, MAX_QUESTIONS = 20, 10


def add_grade_class_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", type=Path, metavar="PATH", help="a folder of submissions, or an LMS download")
    add(
        "--out",
        type=Path,
        default=Path("graded"),
        metavar="DIR",
        help="where the results go, and what a regrade reuses (default: graded)",
    )
    add(
        "--jobs",
        type=whole_number(1, MAX_JOBS),
        metavar="N",
        help="submissions at once (default: all cores)",
    )
    add("--scheduler", metavar="ADDRESS", help="grade on this Dask cluster (default: here)")
    add("--regrade", action="store_true", help="grade again what an earlier kit graded")
    add_guards_argument(parser)
    add = parser.add_argument_group(
        "remembered options",
        "DIR keeps these and --course for later runs. The value `none` forgets a file.",
    ).add_argument
    add("--roster", type=Path, metavar="FILE", help="a list of the class, to see who is missing")
    add(
        "--gradebook",
        type=Path,
        metavar="FILE",
        help="a Canvas gradebook or Moodle worksheet to fill in; it serves as the roster too",
    )
    add("--column", metavar="TITLE", help="its column to fill in (default: this assignment's)")
    add("--parts", metavar="ID,ID", help="a checkpoint, at which only these count (default: all)")
    add(
        "--policy",
        type=Path,
        metavar="FILE",
        help="the maximum, markers, penalties and extensions (default: DIR/policy.yaml)",
    )


def run_grade_class(arguments: argparse.Namespace) -> int:
    course = course_for(arguments.out, arguments.course)
    if not (arguments.without_guards or arguments.scheduler):
        require_guards("This machine")
    # Where every guard works the option changes nothing, so earlier results stay valid.
    may_lack_guards = bool(arguments.scheduler or confinement.missing_guards())
    unguarded = arguments.without_guards and may_lack_guards
    options = Options(
        arguments.roster,
        arguments.gradebook,
        arguments.column,
        arguments.policy,
        arguments.parts,
        arguments.regrade,
    )
    try:
        with open_executor(arguments.jobs, arguments.scheduler) as pool, _bar() as progress:
            workers = Workers(*pool, unguarded, dismiss=pool[0].shutdown)
            summary = grade_class(arguments.path, arguments.out, course, workers, options, progress)
    except KeyboardInterrupt:
        print("\nhangman: interrupted. Run the same command to resume.", file=sys.stderr)
        return INTERRUPTED
    print(printable("\n".join(_lines(summary, arguments.out, course.files))))
    return GRADER_FAULT if summary.with_status("grader_error") else 0


def add_questions_arguments(parser: argparse.ArgumentParser) -> None:
    add, number = parser.add_argument, whole_number(1, MAX_QUESTIONS)
    add("folder", type=Path, metavar="DIR", help="the output folder of grade-class")
    add("--each", type=number, default=3, metavar="N", help="questions a student (default: 3)")
    add_guards_argument(parser)


def run_questions(arguments: argparse.Namespace) -> int:
    folder = arguments.folder
    if not ((folder / STATE_FOLDER).is_dir() and (folder / GRADES).is_file()):
        raise KitError(f"{folder}: holds no graded class. Give the --out of grade-class.")
    if not arguments.without_guards:
        require_guards("This machine")
    settings = course_for(folder, arguments.course).settings
    with open_store(folder) as store, open_executor(None, None) as (pool, _):
        out = Output(folder, store)
        short = write_questions(out, settings, pool, arguments.each)
    edits = [f"You had edited {name}. Your version is now {to}." for name, to in out.moved_aside]
    done = f"Print {folder / QUESTIONS / 'all.pages.html'}. The answers are in key.csv beside it."
    print(printable("\n".join([done, *edits, *_list("Too few questions", short, limit=None)])))
    return 0


@contextmanager
def _bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich import progress
    from rich.console import Console

    columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Grading", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _lines(summary: Summary, folder: Path, course: CourseFiles) -> Iterator[str]:
    graded, missing, excused = map(summary.with_status, ("graded", "missing", "excused"))
    yield (
        f"{counted(len(summary.marks), 'student')} from {summary.system or 'a folder'}: "
        f"{len(graded):,} graded, {len(summary.to_review):,} to review"
        + (f", {len(excused):,} excused" if excused else "")
        + (f", {len(missing):,} missing." if missing else ".")
    )
    if summary.reused:
        yield f"Reused {counted(summary.reused, 'result')} for code that is unchanged."
    if summary.reused and not summary.moves:
        yield "No score moved."
    yield from summary.notes
    if unfinished := sum(bool(mark.unfinished) for mark in graded):
        yield f"Not final until a person has marked them: {counted(unfinished, 'score')}."
    if summary.rings:
        yield f"Similar enough to be worth a look: {counted(len(summary.rings), 'group')} of works."
    moves = [
        f"{move.student}: {figure(move.before) or 'no score'} -> {figure(move.after) or 'no score'}"
        f". Cause: {move.cause}."
        for move in summary.moves
    ]
    yield from _list("Scores that moved", moves)
    reasons = ((m, filter(None, (m.problem, *m.hand.problems))) for m in summary.to_review)
    yield from _list("To review", [f"{m.member.title}: {' '.join(why)}" for m, why in reasons])
    yield from _list("Worth a look", [f"{m.member.title}: {m.doubts[0]}" for m in summary.doubtful])
    settled = [f"{m.member.title}: {note}" for m in summary.marks for note in m.hand.notes]
    yield from _list("Marks that gave way to others", settled)
    yield from _list("No written answers", [m.member.title for m in graded if m.is_unanswered])
    yield from _list("Missing", [mark.member.title for mark in missing])
    yield from _list("Warnings", summary.warnings, limit=None)
    yield ""
    yield from (f"{name:<10}{place}" for name, place in _places(summary, folder, course))
    yield from _list("To upload", [f"{n}. {step}" for n, step in enumerate(summary.steps, 1)])


def _list(title: str, items: Sequence[str], limit: int | None = MAX_LISTED) -> Iterator[str]:
    if items:
        yield f"\n{title}:"
    yield from ("  " + shorten(item, 800).replace("\n", " ") for item in items[:limit])
    if limit and len(items) > limit:
        yield f"  ... and {len(items) - limit:,} more, in the report."


def _places(summary: Summary, folder: Path, course: CourseFiles) -> Iterator[tuple[str, object]]:
    paths = summary.paths
    yield "Course", "the kit's own (give --course for yours)" if course == KIT else course.root
    if "roster" in paths:
        yield "Roster", paths["roster"]
    yield (
        "Policy",
        f"{paths['policy']} (edit it for the maximum, markers, penalties and extensions)",
    )
    yield "Grades", folder / GRADES
    if "gradebook" in paths:
        yield "Upload", f"{folder / UPLOAD} (filled in from {paths['gradebook']})"
    yield "Feedback", folder / FEEDBACK
    if summary.settings.written_points:
        yield "Answers", folder / ANSWERS
    yield "Code", folder / CODE
    yield "Marking", f"{folder / MARKING} (the marks come back into {folder / MARKS})"
    yield "Similar", folder / SIMILAR_TABLE
    if summary.history:
        yield "History", folder / HISTORY
    yield "Report", folder / REPORT
