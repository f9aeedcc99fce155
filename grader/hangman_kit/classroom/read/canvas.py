"""Canvas: its downloads, its gradebook, and the files that its importers take."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from hangman_kit.classroom.read.roster import (
    EXCUSED,
    Gradebook,
    Student,
    read_number,
    students_in,
    unknown_column,
)
from hangman_kit.classroom.read.submissions import (
    FilesByStudent,
    HandIn,
    NamedFile,
    NameFacts,
    Submission,
    System,
    entries_of,
)
from hangman_kit.classroom.tables import Row, Table, as_text, title_key
from hangman_kit.submission.reading import NOTEBOOK, SCRIPT

# Ruby's word characters include combining marks, which Python's do not.
NAME = re.compile(
    r"(?:(?P<name>[\w\-\u0080-\U0010ffff]*?)_(?P<late>LATE_)?(?P<id>[1-9][0-9]*)"
    r"|(?P<anonymous_late>LATE_)?anon_(?P<anonymous>[A-Za-z0-9]+))"
    r"_(?:(?P<upload>[1-9][0-9]{0,20})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
)
COPY_NUMBER = re.compile(r"( ?\(\d+\)|-\d+)+(?=\.|$)")
ASSIGNMENT_ID = re.compile(r"\(\d+\)\s*$")
TOTAL = re.compile(r"(?i)(current|final|override) (score|grade|points|status)")
MARKS_STEP = (
    'In the gradebook, choose "Import" and give {}. If anybody has changed these marks in Canvas '
    "since the export, first export the gradebook again and give it as --gradebook."
)
FEEDBACK_STEP = (
    'On the assignment\'s page, choose "Re-Upload Submissions" and give {}. Canvas shows each page '
    "under the name of the student's own file, so tell them to rename it to feedback.html."
)
LATE_POLICY = (
    "If the course has a late policy in Canvas, Canvas deducts from these marks a second time. "
    "Switch that policy off, or take `penalty_per_day` out of yours."
)


def read_name(name: str) -> NameFacts | None:
    """Read `doejane_LATE_4021_998877_hangman.py`."""
    if not (found := NAME.fullmatch(name)):
        return None
    return NameFacts(
        "anon" if found["anonymous"] else found["name"] or found["id"],
        found["id"] or found["anonymous"],
        found["file"] or found["typed"],
        late=bool(found["late"] or found["anonymous_late"]),
        upload=int(found["upload"] or 0),
    )


def submissions(owned: FilesByStudent) -> Iterator[Submission]:
    """Name each student's feedback after their last file, since Canvas goes by that file's ids."""
    for student, files in owned.items():
        files = sorted(files, key=lambda file: file[0].upload)
        facts, item = files[-1]
        feedback = item.name.removesuffix(facts.file) + "feedback.html" if facts.upload else ""
        yield Submission(student, tuple(_attempts(files)), feedback_name=feedback)


CANVAS = System("Canvas", read_name, submissions)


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


def read_gradebook(table: Table, title: str, column: str | None) -> Gradebook:
    """Find the column of the assignment `title`, unless `column` names it, and its maximum."""
    table, place = _find_column(table, title, column)
    maxima = (row[place].strip() for row in _heading_rows(table))
    return Gradebook(table, place, next(filter(read_number, maxima), ""))


def _heading_rows(table: Table) -> list[Row]:
    """Return the rows that are no student's. In any language, one gives the points possible."""
    students = students_in(table)
    first = next((at for at, student in enumerate(students) if student), 0)
    moved = [row for row in table.rows[first:] if title_key(row[0]) == "pointspossible"]
    return table.rows[:first] + moved


def _student_columns(table: Table) -> range:
    return range((table.column("section") or 0) + 1)


def _find_column(table: Table, title: str, column: str | None) -> tuple[Table, int]:
    """Find the assignment's column, but never settle on one that may hold another's marks."""
    names = {
        at: title_key(ASSIGNMENT_ID.sub("", heading))
        for at, heading in enumerate(table.header)
        if at not in _student_columns(table) and heading.strip() and not TOTAL.search(heading)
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
        raise unknown_column(table, names, f"has no column called {column}")
    if len(likely := found or list(names)) > 1:
        raise unknown_column(table, names)
    cells = (row[likely[0]] for row in Gradebook(table, likely[0], "").rows.values())
    if any(cell.strip().upper() not in ("", "-", "N/A", EXCUSED) for cell in cells):
        cause = f"{table.header[likely[0]]} already holds marks, which may be another assignment's"
        raise unknown_column(table, names, cause)
    return table, likely[0]


def upload_rows(gradebook: Gradebook, marks: Mapping[Student, str]) -> Iterator[Row]:
    """Yield the students' own columns and the new marks, and nothing else.

    Canvas takes every cell that differs from the live grade for a change, even an empty one.
    """
    table = gradebook.table
    places = _student_columns(table)
    for row in (table.header, *_heading_rows(table)):
        yield [row[at] for at in (*places, gradebook.column)]
    names = range(table.column("id") or 0)  # students may choose these, and Canvas ignores them
    for student, row in gradebook.rows.items():
        if student in marks:
            yield [*(as_text(row[at]) if at in names else row[at] for at in places), marks[student]]
