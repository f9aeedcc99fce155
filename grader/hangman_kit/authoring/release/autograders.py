"""What only the instructor receives: gradescope.zip and the nbgrader course."""

import re
from collections.abc import Mapping

from hangman_kit.authoring.release.student_zip import checker_files, with_course_list
from hangman_kit.authoring.stock import render_folder
from hangman_kit.authoring.texts.notebook import source_notebook
from hangman_kit.base.locations import PACKAGE
from hangman_kit.course.loading import Course
from hangman_kit.submission.reading import NOTEBOOK


def gradescope_files(course: Course) -> dict[str, bytes]:
    """Return the files by relative path. They hold the hidden cases, but not the solution."""
    return render_folder("gradescope", course.settings) | checker_files(course, hidden=True)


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


def nbgrader_files(course: Course, student_files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the course's files by relative path. Only those in source/ reach students."""
    grading = checker_files(course, hidden=True)
    grading |= {f"hangman_kit/{name}": (PACKAGE / name).read_bytes() for name in MODULES}
    beside = {name: data for name, data in student_files.items() if not WORKSPACE.fullmatch(name)}
    return {
        **render_folder("nbgrader", course.settings),
        f"{SOURCE}/{NOTEBOOK}": with_course_list(source_notebook(course), course),
        **{f"{SOURCE}/{name}": data for name, data in beside.items()},
        **{f"grading/{name}": data for name, data in grading.items()},
    }
