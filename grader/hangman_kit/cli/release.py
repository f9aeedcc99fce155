"""`hangman release`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hangman_kit.authoring.own_rule import has_own_rule, outdated_prose
from hangman_kit.authoring.release import release
from hangman_kit.base.locations import KIT
from hangman_kit.course.loading import load_course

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
    course = load_course(arguments.course)
    if has_own_rule(course.cases) and (places := outdated_prose(course.files)):
        print("\nWarning: you have changed the tie rule, but students would read the old one at:")
        print(*(f"  {place}" for place in places), sep="\n")
        print("Correct that, and release again before you hand anything out.")
    if course.files == KIT:
        print(
            "\nThis is the kit's own course, whose seed is public. `hangman init` makes your own."
        )
    return 0
