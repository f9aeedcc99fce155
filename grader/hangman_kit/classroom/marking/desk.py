"""One run's marking by hand: the marks that have come in, and the work that goes out."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from hangman_kit.classroom.hand_marks.rubric import ManualRubric
from hangman_kit.classroom.hand_marks.settling import HandMarks, settle
from hangman_kit.classroom.hand_marks.sheets import Sheet, read_sheets
from hangman_kit.classroom.marking.dealing import deal
from hangman_kit.classroom.marking.exhibits import NO_WORK, Exhibit, pseudonym, team
from hangman_kit.classroom.marks import Mark
from hangman_kit.classroom.members import ClassMember, Directory
from hangman_kit.classroom.store import Store


class Desk:
    """Gives each student their sheets, and remembers what work each sheet was about."""

    def __init__(
        self, folder: Path, rubric: ManualRubric, members: Sequence[ClassMember], store: Store
    ) -> None:
        self.rubric, self._store = rubric, store
        self._first_seen: dict[str, str] = store.memo("marked-work") or {}
        self._handed_out: dict[str, str] = store.memo("handed-out") or {}
        self._sheets: dict[str, list[Sheet]] = defaultdict(list)
        sheets, self.warnings = read_sheets(folder, rubric, _identifier(members))
        for sheet in sheets:
            self._sheets[sheet.student].append(sheet)

    def marks_for(self, member: ClassMember, exhibit: Exhibit | None) -> HandMarks:
        """Settle a student's marks. `exhibit` is the work that is graded now."""
        work = exhibit.id if exhibit else NO_WORK
        # A new spreadsheet does not name its work, which must be what the last run handed out.
        handed_out = self._handed_out.pop(pseudonym(member), work)
        seen = work if member.decision.corrected else handed_out
        if work != NO_WORK:
            self._handed_out[pseudonym(member)] = work
        sheets = [
            replace(sheet, work=sheet.work or self.work_behind(member, sheet.entries, seen))
            for sheet in self._sheets.get(member.label, ())
        ]
        if exhibit:
            sheets = [_carried_over(sheet, exhibit) for sheet in sheets]
        return settle(sheets, self.rubric, work)

    def work_behind(self, member: ClassMember, judgement: object, work: str) -> str:
        """Return the work that stood when a judgement of it was first seen."""
        key = hashlib.sha256(ascii((pseudonym(member), judgement)).encode()).hexdigest()[:20]
        return self._first_seen.setdefault(key, work)

    def deal(self, marks: Sequence[Mark], markers: Sequence[str]) -> dict[str, str]:
        """Return a marker for each `team`. New markers mean a new deal of what is unmarked."""
        earlier = self._store.memo("deal") or {}
        stands = earlier.get("markers") == sorted(markers)
        begun: dict[str, list[str]] = defaultdict(list)
        for mark in marks:
            begun[team(mark.member)] += [each.marker for each in mark.hand.sheets if each.entries]
        dealt = deal(begun, markers, earlier["dealt"] if stands else {})
        self._store.keep_memo("deal", {"markers": sorted(markers), "dealt": dealt})
        return dealt

    def close(self) -> None:
        self._store.keep_memo("handed-out", self._handed_out)
        self._store.keep_memo("marked-work", self._first_seen)


def _carried_over(sheet: Sheet, exhibit: Exhibit) -> Sheet:
    """Marks outlast the instructor's correction of the code, unless it brings other answers."""
    original = exhibit.original
    if not (original and sheet.work == original.id and original.answers == exhibit.answers):
        return sheet
    entries = [
        replace(entry, line=entry.line and original.listing.line_in(exhibit.listing, entry.line))
        for entry in sheet.entries
    ]
    return replace(sheet, work=exhibit.id, entries=entries)


def _identifier(members: Sequence[ClassMember]) -> Callable[[str], str]:
    """Return a function from a student's name, id or pseudonym to their label."""
    directory = Directory(members)
    unnamed = {pseudonym(member).casefold(): [member] for member in members}

    def identify(text: str) -> str:
        found = unnamed.get(text.casefold()) or directory.find(text)
        if len(found) != 1:
            raise LookupError(directory.why_unclear(text) if text else "it names no student.")
        return found[0].label

    return identify
