"""The instructor's own files, which an output folder remembers from one run to the next."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import MEGABYTE, read_bytes, write_atomic
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.classroom.lms import canvas, moodle
from hangman_kit.classroom.lms.gradebook import Gradebook
from hangman_kit.classroom.output import GRADES, POLICY
from hangman_kit.classroom.policy import Policy, read_policy, template
from hangman_kit.classroom.roster.reading import Roster, header_fit, parse_roster, system_of
from hangman_kit.classroom.store import STATE_FOLDER, Store, open_store
from hangman_kit.classroom.tables import parse_table
from hangman_kit.course.loading import Course, load_course

MAX_TABLE_BYTES = 20 * MEGABYTE
FORGET = Path("none")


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
