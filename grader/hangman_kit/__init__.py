"""A teaching kit and autograder for Evil Hangman.

These are the public names. Each is imported when it is first used, so that a command starts
quickly, and so that a student's copy needs only the modules that it has.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "3.0.0"

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit(
        "Evil Hangman needs Python 3.10 or newer, and this is {}.{}.".format(*sys.version_info)
    )

_HOMES = {
    "base.messages": ("KitError",),
    "spec.source": ("Source", "Cell"),
    "spec.result": ("Result",),
    "submission.reading": ("read_submission",),
    "course.loading": ("Course", "load_course"),
    "run": ("Runner",),
    "run.confined": ("ConfinedRunner",),
    "run.in_place": ("InPlaceRunner",),
    "grading.grader": ("grade", "grade_path"),
    "report.text": ("render",),
    "fronts.notebook": ("check",),
    "playing.widget": ("play_widget",),
    "reference": ("load_solution",),
    "authoring.start": ("start_course",),
    "authoring.record": ("record",),
    "authoring.release": ("release",),
    "classroom.grading_day": ("grade_class", "Workers"),
}
__all__ = [
    "Cell", "ConfinedRunner", "Course", "InPlaceRunner", "KitError", "Result", "Runner", "Source",
    "Workers", "check", "grade", "grade_class", "grade_path", "load_course", "load_solution",
    "play_widget", "read_submission", "record", "release", "render", "start_course",
]  # fmt: skip

if TYPE_CHECKING:
    from hangman_kit.authoring.record import record
    from hangman_kit.authoring.release import release
    from hangman_kit.authoring.start import start_course
    from hangman_kit.base.messages import KitError
    from hangman_kit.classroom.grading_day import Workers, grade_class
    from hangman_kit.course.loading import Course, load_course
    from hangman_kit.fronts.notebook import check
    from hangman_kit.grading.grader import grade, grade_path
    from hangman_kit.playing.widget import play_widget
    from hangman_kit.reference import load_solution
    from hangman_kit.report.text import render
    from hangman_kit.run import Runner
    from hangman_kit.run.confined import ConfinedRunner
    from hangman_kit.run.in_place import InPlaceRunner
    from hangman_kit.spec.result import Result
    from hangman_kit.spec.source import Cell, Source
    from hangman_kit.submission.reading import read_submission


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
