"""Reading `marks/*.csv`, as the marking page or a spreadsheet saves them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import MEGABYTE, read_bytes
from hangman_kit.base.text import printable, shorten
from hangman_kit.classroom.hand_marks.rubric import ADJUSTMENT, MOST_POINTS, ManualRubric
from hangman_kit.classroom.roster.students import tidy
from hangman_kit.classroom.tables import FORMULA, parse_table, title_key

COLUMNS = ("student", "item", "points", "comment", "line", "marker", "work", "saved")
MAX_BYTES = 20 * MEGABYTE
# Three decimals could be a thousands separator, so they are not read.
POINTS = re.compile(r"[-+]?(\d+([.,]\d{0,2})?|[.,]\d\d?)")
DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--", " \N{NO-BREAK SPACE}")
Row = dict[str, str]  # by column


@dataclass(frozen=True)
class SheetEntry:
    """One row. An item of the rubric has `points` only if the marker gave it another price."""

    item: str
    points: float | None = None
    comment: str = ""
    line: int | None = None


@dataclass(frozen=True)
class Sheet:
    """What one marker says about one student in one file."""

    student: str  # the label
    marker: str
    where: str  # the file, and the first of the rows
    work: str = ""  # the id of the work that was marked, where the file gives it
    saved: str = ""  # when the marking page last changed it
    entries: list[SheetEntry] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # why rows were left out


def read_sheets(
    folder: Path, rubric: ManualRubric, identify: Callable[[str], str]
) -> tuple[list[Sheet], list[str]]:
    """Return the sheets in a folder, and a warning for whatever was passed over.

    `identify` gives the label of the student whom a text names, or raises LookupError.
    """
    sheets: list[Sheet] = []
    warnings = []
    for path in sorted(folder.glob("[!.~]*")):  # a spreadsheet's lock starts with one of these
        if path.suffix.lower() != ".csv" or not path.is_file():
            warnings.append(f"{path}: was not read. Marks must be .csv files in {folder} itself.")
            continue
        groups = defaultdict(list)
        for number, row in enumerate(_rows(path), 1):
            where, marker = f"{path}, row {number} of the marks", tidy(row["marker"] or path.stem)
            try:
                groups[identify(row["student"]), marker].append((where, row))
            except LookupError as fault:
                warnings.append(f"{where}, was not counted: {fault}")
        sheets += (_sheet(*owners, rows, rubric) for owners, rows in groups.items())
    # A sheet that is empty but was saved by the page says that its marker took all back.
    return [sheet for sheet in sheets if sheet.entries or sheet.faults or sheet.saved], warnings


def _sheet(student: str, marker: str, rows: list[tuple[str, Row]], rubric: ManualRubric) -> Sheet:
    work, saved = (max(row[column] for _, row in rows) for column in ("work", "saved"))
    sheet = Sheet(student, marker, rows[0][0], work.lower(), saved)
    for where, row in rows:
        try:
            if row["item"] or row["points"] or row["comment"]:
                sheet.entries.append(_read_entry(row, rubric))
        except ValueError as fault:
            sheet.faults.append(printable(f"{where}, was not counted: {fault}"))
    return sheet


def _rows(path: Path) -> Iterator[Row]:
    table = parse_table(read_bytes(path, MAX_BYTES), path, _header_fit)
    if table is None:
        raise KitError(
            f"{path}: its headings are missing or misspelt. Start it with {','.join(COLUMNS[:5])}."
        )
    for row in table.rows:
        if any(cell.strip() for cell in row[len(table.header) :]):
            raise KitError(
                f"{path}: the row that starts {printable(shorten(row[0], 40))} has more cells "
                f'than there are headings. Put "quotes" around a cell with {table.separator} in it.'
            )
        yield {column: _unguarded(table.cell(row, column)) for column in COLUMNS}


def _header_fit(row: list[str]) -> int:
    """A misspelt heading must not make a column of points look empty."""
    titles = set(map(title_key, row))
    is_all_known = titles <= set(COLUMNS) and titles & {"item", "points", "comment"}
    is_safe = is_all_known or titles >= {"item", "points"}
    return len(titles & set(COLUMNS)) if "student" in titles and is_safe else 0


def _unguarded(cell: str) -> str:
    """Drop the quote that keeps a spreadsheet from running text as a formula."""
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell, 1) else cell


def _read_entry(row: Row, rubric: ManualRubric) -> SheetEntry:
    item, points = row["item"].lower() or ADJUSTMENT, row["points"].translate(DASHES)
    if item != ADJUSTMENT and item not in rubric.items:
        close = get_close_matches(shorten(item, 40), [*rubric.items, ADJUSTMENT], n=1)
        advice = f" Did you mean {close[0]}?" if close else ""
        raise ValueError(f"{rubric.path.name} has no item {shorten(item, 40)}.{advice}")
    price = round(float(points.replace(",", ".")), 2) if POINTS.fullmatch(points) else None
    if points and (price is None or abs(price) > MOST_POINTS):
        raise ValueError(f"points must be such as 2, -1 or 0.25, not {shorten(points, 40)}.")
    line = re.fullmatch(r"(\d{1,7})([.,]0*)?", row["line"])
    if row["line"] and not line:
        raise ValueError(f"line must be one whole number, not {shorten(row['line'], 40)}.")
    return SheetEntry(item, price, row["comment"], int(line[1]) or None if line else None)
