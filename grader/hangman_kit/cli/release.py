"""`hangman release`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hangman_kit.authoring.release import release
from hangman_kit.checking.locations import KIT, find_course

WRITTEN = """
Wrote {out}:
  student/, student.zip   for students
  nbgrader/               for you alone: an nbgrader course
  gradescope.zip          for you alone: a Gradescope autograder"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")


def run(arguments: Namespace) -> int:
    release(arguments.course, arguments.out, lambda proved: print(proved, flush=True))
    print(WRITTEN.format(out=arguments.out))
    if find_course(arguments.course) == KIT:
        print(
            "\nThis is the kit's own course, whose seed is public. `hangman init` makes your own."
        )
    return 0
