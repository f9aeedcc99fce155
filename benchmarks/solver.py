"""Compare `hangman solve` with another solver, in time and in peak memory.

    python benchmarks/solver.py WORDS BASELINE.py [--length N]...

The baseline is run as `python BASELINE.py WORDS LENGTH SECONDS`, and prints the JSON that
`hangman solve --json` writes. Both run as whole commands, one after the other. POSIX only.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    """What one command cost and printed. Processor time leaves out waiting on a busy machine."""

    seconds: float
    megabytes: float
    output: str


def measure(*arguments: object) -> Run:
    command = [sys.executable, *map(str, arguments)]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            sys.exit(f"{' '.join(command)} failed:\n{errors.read()}")
        peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Run(usage.ru_utime + usage.ru_stime, peak_bytes / 1e6, output.read())


def lives_in(result: str) -> range:
    (row,) = json.loads(result)
    return range(row["at_least"], row["at_most"] + 1)


def compare(words: Path, baseline: Path, length: int, seconds: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        result = Path(folder, "result.json")
        options = ("--words", words, "--length", length, "--seconds", seconds, "--json", result)
        ours = measure("-m", "hangman_kit", "solve", *options)
        our_lives = lives_in(result.read_text())
    theirs = measure(baseline, words, length, seconds)
    their_lives = lives_in(theirs.output)
    if not set(our_lives) & set(their_lives):
        sys.exit(f"The solvers disagree at length {length}: {our_lives} and {their_lives}.")
    print(f"Length {length}")
    for name, run, lives in (("kit", ours, our_lives), ("baseline", theirs, their_lives)):
        answer = f"{lives[0]}" if len(lives) == 1 else f"{lives[0]} to {lives[-1]}"
        print(f"  {name:8} {run.seconds:7.2f} s {run.megabytes:7.0f} MB  lives: {answer}")
    time_ratio, memory_ratio = theirs.seconds / ours.seconds, theirs.megabytes / ours.megabytes
    print(f"  {'ratio':8} {time_ratio:7.1f} x {memory_ratio:7.1f} x", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare `hangman solve` with another solver.")
    parser.add_argument("words", type=Path, help="the word list")
    parser.add_argument("baseline", type=Path, help="the other solver's script")
    parser.add_argument("--length", type=int, action="append", help="(default: 12, 10 and 9)")
    parser.add_argument("--seconds", type=float, default=600, help="for each run (default: 600)")
    arguments = parser.parse_args()
    for length in arguments.length or (12, 10, 9):
        compare(arguments.words, arguments.baseline, length, arguments.seconds)


if __name__ == "__main__":
    main()
