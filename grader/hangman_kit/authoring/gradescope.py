"""The files of gradescope.zip."""

from hangman_kit.authoring.checker import checker_files
from hangman_kit.course.loading import Course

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
