"""CSV files as spreadsheets save them, and CSV that is safe to open in one."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from hangman_kit.base.files import decode, encoding_of
from hangman_kit.base.messages import KitError, printable, shorten

SEPARATORS = ",;\t|"
HEADER_WITHIN = 20  # rows from the top
BINARY_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x1f\x8b")
FORMULA = re.compile(r"\s*[=+@-]|[\t\r]")
HARMLESS = re.compile(r"[-+]?[\d.,]*")  # a number, or the dash that Moodle puts in an empty cell
NUMBER = re.compile(r"(\d+(?:[,. ]\d{3})*?)(?:[.,](\d\d?|0+))?")

Row = list[str]


@dataclass(frozen=True)
class Table:
    """The header and the rows under it, each as wide as the header or wider."""

    path: Path
    header: Row
    rows: list[Row]
    separator: str
    has_mark: bool = False  # a byte-order mark
    above: Sequence[Row] = ()  # the rows before the header, such as a title

    @cached_property
    def _keys(self) -> list[str]:
        return [title_key(title) for title in self.header]

    def column(self, *titles: str) -> int | None:
        """Return the place of the first of these titles that the header has."""
        keys = self._keys
        return next((keys.index(key) for key in map(title_key, titles) if key in keys), None)

    def cell(self, row: Row, title: str) -> str:
        """Return a row's cell under this title, or nothing if there is no such column."""
        at = self.column(title)
        return "" if at is None or at >= len(row) else row[at].strip()

    def refuse_wide_rows(self) -> None:
        """Such a row has its cells under the wrong titles."""
        for row in filter(lambda row: "".join(row[len(self.header) :]).strip(), self.rows):
            raise KitError(
                f"{self.path}: the row that starts {printable(shorten(row[0], 40))} has more cells "
                f'than the header. Put "quotes" around a cell with {self.separator} in it.'
            )


def title_key(title: str) -> str:
    """Make `E-mail address` and `email_address` the same title."""
    return re.sub(r"[\W_]", "", title.casefold())


def parse_table(data: bytes, path: Path, header_fit: Callable[[Row], int]) -> Table | None:
    """Find the separator and the header row that fit best. A fit of 0 is no header.

    `csv.Sniffer` gives up on a title line, a single column, and rows of different lengths.
    """
    if data.startswith(BINARY_STARTS):
        raise KitError(f"{path}: is not a CSV file. Save it as CSV.")
    text = decode(data).replace("\0", "")
    head = "\n".join(text.lstrip().split("\n", HEADER_WITHIN)[:HEADER_WITHIN])
    fit, start, separator = max(
        (
            (header_fit(row), start, separator)
            for separator in SEPARATORS
            for start, row in enumerate(_rows(head, separator, path, strict=False))
        ),
        key=lambda found: (found[0], -found[1]),
        default=(0, 0, ","),
    )
    if not fit:
        return None
    every_row = _rows(text, separator, path, strict=True)
    header, *rows = every_row[start:]
    rows = [row + [""] * (len(header) - len(row)) for row in rows if row != header]
    return Table(path, header, rows, separator, encoding_of(data) == "utf-8-sig", every_row[:start])


def _rows(text: str, separator: str, path: Path, strict: bool) -> list[Row]:
    """Strict reading notices an open quote, which would swallow every student after it."""
    gap = re.escape(separator)
    text = re.sub(rf'(?m)(^|{gap}) *("[^"\n]*") *(?={gap}|$)', r"\1\2", text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=strict)
    try:
        return [row for row in reader if any(cell.strip() for cell in row)]
    except csv.Error as error:
        raise KitError(
            f"{path}:{reader.line_num}: is not valid CSV: {error}. Look for a stray quote."
        ) from None


def as_text(cell: str) -> str:
    """Put a quote before anything that a spreadsheet would run as a formula."""
    return f"'{cell}" if FORMULA.match(cell) and not HARMLESS.fullmatch(cell.strip()) else cell


def render_rows(rows: Iterable[Iterable[str]], separator: str = ",") -> str:
    """Return the rows as CSV, with every cell as it is."""
    output = io.StringIO()
    csv.writer(output, delimiter=separator).writerows(rows)
    return output.getvalue()


def render_table(rows: Iterable[Sequence[str]]) -> str:
    """Return the rows as CSV, with every formula as text."""
    return render_rows(map(as_text, row) for row in rows)


def read_number(cell: str) -> float | None:
    """Read `1,000.50`, `1.000,50` and the like."""
    found = NUMBER.fullmatch(cell.strip())
    return float(re.sub(r"\D", "", found[1]) + "." + (found[2] or "0")) if found else None


def figure(points: float | None) -> str:
    """Return "86.5" or "100", and nothing for no score."""
    return "" if points is None else f"{round(points, 2) + 0:.2f}".rstrip("0").rstrip(".")


def signed(points: float | None) -> str:
    """Return "+2.5", "-1" or "0", and nothing for no points."""
    return f"+{figure(points)}" if points and points > 0 else figure(points)


def some(names: Sequence[str], most: int = 10) -> str:
    """Name the first few, and count the rest."""
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return "; ".join(names[:most]) + more
