"""Marking by hand: from what markers send to the marks that count.

The rubric is in `marking.yaml`, and the entries in `marks/`. What is in doubt is held back.
`pages/templates/marking_total.js` does the same in the browser, and a test compares the two.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from zlib import crc32

from hangman_kit.base.files import MEGABYTE, read_bytes
from hangman_kit.base.messages import KitError, printable, shorten
from hangman_kit.base.yamlfile import Value, read_yaml
from hangman_kit.classroom.read import ClassMember, Directory
from hangman_kit.classroom.read.policy import ARENA, INSTRUCTOR
from hangman_kit.classroom.read.roster import tidy
from hangman_kit.classroom.read.work import NO_WORK, ShownWork
from hangman_kit.classroom.store import digest_of
from hangman_kit.classroom.tables import FORMULA, Row, Table, parse_table, signed, title_key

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

    @property
    def key(self) -> str:
        return self.student + self.id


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
        table, sheets = _table(path), defaultdict(list)
        warnings += _passed_over(table, identify)
        for number, row in enumerate((_cells(table, row) for row in table.rows), 1):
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


def _table(path: Path) -> Table:
    table = parse_table(read_bytes(path, MAX_BYTES), path, _is_header)
    if table is None:
        raise KitError(
            f"{path}: its headings are missing or misspelt. Start it with {','.join(COLUMNS[:5])}."
        )
    table.refuse_wide_rows()
    return table


def _cells(table: Table, row: Row) -> Cells:
    cells = {column: table.cell(row, column) for column in COLUMNS}
    # A quote that a person typed, as in `'-' is the blank`, is part of the comment.
    typed = {} if cells["saved"] else {"comment": cells["comment"]}
    return {column: _unguarded(cell) for column, cell in cells.items()} | typed


def _passed_over(table: Table, identify: Callable[[str], str]) -> Iterator[str]:
    """Name what looks like marking, but is not under a heading that is read."""
    # The headings may have been sorted with the rest. A row of one cell is a title.
    for row in (row for row in table.above if "".join(row[1:]).strip()):
        with suppress(LookupError):
            identify(student := table.cell(row, "student"))
            yield f"{table.path}: a row for {student} is above the headings, so it was not counted."
    absent = [column for column in COLUMNS[:5] if table.column(column) is None]
    for title in table.header:
        for close in get_close_matches(title_key(title), absent, n=1, cutoff=0.8):
            yield f"{table.path}: the column {title} was not read. Did you mean {close}?"


def _is_header(row: Row) -> bool:
    """A misspelt heading must not make a column of points look empty."""
    titles = set(map(title_key, row))
    is_all_known = titles <= set(COLUMNS) and titles & {"item", "points", "comment"}
    return "student" in titles and bool(is_all_known or titles >= {"item", "points"})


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

    def identify(text: str) -> str:
        found = {one.pseudonym for one in unnamed.get(text.casefold()) or directory.find(text)}
        found = found or {one.team for one in directory.group(text)}
        if len(found) != 1:
            raise LookupError(directory.why_unclear(text) if text else "it names no student.")
        return min(found)

    return identify


View = list[SheetEntry]  # what one row of a page, or one sheet, says on one topic


@dataclass(frozen=True)
class Award:
    """An entry as the student reads it."""

    title: str
    points: float | None  # None: only a comment
    comment: str = ""
    line: int | None = None
    section: str = ""  # an id; empty for an adjustment


@dataclass
class HandMarks:
    """What people have said about one student's work."""

    entries: list[SheetEntry] = field(default_factory=list)  # all that have come in
    markers: set[str] = field(default_factory=set)  # whose entries stand, in lower case
    awards: list[Award] = field(default_factory=list)  # what counts
    problems: list[str] = field(default_factory=list)  # what does not count, and why
    notes: list[str] = field(default_factory=list)  # what gave way to something else

    @property
    def points(self) -> float:
        return round(sum(award.points or 0 for award in self.awards), 2)

    @property
    def sections(self) -> set[str]:
        return {award.section for award in self.awards} - {""}


def settle(entries: list[SheetEntry], rubric: ManualRubric, works: Sequence[str]) -> HandMarks:
    """Count what the markers agree on. `works` has the id of this work, then the group's."""
    marks = HandMarks(entries)
    entries = _latest_versions(_latest_old_sheets(entries, marks), marks)
    marks.problems += [entry.fault for entry in entries if entry.fault]
    entries = [entry for entry in entries if entry.item != REMOVED]
    marks.markers = {entry.author for entry in entries}
    is_marked_again = any(e.is_old and e.author == INSTRUCTOR and e.work in works for e in entries)
    topics: dict[str, str] = {}  # by id, so that two copies of a row cannot both count
    on_topic = defaultdict(list)
    for entry in entries:
        on_topic[topics.setdefault(entry.id, _topic(entry, rubric))].append(entry)
    agreed = []
    for own in on_topic.values():
        current = [entry for entry in own if entry.work in works or entry.author == ARENA]
        agreed += _agreed(current, rubric, marks)
        for entry in filter(lambda entry: entry not in current, own):
            if current or (is_marked_again and entry.is_old):
                marks.notes.append(f"{entry.marker} marked earlier work, which was marked again.")
            else:
                way = entry.sheet and f", or put {works[0]} in a column `work` ({entry.sheet})"
                marks.problems.append(
                    f"{entry.marker} marked work that has since been replaced, so those marks do "
                    f"not count. Confirm them on the marking page{way}."
                )
    order, awards = [*rubric.sections, ""], _awards(agreed, rubric)
    marks.awards = sorted(awards, key=lambda one: (order.index(one.section), one.line or 0))
    marks.problems = list(dict.fromkeys(marks.problems))
    marks.notes = list(dict.fromkeys(marks.notes))
    return marks


def _latest_old_sheets(entries: list[SheetEntry], marks: HandMarks) -> list[SheetEntry]:
    """Kit 2.0's page saved all of a marker's entries at once, in place of their earlier ones."""
    old = sorted((entry for entry in entries if entry.is_old), key=lambda entry: entry.saved)
    latest = {entry.author: entry for entry in old}
    outdated = [entry for entry in old if entry.saved < latest[entry.author].saved]
    marks.notes += [
        f"{entry.sheet}, gave way to {latest[entry.author].sheet}, by the same marker."
        for entry in outdated
        if not entry.saved
    ]
    return [entry for entry in entries if entry not in outdated]


def _latest_versions(entries: list[SheetEntry], marks: HandMarks) -> list[SheetEntry]:
    """Of the rows with one id, the instructor's count, and else the ones that were saved last."""

    def rank(entry: SheetEntry) -> tuple[bool, str]:
        return entry.author == INSTRUCTOR, entry.saved

    latest = {entry.id: entry for entry in sorted(entries, key=rank)}
    marks.notes += [
        f"{entry.marker} changed an entry after the instructor had, whose version counts."
        for entry in entries
        if entry.saved > latest[entry.id].saved
    ]
    return [entry for entry in entries if rank(entry) == rank(latest[entry.id])]


def _topic(entry: SheetEntry, rubric: ManualRubric) -> str:
    """Name what an entry is about. Only entries on one topic can disagree, or count as one."""
    if item := rubric.items.get(entry.item):
        is_shared = rubric.sections[item.section].pick_one or entry.is_old
        return item.section if is_shared else item.id
    if entry.points is None:
        return f"comment {entry.line} {entry.comment}"
    if entry.author == ARENA:
        return "the arena"
    if entry.is_old:
        return f"line {entry.line}"
    if entry.comment or entry.sheet:
        return f"points {entry.line} {entry.comment.lower()}"
    return f"entry {entry.id}"


def _agreed(entries: list[SheetEntry], rubric: ManualRubric, marks: HandMarks) -> list[SheetEntry]:
    """Return the entries that count on one topic, and record why any do not."""
    if all(entry.item == ADJUSTMENT and entry.points is None for entry in entries):
        return entries[:1]
    by_source = defaultdict(list)
    for entry in entries:
        by_source[entry.sheet or entry].append(entry)
    views = sorted(by_source.values(), key=lambda view: view[0].saved)
    item, line = rubric.items.get(entries[0].item), entries[0].line
    section = rubric.sections[item.section] if item else None
    title = section.title if section else f"the adjustment{f' at line {line}' if line else ''}"
    said = "; ".join(dict.fromkeys(f"{v[0].marker} gave {_verdict(v, rubric)}" for v in views))

    def verdicts(some: list[View]) -> set[str]:
        return {_verdict(view, rubric) for view in some}

    # A marker who marked one thing in two browsers means the later mark.
    last = {view[0].author: view[0].saved for view in views}
    meant = verdicts(latest := [view for view in views if view[0].saved == last[view[0].author]])
    if len(meant) > 1:
        meant = verdicts([view for view in latest if view[0].author == INSTRUCTOR])
        if len(meant) != 1:
            marks.problems.append(f"Markers disagree on {title}, so it does not count yet: {said}.")
            return []
        marks.notes.append(f"The instructor's mark counts for {title}: {said}.")
    elif meant != verdicts(views):
        marks.notes.append(f"A marker's later mark counts for {title}: {said}.")
    first, *others = (view for view in views if _verdict(view, rubric) in meant)
    given = {(entry.item, entry.points) for entry in first}
    if section and len(given) > (1 if section.pick_one else len(dict(given))):
        marks.problems.append(f"{title} is marked twice, so it does not count yet: {said}.")
        return []
    made = {(one.comment, one.line) for one in first}
    remarks = dict.fromkeys((one.comment, one.line) for view in others for one in view)
    new = [(comment, line) for comment, line in remarks if comment and (comment, line) not in made]
    return [*first, *(SheetEntry(ADJUSTMENT, None, *remark) for remark in new)]


def _verdict(view: View, rubric: ManualRubric) -> str:
    if view[0].item == ADJUSTMENT:
        return signed(sum(_price(entry, rubric) for entry in view))
    return " and ".join(sorted({f"{one.item} ({signed(_price(one, rubric))})" for one in view}))


def _price(entry: SheetEntry, rubric: ManualRubric) -> float:
    item = rubric.items.get(entry.item)
    return item.points if item and entry.points is None else entry.points or 0


def _awards(entries: list[SheetEntry], rubric: ManualRubric) -> Iterator[Award]:
    """An item counts once, however many lines it is pinned to."""
    given = set()
    for entry in entries:
        if item := rubric.items.get(entry.item):
            title = f"{rubric.sections[item.section].title}: {item.title}"
            points = None if item.id in given else _price(entry, rubric)
            given.add(item.id)
            if points is not None or entry.comment or entry.line:
                yield Award(title, points, entry.comment, entry.line, item.section)
        else:
            yield Award("", entry.points, entry.comment, entry.line)


@dataclass(frozen=True)
class WorkHistory:
    """Which work each mark was about, for the files that do not say. A run adds to both tables."""

    first_seen: dict[str, str]  # the work that stood when a judgement of it was first seen
    handed_out: dict[str, str]  # the work that the last run wrote to `code/`, by pseudonym

    def with_work(
        self, entries: list[SheetEntry], member: ClassMember, shown: ShownWork | None
    ) -> Iterator[SheetEntry]:
        """Yield the entries, each with the id of its work. `shown` is the work graded now."""
        work = shown.id if shown else NO_WORK
        handed_out = self.handed_out.pop(member.pseudonym, work)
        seen = work if member.decision.corrected else handed_out
        if shown:
            self.handed_out[member.pseudonym] = work
        for entry in entries:
            if not entry.work:
                sheet = [one for one in entries if one.sheet == entry.sheet and one.item != REMOVED]
                entry = replace(entry, work=self._work_behind(member, sheet, seen))
            yield _carried_over(entry, shown) if shown else entry

    def is_outdated(self, member: ClassMember, corrected: ShownWork) -> bool:
        """Say whether the student has handed in other work since this file was first given."""
        handed_in = corrected.original.id if corrected.original else NO_WORK
        return self._work_behind(member, corrected.id, handed_in) != handed_in

    def _work_behind(self, member: ClassMember, judgement: object, work: str) -> str:
        key = digest_of(ascii((member.pseudonym, judgement)), 20)
        return self.first_seen.setdefault(key, work)


def _carried_over(entry: SheetEntry, shown: ShownWork) -> SheetEntry:
    """Marks outlast the instructor's correction of the code, unless it brings other answers."""
    original = shown.original
    if not (original and entry.work == original.id and original.answers == shown.answers):
        return entry
    line = entry.line and original.listing.line_in(shown.listing, entry.line)
    return replace(entry, work=shown.id, line=line)
