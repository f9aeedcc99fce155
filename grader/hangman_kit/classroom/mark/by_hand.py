"""From the entries about one student to the marks that count. What is in doubt is held back.

`pages/templates/marking_total.js` does the same in the browser, and a test compares the two.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from hangman_kit.classroom.read.hand_marks import ADJUSTMENT, REMOVED, ManualRubric, SheetEntry
from hangman_kit.classroom.read.members import ClassMember
from hangman_kit.classroom.read.policy import ARENA, INSTRUCTOR
from hangman_kit.classroom.read.work import NO_WORK, ShownWork
from hangman_kit.classroom.store import digest_of
from hangman_kit.classroom.tables import signed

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
                way = (
                    f", or put {works[0]} in a column `work` ({entry.sheet})" if entry.sheet else ""
                )
                marks.problems.append(
                    f"{entry.marker} marked work that has since been replaced, so those marks do "
                    f"not count. Confirm them on the marking page{way}."
                )
    order = [*rubric.sections, ""]
    marks.awards = sorted(
        _awards(agreed, rubric), key=lambda one: (order.index(one.section), one.line or 0)
    )
    marks.problems, marks.notes = (
        list(dict.fromkeys(each)) for each in (marks.problems, marks.notes)
    )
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
    if not entries or (entries[0].item == ADJUSTMENT and entries[0].points is None):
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
    remarks = dict.fromkeys(
        (one.comment, one.line) for view in others for one in view if one.comment
    )
    for entry in first:
        remarks.pop((entry.comment, entry.line), None)
    return [*first, *(SheetEntry(ADJUSTMENT, None, *remark) for remark in remarks)]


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
