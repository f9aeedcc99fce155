"""The options that `hangman solve` and `hangman arena` share."""

import sys
from argparse import ArgumentParser, Namespace

from hangman_kit.base.errors import KitError
from hangman_kit.base.text import counted, printable
from hangman_kit.cli.from_course import chosen_words
from hangman_kit.cli.options import add_json_argument, whole_number
from hangman_kit.strategy.solver import MAX_LENGTH, MAX_WORDS, by_length


def add_shared_arguments(parser: ArgumentParser, default_lengths: str) -> None:
    parser.add_argument(
        "--words",
        metavar="FILE",
        help="a word list, or the name of a shipped one (default: the course's)",
    )
    parser.add_argument(
        "--length",
        type=whole_number(1),
        action="append",
        metavar="N",
        help=f"a word length; may be repeated (default: {default_lengths})",
    )
    add_json_argument(parser)


def read_groups(arguments: Namespace) -> dict[int, list[str]]:
    """Return the words of each length that was asked for, or of every length."""
    wordlist = chosen_words(arguments)
    path = wordlist.path
    for note in wordlist.notes:
        print(printable(f"{path}: {note}"), file=sys.stderr)
    groups = by_length(wordlist.words)
    lengths = sorted(set(arguments.length or groups))
    for length in lengths:
        if length not in groups:
            available = ", ".join(map(str, groups))
            raise KitError(f"{path}: has no word of length {length}. It has lengths {available}.")
        if length > MAX_LENGTH or len(groups[length]) > MAX_WORDS:
            raise KitError(
                f"{path}: has {counted(len(groups[length]), 'word')} of length {length}. The "
                f"limits are {MAX_WORDS:,} words of one length, and {MAX_LENGTH} letters."
            )
    return {length: groups[length] for length in lengths}
