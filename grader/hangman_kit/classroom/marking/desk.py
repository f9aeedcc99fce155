"""One run's marking by hand: the marks that have come in, and the work that goes out."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from hangman_kit.classroom.marking.dealing import deal
from hangman_kit.classroom.marking.exhibits import pseudonym, team
from hangman_kit.classroom.marking.rubric import ManualRubric
from hangman_kit.classroom.marking.settling import HandMarks, settle
from hangman_kit.classroom.marking.sheets import Sheet, read_sheets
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
        self._sheets: dict[str, list[Sheet]] = defaultdict(list)
        sheets, self.warnings = read_sheets(folder, rubric)
        directory = Directory(members if sheets else ())
        unnamed = {pseudonym(member).casefold(): [member] for member in members}
        for sheet in sheets:
            found = unnamed.get(sheet.student.casefold()) or directory.find(sheet.student)
            if len(found) == 1:
                self._sheets[found[0].label].append(sheet)
            else:
                self.warnings.append(_not_counted(sheet, found, members))

    def marks_for(self, member: ClassMember, work: str) -> HandMarks:
        """Settle a student's marks. `work` is the id of what they have handed in now."""
        sheets = [
            replace(sheet, work=sheet.work or self.work_behind(member, sheet.entries, work))
            for sheet in self._sheets.get(member.label, ())
        ]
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
        self._store.keep_memo("marked-work", self._first_seen)


def _not_counted(sheet: Sheet, found: list[ClassMember], members: Sequence[ClassMember]) -> str:
    start = f"{sheet.where}, was not counted:"
    if not sheet.student:
        return f"{start} it names no student. Name one in every row."
    if found:
        choices = " or ".join(member.label for member in found[:5])
        return f"{start} {sheet.student} matches several students. Write {choices}."
    close = get_close_matches(sheet.student, [member.label for member in members], n=1)
    advice = f" Did you mean {close[0]}?" if close else ""
    return f"{start} {sheet.student} matches no student.{advice}"
