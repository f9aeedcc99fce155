"""`hangman arena --marks`: from a class's download to a file of marks for `grade-class`."""

import math
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hangman_kit.base.errors import KitError, UnreadableSubmission
from hangman_kit.base.files import write_atomic
from hangman_kit.base.text import counted
from hangman_kit.classroom.lms.downloads import read_download
from hangman_kit.classroom.lms.submissions import Submission
from hangman_kit.classroom.roster.students import labels
from hangman_kit.classroom.tables import figure, render_table
from hangman_kit.strategy.standings import RankingRow, Record, credit
from hangman_kit.strategy.tournament import Entrant, entrant_among

# Points are measured against this opponent, so that nobody's mark depends on a classmate's.
PAR = "weighted"
COLUMNS = ("student", "item", "points", "comment", "line", "marker")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--marks",
        type=Path,
        metavar="FILE",
        help="write each student's points to this new file, such as graded/marks/arena.csv",
    )
    parser.add_argument(
        "--points",
        type=float,
        metavar="N",
        help=f"with --marks, the points for a strategy that does as well as `{PAR}`",
    )


def check_arguments(arguments: Namespace) -> None:
    """Refuse a call that could not end in marks, before any game is played."""
    if arguments.marks is None and arguments.points is None:
        return
    if arguments.marks is None or not 0 < (arguments.points or 0) < math.inf:
        raise KitError("Give both --marks FILE and --points N, with N above 0.")
    if len(arguments.paths) != 1:
        raise KitError("--marks needs one PATH: the download that you give to grade-class.")
    if arguments.marks.exists():
        raise KitError(f"{arguments.marks}: exists, and may have been edited. Delete it first.")


def class_entrants(path: Path) -> list[Entrant]:
    """Return the strategy of each student who has one, under the name in `grades.csv`."""
    submissions = read_download(path).submissions
    names = labels([submission.student for submission in submissions])
    entrants = list(filter(None, map(_entrant, names, submissions)))
    if not entrants:
        raise KitError(f"{path}: no student in it has handed in a strategy.")
    return entrants


def _entrant(name: str, submission: Submission) -> Entrant | None:
    try:
        return entrant_among(name, (one.entries() for one in reversed(submission.attempts)))
    except UnreadableSubmission as error:
        return Entrant(name, problem=str(error))


def write(path: Path, points: float, standings: list[RankingRow], unranked: list[Record]) -> None:
    par = next(row for row in standings if row.built_in and row.name == PAR)
    marks = [
        (row.name, round(points * credit(row, par), 1), _comment(row, par))
        for row in standings
        if not row.built_in
    ]
    marks += [(one.name, 0, f"Your strategy was not ranked. {one.problem}") for one in unranked]
    rows = [(name, "adjustment", figure(got), why, "", "arena") for name, got, why in sorted(marks)]
    write_atomic(path, "\ufeff" + render_table([COLUMNS, *rows]))
    print(f"\nWrote the points of {counted(len(rows), 'student')} to {path}.")


def _comment(row: RankingRow, par: RankingRow) -> str:
    return (
        f"In the arena, your strategy forced {row.misses.value:.2f} misses a game. Points start "
        f"above the largest family's {row.misses.value - row.gain.value:.2f}, "
        f"and are full at {par.misses.value:.2f}."
    )
