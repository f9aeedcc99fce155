"""The options that `hangman solve` and `hangman arena` share."""

import json
import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from hangman_kit.checking.courses.wordlists import find_wordlist, read_wordlist
from hangman_kit.checking.errors import KitError
from hangman_kit.checking.files import write_atomic
from hangman_kit.checking.locations import find_course
from hangman_kit.checking.text import counted, printable
from hangman_kit.strategy.solver import MAX_LENGTH, MAX_WORDS, by_length


def whole_number(least: int, most: float = math.inf) -> Callable[[str], int]:
    """Return an argument type for the whole numbers in a range."""

    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            span = f"from {least} to {most:,}" if most < math.inf else f"of {least} or more"
            raise ArgumentTypeError(f"{text!r} is not a whole number {span}")
        return int(text)

    return read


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
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the result as JSON")


def read_groups(arguments: Namespace) -> dict[int, list[str]]:
    """Return the words of each length that was asked for, or of every length."""
    path = find_wordlist(arguments.words) if arguments.words else _course_list(arguments.course)
    wordlist = read_wordlist(path)
    if wordlist.skipped:
        lines = counted(wordlist.skipped, "line")
        print(printable(f"{path}: left out {lines} with no new a-z word."), file=sys.stderr)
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


def _course_list(folder: Path | None) -> Path:
    # Late, as these take longer to import than a long length takes to solve.
    from hangman_kit.checking.courses.loading import course_wordlist
    from hangman_kit.checking.courses.settings import read_settings

    files = find_course(folder)
    return course_wordlist(files, read_settings(files.settings))


def check_json_target(path: Path | None) -> None:
    """Refuse, before any long work, to replace anything but an earlier result."""
    if path and path.is_dir():
        raise KitError(f"{path}: is a folder. Give --json the name of a file.")
    if path and path.is_file() and path.suffix.lower() != ".json":
        with path.open("rb") as file:
            if file.read(1) not in (b"", b"["):
                raise KitError(f"{path}: is not an earlier result, so it is not overwritten.")


def write_json(path: Path | None, rows: list[dict[str, object]]) -> None:
    if path:
        sys.stdout.flush()
        write_atomic(path, json.dumps(rows, indent=1) + "\n")
