"""Who is in a class: students, rosters and groups, and who handed in which work."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from pathlib import Path

from hangman_kit.base.files import decode
from hangman_kit.base.messages import KitError, printable
from hangman_kit.classroom import grouped
from hangman_kit.classroom.tables import Row, Table, parse_table, title_key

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
    section: str = field(default="", compare=False)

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
    shared = {one for one in students if one.id and uses[one.name.casefold()] > 1}
    wanted = [f"{one.name} ({one.id})" if one in shared else one.name for one in students]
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


FULL_NAMES = ("name", "full name", "student name", "student")
FIRST_NAMES = ("first name", "given name", "forename", "first")
LAST_NAMES = ("last name", "surname", "family name", "last")
IDS = (
    *("canvas user id", "id", "student id", "sid", "identifier", "id number", "student number"),
    *("user id", "sis user id", "org defined id", "username", "login", "sis login id", "netid"),
    *("login id", "github", "github username", "email", "email address"),
)
GROUPS = (
    *("group", "group name", "team", "team name"),
    *("gruppe", "groupe", "grupo", "gruppo", "groep"),
)
TITLES = {title_key(title) for title in FULL_NAMES + FIRST_NAMES + LAST_NAMES + IDS}
PARTICIPANT = re.compile(r"\s*[^\W\da-z]\D{2,30}(\d+)\s*")  # Participant 5512, in any language
NOBODY = re.compile(r"(?i).*points possible.*|muted|manual posting|totals?|average|\W*")


@dataclass(frozen=True)
class Roster:
    """A class. `system` names the LMS whose own numbers the ids are, where that is known."""

    students: tuple[Student, ...]
    system: str = ""

    @property
    def has_groups(self) -> bool:
        return any(student.group for student in self.students)


def header_fit(row: Row) -> int:
    """Count the known titles. A Moodle worksheet in another language has only its width."""
    known = sum(title_key(cell) in TITLES for cell in row)
    return known or int(len(row) >= 7 and all(re.fullmatch(r"\D+", cell) for cell in row))


def system_of(table: Table) -> str:
    """Tell a Canvas gradebook and a Moodle worksheet from any other table."""
    if table.column("id") is not None and table.column("section") is not None:
        return "Canvas" if table.column("student", "last name") == 0 else ""
    # A worksheet's titles may be translated, but it always has a maximum and `Participant 7`.
    numbered = sum(bool(PARTICIPANT.fullmatch(row[0])) for row in table.rows)
    has_grades = table.column("grade") is not None or maximum_column(table) is not None
    return "Moodle" if has_grades and numbered > len(table.rows) / 2 else ""


def maximum_column(table: Table) -> int | None:
    """Find Moodle's maximum grade, which is the same number in every row."""
    for at in range(len(table.header) - 1, 2, -1):
        cells = {row[at].strip() for row in table.rows}
        if len(cells) == 1 and re.fullmatch(r"\d+[.,]\d+", cells.pop()):
            return at
    return None


def students_in(table: Table) -> list[Student | None]:
    """Return the student of each row, or None for a row that is about something else."""
    system = system_of(table)
    full, first, last = (table.column(*titles) for titles in (FULL_NAMES, FIRST_NAMES, LAST_NAMES))
    names = [full] if full is not None else [at for at in (first, last) if at is not None]
    id_places = [at for at in map(table.column, IDS) if at is not None]
    group, section = table.column(*GROUPS), table.column("section", "sections")

    def student_in(row: Row) -> Student | None:
        name = tidy(" ".join(row[at] for at in names))
        ids = [plain_id(row[at]) for at in id_places if row[at].strip()]
        if system == "Moodle" and (number := PARTICIPANT.fullmatch(row[0])):
            ids = [number[1], *(each for each in ids if each != tidy(row[0]))]
            name = name or tidy(row[1] if table.column("identifier") is None else row[0])
        if len(said := [name, *ids] if name else ids) <= 1 and NOBODY.fullmatch("".join(said)):
            return None
        # Canvas's row of the points possible, in any language, has no id and no section.
        if system == "Canvas" and not ids and not row[section or 0].strip():
            return None
        team = "" if group is None else tidy(row[group])
        part = "" if section is None else tidy(row[section])
        return Student(name or ids[0], ids[0] if ids else "", tuple(ids[1:]), team, system, part)

    return [student_in(row) for row in table.rows]


def plain_id(cell: str) -> str:
    """Brightspace writes #4021, and some spreadsheets 4021.0."""
    return re.sub(r"^#|(?<=\d)[.,]0+$", "", tidy(cell))


def roster_of(table: Table) -> Roster:
    """Return the students of a table, each once."""
    found = filter(None, students_in(table))
    unique = {(each.name, each.id or place): each for place, each in enumerate(found)}
    if not unique:
        raise KitError(f"{table.path}: lists no students.")
    return Roster(tuple(unique.values()), system_of(table))


def parse_roster(data: bytes, path: Path) -> Roster:
    """Read a table with a header, or a bare list with a name, login or address on each line."""
    table = parse_table(data, path, header_fit)
    if table is None:
        lines = [line.strip().strip('"') for line in decode(data).split("\n") if line.strip()]
        if any(re.search(r"[;\t|\0]|,(?! )|,.*,", line) for line in lines):
            raise KitError(
                f"{path}: has no header that names a student. "
                "Title a column `name`, `id`, `username` or `email`."
            )
        table = Table(path, ["name"], [[line] for line in lines], ",")
    table.refuse_wide_rows()
    roster = roster_of(table)
    # Any list may have the columns Student, ID and Section, without the ids being Canvas's.
    if roster.system == "Canvas":
        return Roster(tuple(replace(student, system="") for student in roster.students))
    return roster


Keys = Callable[[Student], set[str]]
Way = tuple[Keys, Keys]  # what is compared: of a sender, and of a student on the roster
Pairs = dict[int, int]  # a place among the senders, and a place on the roster
_ids: Keys = attrgetter("id_keys")
_names: Keys = attrgetter("name_keys")


def match(senders: Sequence[Student], roster: Roster) -> Pairs:
    """Pair each sender with the one entry that fits, trying the surest way first."""
    surest = [(_id_and_name, _id_and_name)]
    numbered = {at: one for at, one in enumerate(senders) if one.system == roster.system != ""}
    # A Moodle group has a number of its own, which may be some student's too.
    numbers_suffice = not (roster.system == "Moodle" and roster.has_groups)
    pairs = _pair(numbered, roster, [(_own_id, _own_id)] if numbers_suffice else surest, {})
    others = {at: one for at, one in enumerate(senders) if at not in numbered}
    # Where the ids are seen to agree, a name alone is not enough.
    with_ids = {at: one for at, one in others.items() if one.id}
    if len(_pair(with_ids, roster, surest, {})) > len(with_ids) / 2:
        pairs = _pair(with_ids, roster, [*surest, (_ids, _ids)], pairs)
        others = {at: one for at, one in others.items() if at not in with_ids}
    looser = [(_telling_ids, _ids), (_names, _names), (_name_as_id, _ids), (_ids, _name_as_id)]
    return _pair(others, roster, [*surest, *looser], pairs)


def _pair(senders: dict[int, Student], roster: Roster, ways: Iterable[Way], known: Pairs) -> Pairs:
    """Return the known pairs, and those in which neither side has another choice."""
    pairs = dict(known)
    for sender_keys, listed_keys in ways:
        if senders.keys() <= pairs.keys():
            break
        taken = set(pairs.values())
        free = ((at, student) for at, student in enumerate(roster.students) if at not in taken)
        listed = grouped((key, at) for at, student in free for key in listed_keys(student))
        found = {
            place: {at for key in sender_keys(sender) for at in listed[key]}
            for place, sender in senders.items()
            if place not in pairs
        }
        claims = Counter(at for places in found.values() for at in places)
        for place, places in found.items():
            if len(places) == 1 and claims[at := places.pop()] == 1:
                pairs[place] = at
    return pairs


def _own_id(student: Student) -> set[str]:
    return {student.id}


def _id_and_name(student: Student) -> set[str]:
    return {f"{number} {name}" for number in student.id_keys for name in student.name_keys}


def _telling_ids(student: Student) -> set[str]:
    """An LMS's own short numbers may equal somebody else's number on the roster by chance."""
    return {key for key in student.id_keys if not key.isdecimal() or len(key) >= 7}


def _name_as_id(student: Student) -> set[str]:
    """A folder's name may be a login or a number, and so may a line of a bare list."""
    return Student("", student.name).id_keys


UNFIT_FOR_A_FOLDER = re.compile(r"""[:'"`&/<>|\\]""")


class RosterGroups:
    """The groups of a roster, by the names that downloads make of theirs.

    Only work that is named after a group is shared. A roster may list lab groups for an
    assignment that everybody does alone.
    """

    def __init__(self, students: Sequence[Student]) -> None:
        self._members = grouped((one.group, one) for one in students if one.group)
        self._people = grouped((key, s) for s in students for key in s.name_keys | s.id_keys)
        # Moodle escapes a name for HTML first, which makes `Ed amp; Flo` of `Ed & Flo`.
        self._spellings = grouped(
            (letters_of(spelling), group)
            for group in self._members
            for spelling in (group, html.escape(group, quote=False), html.escape(group))
        )

    def members_of(self, sender: Student) -> list[Student]:
        """Return the members of the one group after which the sender is named, or nobody."""
        if not self._members or self._is_a_person(sender):
            return []
        names = (sender.name, *sender.aliases)
        found = {group for name in names for group in self._spellings[letters_of(name)]}
        if len(found) > 1:  # such as `Team 1.1` and `Team 11`
            found = {group for group in found if self._is_surely(group, sender)}
        return self._members[found.pop()] if len(found) == 1 else []

    def _is_a_person(self, sender: Student) -> bool:
        """Say whether a student has this name. Moodle's number tells them from a group with it."""
        keys = sender.id_keys if not sender.system else set()  # such as the login in `hw3-login`
        people = [one for key in (letters_of(sender.name), *keys) for one in self._people[key]]
        if sender.system == "Moodle":
            return any(one.system != "Moodle" or one.id == sender.id for one in people)
        return bool(people)

    def _is_surely(self, group: str, sender: Student) -> bool:
        if sender.system == "Canvas":  # which adds the id of one member
            return any(sender.id in member.id_keys for member in self._members[group])
        return UNFIT_FOR_A_FOLDER.sub("", group).replace("_", " ").split() == sender.name.split()


def letters_of(name: str) -> str:
    return "".join(plain_words(name)) or name
