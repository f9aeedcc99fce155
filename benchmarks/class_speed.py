"""Time `hangman grade-class` against `nbgrader autograde`, on the same notebooks.

nbgrader runs one plain test cell, and its notebooks import nothing of this kit.
The kit runs every check with every guard, from a cold cache, and looks for copies.
Needs the extra `notebooks`.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean

from made_up_class import full_marks, start_grading, submissions

from hangman_kit.authoring.texts.notebook import solved_notebook
from hangman_kit.classroom.executors import all_cores
from hangman_kit.course.loading import Course, load_course

TARGET, TARGET_SHARE = 15, 0.55  # times as fast as nbgrader, and of kit 2.0's time
ASSIGNMENT = "hangman"
ASSERTS = {"check-game": 'assert EvilHangman(["cool", "good"], 4).guess("o") == 2'}


def plain_notebook(course: Course, code: str) -> str:
    """Return the assignment's notebook, with asserts in place of all the kit's own code cells."""
    notebook = json.loads(solved_notebook(course, code))
    notebook["cells"] = [
        cell | {"source": ASSERTS.get(cell["id"], cell["source"])}
        for cell in notebook["cells"]
        if cell["id"] in ASSERTS or cell["id"].startswith(("solution-", "text-"))
        if cell["cell_type"] == "markdown" or not cell["id"].startswith("text-")
    ]
    return json.dumps(notebook, indent=1)


def nbgrader(root: Path, *words: str) -> float:
    """Run one nbgrader command, and return the seconds that it took."""
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-m", "nbgrader", *words], cwd=root, capture_output=True)
    if done.returncode:
        sys.exit(f"nbgrader {words[0]} failed:\n{done.stderr.decode()[-2000:]}")
    return time.perf_counter() - start


def grade_class(root: Path, out: str, python: str = sys.executable) -> float:
    """Grade into a new folder, and return the seconds that it took."""
    start = time.perf_counter()
    start_grading(root / "submitted", root / out, python).wait()
    return time.perf_counter() - start


def make_course(root: Path, count: int, all_correct: bool) -> None:
    course = load_course()
    made_up = submissions(course, count, all_correct)
    folders = {f"submitted/{name}": code for name, code in made_up}
    for folder, code in (folders | {"source": course.files.solution.read_text("utf-8")}).items():
        path = root / folder / ASSIGNMENT / "evil_hangman.ipynb"
        path.parent.mkdir(parents=True)
        path.write_text(plain_notebook(course, code), "utf-8")
    nbgrader(root, "generate_assignment", ASSIGNMENT)


def nbgrader_full_marks(root: Path) -> int:
    nbgrader(root, "export")
    with (root / "grades.csv").open(newline="") as file:
        return sum(row["score"] == row["max_score"] for row in csv.DictReader(file))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100, help="notebooks (default: 100)")
    parser.add_argument("--mixed", action="store_true", help="give half of them a known mistake")
    parser.add_argument("--against", metavar="PYTHON", help="a Python that has kit 2.0 installed")
    arguments = parser.parse_args()
    count = arguments.count
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        make_course(root, count, not arguments.mixed)
        # A machine's speed drifts, so the short run is timed on both sides of the long one.
        others = [arguments.against] if arguments.against else []
        earlier = [grade_class(root, "earlier-before", python) for python in others]
        before = grade_class(root, "before")
        theirs = nbgrader(root, "autograde", ASSIGNMENT)
        ours = (before + grade_class(root, "after")) / 2
        earlier += [grade_class(root, "earlier-after", python) for python in others]
        their_passes = nbgrader_full_marks(root)
        our_passes = min(full_marks(root / out, count) for out in ("before", "after"))
    print(f"{count} distinct notebooks on {all_cores()} cores")
    for name, seconds, passes in (
        ("nbgrader autograde", theirs, their_passes),
        ("hangman grade-class", ours, our_passes),
    ):
        print(f"{name:<20}{seconds:7.1f} s {seconds / count:7.3f} s each {passes:5} full marks")
    print(f"Ratio: {theirs / ours:.1f} times (target: {TARGET})")
    share = ours / mean(earlier) if earlier else 0
    if earlier:
        print(f"{share:.0%} of kit 2.0's {mean(earlier):.1f} s (target: {TARGET_SHARE:.0%})")
    return 0 if theirs / ours >= TARGET and share <= TARGET_SHARE else 1


if __name__ == "__main__":
    sys.exit(main())
