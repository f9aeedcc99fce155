"""The checker as it is shipped: the grading half of the kit, with one course compiled into it."""

from importlib.metadata import distribution
from pathlib import Path

from hangman_kit.authoring.zipping import zipped
from hangman_kit.base.locations import PACKAGE
from hangman_kit.base.wordlists import SHIPPED
from hangman_kit.course.compiled import compiled_files
from hangman_kit.course.loading import Course
from hangman_kit.fronts import unpacker

DATA_FOLDER = "hangman_kit/_data"
FOLDERS = ("base", "spec", "submission", "run", "grading", "report", "fronts", "playing")
MODULES = (
    "__init__.py",
    "course/__init__.py",
    "course/compiled.py",
    "course/loading.py",
    "checking/__init__.py",  # notebooks of the first release import `check` from here
    "checking/fronts/*.py",
)
FOR_AUTHORS = ("base/yamlfile.py", "base/deny_list.py")
SMALL_LIST_BYTES = 10_000


def checker_files(course: Course, hidden: bool) -> dict[str, bytes]:
    """Return a folder from which `hangman_kit` can be imported with nothing installed.

    With `hidden`, it holds the hidden cases, and students must never see it.
    """
    patterns = (*MODULES, *(f"{folder}/**/*.py" for folder in FOLDERS))
    paths = {path for pattern in patterns for path in PACKAGE.glob(pattern)}
    paths -= {PACKAGE / name for name in FOR_AUTHORS}
    code = {path.relative_to(PACKAGE.parent).as_posix(): _read(path) for path in sorted(paths)}
    # The widget offers the small lists too.
    lists = [path for path in SHIPPED.glob("*.txt") if path.stat().st_size < SMALL_LIST_BYTES]
    data = {f"wordlists/{path.name}": _read(path) for path in [*lists, SHIPPED / "NOTICES.md"]}
    data |= compiled_files(course, hidden)
    return code | _library() | {f"{DATA_FOLDER}/{name}": data[name] for name in sorted(data)}


def packed_checker(course: Course) -> dict[str, bytes]:
    """Return the two files that give a student's folder its `hangman_kit`."""
    return {
        "hangman_kit.py": _read(Path(unpacker.__file__)),
        unpacker.ARCHIVE: zipped(checker_files(course, hidden=False)),
    }


def _library() -> dict[str, bytes]:
    """Return the pure-Python files of charset_normalizer, and its licence."""
    return {
        f"charset_normalizer/{file.name}": file.read_binary()
        for file in distribution("charset-normalizer").files or ()
        if file.name == "LICENSE" or (file.suffix == ".py" and len(file.parts) == 2)
        if file.name != "__main__.py"
    }


def _read(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n")  # the same bytes from any checkout
