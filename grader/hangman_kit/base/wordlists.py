"""Word lists: finding one by name, and reading it as people save it."""

import csv
import re
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import MEGABYTE, read_text
from hangman_kit.base.locations import DATA

SHIPPED = DATA / "wordlists"
MAX_BYTES = 20 * MEGABYTE
HEADINGS = ("word", "words", "wordlist", "term", "terms", "vocabulary")
PADDING = ' \t\xa0\ufeff,;"'  # a spreadsheet pads a column with separators, and may quote cells
BULLET = re.compile(r"(?m)^ *(?:\d+[.)]|[-*\u2022]) +")
SAMPLE = 200  # lines from which a table's layout is judged
HEADER_ROWS = 4


@dataclass(frozen=True)
class WordList:
    """Distinct a-z words, in the file's order."""

    path: Path
    words: list[str]
    skipped: int  # lines that hold something, but no new word


def shipped_names() -> list[str]:
    """Return the names of the lists that come with the kit."""
    return sorted(path.stem for path in SHIPPED.glob("*.txt"))


def find_wordlist(name: str, folder: Path = Path()) -> Path:
    """Return the shipped list of this name, else the file at this path from `folder`."""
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
    if path.suffix.lower() != ".csv" and re.fullmatch(r"[a-z\n]*", text):
        entries = found = text.split()  # a clean list needs no look at each line
    else:
        entries = _entries(text, path)
        found = [entry.lower() for entry in entries if _is_word(entry)]
    words = found if len(set(found)) == len(found) else list(dict.fromkeys(found))
    if not words:
        raise KitError(f"{path}: holds no words. Write one word a line, in the letters a-z.")
    return WordList(path, words, len(entries) - len(words))


def read_word_text(path: Path) -> str:
    """Return a list's words with spaces between. A shipped list is clean, so it is not checked."""
    if path.parent == SHIPPED:
        return read_text(path, MAX_BYTES).strip().replace("\n", " ")
    return " ".join(read_wordlist(path).words)


def _is_word(entry: str) -> bool:
    return entry.isascii() and entry.isalpha()


def _entries(text: str, path: Path) -> list[str]:
    """Return what each line offers as a word. A heading offers nothing."""
    lines = [line for line in BULLET.sub("", text).split("\n") if line.strip(PADDING)]
    sample = [line.strip(PADDING) for line in lines[:SAMPLE]]
    separator = max(",;\t", key=lambda mark: sum(mark in line for line in sample))
    if sum(separator in line for line in sample) > len(sample) / 2:
        try:
            rows = [next(csv.reader([line], delimiter=separator)) for line in lines]
        except csv.Error as error:
            raise KitError(f"{path}: cannot be read as a table: {error}.") from None
        return _column([[cell.strip(PADDING) for cell in row] for row in rows])
    entries = [line.strip(PADDING) for line in lines]
    for index, (entry, below) in enumerate(pairwise(entries[:SAMPLE])):
        if _is_word(entry):
            if not _is_heading(entry, below, path):
                break
            entries[index] = ""
    return entries


def _is_heading(entry: str, below: str, path: Path) -> bool:
    """A heading of one word could be a word to play, so it must also stand out."""
    if re.fullmatch(r"[-=]{3,}", below):
        return True
    stands_out = (entry.istitle(), entry.isupper()) != (below.istitle(), below.isupper())
    if entry.lower() in HEADINGS:
        return stands_out or path.suffix.lower() == ".csv"
    return stands_out and entry.lower() == path.stem.lower()


def _column(rows: list[list[str]]) -> list[str]:
    """Return the column under a heading such as "word", else the one with the most words."""
    start, place = _named_column(rows) or _likeliest_column(rows)
    if len(rows) == 1 and not start:  # "cat, dog, emu"
        return list(filter(None, rows[0]))
    return [""] * start + [row[place] if place < len(row) else "" for row in rows[start:]]


def _named_column(rows: list[list[str]]) -> tuple[int, int] | None:
    """Return the first row of words and their column, if a header names it."""
    for index, row in enumerate(rows[:HEADER_ROWS]):
        if any(cell[:1].isdigit() for cell in row):  # the data has begun
            break
        named = [place for place, cell in enumerate(row) if cell.lower() in HEADINGS]
        if named and sum(map(bool, row)) > 1:
            return index + 1, named[0]
    return None


def _likeliest_column(rows: list[list[str]]) -> tuple[int, int]:
    """Go by the cells alone. Text on top of a column of numbers marks a header."""
    columns = list(zip_longest(*rows[:SAMPLE], fillvalue=""))
    sizes = [len(set(filter(_is_word, column))) for column in columns]
    top = next((index for index, row in enumerate(rows) if sum(map(bool, row)) > 1), 0)
    has_header = any(_heads_numbers(column[top:]) for column in columns)
    return top + 1 if has_header else 0, sizes.index(max(sizes))


def _heads_numbers(cells: tuple[str, ...]) -> bool:
    starts = "".join(cell[:1] for cell in cells[1:])
    return starts.isdigit() and cells[0][:1].isalpha()
