"""Moodle: the names in its downloads, its worksheet, and the files that its importers take."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from hangman_kit.classroom.read.roster import (
    FULL_NAMES,
    Gradebook,
    Student,
    maximum_column,
    read_number,
    unknown_column,
)
from hangman_kit.classroom.read.submissions import (
    FilesByStudent,
    NameFacts,
    Submission,
    System,
    parse_column,
    timed_submission,
)
from hangman_kit.classroom.tables import Row, Table, as_text

NAME = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
EXTENSION = re.compile(r"(?i)extension granted until:\s*(.+?)(?: - |$)", re.MULTILINE)
SUBMITTED = "Last modified (submission)"
DRAFT = "Moodle lists this work as a draft, which the student has not submitted."
UPLOAD_ADVICE = (
    "Moodle skips the students who were graded there after the export. "
    "To change their marks, export the worksheet again and give it as --gradebook."
)


def read_name(name: str) -> NameFacts | None:
    """Read `First Last_5512_assignsubmission_file_`, with or without a file's name after it."""
    found = NAME.fullmatch(name)
    return found and NameFacts(found["name"], found["id"] or "", found["file"] or "")


def feedback_name(student: Student) -> str:
    """Return the name by which Moodle gives a file to the participant with this number."""
    # The importer splits the name at underscores, and skips one that starts with a dot.
    name = re.sub(r"[\W_]+", " ", student.name)[:60].strip() or "Participant"
    return f"{name}_{student.id}_assignsubmission_file_feedback.html" if student.id else ""


def submissions(owned: FilesByStudent) -> Iterator[Submission]:
    for student, files in owned.items():
        yield replace(timed_submission(student, files), feedback_name=feedback_name(student))


MOODLE = System("Moodle", read_name, submissions)


def read_worksheet(table: Table, column: str | None) -> Gradebook:
    """Find the column of grades. In any language, it comes just before the maximum."""
    maximum = table.column("maximum grade") or maximum_column(table)
    place, everything = table.column(column or "grade"), range(len(table.header))
    if place is None:
        if column:
            raise unknown_column(table, everything, f"has no column called {column}")
        if not maximum:
            raise unknown_column(table, everything)
        place = maximum - 1
    maxima = (row[maximum].strip() for row in table.rows if maximum)
    return Gradebook(table, place, next(filter(read_number, maxima), ""))


class WorksheetTimes:
    """The times, extensions and drafts that a worksheet knows of. The download has none."""

    def __init__(self, worksheet: Gradebook) -> None:
        self._table, self._rows = worksheet.table, worksheet.rows
        rows = self._rows.values()
        self._moments = parse_column(
            text
            for row in rows
            for text in (self._table.cell(row, SUBMITTED), self._extension_text(row))
        )

    def add_to(self, submission: Submission, student: Student) -> Submission:
        """Return the submission with what the row of this student says about it."""
        row = self._rows[student]
        status, time = self._table.cell(row, "status"), self._table.cell(row, SUBMITTED)
        submitted, until = self._moments[time], self._extension_text(row)
        late = bool(re.search(r"\blate\b", status))
        doubts = [DRAFT] if status.lower().startswith("draft") else []
        if until and not self._moments[until]:
            # Moodle's own flag allows for the extension, so it stands in for the times.
            doubts.append(f"Moodle's extension until {until} cannot be read as a date.")
            submitted = None
        unread = time if time.strip("-") and not self._moments[time] else ""
        attempts = [
            replace(each, submitted=submitted, late=late, unread_time=unread)
            for each in submission.attempts
        ]
        return replace(
            submission,
            attempts=tuple(attempts),
            doubts=(*submission.doubts, *doubts),
            extension=self._moments[until],
        )

    def warnings(self) -> Iterator[str]:
        """Say why times are unknown, and how to get them."""
        unread = sorted(
            text for text, read in self._moments.items() if text.strip("-") and not read
        )
        start, end = f"{self._table.path}:", "so only Moodle's own late flag makes that work late."
        if self._table.column(SUBMITTED) is None:
            yield (
                f"{start} has no column {SUBMITTED}, so no times or extensions are known. "
                "If lateness counts, export the worksheet with Moodle set to English."
            )
        elif unread:
            yield (
                f"{start} dates such as {unread[0]} are ambiguous or cannot be read, {end} "
                "Give the worksheet as Moodle exports it in English, not saved by a spreadsheet."
            )

    def _extension_text(self, row: Row) -> str:
        """Return the end of an extension, or the due date of an override for this student."""
        if found := EXTENSION.search(self._table.cell(row, "status")):
            return found[1].strip()
        due = self._table.cell(row, "due date")
        return "" if due == self._usual_due_date else due

    @cached_property
    def _usual_due_date(self) -> str:
        dates = Counter(self._table.cell(row, "due date") for row in self._rows.values())
        return dates.most_common(1)[0][0]


def upload_rows(worksheet: Gradebook, marks: Mapping[Student, str]) -> Iterator[Row]:
    """Yield the whole worksheet with the marks in it.

    Its column `Last modified (grade)` lets Moodle skip the rows that have changed since.
    """
    table = worksheet.table
    # Students write these, and Moodle ignores them. Comments it reads, so they must not change.
    written_by_students = (table.column(*FULL_NAMES) or 1, table.column("online text"))
    yield table.header
    for student, row in worksheet.rows.items():
        cells = [
            as_text(cell) if at in written_by_students else cell for at, cell in enumerate(row)
        ]
        cells[worksheet.column] = marks.get(student, row[worksheet.column])
        yield cells
