"""The list of a class, from a table of any make or a bare list of names."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import decode
from hangman_kit.classroom.roster.students import Student, tidy
from hangman_kit.classroom.tables import Row, Table, parse_table, title_key

FULL_NAMES = ("name", "full name", "student name", "student")
FIRST_NAMES = ("first name", "given name", "forename", "first")
LAST_NAMES = ("last name", "surname", "family name", "last")
IDS = (
    *(
        "canvas user id",
        "id",
        "student id",
        "sid",
        "identifier",
        "id number",
        "student number",
        "user id",
    ),
    *("sis user id", "org defined id", "username", "login", "sis login id", "netid"),
    *("login id", "github", "github username", "email", "email address"),
)
GROUPS = (
    "group",
    "group name",
    "team",
    "team name",
    "gruppe",
    "groupe",
    "grupo",
    "gruppo",
    "groep",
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
    group, section = table.column(*GROUPS), table.column("section")

    def student_in(row: Row) -> Student | None:
        name = tidy(" ".join(row[at] for at in names))
        ids = [_plain_id(row[at]) for at in id_places if row[at].strip()]
        if system == "Moodle" and (number := PARTICIPANT.fullmatch(row[0])):
            ids = [number[1], *(each for each in ids if each != tidy(row[0]))]
            name = name or tidy(row[1] if table.column("identifier") is None else row[0])
        if len(ids) <= (not name) and NOBODY.fullmatch(name or "".join(ids)):
            return None
        # Canvas's row of the points possible, in any language, has no id and no section.
        if system == "Canvas" and not ids and not row[section or 0].strip():
            return None
        team = "" if group is None else tidy(row[group])
        return Student(name or ids[0], ids[0] if ids else "", tuple(ids[1:]), team, system)

    return [student_in(row) for row in table.rows]


def _plain_id(cell: str) -> str:
    """Brightspace writes #4021, and some spreadsheets 4021.0."""
    return re.sub(r"^#|(?<=\d)\.0$", "", tidy(cell))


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
        table = Table(path, ["name"], [[line] for line in lines], ",", has_mark=False)
    for row in table.rows:
        if any(cell.strip() for cell in row[len(table.header) :]):
            raise KitError(
                f"{path}: the row of {tidy(row[0])} has more cells than the header. "
                f"Put quotes around a name that holds `{table.separator}`."
            )
    roster = roster_of(table)
    # Any list may have the columns Student, ID and Section, without the ids being Canvas's.
    if roster.system == "Canvas":
        return Roster(tuple(replace(student, system="") for student in roster.students))
    return roster
