"""Grading one file: a correct one against pytest on one empty test, and endless ones against it.

pytest runs without third-party plugins, so that the baseline is as fast as it can be.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from hangman_kit import load_course

ROUNDS = 21
MOST_AGAINST_PYTEST, MOST_FOR_A_LOOP = 1.5, 5
# A line of the solution, before which each endless loop is put.
LOOPS = {
    "word_pattern": '    return "".join([',
    "choose_family": "    def rank(",
    "guess": "        self.guessed.add(letter)",
    "play": "            show_board(game, show_count)",
}


def seconds(arguments: list[str], folder: Path, expected: str) -> float:
    """Time Python with these arguments, once sure that it has printed what is expected."""
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    start = time.perf_counter()
    run = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True
    )
    if expected not in run.stdout:
        sys.exit(f"{' '.join(arguments)} did not say {expected!r}:\n{run.stdout}{run.stderr}")
    return time.perf_counter() - start


def commands(folder: Path) -> dict[str, tuple[list[str], str]]:
    """Write the files, and return each command with what it must print."""
    solution = load_course().files.solution.read_text("utf-8")
    (folder / "test_empty.py").write_text("def test_empty():\n    pass\n")
    (folder / "correct.py").write_text(solution, "utf-8")
    grade = ["-m", "hangman_kit", "grade"]
    found = {
        "pytest": (["-m", "pytest", "-q"], "1 passed"),
        "correct": ([*grade, "correct.py"], "100 / 100"),
    }
    for name, line in LOOPS.items():
        before, indent = solution[: solution.index(line)], line[: -len(line.lstrip())]
        code = f"{before}{indent}while True: pass\n{solution[len(before) :]}"
        (folder / f"{name}.py").write_text(code, "utf-8")
        found[name] = [*grade, f"{name}.py"], f"line {len(before.splitlines()) + 1}"
    return found


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        runs = commands(folder := Path(scratch))
        rounds = [[seconds(a, folder, text) for a, text in runs.values()] for _ in range(ROUNDS)]
    empty, correct, *loops = map(statistics.median, zip(*rounds, strict=True))
    print(f"{'pytest, one empty test':<36}{empty:.3f} s")
    print(f"{'a correct file':<36}{correct:.3f} s  {correct / empty:.2f} times pytest")
    for name, loop in zip(LOOPS, loops, strict=True):
        print(f"{'an endless loop in ' + name:<36}{loop:.3f} s  {loop / correct:.2f} times correct")
    print(f"Targets: at most {MOST_AGAINST_PYTEST} times pytest, {MOST_FOR_A_LOOP} times correct")
    return int(correct / empty > MOST_AGAINST_PYTEST or max(loops) / correct > MOST_FOR_A_LOOP)


if __name__ == "__main__":
    sys.exit(main())
