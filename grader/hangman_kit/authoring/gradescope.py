"""The files of gradescope.zip."""

from collections.abc import Mapping

from hangman_kit.authoring.grading_copy import grading_files
from hangman_kit.course.loading import Course

SETUP = """\
#!/usr/bin/env bash
# Gradescope's own python3 is used as it is. It may lack PyYAML and the time zones.
set -euo pipefail

if ! python3 -c 'import yaml, zoneinfo; zoneinfo.ZoneInfo("Europe/London")' 2>/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install --yes python3-yaml tzdata
fi
"""

RUN = """\
#!/usr/bin/env bash
set -eu

# When students see how the hidden cases went: visible, after_due_date, after_published or hidden.
visibility=after_published

# Gradescope runs a copy of this file that lies in /autograder, beside source/.
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")

# This stands if Python cannot start, or is killed.
mkdir -p "$root/results"
cat > "$root/results/results.json" <<'END'
{"score": 0, "extra_data": {"status": "grader_error"},
 "output": "The grader stopped early, so this is not your score. Please tell your instructor."}
END

cd "$root/source"
python3 -m hangman_kit.fronts.gradescope_run "$root" "$visibility"
"""


def gradescope_files(course: Course, student_files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the files by relative path. They hold the hidden cases, but not the solution."""
    scripts = {"setup.sh": SETUP.encode(), "run_autograder": RUN.encode()}
    return scripts | grading_files(course, student_files)
