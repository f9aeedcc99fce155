"""From the sheets about one student to the marks that count. What is in doubt is held back."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from hangman_kit.classroom.read.hand_marks import ADJUSTMENT, ManualRubric, Sheet, SheetEntry
from hangman_kit.classroom.read.members import ClassMember
from hangman_kit.classroom.read.policy import ARENA, INSTRUCTOR
from hangman_kit.classroom.read.work import NO_WORK, ShownWork
from hangman_kit.classroom.store import short_digest
from hangman_kit.classroom.tables import signed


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

    sheets: list[Sheet] = field(default_factory=list)  # each marker's latest
    awards: list[Award] = field(default_factory=list)  # what counts
    problems: list[str] = field(default_factory=list)  # what does not count, and why
    notes: list[str] = field(default_factory=list)  # what gave way to something else

    @property
    def points(self) -> float:
        return round(sum(award.points or 0 for award in self.awards), 2)

    @property
    def sections(self) -> set[str]:
        return {award.section for award in self.awards} - {""}

    @property
    def is_begun(self) -> bool:
        return any(sheet.entries and marker_of(sheet) != ARENA for sheet in self.sheets)


def marker_of(sheet: Sheet) -> str:
    return sheet.marker.casefold()


def settle(sheets: Sequence[Sheet], rubric: ManualRubric, work: str) -> HandMarks:
    """Count what the markers agree on about the work with the id `work`."""
    marks = HandMarks()
    marks.sheets = list(_latest(sheets, marks))
    topics: dict[str, list[Sheet]] = defaultdict(list)
    for sheet in _on_this_work(marks, work):
        marks.problems += sheet.faults
        for topic, entries in _by_topic(sheet, rubric).items():
            topics[topic].append(replace(sheet, entries=entries))
    for topic, views in topics.items():
        marks.awards += _awards(_agreed(topic, views, rubric, marks), rubric)
    order = [*rubric.sections, ""]
    marks.awards.sort(key=lambda award: (order.index(award.section), award.line or 0))
    return marks


def _latest(sheets: Sequence[Sheet], marks: HandMarks) -> Iterator[Sheet]:
    """A marker may send several files, of which the last change to each student counts."""
    for sheet in sheets:
        own = (other for other in sheets if marker_of(other) == marker_of(sheet))
        latest = max(own, key=lambda other: other.saved)
        if sheet.saved == latest.saved:
            yield sheet
        elif not sheet.saved and sheet.entries != latest.entries:
            marks.notes.append(f"{sheet.where}, gave way to {latest.where}, by the same marker.")


def _on_this_work(marks: HandMarks, work: str) -> Iterator[Sheet]:
    is_marked_again = any(
        marker_of(sheet) == INSTRUCTOR and sheet.work == work and sheet.entries
        for sheet in marks.sheets
    )
    for sheet in marks.sheets:
        if sheet.work == work or marker_of(sheet) == ARENA:
            yield sheet
        elif is_marked_again:
            marks.notes.append(
                f"{sheet.marker} marked earlier work, so the instructor's marks count."
            )
        elif sheet.entries:
            marks.problems.append(
                f"{sheet.marker} marked work that has since been replaced, so those marks do not "
                f"count. Confirm them on the marking page, or put {work} in a column `work` "
                f"({sheet.where})."
            )


def _by_topic(sheet: Sheet, rubric: ManualRubric) -> dict[str, list[SheetEntry]]:
    """Group the entries by what two markers could disagree on. Mere comments have no topic."""
    topics = defaultdict(list)
    for entry in sheet.entries:
        if entry.item != ADJUSTMENT:
            topic = rubric.items[entry.item].section
        elif entry.points is None:
            topic = ""
        elif marker_of(sheet) == ARENA:
            topic = "the arena's points"
        else:
            topic = f"the adjustment at line {entry.line}" if entry.line else "the adjustment"
        topics[topic].append(entry)
    return topics


def _agreed(
    topic: str, views: list[Sheet], rubric: ManualRubric, marks: HandMarks
) -> list[SheetEntry]:
    """Return the entries that count on one topic, and record why any do not."""
    if not topic:
        return list(dict.fromkeys(entry for view in views for entry in view.entries))
    section = rubric.sections.get(topic)
    title = section.title if section else topic
    said = "; ".join(f"{view.marker} gave {_verdict(view, rubric)}" for view in views)
    if len({_verdict(view, rubric) for view in views}) > 1:
        views = [view for view in views if marker_of(view) == INSTRUCTOR]
        if len({_verdict(view, rubric) for view in views}) != 1:
            marks.problems.append(f"Markers disagree on {title}, so it does not count yet: {said}.")
            return []
        marks.notes.append(f"The instructor's mark counts for {title}: {said}.")
    first, *others = views
    given = {(entry.item, entry.points) for entry in first.entries}
    if section and len(given) > (1 if section.pick_one else len(dict(given))):
        marks.problems.append(f"{title} is marked twice, so it does not count yet: {said}.")
        return []
    seconded = (entry for view in others for entry in view.entries if entry not in first.entries)
    remarks = (SheetEntry(ADJUSTMENT, None, entry.comment, entry.line) for entry in seconded)
    return [*first.entries, *dict.fromkeys(remark for remark in remarks if remark.comment)]


def _verdict(view: Sheet, rubric: ManualRubric) -> str:
    if view.entries[0].item == ADJUSTMENT:
        return signed(sum(entry.points or 0 for entry in view.entries))
    priced = {f"{entry.item} ({signed(_price(entry, rubric))})" for entry in view.entries}
    return " and ".join(sorted(priced))


def _price(entry: SheetEntry, rubric: ManualRubric) -> float:
    return rubric.items[entry.item].points if entry.points is None else entry.points


def _awards(entries: list[SheetEntry], rubric: ManualRubric) -> Iterator[Award]:
    """An item counts once, however many lines it is pinned to."""
    counted = set()
    for entry in entries:
        if item := rubric.items.get(entry.item):
            title = f"{rubric.sections[item.section].title}: {item.title}"
            points = None if item.id in counted else _price(entry, rubric)
            counted.add(item.id)
            if points is not None or entry.comment or entry.line:
                yield Award(title, points, entry.comment, entry.line, item.section)
        elif entry.points is not None or entry.comment:
            yield Award("", entry.points, entry.comment, entry.line)


@dataclass(frozen=True)
class WorkHistory:
    """Which work each mark was about, for the files that do not say. A run adds to both tables."""

    first_seen: dict[str, str]  # the work that stood when a judgement of it was first seen
    handed_out: dict[str, str]  # the work that the last run wrote to `code/`, by pseudonym

    def with_work(
        self, sheets: Sequence[Sheet], member: ClassMember, shown: ShownWork | None
    ) -> list[Sheet]:
        """Return the sheets, each with the id of its work. `shown` is the work graded now."""
        work = shown.id if shown else NO_WORK
        handed_out = self.handed_out.pop(member.pseudonym, work)
        seen = work if member.decision.corrected else handed_out
        if shown:
            self.handed_out[member.pseudonym] = work
        sheets = [
            replace(sheet, work=sheet.work or self._work_behind(member, sheet.entries, seen))
            for sheet in sheets
        ]
        return [_carried_over(sheet, shown) if shown else sheet for sheet in sheets]

    def is_outdated(self, member: ClassMember, corrected: ShownWork) -> bool:
        """Say whether the student has handed in other work since this file was first given."""
        handed_in = corrected.original.id if corrected.original else NO_WORK
        return self._work_behind(member, corrected.id, handed_in) != handed_in

    def _work_behind(self, member: ClassMember, judgement: object, work: str) -> str:
        key = short_digest(ascii((member.pseudonym, judgement)), 20)
        return self.first_seen.setdefault(key, work)


def _carried_over(sheet: Sheet, shown: ShownWork) -> Sheet:
    """Marks outlast the instructor's correction of the code, unless it brings other answers."""
    original = shown.original
    if not (original and sheet.work == original.id and original.answers == shown.answers):
        return sheet
    entries = [
        replace(entry, line=entry.line and original.listing.line_in(shown.listing, entry.line))
        for entry in sheet.entries
    ]
    return replace(sheet, work=shown.id, entries=entries)
