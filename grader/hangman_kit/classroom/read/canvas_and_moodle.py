"""Canvas and Moodle: the names in their downloads, and the gradebooks that they export."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property, partial
from pathlib import Path

from hangman_kit.base.messages import KitError
from hangman_kit.classroom.read.roster import (
    Roster,
    Student,
    header_fit,
    maximum_column,
    roster_of,
    students_in,
    system_of,
    tidy,
)
from hangman_kit.classroom.read.submissions import (
    FilesByStudent,
    HandIn,
    NamedFile,
    NameFacts,
    Submission,
    System,
    entries_of,
    parse_column,
)
from hangman_kit.classroom.tables import Row, Table, parse_table, read_number, title_key
from hangman_kit.submission.reading import NOTEBOOK, SCRIPT

# As in `doejane_LATE_4021_998877_hangman.py`.
# Ruby's word characters include combining marks, which Python's do not.
CANVAS_NAME = re.compile(
    r"(?:(?P<name>[\w\-\u0080-\U0010ffff]*?)_(?P<late>LATE_)?(?P<id>[1-9][0-9]*)"
    r"|(?P<anonymous_late>LATE_)?anon_(?P<anonymous>[A-Za-z0-9]+))"
    r"_(?:(?P<upload>[1-9][0-9]{0,20})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
)
COPY_NUMBER = re.compile(r"( ?\(\d+\)|-\d+)+(?=\.|$)")
ASSIGNMENT_ID = re.compile(r"\(\d+\)\s*$")
EXCUSED = "EX"
UNCLEAR = "it is not clear which column takes the marks"
TOTAL = re.compile(r"(?i)(current|final|override) (score|grade|points|status)")


def _canvas_facts(**found: str) -> NameFacts:
    name = "anon" if found["anonymous"] else found["name"] or found["id"]
    number, file = found["id"] or found["anonymous"], found["file"] or found["typed"]
    late = bool(found["late"] or found["anonymous_late"])
    return NameFacts(name, number, file, late=late, upload=int(found["upload"] or 0))


def _canvas_submissions(owned: FilesByStudent) -> Iterator[Submission]:
    """Name each student's feedback after their last file, since Canvas goes by that file's ids."""
    for student, files in owned.items():
        files = sorted(files, key=lambda file: file[0].upload)
        facts, item = files[-1]
        feedback = item.name.removesuffix(facts.file) + "feedback.html" if facts.upload else ""
        yield Submission(student, tuple(_attempts(files)), feedback_name=feedback)


CANVAS = System("Canvas", CANVAS_NAME, _canvas_submissions, _canvas_facts)
# As in `First Last_5512_assignsubmission_file_`, with or without a file's name after it.
MOODLE_NAME = re.compile(
    r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?"
)
MOODLE = System("Moodle", MOODLE_NAME)


def _attempts(files: list[NamedFile]) -> Iterator[HandIn]:
    """Tell attempts apart, which Canvas does not: `game-1.py` replaces `game.py` alone."""
    current: dict[str, NamedFile] = {}

    def attempt() -> HandIn:
        own = sorted(current.values(), key=lambda file: file[0].upload)
        late = any(facts.late for facts, _ in own)
        return HandIn(partial(entries_of, own), late=late, in_upload_order=True)

    for facts, item in files:
        original = COPY_NUMBER.sub("", facts.file).lower()
        if current and facts.late and not attempt().late:  # plainly another attempt
            yield attempt()
            current.clear()
        elif original in current:
            yield attempt()
        file = original if original in (SCRIPT, NOTEBOOK) else facts.file
        current[original] = (replace(facts, file=file), item)
    yield attempt()


@dataclass(frozen=True)
class Gradebook:
    """An exported table. `column` takes this assignment's marks."""

    table: Table
    column: int
    maximum: str  # of the column, as the export writes it; empty if it does not say

    @cached_property
    def roster(self) -> Roster:
        return roster_of(self.table)

    @cached_property
    def rows(self) -> dict[Student, Row]:
        """The row of each student."""
        pairs = zip(students_in(self.table), self.table.rows, strict=True)
        return {student: row for student, row in pairs if student}

    @property
    def column_title(self) -> str:
        return tidy(self.table.header[self.column])

    def cell(self, student: Student) -> str:
        """Return the student's mark at the time of the export."""
        return self.rows[student][self.column].strip()

    def excuses(self, student: Student | None) -> bool:
        return student is not None and self.cell(student).upper() == EXCUSED

    @cached_property
    def decimal_mark(self) -> str:
        """A comma if the maximum or a mark has one. No other cell can tell."""
        cells = (self.maximum, *map(self.cell, self.rows))
        return "," if any(re.fullmatch(r"[\d. ]+,\d\d?", cell) for cell in cells) else "."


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
        maxima = [row[place] for row in heading_rows(table)]
    else:
        maximum = table.column("maximum grade") or maximum_column(table)
        place = _moodle_column(table, column, maximum)
        maxima = [row[maximum] for row in table.rows if maximum]
    return Gradebook(table, place, next(filter(read_number, maxima), "").strip())


def heading_rows(table: Table) -> list[Row]:
    """Return the rows that are no student's. In any language, one gives the points possible."""
    students = students_in(table)
    first = next((at for at, student in enumerate(students) if student), 0)
    moved = [row for row in table.rows[first:] if title_key(row[0]) == "pointspossible"]
    return table.rows[:first] + moved


def student_columns(table: Table) -> range:
    return range((table.column("section") or 0) + 1)


def _canvas_column(table: Table, title: str, column: str | None) -> tuple[Table, int]:
    """Find the assignment's column, but never settle on one that may hold another's marks."""
    names = {
        at: title_key(ASSIGNMENT_ID.sub("", heading))
        for at, heading in enumerate(table.header)
        if at not in student_columns(table) and heading.strip() and not TOTAL.search(heading)
    }
    if not names:  # Canvas offers to make an assignment of a new column
        rows = [[*row[: len(table.header)], ""] for row in table.rows]
        return replace(table, header=[*table.header, column or title], rows=rows), len(table.header)
    wanted = title_key(column or title)
    found = [at for at, name in names.items() if wanted in (name, title_key(table.header[at]))]
    if len(found) == 1:
        return table, found[0]
    found = found or [at for at, name in names.items() if (wanted if column else "hangman") in name]
    if column and not found:
        raise _unknown_column(table, names, f"has no column called {column}")
    if len(likely := found or list(names)) > 1:
        raise _unknown_column(table, names, UNCLEAR)
    cells = (row[likely[0]] for row in Gradebook(table, likely[0], "").rows.values())
    if any(cell.strip().upper() not in ("", "-", "N/A", EXCUSED) for cell in cells):
        cause = f"{table.header[likely[0]]} already holds marks, which may be another assignment's"
        raise _unknown_column(table, names, cause)
    return table, likely[0]


def _moodle_column(table: Table, column: str | None, maximum: int | None) -> int:
    """Find the column of grades. In any language, it comes just before the maximum."""
    if (place := table.column(column or "grade")) is not None:
        return place
    if column or not maximum:
        cause = f"has no column called {column}" if column else UNCLEAR
        raise _unknown_column(table, range(len(table.header)), cause)
    return maximum - 1


def _unknown_column(table: Table, places: Iterable[int], cause: str) -> KitError:
    """Return the error that asks for one of these columns."""
    choices = "; ".join([table.header[at] for at in places][:30])
    return KitError(f"{table.path}: {cause}. Name one in full with --column: {choices}.")


EXTENSION = re.compile(r"(?i)extension granted until:\s*(.+?)(?: - |$)", re.MULTILINE)
SUBMITTED = "Last modified (submission)"
DRAFT = "Moodle lists this work as a draft, which the student has not submitted."
STATUS = re.compile(r"(?i)submitted for grading|draft")
UNITS = {"year": 365 * 86_400, "day": 86_400, "hour": 3600, "min": 60, "sec": 1}
AMOUNT = re.compile(rf"(\d{{1,4}}) ({'|'.join(UNITS)})s?")


class WorksheetTimes:
    """The times, extensions and drafts that a worksheet knows of. The download has none."""

    def __init__(self, worksheet: Gradebook) -> None:
        self._table, self._rows = worksheet.table, worksheet.rows
        times = [self._table.cell(row, SUBMITTED) for row in self._rows.values()]
        self._moments = parse_column([*times, *map(self._extension_text, self._rows.values())])

    def add_to(self, submission: Submission, student: Student) -> Submission:
        """Return the submission with what the row of this student says about it."""
        row = self._rows[student]
        status, time = self._table.cell(row, "status"), self._table.cell(row, SUBMITTED)
        submitted, until = self._moments[time], self._extension_text(row)
        late = re.search(r"[^-]*\blate\b", status)
        seconds = sum(int(n) * UNITS[unit] for n, unit in AMOUNT.findall(late[0] if late else ""))
        is_stated = seconds or (STATUS.match(status) and not late)
        delay = timedelta(seconds=seconds) if is_stated else None
        doubts = submission.doubts + ((DRAFT,) if status.lower().startswith("draft") else ())
        if until and not self._moments[until]:
            # Moodle's own word allows for the extension, so it stands in for the times.
            doubts += (f"Moodle's extension until {until} cannot be read as a date.",)
            submitted = None
        unread = time if delay is None and time.strip("-") and not self._moments[time] else ""
        attempts = tuple(
            replace(each, submitted=submitted, late=bool(late), delay=delay, unread_time=unread)
            for each in submission.attempts
        )
        return replace(submission, attempts=attempts, doubts=doubts, extension=self._moments[until])

    def warnings(self) -> Iterator[str]:
        """Say why times are unknown, and how to get them."""
        unread = [text for text, read in self._moments.items() if text.strip("-") and not read]
        start, end = f"{self._table.path}:", "so only Moodle's Status makes that work late."
        if self._table.column(SUBMITTED) is None:
            yield (
                f"{start} has no column {SUBMITTED}, so no times or extensions are known. "
                "If lateness counts, export the worksheet with Moodle set to English."
            )
        elif unread:
            yield (
                f"{start} dates such as {min(unread)} are ambiguous or cannot be read, {end} "
                "Give the worksheet as Moodle exports it in English, not saved by a spreadsheet."
            )

    def _extension_text(self, row: Row) -> str:
        """Return the end of an extension, or else this student's own due date."""
        if found := EXTENSION.search(self._table.cell(row, "status")):
            return found[1].strip()
        return self._table.cell(row, "due date")
