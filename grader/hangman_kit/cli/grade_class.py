"""`hangman grade-class`: a download in; grades, feedback and a class report out."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hangman_kit.base.locations import KIT
from hangman_kit.base.messages import KitError, printable
from hangman_kit.classroom.executors import Workers, open_executor, require_guards
from hangman_kit.classroom.grade import Progress
from hangman_kit.classroom.grading_day import grade_class
from hangman_kit.classroom.pages import render
from hangman_kit.classroom.read import Options, course_for
from hangman_kit.classroom.store import GRADES, QUESTIONS, STATE_FOLDER, Output, open_store
from hangman_kit.cli import GRADER_FAULT, INTERRUPTED
from hangman_kit.cli.options import add_guards_argument, whole_number
from hangman_kit.run import confinement

MAX_JOBS, MAX_QUESTIONS = 256, 10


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
    own = None if course.files == KIT else course.files.root
    settled = [f"{m.member.title}: {note}" for m in summary.marks for note in m.hand.notes]
    text = render("summary.txt", summary=summary, folder=arguments.out, course=own, settled=settled)
    print(printable(text), end="")
    return GRADER_FAULT if summary.with_status("grader_error") else 0


def add_questions_arguments(parser: argparse.ArgumentParser) -> None:
    add, number = parser.add_argument, whole_number(1, MAX_QUESTIONS)
    add("folder", type=Path, metavar="DIR", help="the output folder of grade-class")
    add("--each", type=number, default=3, metavar="N", help="questions a student (default: 3)")
    add_guards_argument(parser)


def run_questions(arguments: argparse.Namespace) -> int:
    from hangman_kit.classroom.pages.questions import write_questions  # grading does without it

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
    few = ["\nToo few questions:", *(f"  {line}" for line in short)] if short else []
    print(printable("\n".join([done, *edits, *few])))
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
