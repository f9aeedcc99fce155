"""`hangman init`"""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hangman_kit.authoring.new_course import start_course
from hangman_kit.base.errors import KitError
from hangman_kit.course.loading import load_course

NEXT_STEPS = """\
Started a course in {folder}. Keep that folder private: it holds the solution and the seed.

  assignment.yaml   title, deadline, points, parts and word list
  handout.md        what students read
  solution/         the reference, the known mistakes and the seed
  transcripts/      the public cases

After an edit to the word list, solution/ or transcripts/:
  hangman record --course {folder}
To make the hand-out:
  hangman release --course {folder} --out handout"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where to put the course")


def run(arguments: Namespace) -> int:
    model = load_course(arguments.course)
    if not model.files.solution.exists():
        raise KitError(f"{model.files.root}: is a student's copy, so no course can start from it.")
    start_course(arguments.folder, model)
    print(NEXT_STEPS.format(folder=shlex.quote(str(arguments.folder))))
    return 0
