"""What students receive: the files of student.zip and update.zip, and the checker among them."""

from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path

from hangman_kit.authoring.release.handout_page import for_students, handout_files
from hangman_kit.authoring.stock import render_folder
from hangman_kit.authoring.texts.handout import filled_handout
from hangman_kit.authoring.texts.notebook import question_count, student_notebook
from hangman_kit.authoring.texts.starter import starters
from hangman_kit.base.files import read_text, zipped
from hangman_kit.base.locations import PACKAGE
from hangman_kit.base.wordlists import SHIPPED, read_wordlist
from hangman_kit.course.compiled import compiled_files, wordlist_name
from hangman_kit.course.loading import Course
from hangman_kit.fronts import unpacker
from hangman_kit.submission.reading import NOTEBOOK

DATA_FOLDER = "hangman_kit/_data"
FOLDERS = ("base", "spec", "submission", "run", "grading", "report", "fronts", "playing")
MODULES = (
    "__init__.py",
    "fronts/memory_limit.js",
    "playing/widget.html",
    "playing/figure.svg",
    "report/style.css",
    "course/__init__.py",
    "course/compiled.py",
    "course/loading.py",
    "checking/__init__.py",  # notebooks of the first release import `check` from here
    "checking/fronts/*.py",
)
FOR_AUTHORS = ("base/yamlfile.py", "base/deny_list.py", "run/executor/questioner.py")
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
    return code | _library() | inside(DATA_FOLDER, data)


def inside(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": data for name, data in files.items()}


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


HANDOUT_LISTS = ("example.txt", "animals.txt", "NOTICES.md")


def student_files(course: Course) -> dict[str, bytes]:
    """Return the student's copy, by path."""
    settings = course.settings
    texts = {f"wordlists/{name}": read_text(SHIPPED / name) for name in HANDOUT_LISTS}
    # Cleaned, since a student's `load_words` need only read UTF-8.
    words = read_wordlist(course.wordlist).words
    texts[f"wordlists/{wordlist_name(settings)}.txt"] = "\n".join(words) + "\n"
    texts |= starters(course.files, settings, question_count(course.files, settings))
    files = {name: text.encode() for name, text in texts.items()}
    files |= render_folder("student", settings)
    files[NOTEBOOK] = student_notebook(course)
    files["hangman_kit.py"] = _read(Path(unpacker.__file__))
    files[unpacker.ARCHIVE] = zipped(checker_files(course, hidden=False))
    text = filled_handout(course.files)
    if course.files.extra_credit.exists():
        text += "\n" + read_text(course.files.extra_credit)
    return files | handout_files(for_students(text, settings), course, files)


def update_files(student: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return what can be unpacked over a student's work: no notebook, and no code but the kit's."""
    return {
        name: data
        for name, data in student.items()
        if name in ("hangman_kit.py", "conftest.py") or not name.endswith((".py", ".ipynb"))
    }
