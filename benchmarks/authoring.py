"""Time `hangman record` and `hangman release` against another release of the kit.

Each works on a new course of its own. "After an edit" follows a comment added to the solution,
which makes either kit run every known mistake again.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

ROUNDS, TARGET = 5, 3


def seconds(python: str, folder: Path, *words: str) -> float:
    start = time.perf_counter()
    command = [python, "-I", "-m", "hangman_kit", *words]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def one_round(python: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        folder, course = Path(scratch), ("--course", "course")
        seconds(python, folder, "init", "course")
        times = {"record": seconds(python, folder, "record", *course)}
        with (folder / "course" / "solution" / "evil_hangman.py").open("a") as solution:
            solution.write("# An edit.\n")
        times["record, after an edit"] = seconds(python, folder, "record", *course)
        times["release"] = seconds(python, folder, "release", *course, "--out", "handout")
    return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", help="a Python that has the other release installed")
    pythons = parser.parse_args().baseline, sys.executable
    times = defaultdict[str, tuple[list[float], list[float]]](lambda: ([], []))
    for _ in range(ROUNDS):
        for side, python in enumerate(pythons):
            for name, taken in one_round(python).items():
                times[name][side].append(taken)
    ratios = []
    for name, sides in times.items():
        theirs, ours = map(statistics.median, sides)
        ratios.append(theirs / ours)
        print(f"{name:<24}{theirs:6.2f} s against {ours:5.2f} s: {ratios[-1]:.1f} times as fast")
    print(f"Target: {TARGET} times")
    return int(min(ratios) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
