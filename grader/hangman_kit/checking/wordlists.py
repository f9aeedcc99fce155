"""Word lists: finding one by name, and reading it as people save it."""

import re
from dataclasses import dataclass
from pathlib import Path

from hangman_kit.checking.errors import KitError
from hangman_kit.checking.files import MEGABYTE, read_text
from hangman_kit.checking.locations import DATA

SHIPPED = DATA / "wordlists"
MAX_BYTES = 20 * MEGABYTE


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
    if name.lower() in shipped_names():
        return SHIPPED / f"{name.lower()}.txt"
    if (path := folder / name).exists():
        return path
    raise KitError(f"{path}: is no file, and no shipped list ({', '.join(shipped_names())}).")


def read_wordlist(path: Path) -> WordList:
    """Read one word a line, in any usual encoding and letter case."""
    text = read_text(path, MAX_BYTES).lower()
    if re.fullmatch(r"[a-z\n]*", text):  # a clean list needs no look at each line
        lines = found = text.split()
    else:
        # A spreadsheet pads a column with separators, and may quote its cells.
        lines = [cell for line in text.split("\n") if (cell := line.strip(' \t\xa0,;"'))]
        found = [line for line in lines if line.isascii() and line.isalpha()]
    words = found if len(set(found)) == len(found) else list(dict.fromkeys(found))
    if not words:
        raise KitError(f"{path}: holds no words. Write one word a line, in the letters a-z.")
    return WordList(path, words, len(lines) - len(words))
