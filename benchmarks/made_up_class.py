"""A class of any size for the benchmarks, and a way to time the command on it."""

import csv
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from hangman_kit.authoring.record.mistakes import read_mistakes
from hangman_kit.course.loading import Course


def submissions(course: Course, count: int, all_correct: bool = False) -> Iterator[tuple[str, str]]:
    """Yield names and code. Unless all are correct, every other one has a known mistake.

    No two are the same, so no result can be reused.
    """
    solution = course.files.solution.read_text("utf-8")
    mistakes = read_mistakes(course.files.mistakes)
    rules = course.settings.rules
    wrong = [
        code for one in mistakes if one.applies_under(rules) for code in one.versions(solution)
    ]
    chance = random.Random(0)
    for number in range(count):
        code = solution if all_correct or not number % 2 else chance.choice(wrong)
        yield f"student-{number:04}", f"{code}\nSTUDENT_NUMBER = {number}\n"


def start_grading(
    download: Path, out: Path, python: str = sys.executable
) -> "subprocess.Popen[bytes]":
    """Run the real command, with its default jobs and every guard."""
    words = [python, "-m", "hangman_kit", "grade-class", str(download), "--out", str(out)]
    return subprocess.Popen(words, cwd=download.parent, stdout=subprocess.DEVNULL)


def full_marks(out: Path, count: int) -> int:
    """Count the students with full marks, once sure that all were graded."""
    with (out / "grades.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["status"] == "graded"]
    if len(rows) != count:
        sys.exit(f"Only {len(rows)} of {count} submissions were graded.")
    return sum(row["score"] == row["max_score"] for row in rows)
