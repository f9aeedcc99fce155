"""Word lists: finding one by name, and reading it as people save it."""

from dataclasses import dataclass
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import MEGABYTE, read_text
from hangman_kit.base.locations import DATA, KIT, CourseFiles
from hangman_kit.base.text import counted, printable, shorten
from hangman_kit.base.word_layouts import is_clean, is_word, read_entries

SHIPPED = DATA / "wordlists"
MAX_BYTES = 20 * MEGABYTE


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
        examples = ", ".join(f'"{shorten(entry, 30)}"' for entry in odd[:3])
        notes.append(
            f"Left out {counted(len(odd), 'entry', 'entries')} with more than the letters a-z: "
            f"{examples}{', ...' if len(odd) > 3 else '.'}"
        )
    if repeats := len(entries) - len(odd) - words:
        notes.append(f"Left out {counted(repeats, 'repeat')}.")
    return notes
