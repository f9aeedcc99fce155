"""The files of a working nbgrader course."""

import re
from collections.abc import Mapping
from pathlib import Path

from hangman_kit.authoring.checker import checker_files
from hangman_kit.authoring.notebooks import source_notebook
from hangman_kit.authoring.student_copy import with_course_list
from hangman_kit.course.loading import Course
from hangman_kit.submission.reading import NOTEBOOK

SOURCE = "source/evil-hangman"
# The files to fill in, and those that make the student's copy a repository for pytest.
WORKSPACE = re.compile(r"\..*|README\.md|(?!hangman_kit\.py)[^/]*\.(py|ipynb)")
# They travel with the course, so that it grades the same whichever kit is installed, or none.
MODULES = ("__init__.py", "nbgrader_repair.py", "nbgrader_steps.py", "strip.py")

CONFIG = '''\
"""Grade Evil Hangman with the confined checker in grading/, which has the hidden cases."""

import sys
from pathlib import Path

root = Path(__file__).resolve().parent
sys.path.insert(0, str(root / "grading"))

c = get_config()
c.CourseDirectory.course_id = "hangman"
c.CourseDirectory.root = str(root)

try:
    from hangman_kit.authoring.nbgrader_steps import configure

    configure(c, root / "grading/hangman_kit/_data")
except Exception as error:
    # nbgrader would log the error and go on, running students' code unconfined.
    sys.exit(f"{root / 'grading'} cannot be loaded ({error}). Copy it again from a release.")
'''

README = """\
# The nbgrader course

Keep this folder private: `source/` holds the solution and `grading/` the hidden cases.
Run each command in this folder.

    nbgrader generate_assignment evil-hangman   # writes release/evil-hangman/, for students
    nbgrader autograde evil-hangman             # reads submitted/STUDENT/evil-hangman/
    nbgrader generate_feedback evil-hangman     # writes feedback/STUDENT/evil-hangman/
    nbgrader export                             # writes grades.csv

Mark the written questions in the formgrader before you generate the feedback.
To change the assignment, edit your course and run `hangman release` again.
"""


def nbgrader_files(course: Course, student_files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the course's files by relative path. Only those in source/ reach students."""
    here = Path(__file__).parent
    grading = checker_files(course, hidden=True)
    grading |= {f"hangman_kit/authoring/{name}": (here / name).read_bytes() for name in MODULES}
    beside = {name: data for name, data in student_files.items() if not WORKSPACE.fullmatch(name)}
    return {
        "README.md": README.encode(),
        "nbgrader_config.py": CONFIG.encode(),
        f"{SOURCE}/{NOTEBOOK}": with_course_list(source_notebook(course), course),
        **{f"{SOURCE}/{name}": data for name, data in beside.items()},
        **{f"grading/{name}": data for name, data in grading.items()},
    }
