"""Who a student is, and when two spellings mean the same one."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from hangman_kit.base.text import printable

MAX_NAME_PARTS = 8
MAX_FILE_NAME = 60  # characters, of up to four bytes each
UNACCENTED = str.maketrans(
    {"\u00f8": "o", "\u0142": "l", "\u0111": "d", "\u0131": "i", "\u00e6": "ae", "\u0153": "oe"}
)
WINDOWS_DEVICE = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")


@dataclass(frozen=True)
class Student:
    """A student as one file knows them."""

    name: str
    id: str = ""
    aliases: tuple[str, ...] = ()  # logins, email addresses and further numbers
    group: str = ""
    system: str = ""  # the LMS whose own number the id is, where that is known

    @property
    def id_keys(self) -> set[str]:
        """Spreadsheets drop leading zeros, and logins are often the start of an address."""
        given = [text.strip().casefold() for text in (self.id, *self.aliases)]
        given += [text.partition("@")[0] for text in given]
        return {text.lstrip("0") if text.isdecimal() else text for text in given} - {""}

    @property
    def name_keys(self) -> set[str]:
        """Make `Doe, Zoë`, `zoe_doe` and Canvas's `doezoë` meet."""
        words = plain_words(self.name)
        return {"".join(words[at:] + words[:at]) for at in range(min(len(words), MAX_NAME_PARTS))}


def plain_words(text: str) -> list[str]:
    """Return the words in lower case, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(UNACCENTED)
    # In scripts such as Devanagari the vowels are marks too, and those tell names apart.
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in letters)
    return re.sub("[\u0300-\u036f]", "", "".join(kept)).split()


def tidy(name: str) -> str:
    """Return a name on one line, with its accents composed as on every system but macOS."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return printable(" ".join(unicodedata.normalize("NFC", visible).split()))


def labels(students: Sequence[Student]) -> list[str]:
    """Return a different label for each student: the name, with the id if the name is shared."""
    uses = Counter(student.name.casefold() for student in students)
    wanted = [
        f"{student.name} ({student.id})"
        if student.id and uses[student.name.casefold()] > 1
        else student.name
        for student in students
    ]
    return _distinct(wanted, "{} ({})")


def file_names(students: Sequence[Student]) -> list[str]:
    """Return a different stem for each student, which is safe on any file system and in a shell."""
    wanted = []
    for student in students:
        text = student.name if student.id in student.name else f"{student.name[:40]}-{student.id}"
        stem = re.sub(r"[^\w-]+", "-", text)[:MAX_FILE_NAME].strip("-") or "student"
        wanted.append(f"{stem}_" if WINDOWS_DEVICE.fullmatch(stem) else stem)
    return _distinct(wanted, "{}-{}")


def _distinct(wanted: list[str], numbered: str) -> list[str]:
    uses: Counter[str] = Counter()
    names = []
    for name in wanted:
        unused = name
        while uses[unused.casefold()]:
            uses[name.casefold()] += 1
            unused = numbered.format(name, uses[name.casefold()])
        uses[unused.casefold()] += 1
        names.append(unused)
    return names
