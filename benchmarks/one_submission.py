"""Grading one correct submission, against a pytest run of one empty test.

pytest runs without third-party plugins, so that the baseline is as fast as it can be.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from hangman_kit.base.locations import KIT

ROUNDS = 21
# A process's peak memory, with that of its largest child, which is the worker.
PEAKS = (
    "import resource, sys; from hangman_kit.cli import main; main(sys.argv[1:]); "
    "print(sum(resource.getrusage(who).ru_maxrss for who in (0, -1)))"
)


def run(arguments: list[str], folder: str) -> tuple[float, str]:
    """Return the seconds that Python takes with these arguments, and what it prints."""
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    start = time.perf_counter()
    output = subprocess.check_output([sys.executable, *arguments], cwd=folder, env=environment)
    return time.perf_counter() - start, output.decode()


def main() -> None:
    grade = ["grade", str(KIT.solution)]
    commands = (["-m", "pytest", "-q"], ["-m", "hangman_kit", *grade])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_empty.py").write_text("def test_empty():\n    pass\n")
        rounds = [[run(command, folder)[0] for command in commands] for _ in range(ROUNDS)]
        peak = int(run(["-c", PEAKS, *grade], folder)[1].split()[-1])
    empty, graded = map(statistics.median, zip(*rounds, strict=True))
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"pytest, one empty test  {empty:.3f} s")
    print(f"hangman grade           {graded:.3f} s")
    print(f"ratio                   {graded / empty:.2f} (target: at most 2)")
    print(f"grader and worker       {megabytes:.0f} MB (target: under 150)")


if __name__ == "__main__":
    main()
