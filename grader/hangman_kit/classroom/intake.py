"""The way in: from a download and the instructor's files to the students who are to be graded."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hangman_kit.classroom.inputs import Inputs
from hangman_kit.classroom.lms.downloads import read_download
from hangman_kit.classroom.lms.moodle import WorksheetTimes
from hangman_kit.classroom.members import ClassMember, assign_decisions, class_members
from hangman_kit.classroom.policy import Policy
from hangman_kit.classroom.roster.students import plain_words

GIVE_THE_GROUPS = "If it is a group's work, give a --roster that has a column `group`."


@dataclass(frozen=True)
class Intake:
    """A class that is ready to be graded. `system` is empty for a plain folder."""

    system: str
    members: Sequence[ClassMember]
    notes: Sequence[str]
    warnings: Sequence[str]


def read_class(path: Path, inputs: Inputs, skip: Collection[Path]) -> Intake:
    """List the class in the download at `path`, leaving out the files and folders in `skip`."""
    download = read_download(path, [*skip, *inputs.paths.values()])
    gradebook = inputs.gradebook
    members = class_members(download, inputs.roster, gradebook.roster if gradebook else None)
    members, warnings = assign_decisions(members, inputs.policy.decisions)
    if gradebook and gradebook.roster.system == download.system == "Moodle":
        times = WorksheetTimes(gradebook)
        members = [_with_times(member, times, inputs.policy) for member in members]
        warnings += times.warnings()
    if any(member.submission is None for member in members):
        members = list(map(_with_doubt_about_the_name, members))
    notes = list(_notes(members, download.set_aside))
    return Intake(download.system, members, notes, [*inputs.warnings, *warnings])


def _with_times(member: ClassMember, times: WorksheetTimes, policy: Policy) -> ClassMember:
    """Add the time of the work, and Moodle's extension unless the policy's deadline is later."""
    if not (member.submission and member.in_gradebook):
        return member
    submission, decision = times.add_to(member.submission, member.in_gradebook), member.decision
    if submission.extension and (due := policy.due(decision)):
        decision = replace(decision, extension=max(due, policy.zoned(submission.extension, due)))
    return replace(member, submission=submission, decision=decision)


def _with_doubt_about_the_name(member: ClassMember) -> ClassMember:
    """Flag work that has a student's number but another name, as a group's work has."""
    sender, listed = member.student, member.listed
    if not (member.submission and listed and sender.system in ("Canvas", "Moodle")):
        return member
    # Moodle may add a login or a middle name, and hides all names for blind marking.
    shares_a_word = set(plain_words(sender.name)) & set(plain_words(listed.name))
    if sender.name_keys & listed.name_keys or (sender.system == "Moodle" and shares_a_word):
        return member
    doubt = f"This has the number of {listed.name}, but is named {sender.name}. {GIVE_THE_GROUPS}"
    submission = replace(member.submission, doubts=(*member.submission.doubts, doubt))
    return replace(member, submission=submission)


def _notes(members: Sequence[ClassMember], set_aside: Sequence[str]) -> Iterator[str]:
    if groups := {member.group for member in members} - {""}:
        yield f"Each member of a group has the group's work. Groups: {len(groups):,}."
    if extended := sum(bool(each.submission and each.submission.extension) for each in members):
        yield f"Moodle's own extensions count. Students who have one: {extended:,}."
    if set_aside:
        yield f"Set aside as no student's work: {', '.join(set_aside)}."
