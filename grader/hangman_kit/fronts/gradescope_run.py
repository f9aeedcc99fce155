"""What Gradescope's run_autograder starts. An error here leaves that script's results.json."""

import json
import sys
from pathlib import Path

from hangman_kit.base.files import write_atomic
from hangman_kit.base.locations import KIT
from hangman_kit.course.loading import load_course
from hangman_kit.grading.grader import grade_path
from hangman_kit.report import gradescope
from hangman_kit.run.confined import ConfinedRunner
from hangman_kit.run.confinement import GUARDS, missing_guards

STUDENTS_USER = "nobody"


def run(root: Path, visibility: str, course: Path = KIT.root) -> None:
    """Grade `root`/submission, and write `root`/results/results.json."""
    for guard in missing_guards():  # only staff see what is printed
        print(f"The {guard} guard is unavailable, so {GUARDS[guard]}.")
    print(f"As root, student code runs as {STUDENTS_USER}, who cannot enter source/ or results/.")
    runner = ConfinedRunner(user=STUDENTS_USER)
    result = grade_path(root / "submission", load_course(course), runner)
    results = gradescope.results(result, visibility)
    write_atomic(root / "results" / "results.json", json.dumps(results, indent=1))


if __name__ == "__main__":
    run(Path(sys.argv[1]), sys.argv[2])
