"""`hangman grade`"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hangman_kit.checking.courses.loading import load_course
from hangman_kit.checking.errors import KitError
from hangman_kit.checking.files import write_atomic
from hangman_kit.checking.grading import grade_path
from hangman_kit.checking.reports.text import render
from hangman_kit.checking.sandbox.affinity import on_one_processor
from hangman_kit.cli import GRADER_FAULT


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "path",
        type=Path,
        metavar="PATH",
        help="a .py, an .ipynb, or a folder or zip that holds one",
    )
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the result as JSON")


def run(arguments: Namespace) -> int:
    target = arguments.json
    if target and target.is_file() and target.suffix.lower() in (".py", ".ipynb", ".zip", ".yaml"):
        raise KitError(f"{target}: looks like somebody's work, so it is not overwritten.")
    with on_one_processor():
        result = grade_path(arguments.path, load_course(arguments.course))
    if target:
        write_atomic(target, json.dumps(result.to_json(), indent=1) + "\n")
    print(render(result))
    if result.status == "grader_error":
        return GRADER_FAULT
    return 0 if result.full_marks else 1
