"""Step 1: reading the download, and the instructor's files that the output folder remembers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import MEGABYTE, read_bytes, write_atomic
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.classroom.read import canvas, moodle
from hangman_kit.classroom.read.downloads import read_download
from hangman_kit.classroom.read.members import ClassMember, assign_decisions, class_members
from hangman_kit.classroom.read.policy import Policy, read_policy, template
from hangman_kit.classroom.read.roster import (
    Gradebook,
    Roster,
    header_fit,
    parse_roster,
    plain_words,
    system_of,
)
from hangman_kit.classroom.store import GRADES, POLICY, STATE_FOLDER, Store, open_store
from hangman_kit.classroom.tables import parse_table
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


@dataclass(frozen=True)
class Inputs:
    """What the instructor's files say, and where each was found."""

    roster: Roster | None
    gradebook: Gradebook | None
    policy: Policy
    paths: dict[str, Path]
    parts: str
    settings: Settings  # at a checkpoint, with only its parts
    warnings: tuple[str, ...] = ()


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
    warnings = tuple(_check_the_store(options, folder, store, course))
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
    if unknown := [name for name in wanted or [repr(parts)] if name not in known]:
        raise KitError(f"--parts: there is no part {unknown[0]}. The parts are {', '.join(known)}.")
    chosen = tuple(part for part in settings.parts if part.id in wanted)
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


def parse_gradebook(data: bytes, path: Path, title: str, column: str | None) -> Gradebook:
    """Read an export, and find the column for the assignment `title` unless it is given."""
    table = parse_table(data, path, header_fit)
    if table is None or not (system := system_of(table)):
        raise KitError(
            f"{path}: is neither a Canvas gradebook (Student first, then ID and Section) nor a "
            "Moodle worksheet (Identifier first, then Grade). "
            "Give any other list of students as --roster."
        )
    if system == "Canvas":
        return canvas.read_gradebook(table, title, column)
    return moodle.read_worksheet(table, column)


@dataclass(frozen=True)
class Intake:
    """A class that is ready to be graded. `system` is empty for a plain folder."""

    system: str
    members: Sequence[ClassMember]
    notes: Sequence[str]
    warnings: Sequence[str]


def read_class(path: Path, inputs: Inputs, folder: Path) -> Intake:
    """List the class in the download at `path`. The instructor's own files are no part of it."""
    download = read_download(path, [folder, *inputs.policy.paths, *inputs.paths.values()])
    gradebook = inputs.gradebook
    members = class_members(download, inputs.roster, gradebook.roster if gradebook else None)
    members, warnings = assign_decisions(members, inputs.policy.decisions)
    notes = []
    if inputs.parts != "all":
        notes.append(f"Only these parts count, until you give --parts all: {inputs.parts}.")
    if gradebook:
        members = [replace(one, is_excused=gradebook.excuses(one.in_gradebook)) for one in members]
    if gradebook and gradebook.roster.system == download.system == "Moodle":
        times = moodle.WorksheetTimes(gradebook)
        members = [_with_times(member, times) for member in members]
        warnings += times.warnings()
    if any(member.submission is None for member in members):
        members = list(map(_with_doubt_about_the_name, members))
    if groups := {member.group for member in members} - {""}:
        notes.append(f"Each member of a group has the group's work. Groups: {len(groups):,}.")
    if download.set_aside:
        notes.append(f"Set aside as no student's work: {', '.join(download.set_aside)}.")
    return Intake(download.system, members, notes, [*inputs.warnings, *warnings])


def _with_times(member: ClassMember, times: moodle.WorksheetTimes) -> ClassMember:
    if not (member.submission and member.in_gradebook):
        return member
    return replace(member, submission=times.add_to(member.submission, member.in_gradebook))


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
