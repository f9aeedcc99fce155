"""The class as the grader sees it: each student with their work, roster entry and decision."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from hangman_kit.base.errors import KitError
from hangman_kit.classroom.downloads import Download
from hangman_kit.classroom.matching import match
from hangman_kit.classroom.policy import Decision
from hangman_kit.classroom.roster import Roster
from hangman_kit.classroom.students import Student, file_names, labels, tidy
from hangman_kit.classroom.submissions import Submission

NO_DECISION = Decision()
TEST_STUDENT = ("Student, Test", "Test Student")  # Canvas adds one for its student view


@dataclass(frozen=True)
class Seat:
    """One row of the grades."""

    label: str  # different for each student
    stem: str  # of the student's feedback page and code
    student: Student
    submission: Submission | None  # None: missing
    listed: Student | None  # the roster's entry
    is_stranger: bool  # there is a roster, and no single entry of it fits
    decision: Decision = NO_DECISION

    @property
    def title(self) -> str:
        """The label, or the roster's spelling with the id where that reads better."""
        if self.listed is None or self.listed.name in (self.student.name, self.listed.id):
            return self.label
        return f"{self.listed.name} ({self.student.id or self.label})"


def seat_class(download: Download, roster: Roster | None) -> list[Seat]:
    """Return a seat for each submission, then one for each listed student without any."""
    listed = roster.students if roster else ()
    submissions = list(_share_group_work(download, listed))
    senders = [submission.student for submission in submissions]
    pairs = match(senders, download.system, roster) if roster else {}
    missing = [listed[at] for at in sorted(set(range(len(listed))) - set(pairs.values()))]
    missing = [student for student in missing if student.name not in TEST_STUDENT]
    everyone = senders + missing
    work = [*submissions, *[None] * len(missing)]
    entries = [listed[pairs[at]] if at in pairs else None for at in range(len(senders))] + missing
    return [
        Seat(label, stem, student, submission, entry, is_stranger=bool(roster and not entry))
        for label, stem, student, submission, entry in zip(
            labels(everyone), file_names(everyone), everyone, work, entries, strict=True
        )
    ]


def _share_group_work(download: Download, listed: Sequence[Student]) -> Iterator[Submission]:
    """Moodle names a group's work after the group, whose number is no student's."""
    groups = defaultdict(list)
    for student in listed if download.system == "Moodle" else ():
        groups[student.group.replace("_", " ")].append(student)
    for submission in download.submissions:
        members = groups.get(submission.student.name, [submission.student])
        yield from (replace(submission, student=member) for member in members)


def assign_decisions(
    seats: Sequence[Seat], decisions: Sequence[Decision]
) -> tuple[list[Seat], list[str]]:
    """Give each decision to its student, and return a warning for each that fits no single one."""
    places = _directory(seats) if decisions else {}
    decided, warnings = list(seats), []
    for decision in decisions:
        found = _look_up(tidy(decision.student), places)
        if len(found) != 1:
            warnings.append(_not_applied(decision, [seats[at] for at in sorted(found)], seats))
            continue
        seat = decided[at := found.pop()]
        if seat.decision is not NO_DECISION:
            raise KitError(
                f"{decision.where}: {decision.student} and {seat.decision.student} "
                "are the same student. Join the two entries."
            )
        decided[at] = replace(seat, decision=decision)
    return decided, warnings


def _directory(seats: Sequence[Seat]) -> dict[tuple[str, str], set[int]]:
    places = defaultdict(set)
    for at, seat in enumerate(seats):
        for label in (seat.label, seat.title):
            places["label", label.casefold()].add(at)
        for student in filter(None, (seat.student, seat.listed)):
            for key in student.id_keys | student.name_keys:
                places["other", key].add(at)
    return places


def _look_up(text: str, places: dict[tuple[str, str], set[int]]) -> set[int]:
    spelled = Student(text, text)
    keys = {text.casefold()} if "@" in text else spelled.id_keys | spelled.name_keys
    others = {at for key in keys for at in places.get(("other", key), ())}
    return set(places.get(("label", text.casefold()), others))


def _not_applied(decision: Decision, found: list[Seat], seats: Sequence[Seat]) -> str:
    start = f"{decision.where}: {tidy(decision.student)} matches"
    if found:
        choices = " or ".join(seat.label for seat in found[:5])
        return f"{start} several students, so the entry was not applied. Write {choices}."
    close = get_close_matches(decision.student, [seat.label for seat in seats], n=1)
    advice = f" Did you mean {close[0]}?" if close else ""
    return f"{start} no student, so the entry was not applied.{advice}"
