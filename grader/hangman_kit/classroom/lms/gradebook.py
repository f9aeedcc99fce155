"""A gradebook that the instructor exported, and the column of it that takes the marks."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from hangman_kit.base.errors import KitError
from hangman_kit.classroom.roster.reading import Roster, roster_of, students_in
from hangman_kit.classroom.roster.students import Student, tidy
from hangman_kit.classroom.tables import Row, Table

EXCUSED = "EX"
NUMBER = re.compile(r"(\d+(?:[,. ]\d{3})*?)(?:[.,](\d\d?|0+))?")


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


def read_number(cell: str) -> float | None:
    """Read `1,000.50`, `1.000,50` and the like."""
    found = NUMBER.fullmatch(cell.strip())
    return float(re.sub(r"\D", "", found[1]) + "." + (found[2] or "0")) if found else None


def unknown_column(
    table: Table, places: Iterable[int], cause: str = "it is not clear which column takes the marks"
) -> KitError:
    """Return the error that asks for one of these columns."""
    choices = "; ".join([table.header[at] for at in places][:30])
    return KitError(f"{table.path}: {cause}. Name one in full with --column: {choices}.")
