"""`hangman play`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from hangman_kit.base.errors import KitError
from hangman_kit.base.locations import find_course
from hangman_kit.base.text import printable
from hangman_kit.base.wordlists import find_wordlist, read_wordlist, shipped_names
from hangman_kit.course.loading import course_wordlist
from hangman_kit.course.settings_file import read_settings
from hangman_kit.playing.engines import Confined, Rival
from hangman_kit.playing.options import MODES, Options
from hangman_kit.playing.terminal import Terminal
from hangman_kit.run.program import Program
from hangman_kit.spec.settings import Limits
from hangman_kit.strategy.opponents import OPPONENTS
from hangman_kit.strategy.play import DEFAULT, built_in_rival
from hangman_kit.submission.reading import read_submission


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--mode",
        choices=MODES,
        default=Options.mode,
        help="in standard the computer picks one word, and in two-player a friend types one "
        "(default: %(default)s)",
    )
    parser.add_argument(
        "--words",
        metavar="FILE",
        help=f"a file, or one of {', '.join(shipped_names())} (default: the course's list)",
    )
    parser.add_argument(
        "--length",
        default=Options.length,
        metavar="N",
        help="a number, short (3-5), medium (6-8), long (9 and more) or any (default: any)",
    )
    parser.add_argument(
        "--lives", type=int, default=Options.lives, metavar="N", help="6, 8, 10, ... (default: 6)"
    )
    parser.add_argument(
        "--seconds",
        type=float,
        default=Options.seconds,
        metavar="S",
        help="the time for each guess (default: no clock)",
    )
    parser.add_argument(
        "--curtain", action="store_true", help="show the words left, the families and the rule"
    )
    against = parser.add_mutually_exclusive_group()
    against.add_argument(
        "--opponent", choices=OPPONENTS, help=f"who chooses the family (default: {DEFAULT})"
    )
    against.add_argument(
        "--submission", type=Path, metavar="PATH", help="play against a student's code"
    )
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help="save the game as a transcript, in a new file"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="fix the random choices")


def run(arguments: Namespace) -> int:
    options = Options(arguments.mode, arguments.length, arguments.lives, arguments.seconds)
    files = find_course(arguments.course)
    settings = read_settings(files.settings)
    path = find_wordlist(arguments.words) if arguments.words else course_wordlist(files, settings)
    wordlist, random = read_wordlist(path), Random(arguments.seed)
    with _rival(arguments, settings.limits) as rival:
        terminal = Terminal(rival, wordlist, options, random, arguments.curtain, arguments.save)
        return 0 if terminal.run() else 1


@contextmanager
def _rival(arguments: Namespace, limits: Limits) -> Iterator[Rival]:
    if not arguments.submission:
        yield built_in_rival(arguments.opponent or DEFAULT, arguments.course)
        return
    source = read_submission(arguments.submission)
    with Program(source, limits) as program:
        for notice in (*source.notices, *program.notices):
            print(printable(str(notice)))
        if not program.defines("EvilHangman"):
            raise KitError(f"{arguments.submission}: has no class EvilHangman to play against.")
        yield Rival(Confined(program))
