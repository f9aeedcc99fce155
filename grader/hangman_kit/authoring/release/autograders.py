"""What only the instructor receives: gradescope.zip and the nbgrader course."""

import re
from collections.abc import Mapping

from hangman_kit.authoring.release.student_zip import checker_files, inside, with_course_list
from hangman_kit.authoring.stock import render_folder
from hangman_kit.authoring.texts.notebook import source_notebook
from hangman_kit.base.locations import PACKAGE
from hangman_kit.base.output import zipped
from hangman_kit.course.loading import Course
from hangman_kit.submission.reading import NOTEBOOK

SOURCE = "source/evil-hangman"
# The files to fill in, and those that make the student's copy a repository for pytest.
WORKSPACE = re.compile(r"\..*|README\.md|(?!hangman_kit\.py)[^/]*\.(py|ipynb)")
# They travel with the course, so that it grades the same whichever kit is installed, or none.
MODULES = (
    "authoring/__init__.py",
    "authoring/nbgrader_steps.py",
    "authoring/texts/__init__.py",
    "authoring/texts/starter.py",
    "base/yamlfile.py",
)


def autograder_files(course: Course, student: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return both, by path in a release. Only the files in nbgrader's source/ reach students."""
    checker = checker_files(course, hidden=True)
    steps = {f"hangman_kit/{name}": (PACKAGE / name).read_bytes() for name in MODULES}
    beside = {name: data for name, data in student.items() if not WORKSPACE.fullmatch(name)}
    nbgrader = {
        **render_folder("nbgrader", course.settings),
        f"{SOURCE}/{NOTEBOOK}": with_course_list(source_notebook(course), course),
        **inside(SOURCE, beside),
        **inside("grading", checker | steps),
    }
    gradescope = zipped(render_folder("gradescope", course.settings) | checker)
    return inside("nbgrader", nbgrader) | {"gradescope.zip": gradescope}
