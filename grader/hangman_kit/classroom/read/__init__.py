"""Step 1: reading the download, and the instructor's files that the output folder remembers."""

import csv
import io
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import MEGABYTE, read_bytes, read_text, write_atomic
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.classroom.read import canvas, moodle
from hangman_kit.classroom.read.downloads import read_download
from hangman_kit.classroom.read.members import ClassMember, assign_decisions, class_members
from hangman_kit.classroom.read.policy import Maximum, Policy, read_policy, template
from hangman_kit.classroom.read.roster import (
    Gradebook,
    Roster,
    header_fit,
    parse_roster,
    plain_words,
    system_of,
)
from hangman_kit.classroom.store import GRADES, POLICY, STATE_FOLDER, Store, open_store
from hangman_kit.classroom.tables import figure, parse_table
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


@dataclass(frozen=True)
class Inputs:
    """What the instructor's files say, and where each was found."""

    roster: Roster | None
    gradebook: Gradebook | None
    policy: Policy
    paths: dict[str, Path]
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
    settings = course.settings
    warnings = tuple(_check_the_store(options, folder, store, course))
    earlier: dict[str, str] = store.memo("options") or {}
    given = {"roster": options.roster, "gradebook": options.gradebook, "policy": options.policy}
    paths = {kind: Path(earlier[kind]) for kind in given if kind in earlier}
    paths |= {kind: path for kind, path in given.items() if path}
    paths = {kind: path for kind, path in paths.items() if path != FORGET}
    memo = {kind: str(path.absolute()) for kind, path in paths.items()}
    if column := options.column or (None if options.gradebook else earlier.get("column")):
        memo["column"] = column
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
        write_atomic(paths["policy"], template(settings))
    policy = read_policy(paths["policy"], settings)

    for kind, copy in copies.items():
        write_atomic(copy, data[kind])
    store.keep_memo("options", memo)
    return Inputs(roster, gradebook, policy, paths, warnings)


def _check_the_store(options: Options, folder: Path, store: Store, course: Course) -> Iterator[str]:
    """Warn of damage, and stop where a run without the earlier options would move marks."""
    if store.memo("options") is None and (folder / GRADES).exists():
        lost = f"{folder / STATE_FOLDER}: has lost the options and the scores of earlier runs."
        if options == Options() and course.files == KIT:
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


def settle_maximum(
    policy: Policy, settings: Settings, members: Sequence[ClassMember], folder: Path, store: Store
) -> Maximum:
    """Take the policy's `out_of`, else what the first release made it, else the automatic one."""
    automatic, written = settings.max_score, settings.written_points
    if (earlier := store.memo("maximum")) is None:
        counted_written = written and _first_release_added_written_points(members, folder, store)
        inherited = automatic + written if counted_written else None
        earlier = {"inherited": inherited, "points": inherited}
        store.keep_memo("maximum", earlier)
    chosen = policy.out_of or earlier["inherited"]
    points, warnings = chosen or automatic, []
    if chosen and not policy.out_of:
        warnings.append(
            f"The marks stay out of {figure(points)}. An earlier kit added the written points to "
            "everybody's maximum because somebody had `points`, which this one never does. "
            f"Put `out_of: {figure(points)}` in the policy to confirm it, or "
            f"`out_of: {figure(automatic)}` to count the automatic points alone."
        )
    if earlier["points"] not in (None, points):
        warnings.append(
            f"Every mark is now out of {figure(points)}, in place of {figure(earlier['points'])}."
        )
    return Maximum(points, points > automatic if chosen else written > 0, tuple(warnings))


def remember_maximum(maximum: Maximum, store: Store) -> None:
    """Keep it once a run is complete, so that the next can report a change."""
    store.keep_memo("maximum", store.memo("maximum") | {"points": maximum.points})


def _first_release_added_written_points(
    members: Sequence[ClassMember], folder: Path, store: Store
) -> bool:
    """Go by its own table, since the policy may have gained its first `points` since."""
    text = read_text(folder / GRADES, 100 * MEGABYTE) if (folder / GRADES).is_file() else ""
    table = csv.DictReader(io.StringIO(text))
    columns = table.fieldnames or ()
    if "manual_points" in columns and "out_of" not in columns:
        return any((row["manual_points"] or "")[:1].isdigit() for row in table)
    was_graded = "out_of" not in columns and store.memo("scores") is not None
    return was_graded and any(member.decision.points > 0 for member in members)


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
        times = moodle.WorksheetTimes(gradebook)
        members = [_with_times(member, times) for member in members]
        warnings += times.warnings()
    if any(member.submission is None for member in members):
        members = list(map(_with_doubt_about_the_name, members))
    notes = list(_notes(members, download.set_aside))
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


def _notes(members: Sequence[ClassMember], set_aside: Sequence[str]) -> Iterator[str]:
    if groups := {member.group for member in members} - {""}:
        yield f"Each member of a group has the group's work. Groups: {len(groups):,}."
    if extended := sum(bool(each.submission and each.submission.extension) for each in members):
        yield f"Moodle's own extensions count. Students who have one: {extended:,}."
    if set_aside:
        yield f"Set aside as no student's work: {', '.join(set_aside)}."
