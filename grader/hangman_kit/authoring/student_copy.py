"""The files that students receive."""

from hangman_kit.authoring import handout
from hangman_kit.authoring.checker import packed_checker
from hangman_kit.authoring.ci_files import INSTALL, ci_files
from hangman_kit.authoring.generated import filled_handout, starters
from hangman_kit.authoring.notebooks import student_notebook
from hangman_kit.base.files import read_text
from hangman_kit.base.wordlists import SHIPPED, read_wordlist
from hangman_kit.course.loading import Course
from hangman_kit.submission.reading import NOTEBOOK

HANDOUT_LISTS = ("example.txt", "animals.txt", "NOTICES.md")

PYTEST_FILES = {
    ".pytest.ini": """\
[pytest]
addopts = -qq -p no:cacheprovider
console_output_style = classic
""",
    "conftest.py": '''\
"""Makes `python -m pytest` check your work. There is nothing to edit."""

from hangman_kit.fronts import pytest_plugin
from hangman_kit.fronts.pytest_plugin import test_case


def pytest_addoption(pluginmanager):
    pluginmanager.import_plugin(pytest_plugin.__name__)
    pluginmanager.register(pytest_plugin.StudentFolder(__file__))
''',
    ".gitattributes": "* text=auto eol=lf\n",
}
README = """\
# {title}

1. Read `handout.html` in a browser, or [handout.md](handout.md).
2. Write your code in `evil_hangman.py` or in `evil_hangman.ipynb`.
3. Check it in this folder:

       {install}
       python -m pytest

`wordlists/` has lists to play with. `conftest.py`, `hangman_kit.py` and `hangman_checker.zip` are
the checker: leave them where they are.
"""


def student_files(course: Course) -> dict[str, bytes]:
    """Return the student's copy, by path."""
    texts = {
        "README.md": README.format(title=course.settings.title, install=INSTALL),
        **PYTEST_FILES,
        **{f"wordlists/{name}": read_text(SHIPPED / name) for name in HANDOUT_LISTS},
        # Cleaned, since a student's `load_words` need only read UTF-8.
        _list_path(course): "\n".join(read_wordlist(course.wordlist).words) + "\n",
    }
    files = {name: text.encode() for name, text in texts.items()}
    files |= ci_files() | packed_checker(course)
    files[NOTEBOOK] = with_course_list(student_notebook(course), course)
    for name, code in starters(course.files).items():
        files[name] = with_course_list(code.encode(), course)
    text = filled_handout(course.files)
    if course.files.extra_credit.exists():
        text += "\n" + read_text(course.files.extra_credit)
    return files | handout.handout_files(handout.for_students(text, course.settings), course, files)


def with_course_list(code: bytes, course: Course) -> bytes:
    """Point the code's WORD_LIST at the list that the course plays with."""
    return code.replace(b"wordlists/general.txt", _list_path(course).encode())


def _list_path(course: Course) -> str:
    return f"wordlists/{course.wordlist_name}.txt"
