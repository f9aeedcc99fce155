"""The class as the grader sees it: each student with their work, roster entry and decision."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from hangman_kit.base.errors import KitError
from hangman_kit.classroom.read.downloads import Download
from hangman_kit.classroom.read.policy import Decision
from hangman_kit.classroom.read.roster import (
    Roster,
    RosterGroups,
    Student,
    file_names,
    labels,
    match,
    plain_id,
    tidy,
)
from hangman_kit.classroom.read.submissions import Submission
from hangman_kit.classroom.store import digest_of

NO_DECISION = Decision()
TEST_STUDENT = ("Student, Test", "Test Student")  # Canvas adds one for its student view


@dataclass(frozen=True)
class ClassMember:
    """One student of the class, who has one row in the grades."""

    label: str  # different for each student
    stem: str  # of the student's feedback page and code
    student: Student
    submission: Submission | None  # None: missing
    listed: Student | None  # the roster's entry
    is_stranger: bool  # there is a roster, and no single entry of it fits
    decision: Decision = NO_DECISION
    in_gradebook: Student | None = None  # the gradebook's entry
    is_excused: bool = False  # by the gradebook

    @property
    def title(self) -> str:
        """The label, or the roster's spelling with the id where that reads better."""
        if self.listed is None or self.listed.name in (self.student.name, self.listed.id):
            return self.label
        return f"{self.listed.name} ({self.student.id or self.label})"

    @property
    def group(self) -> str:
        """The group whose work this student shares, if any."""
        return self.submission.group if self.submission else ""

    @property
    def section(self) -> str:
        return next(
            (one.section for one in (self.listed, self.in_gradebook) if one and one.section), ""
        )

    @property
    def key(self) -> str:
        """What this student is remembered by from one run to the next."""
        return f"{self.student.name}\n{self.student.id or self.label}"

    @property
    def pseudonym(self) -> str:
        """What this student is called while names are hidden."""
        return f"Student {digest_of(self.key, 8).upper()}"

    @property
    def team(self) -> str:
        """A name that only the members of one group share, since their work is marked once."""
        return f"Group {digest_of(self.group, 8)}" if self.group else self.pseudonym


def class_members(
    download: Download, roster: Roster | None, gradebook: Roster | None = None
) -> list[ClassMember]:
    """Return everyone who handed in work, then each student of the roster who did not."""
    listed = roster.students if roster else ()
    lists = (each.students for each in (roster, gradebook) if each and each.has_groups)
    submissions = list(_share_group_work(download, RosterGroups(next(lists, ()))))
    senders = [submission.student for submission in submissions]
    pairs = match(senders, roster) if roster else {}
    missing = [listed[at] for at in sorted(set(range(len(listed))) - set(pairs.values()))]
    missing = [student for student in missing if student.name not in TEST_STUDENT]
    everyone = senders + missing
    work = [*submissions, *[None] * len(missing)]
    entries = [listed[pairs[at]] if at in pairs else None for at in range(len(senders))] + missing
    members = [
        ClassMember(label, stem, student, submission, entry, is_stranger=bool(roster and not entry))
        for label, stem, student, submission, entry in zip(
            labels(everyone), file_names(everyone), everyone, work, entries, strict=True
        )
    ]
    if gradebook is None or gradebook is roster:
        return [replace(each, in_gradebook=each.listed if gradebook else None) for each in members]
    rows = match([_all_names_of(member) for member in members], gradebook)
    return [
        replace(member, in_gradebook=gradebook.students[rows[at]]) if at in rows else member
        for at, member in enumerate(members)
    ]


def _share_group_work(download: Download, groups: RosterGroups) -> Iterator[Submission]:
    for submission in download.submissions:
        if members := groups.members_of(submission.student):
            yield from (replace(submission, student=one, group=one.group) for one in members)
        else:
            yield submission


def _all_names_of(member: ClassMember) -> Student:
    """Add what the roster knows, since the gradebook may go by a name or a login from there."""
    student, listed = member.student, member.listed or member.student
    name = student.name if listed.name == listed.id else listed.name
    aliases = (student.name, *student.aliases, listed.id, *listed.aliases)
    return replace(student, name=name, aliases=aliases)


def assign_decisions(
    members: Sequence[ClassMember], decisions: Sequence[Decision]
) -> tuple[list[ClassMember], list[str]]:
    """Give each decision to its student, and return a warning for each that fits no single one."""
    directory = Directory(members if decisions else ())
    decided, warnings = {member.label: member for member in members}, []
    for decision in decisions:
        found = directory.find(decision.student)
        if len(found) != 1:
            cause = directory.why_unclear(decision.student)
            warnings.append(f"{decision.where}: {cause} The entry was not applied.")
            continue
        member = decided[found[0].label]
        if member.decision is not NO_DECISION:
            raise KitError(
                f"{decision.where}: {decision.student} and {member.decision.student} "
                "are the same student. Join the two entries."
            )
        decided[member.label] = replace(member, decision=decision)
    return list(decided.values()), warnings


class Directory:
    """Finds students by label, name, id, login or email address."""

    def __init__(self, members: Sequence[ClassMember]) -> None:
        self._members = members
        self._by_label: dict[str, set[int]] = defaultdict(set)
        self._by_key: dict[str, set[int]] = defaultdict(set)
        for at, member in enumerate(members):
            for label in (member.label, member.title):
                self._by_label[label.casefold()].add(at)
            for student in filter(None, (member.student, member.listed)):
                for key in student.id_keys | student.name_keys:
                    self._by_key[key].add(at)

    def find(self, text: str) -> list[ClassMember]:
        """Return everyone whom the text fits. A label as in grades.csv wins over the rest."""
        text = tidy(text)
        spelled = Student(text, plain_id(text))
        keys = {text.casefold()} if "@" in text else spelled.id_keys | spelled.name_keys
        others = {at for key in keys for at in self._by_key.get(key, ())}
        return [self._members[at] for at in sorted(self._by_label.get(text.casefold(), others))]

    def why_unclear(self, text: str) -> str:
        """Say why the text names no single student, and what to write in its place."""
        if found := self.find(text):
            choices = " or ".join(member.label for member in found[:5])
            return f"{tidy(text)} matches several students. Write {choices}."
        close = get_close_matches(text, [member.label for member in self._members], n=1)
        advice = f" Did you mean {close[0]}?" if close else ""
        return f"{tidy(text)} matches no student.{advice}"
