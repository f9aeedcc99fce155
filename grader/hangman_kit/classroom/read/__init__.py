"""Step 1: the instructor's files, and the class: each student's work, roster entry and decision."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import zip_longest
from pathlib import Path

from hangman_kit.base.files import MEGABYTE, read_bytes, write_atomic
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.base.messages import KitError
from hangman_kit.classroom.read.canvas_and_moodle import Gradebook, WorksheetTimes, parse_gradebook
from hangman_kit.classroom.read.downloads import Download
from hangman_kit.classroom.read.policy import Decision, Policy, read_policy, template
from hangman_kit.classroom.read.roster import (
    Roster,
    RosterGroups,
    Student,
    file_names,
    labels,
    letters_of,
    match,
    parse_roster,
    plain_id,
    plain_words,
    tidy,
)
from hangman_kit.classroom.read.submissions import Submission
from hangman_kit.classroom.store import GRADES, POLICY, STATE_FOLDER, Store, digest_of, open_store
from hangman_kit.course.loading import Course, load_course
from hangman_kit.spec.settings import Settings

MAX_TABLE_BYTES = 20 * MEGABYTE
FORGET = Path("none")
GIVE_THE_GROUPS = "If it is a group's work, give a --roster that has a column `group`."


@dataclass(frozen=True)
class Options:
    """None keeps what the last run was given, and the path `none` forgets it."""

    roster: Path | None = None
    gradebook: Path | None = None
    column: str | None = None
    policy: Path | None = None
    parts: str | None = None  # the ids that count, with commas between them, or `all`
    regrade: bool = False  # never remembered


@dataclass
class Inputs:
    """What the instructor's files say, where each was found, and what is amiss."""

    roster: Roster | None
    gradebook: Gradebook | None
    policy: Policy
    paths: dict[str, Path]
    parts: str
    settings: Settings  # at a checkpoint, with only its parts
    warnings: list[str]


def course_for(folder: Path, given: Path | None) -> Course:
    """Load the course that is given, else the one that an output folder was graded with."""
    if given or not (folder / STATE_FOLDER).is_dir():
        return load_course(None if given == FORGET else given)
    with open_store(folder) as store:
        earlier = (store.memo("options") or {}).get("course")
    if earlier and not CourseFiles(Path(earlier)).settings.is_file():
        raise KitError(
            f"{folder}: was graded with the course in {earlier}, which is no longer there. "
            "Give its new place as --course."
        )
    return load_course(Path(earlier) if earlier else None)


def read_inputs(options: Options, folder: Path, store: Store, course: Course) -> Inputs:
    """Read the files, and remember them only once all have proved usable."""
    warnings = list(_check_the_store(options, folder, store, course))
    earlier: dict[str, str] = store.memo("options") or {}
    given = {"roster": options.roster, "gradebook": options.gradebook, "policy": options.policy}
    paths = {kind: Path(earlier[kind]) for kind in given if kind in earlier}
    paths |= {kind: path for kind, path in given.items() if path}
    paths = {kind: path for kind, path in paths.items() if path != FORGET}
    memo = {kind: str(path.absolute()) for kind, path in paths.items()}
    if column := options.column or (None if options.gradebook else earlier.get("column")):
        memo["column"] = column
    memo["parts"] = options.parts or earlier.get("parts", "all")
    settings = at_checkpoint(course.settings, memo["parts"])
    if course.files != KIT:  # the kit's own moves with each installation
        memo["course"] = str(course.files.root)

    # A download folder gets tidied, so a table that has gone is read from its copy.
    copies = {kind: folder / STATE_FOLDER / f"{kind}.csv" for kind in paths if kind != "policy"}
    paths |= {kind: to for kind, to in copies.items() if not (given[kind] or paths[kind].exists())}
    data = {kind: read_bytes(paths[kind], MAX_TABLE_BYTES) for kind in copies}
    roster = gradebook = None
    if "gradebook" in data:
        gradebook = parse_gradebook(data["gradebook"], paths["gradebook"], settings.title, column)
        roster = gradebook.roster
    if "roster" in data:
        roster = parse_roster(data["roster"], paths["roster"])
    if "policy" not in paths and not paths.setdefault("policy", folder / POLICY).exists():
        write_atomic(paths["policy"], template(course.settings))
    policy = read_policy(paths["policy"], settings)
    if settings != course.settings:
        policy = replace(policy, out_of=settings.max_score)

    for kind, copy in copies.items():
        write_atomic(copy, data[kind])
    store.keep_memo("options", memo)
    return Inputs(roster, gradebook, policy, paths, memo["parts"], settings, warnings)


def at_checkpoint(settings: Settings, parts: str) -> Settings:
    """Return the settings with only these parts, and without the written questions."""
    if parts == "all":
        return settings
    wanted, known = re.findall(r"[^,\s]+", parts), [part.id for part in settings.parts]
    names = {name for part in settings.parts for name in part.spellings}
    if unknown := [name for name in wanted or [repr(parts)] if name not in names]:
        raise KitError(f"--parts: there is no part {unknown[0]}. The parts are {', '.join(known)}.")
    chosen = tuple(part for part in settings.parts if part.spellings.intersection(wanted))
    return replace(settings, parts=chosen, written_points=0)


def _check_the_store(options: Options, folder: Path, store: Store, course: Course) -> Iterator[str]:
    """Warn of damage, and stop where a run without the earlier options would move marks."""
    if store.memo("options") is None and (folder / GRADES).exists():
        lost = f"{folder / STATE_FOLDER}: has lost the options and the scores of earlier runs."
        if replace(options, regrade=False) == Options() and course.files == KIT:
            raise KitError(
                f"{lost} Give again all that you used of --course, --roster, --gradebook, "
                "--column and --policy. If you used none of them, give --policy none."
            )
        yield f"{lost} Only this run's options count, and scores that moved cannot be listed."
    elif store.was_damaged:
        yield f"{folder / STATE_FOLDER}: its results were damaged, so everyone was graded again."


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
        entries = filter(None, (self.listed, self.in_gradebook))
        return next((one.section for one in entries if one.section), "")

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
    groups, senders, work = RosterGroups(next(lists, ())), [], []
    for sent in download.submissions:
        sharers = groups.members_of(sent.student)
        senders += sharers or [sent.student]
        work += [replace(sent, group=one.group) for one in sharers] or [sent]
    pairs = match(senders, roster) if roster else {}
    missing = [listed[at] for at in sorted(set(range(len(listed))) - set(pairs.values()))]
    missing = [student for student in missing if student.name not in TEST_STUDENT]
    everyone = senders + missing
    entries = [listed[pairs[at]] if at in pairs else None for at in range(len(senders))] + missing
    columns = labels(everyone), file_names(everyone), everyone, work, entries
    members = [
        ClassMember(label, stem, student, submission, entry, is_stranger=bool(roster and not entry))
        for label, stem, student, submission, entry in zip_longest(*columns)
    ]
    if gradebook is None or gradebook is roster:
        return [replace(each, in_gradebook=each.listed if gradebook else None) for each in members]
    rows = match([_all_names_of(member) for member in members], gradebook)
    return [
        replace(member, in_gradebook=gradebook.students[rows[at]]) if at in rows else member
        for at, member in enumerate(members)
    ]


def _all_names_of(member: ClassMember) -> Student:
    """Add what the roster knows, since the gradebook may go by a name or a login from there."""
    student, listed = member.student, member.listed or member.student
    name = student.name if listed.name == listed.id else listed.name
    aliases = (student.name, *student.aliases, listed.id, *listed.aliases)
    return replace(student, name=name, aliases=aliases)


def _with_decisions(
    members: Sequence[ClassMember], decisions: Sequence[Decision], warnings: list[str]
) -> list[ClassMember]:
    """Give each decision to its student or group, and add a warning for each that fits none."""
    directory = Directory(members if decisions else ())
    decided = {member.label: member for member in members}
    for decision in decisions:
        found = directory.find(decision.student)
        found = found if len(found) == 1 else directory.group(decision.student)
        if not found:
            cause = directory.why_unclear(decision.student)
            warnings.append(f"{decision.where}: {cause} The entry was not applied.")
        for member in (decided[one.label] for one in found):
            decided[member.label] = replace(member, decision=_joined(member.decision, decision))
    return list(decided.values())


def _joined(first: Decision, second: Decision) -> Decision:
    """Join two entries that reach one student, such as their own and their group's."""
    one, other = (
        {key: value for key, value in vars(each).items() if value != getattr(NO_DECISION, key)}
        for each in (first, second)
    )
    both = one.keys() & other.keys() - {"student", "where", "reason"}
    if both or {"points", "score"} <= {*one, *other}:
        raise KitError(
            f"{second.where}: {second.student} and {first.student} reach the same student, "
            f"and both decide the {min(both, default='score')}. Keep one."
        )
    return replace(Decision(**one | other), reason=f"{first.reason} {second.reason}".strip())


class Directory:
    """Finds students by label, name, id, login or email address."""

    def __init__(self, members: Sequence[ClassMember]) -> None:
        self._members = members
        self._by_label: dict[str, set[int]] = defaultdict(set)
        self._by_key: dict[str, set[int]] = defaultdict(set)
        self._groups: dict[str, list[ClassMember]] = defaultdict(list)
        for at, member in enumerate(members):
            for name in {member.group.casefold(), letters_of(member.group)} - {""}:
                self._groups[name].append(member)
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

    def group(self, text: str) -> list[ClassMember]:
        """Return the members of the one group that the text names, unless a student is so named."""
        found = self._groups[tidy(text).casefold()] or self._groups[letters_of(text)]
        return found if len({one.group for one in found}) == 1 and not self.find(text) else []

    def why_unclear(self, text: str) -> str:
        """Say why the text names no single student, and what to write in its place."""
        if found := self.find(text):
            choices = " or ".join(member.label for member in found[:5])
            return f"{tidy(text)} matches several students. Write {choices}."
        close = get_close_matches(text, [member.label for member in self._members], n=1)
        advice = f" Did you mean {close[0]}?" if close else ""
        return f"{tidy(text)} matches no student.{advice}"


def read_class(download: Download, inputs: Inputs) -> list[ClassMember]:
    """List the class, and add to the warnings of `inputs`."""
    gradebook = inputs.gradebook
    members = class_members(download, inputs.roster, gradebook.roster if gradebook else None)
    members = _with_decisions(members, inputs.policy.decisions, inputs.warnings)
    if gradebook:
        members = [replace(one, is_excused=gradebook.excuses(one.in_gradebook)) for one in members]
    if gradebook and gradebook.roster.system == download.system == "Moodle":
        times = WorksheetTimes(gradebook)
        for at, member in enumerate(members):
            if member.submission and member.in_gradebook:
                timed = times.add_to(member.submission, member.in_gradebook)
                members[at] = replace(member, submission=timed)
        inputs.warnings += times.warnings()
    if any(member.submission is None for member in members):
        members = list(map(_with_doubt_about_the_name, members))
    return members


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
