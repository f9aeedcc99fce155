"""Two promises that depend on time: a busy machine fails no linear solution, and hostile code
cannot hold up a grading.

Usage: robustness.py [RUNS]
"""

import multiprocessing
import os
import sys
import time
from itertools import cycle, islice
from pathlib import Path

from hangman_kit.base.locations import KIT
from hangman_kit.course.loading import Course, load_course
from hangman_kit.grading.grader import grade, grade_path
from hangman_kit.spec.source import Cell, Source

CORRECT = Path(__file__).parents[1] / "tests" / "grading" / "correct"
TROUBLES = {
    "endless loop": "while True: pass",
    "blocked": "__import__('threading').Event().wait()",
    "memory hog": "[bytearray(10**7) for _ in range(10**6)]",
    "flood": "while True: print('x' * 10000)",
    "slow": "sum(range(2 * 10**7))",
}


def spin() -> None:
    while True:
        pass


def passes_when_busy(course: Course, runs: int) -> None:
    hogs = [multiprocessing.Process(target=spin, daemon=True) for _ in range(os.cpu_count() or 1)]
    for hog in hogs:
        hog.start()
    paths = list(islice(cycle([KIT.solution, *sorted(CORRECT.glob("*.py"))]), runs))
    failed = [path.name for path in paths if not grade_path(path, course).full_marks]
    for hog in hogs:
        hog.terminate()
    styles = len(set(paths))
    print(
        f"full marks with every core busy: {runs - len(failed)} of {runs}, {styles} styles", *failed
    )


def longest_gradings(course: Course) -> None:
    starter = (KIT.root / "starter" / "evil_hangman.py").read_text(encoding="utf-8")
    for name, trouble in TROUBLES.items():
        code = starter.replace("raise NotImplementedError", trouble) + trouble
        start = time.perf_counter()
        grade(Source("hostile.py", (Cell(code),)), course)
        print(
            f"{name}, in every function and at the top level: {time.perf_counter() - start:.1f} s"
        )


if __name__ == "__main__":
    own = load_course(KIT.root)
    passes_when_busy(own, int(sys.argv[1]) if sys.argv[1:] else 100)
    longest_gradings(own)
