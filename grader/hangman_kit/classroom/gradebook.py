"""A Canvas gradebook or Moodle worksheet that the instructor exported, filled in for upload."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.classroom.lms.downloads import Download
from hangman_kit.classroom.lms.moments import parse_moment
from hangman_kit.classroom.lms.submissions import Submission
from hangman_kit.classroom.marks import Mark
from hangman_kit.classroom.roster.matching import match
from hangman_kit.classroom.roster.reading import (
    Roster,
    header_fit,
    maximum_column,
    roster_of,
    students_in,
    system_of,
)
from hangman_kit.classroom.roster.students import Student, tidy
from hangman_kit.classroom.tables import Table, figure, parse_table, render_table, title_key
from hangman_kit.spec.settings import Settings

ASSIGNMENT_ID = re.compile(r"\(\d+\)\s*$")
TOTAL = re.compile(r"(?i)(current|final|override) (score|grade|points|status)")
EXCUSED = "EX"
DECIMAL_COMMA = re.compile(r"\d+,\d\d?")


@dataclass(frozen=True)
class Gradebook:
    """An exported table, and the column of it that takes this assignment's marks."""

    table: Table
    roster: Roster
    column: int
    out_of: float | None

    @property
    def column_title(self) -> str:
        return tidy(self.table.header[self.column])


def parse_gradebook(data: bytes, path: Path, title: str, column: str | None) -> Gradebook:
    """Read an export, and find the column for the assignment `title` unless it is given."""
    table = parse_table(data, path, header_fit)
    if table is None or not (system := system_of(table)):
        raise KitError(
            f"{path}: is neither a Canvas gradebook (Student first, then ID and Section) nor a "
            "Moodle worksheet (Identifier first, then Grade). "
            "Give any other list of students as --roster."
        )
    if system == "Canvas":
        table, place = _canvas_column(table, title, column)
        maxima = [row[place] for row in table.rows if "pointspossible" in title_key(row[0])]
    else:
        place = _moodle_column(table, column)
        maximum = table.column("maximum grade") or maximum_column(table)
        maxima = [row[maximum] for row in table.rows] if maximum else []
    return Gradebook(table, roster_of(table), place, next(filter(None, map(_number, maxima)), None))


def _canvas_column(table: Table, title: str, column: str | None) -> tuple[Table, int]:
    """Never settle on a column that may hold another assignment's marks."""
    first = (table.column("section") or 0) + 1
    names = {
        at: title_key(ASSIGNMENT_ID.sub("", heading))
        for at, heading in enumerate(table.header)
        if at >= first and heading.strip() and not TOTAL.search(heading)
    }
    if not names:  # Canvas offers to make an assignment of a new column
        rows = [[*row[: len(table.header)], ""] for row in table.rows]
        return replace(table, header=[*table.header, column or title], rows=rows), len(rows[0]) - 1
    wanted = title_key(column or title)
    found = [at for at, name in names.items() if wanted in (name, title_key(table.header[at]))]
    if len(found) == 1:
        return table, found[0]
    found = found or [at for at, name in names.items() if (wanted if column else "hangman") in name]
    if column and not found:
        raise _unknown_column(table, names, f"has no column called {column}")
    if len(likely := found or list(names)) > 1:
        raise _unknown_column(table, names)
    if _holds_marks(table, likely[0]):
        cause = f"{table.header[likely[0]]} already holds marks, which may be another assignment's"
        raise _unknown_column(table, names, cause)
    return table, likely[0]


def _holds_marks(table: Table, place: int) -> bool:
    cells = (row[place] for row, one in zip(table.rows, students_in(table), strict=True) if one)
    return any(cell.strip().upper() not in ("", "-", "N/A", EXCUSED) for cell in cells)


def _moodle_column(table: Table, column: str | None) -> int:
    """In any language, the grade comes just before the maximum."""
    if (place := table.column(column or "grade")) is not None:
        return place
    everything = range(len(table.header))
    if column:
        raise _unknown_column(table, everything, f"has no column called {column}")
    if maximum := maximum_column(table):
        return maximum - 1
    raise _unknown_column(table, everything)


def _unknown_column(
    table: Table, places: Iterable[int], cause: str = "it is not clear which column takes the marks"
) -> KitError:
    choices = "; ".join([table.header[at] for at in places][:30])
    return KitError(f"{table.path}: {cause}. Name one in full with --column: {choices}.")


def _number(cell: str) -> float | None:
    found = re.fullmatch(r"(\d+(?:[,. ]\d{3})*?)(?:[.,](\d\d?|0+))?", cell.strip())
    return float(re.sub(r"\D", "", found[1]) + "." + (found[2] or "0")) if found else None


def with_worksheet_times(download: Download, gradebook: Gradebook) -> Download:
    """Moodle's download has no times, but its worksheet has."""
    table = gradebook.table
    modified, status = table.column("last modified (submission)"), table.column("status")
    if download.system != "Moodle" or modified is None:
        return download
    rows: dict[str, list[str]] = {}
    for student, row in zip(students_in(table), table.rows, strict=True):
        rows |= {student.id: row, student.group: row} if student else {}

    def timed(submission: Submission) -> Submission:
        row = rows.get(submission.student.name) or rows.get(submission.student.id or "?")
        if row is None:
            return submission
        submitted = parse_moment(row[modified])
        late = status is not None and bool(re.search(r"\blate\b", row[status]))
        attempts = (replace(each, submitted=submitted, late=late) for each in submission.attempts)
        return replace(submission, attempts=tuple(attempts))

    return replace(download, submissions=tuple(map(timed, download.submissions)))


def with_excusals(marks: Sequence[Mark], gradebook: Gradebook, system: str) -> list[Mark]:
    """A student whom the gradebook excuses is not missing."""
    table, roster = gradebook.table, gradebook.roster
    rows = zip(students_in(table), table.rows, strict=True)
    excused = {one for one, row in rows if row[gradebook.column].strip().upper() == EXCUSED}
    missing = [mark for mark in marks if mark.status == "missing"]
    pairs = _pair_with_rows(missing, system, roster).items()
    labels = {missing[place].member.label for place, at in pairs if roster.students[at] in excused}
    return [
        replace(mark, status="excused") if mark.member.label in labels else mark for mark in marks
    ]


def fill_in(
    gradebook: Gradebook, marks: Sequence[Mark], system: str, settings: Settings, whole: float
) -> tuple[str, list[str]]:
    """Return the export with the marks in it, and what the instructor should know about that.

    The cell of a student without a score stays as it was, and so does an excusal.
    """
    table, roster = gradebook.table, gradebook.roster
    scored = [mark for mark in marks if mark.score is not None]
    pairs = _pair_with_rows(scored, system, roster)
    scale, notes = _scale(gradebook.out_of, settings, whole)
    scores = {
        roster.students[at]: (scored[place].score or 0) * scale for place, at in pairs.items()
    }
    uses_comma = any(DECIMAL_COMMA.fullmatch(cell) for row in table.rows for cell in row)
    rows = [list(row) for row in table.rows]
    for student, row in zip(students_in(table), rows, strict=True):
        if student is None or student not in scores:
            continue
        old, new = row[gradebook.column].strip(), round(scores[student], 2)
        if old.upper() == EXCUSED:
            notes.append(f"{student.name} is excused in the gradebook, and stays so.")
            continue
        row[gradebook.column] = figure(new).replace(".", "," if uses_comma else ".")
        if roster.system == "Moodle" and gradebook.out_of and new > gradebook.out_of:
            notes.append(f"{student.name} has more than the maximum, which Moodle will skip.")
    strangers = (mark.member.title for place, mark in enumerate(scored) if place not in pairs)
    notes += [f"{name} has no single row in the gradebook, so no mark there." for name in strangers]
    return "\ufeff" * table.has_mark + render_table([table.header, *rows], table.separator), notes


def _pair_with_rows(marks: Sequence[Mark], system: str, roster: Roster) -> dict[int, int]:
    """A separate roster may know the name or the login by which the gradebook goes."""
    places = {student: at for at, student in enumerate(roster.students)}
    if all(mark.member.listed in places for mark in marks):
        return {
            place: places[mark.member.listed or mark.member.student]
            for place, mark in enumerate(marks)
        }
    senders = []
    for mark in marks:
        student, listed = mark.member.student, mark.member.listed or mark.member.student
        name = student.name if listed.name == listed.id else listed.name
        aliases = (student.name, *student.aliases, listed.id, *listed.aliases)
        senders.append(Student(name, student.id, aliases))
    return match(senders, system, roster)


def _scale(out_of: float | None, settings: Settings, whole: float) -> tuple[float, list[str]]:
    """A column that has room for the written points needs none, even before they are given."""
    automatic, written = settings.max_score, settings.written_points
    if not out_of or round(out_of, 2) in (round(whole, 2), round(automatic + written, 2)):
        return 1, []
    made_of = "the automatic points"
    if whole != automatic:
        made_of = f"{figure(automatic)} automatic and {figure(written)} written points"
    elif written:
        made_of += "; the written ones count once the policy gives anybody `points`"
    return out_of / whole, [
        f"The uploaded marks are scaled from {figure(whole)} ({made_of}) "
        f"to the column's {figure(out_of)}."
    ]
