"""Building downloads and reading a class's outputs, for the tests of `grade-class`."""

import csv
import json
import re
from concurrent.futures import Executor, Future
from dataclasses import replace
from functools import cache

from hangman_kit import Cell, Result, Source, grade
from hangman_kit.classroom.grading_day import Workers, grade_class
from hangman_kit.classroom.read import Options
from hangman_kit.course.loading import load_course
from hangman_kit.course.settings_file import with_rules
from notebook_files import write_files, zipped

STARTER = 'def word_pattern(word, guessed):\n    """Show it."""\n    raise NotImplementedError\n'


@cache
def course():
    """The kit's course, with 10 of its 100 points for `word_pattern` whatever the kit charges."""
    kit = load_course()
    points = {part.id: part.points for part in kit.settings.parts}
    points |= {"word_pattern": 10, "game": points["game"] + points["word_pattern"] - 10}
    parts = (with_rules(replace(p, points=points[p.id]), p.rules) for p in kit.settings.parts)
    return replace(kit, settings=replace(kit.settings, parts=tuple(parts)), fingerprint="repriced")


def work(tag=""):
    """Return quickly graded code that earns the 10 points of `word_pattern` and no others."""
    return (
        f"# {tag}\ndef word_pattern(w, g):\n    return ''.join(c if c in g else '-' for c in w)\n"
    )


def write_zip(folder, files):
    (folder / "download.zip").write_bytes(zipped(files))
    return folder / "download.zip"


def write_folder(folder, files):
    return write_files(folder / "download", files)


@cache
def _result(source, only, is_repriced):
    return grade(source, course() if is_repriced else load_course(), only)


@cache
def _result_of_work(only, is_repriced):
    """Return it as JSON, with only the checks that a page shows."""
    result = _result(Source("NAME.py", (Cell(work("TAG")),)), only, is_repriced)
    shown = {rule.example for rule in result.rules}
    checks = tuple(check for check in result.checks if check.hidden or check.id in shown)
    return json.dumps(replace(result, checks=checks).to_json())


def _graded(source, only, is_repriced=True):
    """All that `work` returns differs only in its comments, so one grading serves for it all."""
    code = source.cells[0].code
    found = re.fullmatch(rf"#( [\w ]+)? ?{re.escape(work()[2:])}(#.*\n)*", code)
    if not (found and source == Source(source.name, (Cell(code),))):
        return _result(source, only, is_repriced)
    text = _result_of_work(only, is_repriced).replace(" TAG", found[1] or "")
    return Result.from_json(json.loads(text.replace("NAME.py", json.dumps(source.name)[1:-1])))


class Remembering(Executor):
    """Grades each source once for all the tests, since most of them hand in the same few."""

    def __init__(self, is_repriced=True):
        self.is_repriced = is_repriced

    def submit(self, run):
        task, future = run.__self__, Future()
        future.set_result(_graded(task.source, task.only, self.is_repriced))
        return future


def grade_into(out, download, **options):
    workers = Workers(Remembering(), 1)
    return grade_class(download, out, course(), workers, Options(**options))


def grades(out):
    with (out / "grades.csv").open(encoding="utf-8", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def scores(out):
    return {student: row["score"] or row["status"] for student, row in grades(out).items()}


def problems(summary):
    return " ".join(problem for mark in summary.marks for problem in mark.hand.problems)


def sources(count):
    return ((n, Source("a.py", (Cell(work(n)),))) for n in range(count))
