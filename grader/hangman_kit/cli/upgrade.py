"""`hangman upgrade`"""

from argparse import ArgumentParser, Namespace

from hangman_kit import __version__
from hangman_kit.authoring.start.upgrade import upgrade
from hangman_kit.base.text import printable
from hangman_kit.cli.record import own_course

PRICES = """
Prices have moved: points now belong to the rules in rubric.yaml, so the same work may get another
score. If students have this assignment already, unpack the backup and grade with that.
Otherwise, run `hangman release`."""


def add_arguments(parser: ArgumentParser) -> None:
    """There is none but --course."""


def run(arguments: Namespace) -> int:
    done = upgrade(own_course(arguments.course))
    if not done:
        print(f"This course is already that of kit {__version__}. Nothing was changed.")
        return 0
    print(f"Upgraded the course from kit {done.old_kit} to {__version__}.")
    print(f"The course as it was: {done.backup}\nEvery changed line: {done.diff}\n")
    print(*(f"  {line}" for line in done.files), PRICES, sep="\n")
    print(*(printable(f"  {line}") for line in done.prices), sep="\n")
    for note in done.notes:
        print(printable(f"Warning: {note}"))
    return 0
