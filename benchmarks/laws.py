"""Check the first two laws of a score on every path from a buggy attempt to a fixed one.

Usage: laws.py FOLDER [FILE...]

The folder has correct attempts, and a `bugs.yaml` with the edits that put bugs into them. Every
subset of an attempt's bugs is graded. Each bug alone, and all together, are graded as the student's
own copy would too.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Any

import yaml

from hangman_kit import Cell, Course, Source, grade, load_course

TOLERANCE = 2  # points that bugs may cost together beyond what they cost apart
FAULTS = (
    *("fixes that lower the score", "files whose bugs cost more together"),
    *("bugs that cost nothing", "correct attempts that lose points"),
)
OWN_COPY = ("files graded without the hidden cases too", "of which scored otherwise")


def score_of(entry: dict[str, Any], chosen: Iterable[int], folder: Path, course: Course) -> float:
    code = (folder / entry["file"]).read_text("utf-8")
    for number in chosen:
        code = code.replace(entry["bugs"][number]["old"], entry["bugs"][number]["new"])
    result = grade(Source("evil_hangman.py", (Cell(code),)), course)
    if result.status != "graded":
        print(f"{entry['file']} with {sorted(chosen)}: {result.message}")
    return result.score


def scores_of(entry: dict[str, Any], folder: Path, course: Course) -> dict[frozenset[int], float]:
    bugs = range(len(entry["bugs"]))
    subsets = (chosen for size in range(len(bugs) + 1) for chosen in combinations(bugs, size))
    return {frozenset(chosen): score_of(entry, chosen, folder, course) for chosen in subsets}


def breaches(name: str, scores: dict[frozenset[int], float], most: float) -> Counter[str]:
    tally = Counter({"correct attempts that lose points": int(scores[frozenset()] < most)})
    for bugs, score in scores.items():
        tally["files"] += 1
        apart = sum(most - scores[frozenset([bug])] for bug in bugs)
        if most - score > apart + TOLERANCE:
            tally["files whose bugs cost more together"] += 1
            print(f"{name}: {sorted(bugs)} cost {most - score:g} together, and {apart:g} apart")
        if len(bugs) == 1 and score == most:
            tally["bugs that cost nothing"] += 1
            print(f"{name}: {sorted(bugs)} costs nothing")
        for bug in bugs:
            tally["fixes"] += 1
            if (fixed := scores[bugs - {bug}]) < score:
                tally["fixes that lower the score"] += 1
                print(f"{name}: fixing {bug} of {sorted(bugs)} lowers {score:g} to {fixed:g}")
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("files", nargs="*", help="only these attempts")
    arguments = parser.parse_args()
    course, total = load_course(), Counter[str]()
    own_copy = replace(course, hidden=())
    for entry in yaml.safe_load((arguments.folder / "bugs.yaml").read_text("utf-8")):
        if entry["file"] in (arguments.files or [entry["file"]]):
            scores = scores_of(entry, arguments.folder, course)
            total.update(breaches(entry["file"], scores, course.settings.max_score))
            for bugs in (bugs for bugs in scores if len(bugs) in (1, len(entry["bugs"]))):
                differs = score_of(entry, bugs, arguments.folder, own_copy) != scores[bugs]
                total.update(dict(zip(OWN_COPY, (1, int(differs)), strict=True)))
    for key in ("files", "fixes", *FAULTS, *OWN_COPY):
        print(f"{key}: {total[key]}")
    return int(any(total[key] for key in FAULTS))


if __name__ == "__main__":
    sys.exit(main())
