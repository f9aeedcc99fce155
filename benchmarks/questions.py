"""Time `hangman questions` against grading the same class, which it must not exceed."""

import argparse
import csv
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from made_up_class import full_marks, start_grading, submissions

from hangman_kit.classroom.executors import all_cores
from hangman_kit.course.loading import load_course


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300, help="students (default: 300)")
    count = parser.parse_args().count
    with tempfile.TemporaryDirectory() as scratch:
        download, out = Path(scratch, "download"), Path(scratch, "graded")
        download.mkdir()
        for name, code in submissions(load_course(), count):
            (download / f"{name}.py").write_text(code, "utf-8")
        start = time.perf_counter()
        start_grading(download, out).wait()
        middle = time.perf_counter()
        subprocess.run([sys.executable, "-m", "hangman_kit", "questions", str(out)], check=True)
        grading, asking = middle - start, time.perf_counter() - middle
        full_marks(out, count)
        with (out / "questions" / "key.csv").open(encoding="utf-8", newline="") as file:
            asked = [row["student"] for row in csv.DictReader(file)]
    print(f"{len(asked)} questions for {len(set(asked))} of {count} students, {all_cores()} cores")
    print(f"Grading: {grading:.1f} s. Questions: {asking:.1f} s.")
    print(f"Ratio: {asking / grading:.2f} (target: at most 1)")
    return 0 if asking <= grading else 1


if __name__ == "__main__":
    sys.exit(main())
