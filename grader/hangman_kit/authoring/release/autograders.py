"""What only the instructor receives: gradescope.zip and the nbgrader course."""

import re
from collections.abc import Mapping

from hangman_kit.authoring.release.student_zip import checker_files, with_course_list
from hangman_kit.authoring.texts.notebook import source_notebook
from hangman_kit.base.locations import PACKAGE
from hangman_kit.course.loading import Course
from hangman_kit.submission.reading import NOTEBOOK

SETUP = """\
#!/usr/bin/env bash
# The checker needs nothing but the python3 that Gradescope's images have.
python3 -c 'import sys; sys.exit(sys.version_info < (3, 10) and "Python 3.10 or newer is needed.")'
"""

RUN = """\
#!/usr/bin/env bash
set -eu

# When students see their results: visible, after_due_date, after_published or hidden.
visibility=visible

# Gradescope runs a copy of this file that lies in /autograder, beside source/.
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")

# Student code runs as `nobody`, so this holds even where the kernel has no Landlock.
mkdir -p "$root/results"
chmod go= "$root/source" "$root/results"
chmod go-w "$root"

# This stands if Python cannot start, or is killed.
cat > "$root/results/results.json" <<'END'
{"score": 0, "extra_data": {"status": "grader_error"},
 "output": "The grader stopped early, so this is not your score. Please tell your instructor."}
END

cd "$root/source"
python3 -m hangman_kit.fronts.gradescope_run "$root" "$visibility"
"""


def gradescope_files(course: Course) -> dict[str, bytes]:
    """Return the files by relative path. They hold the hidden cases, but not the solution."""
    scripts = {"setup.sh": SETUP.encode(), "run_autograder": RUN.encode()}
    return scripts | checker_files(course, hidden=True)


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
    grading = checker_files(course, hidden=True)
    grading |= {f"hangman_kit/{name}": (PACKAGE / name).read_bytes() for name in MODULES}
    beside = {name: data for name, data in student_files.items() if not WORKSPACE.fullmatch(name)}
    return {
        "README.md": README.encode(),
        "nbgrader_config.py": CONFIG.encode(),
        f"{SOURCE}/{NOTEBOOK}": with_course_list(source_notebook(course), course),
        **{f"{SOURCE}/{name}": data for name, data in beside.items()},
        **{f"grading/{name}": data for name, data in grading.items()},
    }
