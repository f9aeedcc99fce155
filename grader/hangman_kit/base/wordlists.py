"""Word lists: finding one by name, and reading it as people save it.

Files do not say which they are, so every guess that is made here comes with a note.
"""

import csv
import re
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from pathlib import Path

from hangman_kit.base.files import MEGABYTE, read_text
from hangman_kit.base.locations import DATA, KIT, CourseFiles
from hangman_kit.base.messages import KitError, counted, printable, shorten

SHIPPED = DATA / "wordlists"
MAX_BYTES = 20 * MEGABYTE
HEADINGS = ("word", "words", "wordlist", "term", "terms", "vocabulary")
TOTALS = ("total", "totals", "sum")
SEPARATORS = ",;\t|"
PADDING = f' \xa0\ufeff"{SEPARATORS}'  # a spreadsheet pads a column, and may quote cells
BULLET = re.compile(r"(?m)^ *(?:\d+[.)]|[-*\u2022]) +")
SAMPLE = 200  # lines from which a layout is judged
HEADER_ROWS = 4
TO_CHOOSE = 'To choose a column, put "word" at its top.'

Rows = list[list[str]]
Reading = tuple[list[str], list[str]]  # what the file offers as words, and the notes


def is_word(entry: str) -> bool:
    return entry.isascii() and entry.isalpha()


def is_clean(text: str) -> bool:
    """Tell whether every line is a lower-case word, so that none needs a look of its own."""
    return bool(re.fullmatch(r"[a-z\n]*", text))


def read_entries(text: str, path: Path) -> Reading:
    """Return what a file offers as words, without its headings, and notes on how it was read."""
    if is_clean(text):
        return _lines(text.split(), path)
    lines = [line for line in BULLET.sub("", text).split("\n") if line.strip(PADDING)]
    sample = [line.strip(PADDING) for line in lines[:SAMPLE]]
    # csv.Sniffer would split a plain list at a letter, or at the comma in its title.
    separator = max(SEPARATORS, key=lambda mark: sum(mark in line for line in sample))
    if sum(separator in line for line in sample) < max(len(sample) / 2, min(len(sample), 2)):
        return _lines([line.strip(PADDING) for line in lines], path)
    try:
        rows = _rows(lines, separator)
    except csv.Error as error:
        raise KitError(f"{path}: cannot be read as a table: {error}.") from None
    entries, notes = _table([[cell.strip(PADDING) for cell in row] for row in rows])
    if entries and entries[-1].lower() in TOTALS:
        notes.append(f"The last row, {_quoted(entries[-1])}, was read as a word.")
    return entries, notes


def _rows(lines: list[str], separator: str) -> Rows:
    """A quoted cell may run over several lines, but a stray quote must not swallow the rest."""
    try:
        return list(csv.reader((f"{line}\n" for line in lines), delimiter=separator, strict=True))
    except csv.Error:
        return [next(csv.reader([line], delimiter=separator)) for line in lines]


def _lines(entries: list[str], path: Path) -> Reading:
    """Leave out headings. One of a single word could be a word to play, so it must stand out."""
    headings, notes = [], []
    is_table = path.suffix.lower() == ".csv"
    for place, (entry, below) in enumerate(pairwise(entries[:SAMPLE])):
        if not is_word(entry):
            continue
        is_usual, stands_out = entry.lower() in HEADINGS, _case(entry) != _case(below)
        if (
            re.fullmatch(r"[-=]{3,}", below)
            or (is_usual and is_table)
            or (stands_out and (is_usual or entry.lower() == path.stem.lower()))
        ):
            headings.append(place)
            notes.append(f"Left out the heading {_quoted(entry)}.")
            continue
        if is_usual or stands_out or (is_table and not headings):
            notes.append(f"{_quoted(entry)} was read as a word. If it is a heading, delete it.")
        break
    for place in reversed(headings):
        del entries[place]
    return entries, notes


def _table(rows: Rows) -> Reading:
    """Read the column that is headed "word", else a whole grid, else the fullest column."""
    if named := _named_column(rows):
        start, place = named
        note = f"Only the column headed {_quoted(rows[start - 1][place])} was read."
        return _column(rows[start:], place), [note]
    top = next((index for index, row in enumerate(rows) if sum(map(bool, row)) > 1), 0)
    columns = list(zip_longest(*rows[top : top + SAMPLE], fillvalue=""))
    has_header = _has_header(columns)
    if not has_header and _is_grid(rows[top : top + SAMPLE]):
        cells = [cell for row in rows[top:] for cell in row if cell]
        return cells, [f"Every cell was read as a word, from {_quoted(cells[0])} on. {TO_CHOOSE}"]
    bodies = [column[1:] for column in columns] if has_header else columns
    sizes = [len(set(filter(is_word, body))) for body in bodies]
    place = sizes.index(max(sizes))
    cells = _column(rows[top + 1 :] if has_header else rows, place)
    first = _quoted(next(filter(is_word, cells), ""))
    return cells, [f"Only column {place + 1} was read, from {first} on. {TO_CHOOSE}"]


def _column(rows: Rows, place: int) -> list[str]:
    """A row with nothing in the column offers all of its text, so that it is reported."""
    return ["".join(row[place : place + 1]) or ",".join(row) + "," for row in rows]


def _named_column(rows: Rows) -> tuple[int, int] | None:
    """Return the first row of words and their column, if a header names it."""
    for index, row in enumerate(rows[:HEADER_ROWS]):
        if any(cell[:1].isdigit() for cell in row):  # the data has begun
            break
        named = [place for place, cell in enumerate(row) if cell.lower() in HEADINGS]
        if named and sum(map(bool, row)) > 1:
            return index + 1, named[0]
    return None


def _has_header(columns: list[tuple[str, ...]]) -> bool:
    """A header is text on top of numbers, or is set apart by its letter case in every column."""
    tops = [(top, [cell for cell in below if cell]) for top, *below in columns if top]
    if any(top[0].isalpha() and _is_numeric(below) for top, below in tops):
        return True
    return bool(tops) and all(below and _case(top) != _case(below[0]) for top, below in tops)


def _is_numeric(cells: list[str]) -> bool:
    """A column of numbers may have a row of units, or a few cells such as "n/a"."""
    return sum(bool(re.match(r"\W?\d", cell)) for cell in cells) > len(cells) / 2


def _is_grid(rows: Rows) -> bool:
    """Two columns are pairs, such as a word and its translation. Categories would repeat."""
    cells = [cell for row in rows for cell in row if cell]
    is_wide = len(rows) == 1 or max(sum(map(bool, row)) for row in rows) > 2
    return is_wide and len(set(filter(is_word, cells))) > 0.75 * len(cells)


def _case(entry: str) -> tuple[bool, bool]:
    return entry[:1].isupper(), entry.isupper()


def _quoted(entry: str) -> str:
    return f'"{shorten(entry, 30)}"'


@dataclass(frozen=True)
class WordList:
    """Distinct a-z words, in the file's order."""

    path: Path
    words: list[str]
    skipped: int  # entries that hold something, but no new word
    notes: tuple[str, ...] = ()  # sentences on whatever was left out or had to be guessed


def shipped_names() -> list[str]:
    """Return the names of the lists that come with the kit."""
    return sorted(path.stem for path in SHIPPED.glob("*.txt"))


def find_wordlist(name: str, folder: Path = Path(), course: CourseFiles = KIT) -> Path:
    """Return the course's list of this name, else the kit's, else this path from `folder`."""
    if name.isalpha() and (own := course.root / "wordlists" / f"{name.lower()}.txt").is_file():
        return own
    for shipped in shipped_names():  # a student's copy adds the course's list, in any letter case
        if shipped.lower() == name.lower():
            return SHIPPED / f"{shipped}.txt"
    if (path := folder / name).exists():
        return path
    raise KitError(f"{path}: is no file, and no shipped list ({', '.join(shipped_names())}).")


def read_wordlist(path: Path) -> WordList:
    """Read one word a line, or a table's column of words, in any usual encoding and letter case."""
    text = read_text(path, MAX_BYTES)
    if "\0" in text:
        raise KitError(f"{path}: is not a text file. Save the list as plain text or as CSV.")
    entries, notes = read_entries(text, path)
    words = entries if is_clean(text) else [entry.lower() for entry in entries if is_word(entry)]
    words = words if len(set(words)) == len(words) else list(dict.fromkeys(words))
    if not words:
        raise KitError(f"{path}: holds no words. Write one word a line, in the letters a-z.")
    if len(words) < len(entries):
        notes += _left_out(entries, len(words))
    return WordList(path, words, len(entries) - len(words), tuple(map(printable, notes)))


def read_word_text(path: Path) -> str:
    """Return a list's words with spaces between. A shipped list is clean, so it is not checked."""
    if path.parent == SHIPPED:
        return read_text(path, MAX_BYTES).strip().replace("\n", " ")
    return " ".join(read_wordlist(path).words)


def _left_out(entries: list[str], words: int) -> list[str]:
    odd = [entry for entry in entries if not is_word(entry)]
    notes = []
    if odd:
        examples = ", ".join(map(_quoted, odd[:3]))
        notes.append(
            f"Left out {counted(len(odd), 'entry', 'entries')} with more than the letters a-z: "
            f"{examples}{', ...' if len(odd) > 3 else '.'}"
        )
    if repeats := len(entries) - len(odd) - words:
        notes.append(f"Left out {counted(repeats, 'repeat')}.")
    return notes
