"""`hangman grade`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hangman_kit.base.locations import KIT
from hangman_kit.cli import GRADER_FAULT
from hangman_kit.cli.options import add_json_argument, check_json_target, write_json
from hangman_kit.run.confined import warm_up


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "path",
        type=Path,
        metavar="PATH",
        help="a .py, an .ipynb, or a folder or zip that holds one",
    )
    parser.add_argument("--rule", metavar="RULE", help="show this broken rule in full")
    add_json_argument(parser)


def run(arguments: Namespace) -> int:
    check_json_target(arguments.json, {"schema", "submission", "status"})
    warm_up()  # the worker starts while the grader is imported
    from hangman_kit import grade_path, load_course, render

    course = load_course(arguments.course)
    result = grade_path(arguments.path, course)
    write_json(arguments.json, result.to_json())
    if course.files == KIT and not arguments.course:
        print("This is by the kit's own course. For yours, give --course DIR.\n")
    print(render(result, arguments.rule, "add --rule"))
    if result.status == "grader_error":
        return GRADER_FAULT
    return 0 if result.full_marks else 1
