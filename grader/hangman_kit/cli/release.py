"""`hangman release`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hangman_kit.authoring.record.recording import warnings
from hangman_kit.authoring.release.releasing import release
from hangman_kit.base.locations import KIT, find_course
from hangman_kit.base.text import printable

WRITTEN = {
    "student": "for students, as a folder",
    "student.zip": "for students, as one file",
    "evil_hangman_standalone.ipynb": "for students on Colab or a JupyterHub: it works alone",
    "play.html": "for anybody: the game, in one page",
    "nbgrader": "for you alone: an nbgrader course",
    "gradescope.zip": "for you alone: a Gradescope autograder",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")


def run(arguments: Namespace) -> int:
    release(arguments.course, arguments.out, lambda line: print(printable(line), flush=True))
    files = find_course(arguments.course)
    for problem in warnings(files):
        print(printable(f"Warning: {problem}"))
    print(f"\nWrote {arguments.out}:")
    for name, purpose in WRITTEN.items():
        if (arguments.out / name).exists():
            print(f"  {name:31}{purpose}")
    if files == KIT:
        print("\nThis is the kit's own course, whose seed is public. `hangman init` makes yours.")
    return 0
