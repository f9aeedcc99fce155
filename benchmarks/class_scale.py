"""Show that `hangman grade-class` takes linear time and little memory as a class grows.

Memory is the peak of the resident sizes of the command and all its descendants, added up,
so it includes the students' own processes. Needs psutil, which the extra `cluster` brings.
"""

import argparse
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from made_up_class import full_marks, start_grading, submissions

from hangman_kit.authoring.texts.notebook import solved_notebook
from hangman_kit.base.files import MEGABYTE
from hangman_kit.classroom.executors import all_cores
from hangman_kit.course.loading import load_course

MAX_MEGABYTES = 250
MAX_SLOWDOWN = 1.25  # of the time for each submission, from the smallest class to the largest
SAMPLE_SECONDS = 0.2

psutil = import_module("psutil")


@dataclass(frozen=True)
class Run:
    count: int
    seconds: float
    megabytes: float


def write_download(path: Path, count: int) -> None:
    """Write a Canvas download of notebooks."""
    course = load_course()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (name, code) in enumerate(submissions(course, count), 1):
            file = f"{name}_{number}_{number}_evil_hangman.ipynb"
            archive.writestr(file, solved_notebook(course, code))


def resident_bytes(pid: int) -> int:
    total = 0
    command = psutil.Process(pid)
    for process in (command, *command.children(recursive=True)):
        with suppress(psutil.Error):  # it has just ended
            total += process.memory_info().rss
    return total


def measure(download: Path, out: Path, count: int) -> Run:
    start, peak = time.perf_counter(), 0
    process = start_grading(download, out)
    while process.poll() is None:
        peak = max(peak, resident_bytes(process.pid))
        time.sleep(SAMPLE_SECONDS)
    seconds = time.perf_counter() - start
    full_marks(out, count)
    return Run(count, seconds, peak / MEGABYTE)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "counts", type=int, nargs="*", default=[300, 3000], help="(default: 300 3000)"
    )
    print(f"On {all_cores()} cores\nstudents  seconds     each  peak MB  regrade seconds")
    runs = []
    for count in sorted(parser.parse_args().counts):
        with tempfile.TemporaryDirectory() as scratch:
            download, out = Path(scratch, "submissions.zip"), Path(scratch, "graded")
            write_download(download, count)
            runs.append(run := measure(download, out, count))
            again = measure(download, out, count)
        each = run.seconds / count
        print(
            f"{count:8} {run.seconds:8.1f} {each:8.3f} {run.megabytes:8.0f} {again.seconds:16.1f}"
        )
    slowdown = (runs[-1].seconds / runs[-1].count) / (runs[0].seconds / runs[0].count)
    peak = max(run.megabytes for run in runs)
    print(f"Time for each, largest class to smallest: {slowdown:.2f} (at most {MAX_SLOWDOWN})")
    print(f"Peak memory: {peak:.0f} MB (under {MAX_MEGABYTES})")
    return 0 if slowdown <= MAX_SLOWDOWN and peak < MAX_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
