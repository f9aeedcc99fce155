"""`hangman grade`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hangman_kit.base.locations import KIT
from hangman_kit.cli import GRADER_FAULT
from hangman_kit.cli.options import add_json_argument, check_json_target, write_json
from hangman_kit.course.loading import load_course
from hangman_kit.grading.grader import grade_path
from hangman_kit.report.text import render
from hangman_kit.run.affinity import on_one_processor


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "path",
        type=Path,
        metavar="PATH",
        help="a .py, an .ipynb, or a folder or zip that holds one",
    )
    add_json_argument(parser)


def run(arguments: Namespace) -> int:
    check_json_target(arguments.json, {"schema", "submission", "status"})
    with on_one_processor():
        course = load_course(arguments.course)
        result = grade_path(arguments.path, course)
    write_json(arguments.json, result.to_json())
    print(render(result))
    if course.files == KIT and not arguments.course:
        print("\nThis is by the kit's own course. For yours, give --course DIR.")
    if result.status == "grader_error":
        return GRADER_FAULT
    return 0 if result.full_marks else 1
