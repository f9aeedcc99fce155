"""Reading what people mark: the rubric in `marking.yaml`, and the files in `marks/`."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from zlib import crc32

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import MEGABYTE, read_bytes
from hangman_kit.base.text import printable, shorten
from hangman_kit.base.yamlfile import Value, read_yaml
from hangman_kit.classroom.read.members import ClassMember, Directory
from hangman_kit.classroom.read.roster import letters_of, tidy
from hangman_kit.classroom.tables import FORMULA, parse_table, title_key

ADJUSTMENT = "adjustment"  # in place of an item: points or a comment of the marker's own
REMOVED = "(removed)"  # in place of an item: the entry with this id is taken back
MOST_POINTS = 10_000


@dataclass(frozen=True)
class RubricItem:
    """Something that a marker can say about a piece of work, and what it is worth."""

    id: str
    title: str
    points: float
    section: str


@dataclass(frozen=True)
class RubricSection:
    """Items about one question. With `pick_one`, a mark is not final until one is given."""

    id: str
    title: str
    guide: str  # for markers only
    pick_one: bool
    items: tuple[RubricItem, ...]

    @property
    def best(self) -> float:
        earned = [max(0, item.points) for item in self.items]
        return max(earned) if self.pick_one else sum(earned)


@dataclass(frozen=True)
class ManualRubric:
    """What people mark. Without sections, they can still comment and adjust."""

    path: Path
    sections: dict[str, RubricSection]

    @cached_property
    def items(self) -> dict[str, RubricItem]:
        return {item.id: item for section in self.sections.values() for item in section.items}

    @property
    def required(self) -> list[RubricSection]:
        return [section for section in self.sections.values() if section.pick_one]

    @property
    def best(self) -> float:
        return round(sum(section.best for section in self.sections.values()), 2)


def read_manual_rubric(path: Path) -> ManualRubric:
    """Read the rubric. A course may have none."""
    taken = {ADJUSTMENT}
    entries = read_yaml(path).items() if path.exists() else []
    sections = [_read_section(entry, taken) for entry in entries]
    return ManualRubric(path, {section.id: section for section in sections})


def _read_section(entry: Value, taken: set[str]) -> RubricSection:
    fields = entry.fields(("id", "title", "items"), ("guide", "pick"))
    name = _read_id(fields["id"], taken)
    items = tuple(_read_item(item, name, taken) for item in fields["items"].items())
    if not items:
        entry.fail(f"the section `{name}` has no items.")
    guide = fields["guide"].text().strip() if "guide" in fields else ""
    pick = fields["pick"].one_of(("one", "any")) if "pick" in fields else "one"
    return RubricSection(name, fields["title"].text(), guide, pick == "one", items)


def _read_item(entry: Value, section: str, taken: set[str]) -> RubricItem:
    fields = entry.fields(("id", "title", "points"), ())
    points = round(fields["points"].number(-MOST_POINTS, MOST_POINTS), 2)
    return RubricItem(_read_id(fields["id"], taken), fields["title"].text(), points, section)


def _read_id(value: Value, taken: set[str]) -> str:
    name = value.text().strip().lower()
    if not re.fullmatch(r"[^\W\d][\w.-]*", name):
        value.fail("an id must start with a letter, and have only letters, digits and - _ or .")
    if name in taken:
        value.fail(f"the id `{name}` is taken.")
    taken.add(name)
    return name


COLUMNS = ("student", "item", "points", "comment", "line", "marker", "work", "saved", "id")
MAX_BYTES = 20 * MEGABYTE
# Three decimals could be a thousands separator, so they are not read.
POINTS = re.compile(r"[-+]?(\d+([.,]\d{0,2})?|[.,]\d\d?)")
DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--", " \N{NO-BREAK SPACE}")
Cells = dict[str, str]  # by column


@dataclass(frozen=True)
class SheetEntry:
    """One row. An item of the rubric has `points` only if the marker gave it another price.

    Output folders hold digests of its `repr`, which must therefore stay as it is.
    """

    item: str
    points: float | None = None
    comment: str = ""
    line: int | None = None
    student: str = field(default="", repr=False)  # the pseudonym, or a group's `team`
    marker: str = field(default="", repr=False)
    id: str = field(default="", repr=False)  # only a row with the same one replaces it
    saved: str = field(default="", repr=False)  # when the marking page last changed it
    work: str = field(default="", repr=False)  # the id of the work that was marked
    sheet: str = field(default="", repr=False)  # without an id in the file: where its rows begin
    is_old: bool = field(default=False, repr=False)  # it counts as it did in kit 2.0
    fault: str = field(default="", repr=False)  # why it cannot count

    @property
    def author(self) -> str:
        return self.marker.casefold()


def read_marks(
    folder: Path, rubric: ManualRubric, members: Sequence[ClassMember]
) -> tuple[list[SheetEntry], list[str]]:
    """Return the entries of the files in a folder, and a warning for whatever was passed over."""
    identify = _identifier(members)
    entries: list[SheetEntry] = []
    warnings = []
    for path in sorted(folder.glob("[!.~]*")):  # a spreadsheet's lock starts with one of these
        if path.suffix.lower() != ".csv" or not path.is_file():
            warnings.append(f"{path}: was not read. Marks must be .csv files in {folder} itself.")
            continue
        sheets = defaultdict(list)
        for number, row in enumerate(_rows(path), 1):
            where, marker = f"{path}, row {number} of the marks", tidy(row["marker"] or path.stem)
            try:
                sheets[identify(row["student"]), marker, row["id"]].append((where, row))
            except LookupError as fault:
                warnings.append(f"{where}, was not counted: {fault}")
        for (student, marker, _), rows in sheets.items():
            entries += _entries(student, marker, rows, rubric)
    return list(dict.fromkeys(entries)), warnings


def _entries(
    student: str, marker: str, rows: list[tuple[str, Cells]], rubric: ManualRubric
) -> Iterator[SheetEntry]:
    """Read the rows of one file that have this student, this marker, and one id or none."""
    sheet = "" if rows[0][1]["id"] else rows[0][0]
    latest = {column: max(row[column] for _, row in rows) for column in ("work", "saved")}
    uses: Counter[str] = Counter()
    contents: dict[str, list[SheetEntry]] = defaultdict(list)  # by the time of saving
    for where, row in rows:
        try:
            entry = _read_entry(row, rubric)
        except ValueError as fault:
            entry = SheetEntry(REMOVED, fault=printable(f"{where}, was not counted: {fault}"))
        work, saved = ((latest if sheet else row)[column] for column in ("work", "saved"))
        if sheet:
            # The marking page works the same id out, for marks that kit 2.0 left in a browser.
            cents = "" if entry.points is None else round(entry.points * 100)
            text = f"{marker.lower()}|{entry.item}|{cents}|{entry.comment}|{entry.line or ''}"
            uses[text] += 1
            name = f"r{crc32(f'{text}|{uses[text]}'.encode()):x}"
        else:  # a row that was copied and then changed is another entry
            contents[saved].append(entry)
            copy = contents[saved].index(entry)
            name = f"{row['id']}-{copy}" if copy else row["id"]
        yield replace(
            entry,
            student=student,
            marker=marker,
            id=name,
            saved=saved,
            work=work.lower(),
            sheet=sheet,
            is_old=bool(sheet and saved),
        )


def _rows(path: Path) -> Iterator[Cells]:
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
        cells = {column: table.cell(row, column) for column in COLUMNS}
        # A quote that a person typed, as in `'-' is the blank`, is part of the comment.
        typed = {} if cells["saved"] else {"comment": cells["comment"]}
        yield {column: _unguarded(cell) for column, cell in cells.items()} | typed


def _header_fit(row: list[str]) -> int:
    """A misspelt heading must not make a column of points look empty."""
    titles = set(map(title_key, row))
    is_all_known = titles <= set(COLUMNS) and titles & {"item", "points", "comment"}
    is_safe = is_all_known or titles >= {"item", "points"}
    return len(titles & set(COLUMNS)) if "student" in titles and is_safe else 0


def _unguarded(cell: str) -> str:
    """Drop the quote that keeps a spreadsheet from running text as a formula."""
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell.lstrip("'")) else cell


def _read_entry(row: Cells, rubric: ManualRubric) -> SheetEntry:
    item, points = row["item"].lower() or ADJUSTMENT, row["points"].translate(DASHES)
    if item == REMOVED or (item == ADJUSTMENT and not (points or row["comment"])):
        return SheetEntry(REMOVED)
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


def _identifier(members: Sequence[ClassMember]) -> Callable[[str], str]:
    """Return a function from what names a student to their pseudonym, or a group to its team."""
    directory = Directory(members)
    unnamed = {member.pseudonym.casefold(): [member] for member in members}
    teams = defaultdict(set)
    for member in filter(lambda member: member.group, members):
        for name in (member.group.casefold(), letters_of(member.group)):
            teams[name].add(member.team)

    def identify(text: str) -> str:
        found = {one.pseudonym for one in unnamed.get(text.casefold()) or directory.find(text)}
        found = found or teams[tidy(text).casefold()] or teams[letters_of(text)]
        if len(found) != 1:
            raise LookupError(directory.why_unclear(text) if text else "it names no student.")
        return min(found)

    return identify
