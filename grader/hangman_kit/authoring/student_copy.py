"""The files that students receive."""

import re
from pathlib import Path

from hangman_kit.authoring import handout
from hangman_kit.authoring.ci_files import ci_files
from hangman_kit.authoring.generated import filled_handout, starters
from hangman_kit.authoring.notebooks import student_notebook
from hangman_kit.authoring.own_lists import course_lists
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import PACKAGE, SETTINGS_NAME
from hangman_kit.base.wordlists import SHIPPED, read_wordlist
from hangman_kit.course.loading import Course, course_wordlist
from hangman_kit.course.transcripts import transcript_files
from hangman_kit.submission.reading import NOTEBOOK

SHARED_PACKAGES = (
    "base",
    "spec",
    "submission",
    "run",
    "grading",
    "report",
    "fronts",
    "course",
    "playing",
)
OWN_LIST = "wordlists/course.txt"

PYTEST_FILES = {
    "pytest.ini": """\
[pytest]
testpaths = test_submission.py
addopts = -q -rN --tb=no -p no:cacheprovider
""",
    "conftest.py": 'pytest_plugins = ["hangman_kit.fronts.pytest_plugin"]\n',
    "test_submission.py": "from hangman_kit.fronts.pytest_plugin import test_case\n",
    ".gitattributes": "* text=auto eol=lf\n",
}
README = """\
# {title}

1. Read `handout.html` in a browser, or [handout.md](handout.md).
2. Write your code in `evil_hangman.py` or in `evil_hangman.ipynb`.
3. Check it in this folder:

       python -m pip install pytest pyyaml
       python -m pytest

`wordlists/` has lists to play with, and `transcripts/` the cases that are checked. The rest is the
checker, which you need not read and should not change.
"""


def student_files(course: Course) -> dict[str, bytes]:
    """Return the student's copy, by path."""
    texts = {
        "README.md": README.format(title=course.settings.title),
        **PYTEST_FILES,
        **_checker(),
        **_course_data(course),
    }
    text = filled_handout(course.files)
    if course.files.extra_credit.exists():
        text += "\n" + read_text(course.files.extra_credit)
    files = {name: text.encode() for name, text in texts.items()} | ci_files()
    files[NOTEBOOK] = student_notebook(course)
    for name, code in starters(course.files).items():
        files[name] = code.encode()
    for name in (NOTEBOOK, *starters(course.files)):
        files[name] = with_course_list(files[name], course)
    return files | handout.handout_files(handout.for_students(text, course.settings), course, files)


def with_course_list(code: bytes, course: Course) -> bytes:
    """Point the code's WORD_LIST at the list that the course plays with."""
    return code.replace(b"wordlists/general.txt", f"wordlists/{_list_name(course)}.txt".encode())


def _list_name(course: Course) -> str:
    path = course_wordlist(course.files, course.settings)
    return path.stem if path.parent == SHIPPED else Path(OWN_LIST).stem


def _with_setting(text: str, key: str, value: str) -> str:
    return re.sub(rf"(?im)^{key}\s*:.*", f"{key}: {value}", text)


def _checker() -> dict[str, str]:
    paths = [path for name in SHARED_PACKAGES for path in (PACKAGE / name).rglob("*.py")]
    return {
        f"hangman_kit/{path.relative_to(PACKAGE).as_posix()}": read_text(path)
        for path in [PACKAGE / "__init__.py", *paths]
    }


def _course_data(course: Course) -> dict[str, str]:
    files = course.files
    texts = {
        SETTINGS_NAME: read_text(files.settings),
        "recorded/public.json": read_text(files.public_recording),
    }
    if due := course.settings.deadline:  # as an offset, since Windows knows no zones by name
        texts[SETTINGS_NAME] = _with_setting(texts[SETTINGS_NAME], "deadline", due.isoformat())
    for path in transcript_files(files.transcripts):
        texts[f"transcripts/{path.relative_to(files.transcripts).as_posix()}"] = read_text(path)
    for path in [*SHIPPED.glob("*.txt"), SHIPPED / "NOTICES.md"]:
        texts[f"wordlists/{path.name}"] = read_text(path)
    own = course_lists(course, with_main=False)
    if (path := course_wordlist(files, course.settings)).parent != SHIPPED:
        own[OWN_LIST] = path
        texts[SETTINGS_NAME] = _with_setting(texts[SETTINGS_NAME], "wordlist", OWN_LIST)
    # Cleaned, since a student's `load_words` need only read UTF-8.
    return texts | {name: "\n".join(read_wordlist(path).words) + "\n" for name, path in own.items()}
