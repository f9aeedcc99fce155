"""Submissions made by editing the reference, and ways to run the kit on them."""

import subprocess
import sys

from hangman_kit import Cell, Source, grade
from hangman_kit.base.locations import KIT

SOLUTION = KIT.solution.read_text(encoding="utf-8")
STARTER = (KIT.root / "starter" / "evil_hangman.py").read_text(encoding="utf-8")
TIE_BUG = SOLUTION.replace("key=rank)", "key=lambda pattern: -len(families[pattern]))")


def edited(old, new, code=SOLUTION):
    assert code.count(old) == 1, old
    return code.replace(old, new)


def before(function, statement, code=SOLUTION):
    """Return code that runs a statement, which can see `args`, before each call of a function."""
    body = statement.replace("\n", "\n    ")
    return (
        f"{code}\n_real_{function} = {function}\n"
        f"def {function}(*args):\n    {body}\n    return _real_{function}(*args)\n"
    )


def graded(code, course, **options):
    return grade(Source("evil_hangman.py", (Cell(code),)), course, **options)


def failed_parts(result):
    return [part.id for part in result.parts if part.score < part.max_score]


def broken(result):
    return [rule.id for rule in result.broken()]


def line_of(code, location):
    return code.split("\n")[location.line - 1].strip()


def diagnoses(result):
    return [found.id for found in result.diagnoses]


def run_module(module, *arguments, **options):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)
