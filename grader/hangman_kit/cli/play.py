"""`hangman play`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

from hangman_kit.base.errors import KitError
from hangman_kit.base.locations import CourseFiles, find_course
from hangman_kit.base.text import printable
from hangman_kit.base.wordlists import shipped_names
from hangman_kit.cli.from_course import chosen_words, solution_module
from hangman_kit.course.settings_file import read_settings
from hangman_kit.playing.engines import MOVE_SECONDS, Rival
from hangman_kit.playing.game import MODES, GameChoices
from hangman_kit.playing.terminal import Terminal
from hangman_kit.run.program import Program
from hangman_kit.spec.settings import Settings
from hangman_kit.strategy.opponents import BASELINE, OPPONENTS
from hangman_kit.strategy.play import built_in_rivals
from hangman_kit.submission.reading import read_submission


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--mode",
        choices=MODES,
        default=GameChoices.mode,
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
        default=GameChoices.length,
        metavar="N",
        help="a number, short (3-5), medium (6-8), long (9 and more) or any (default: any)",
    )
    parser.add_argument(
        "--lives", type=int, metavar="N", help="6, 8, 10, ... (default: the course's)"
    )
    parser.add_argument(
        "--seconds",
        type=float,
        default=GameChoices.seconds,
        metavar="S",
        help="the time for each guess (default: no clock)",
    )
    parser.add_argument(
        "--curtain", action="store_true", help="show the words left, the families and the rule"
    )
    against = parser.add_mutually_exclusive_group()
    against.add_argument(
        "--opponent", choices=OPPONENTS, help=f"who chooses the family (default: {BASELINE})"
    )
    against.add_argument(
        "--submission", type=Path, metavar="PATH", help="play against a student's code"
    )
    parser.add_argument(
        "--save", type=Path, metavar="FILE", help="save the game as a transcript, in a new file"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="fix the random choices")


def run(arguments: Namespace) -> int:
    files = find_course(arguments.course)
    settings = read_settings(files.settings)
    lives = settings.rules.lives if arguments.lives is None else arguments.lives
    choices = GameChoices(arguments.mode, arguments.length, lives, arguments.seconds)
    choices = choices.under(settings.rules)
    wordlist, random = chosen_words(arguments), Random(arguments.seed)
    with _rival(arguments, files, settings) as rival:
        terminal = Terminal(rival, wordlist, choices, random, arguments.curtain, arguments.save)
        return 0 if terminal.run() else 1


@contextmanager
def _rival(arguments: Namespace, files: CourseFiles, settings: Settings) -> Iterator[Rival]:
    if not arguments.submission:
        rivals = built_in_rivals(solution_module(files, settings), settings)
        yield rivals[arguments.opponent or BASELINE]
        return
    source, name = read_submission(arguments.submission, settings.interface), settings.names["game"]
    # A move gets more time than a check, as the list may be large.
    with Program(source, replace(settings.limits, check_seconds=MOVE_SECONDS)) as program:
        for notice in (*source.notices, *program.notices):
            print(printable(str(notice)))
        if not program.defines(name):
            raise KitError(f"{arguments.submission}: has no class {name} to play against.")
        yield Rival(program, settings)
