"""Moodle: the names in its downloads, its worksheet, and the files that its importers take."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import timedelta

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
STATUS = re.compile(r"(?i)submitted for grading|draft")
UNITS = {"year": 365 * 86_400, "day": 86_400, "hour": 3600, "min": 60, "sec": 1}
AMOUNT = re.compile(rf"(\d{{1,4}}) ({'|'.join(UNITS)})s?")
GRADED_AT = re.compile(r"-|.*\d{4}.*\d[:.h]\d\d.{0,8}")  # a cell of `Last modified (grade)`
MARKS_STEP = (
    'In the assignment\'s settings, switch on "Offline grading worksheet". On its page of '
    'submissions, choose "Upload grading worksheet" and give {}. Do this before the feedback, or '
    "Moodle skips every mark. It also skips whoever was graded there after the export, so export "
    "the worksheet again before a second upload."
)
FEEDBACK_STEP = (
    'Once the marks are in, switch on "Feedback files", choose "Upload multiple feedback files in '
    'a zip", and give {}.'
)
GROUPS_STEP = (
    "Before you confirm, read the list of who gets which file. Moodle 4.5 goes by groups, but 4.1 "
    "takes a group's number for one student's. If a file would go to the wrong student, "
    "cancel, and send the pages from feedback/ yourself."
)


def read_name(name: str) -> NameFacts | None:
    """Read `First Last_5512_assignsubmission_file_`, with or without a file's name after it."""
    found = NAME.fullmatch(name)
    return found and NameFacts(found["name"], found["id"] or "", found["file"] or "")


def feedback_name(student: Student) -> str:
    """Return the name by which Moodle gives a file to whoever has this number."""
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
        late = re.search(r"[^-]*\blate\b", status)
        seconds = sum(int(n) * UNITS[unit] for n, unit in AMOUNT.findall(late[0] if late else ""))
        delay = (
            timedelta(seconds=seconds) if seconds or (STATUS.match(status) and not late) else None
        )
        doubts = [DRAFT] if status.lower().startswith("draft") else []
        if until and not self._moments[until]:
            # Moodle's own word allows for the extension, so it stands in for the times.
            doubts.append(f"Moodle's extension until {until} cannot be read as a date.")
            submitted = None
        unread = time if delay is None and time.strip("-") and not self._moments[time] else ""
        attempts = [
            replace(each, submitted=submitted, late=bool(late), delay=delay, unread_time=unread)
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
        start, end = f"{self._table.path}:", "so only Moodle's Status makes that work late."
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
        """Return the end of an extension, or else this student's own due date."""
        if found := EXTENSION.search(self._table.cell(row, "status")):
            return found[1].strip()
        return self._table.cell(row, "due date")


def upload_rows(worksheet: Gradebook, marks: Mapping[Student, str]) -> Iterator[Row]:
    """Yield the worksheet with the marks in it, and without the teachers' comments.

    Moodle would replace each comment with the export's copy, which has lost its layout. In any
    language they follow `Last modified (grade)`, by which Moodle skips rows that have changed.
    """
    table, places = worksheet.table, range(len(worksheet.table.header))
    dated = [at for at in places if all(GRADED_AT.fullmatch(row[at]) for row in table.rows)]
    last = table.column("last modified (grade)") or max(dated, default=0)
    end = last + 1 if last > worksheet.column else None
    kept = [at for at in places[:end] if at != table.column("feedback comments")]
    # Students write these, and Moodle ignores them.
    by_students = (table.column(*FULL_NAMES) or 1, table.column("online text"))
    yield [table.header[at] for at in kept]
    for student, row in worksheet.rows.items():
        cells = [as_text(cell) if at in by_students else cell for at, cell in enumerate(row)]
        cells[worksheet.column] = marks.get(student, row[worksheet.column])
        yield [cells[at] for at in kept]
