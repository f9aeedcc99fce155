"""`hangman solve`"""

import math
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path

from hangman_kit.base.locations import KIT, find_course
from hangman_kit.base.text import counted
from hangman_kit.cli import INTERRUPTED
from hangman_kit.cli.options import check_json_target, write_json
from hangman_kit.cli.strategy_options import add_shared_arguments, read_groups
from hangman_kit.spec.game import GameRules
from hangman_kit.strategy.solver import Bounds, first_bounds, improvements

VERDICTS = {True: "yes", False: "no", None: "open"}


def seconds(text: str) -> float:
    if not 0 <= float(text) <= math.inf:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds, 0 or more")
    return float(text)


def add_arguments(parser: ArgumentParser) -> None:
    add_shared_arguments(parser, default_lengths="every length")
    parser.add_argument(
        "--seconds",
        type=seconds,
        default=60,
        metavar="S",
        help="the time for all lengths together (default: 60)",
    )


def run(arguments: Namespace) -> int:
    deadline = time.monotonic() + arguments.seconds  # reading a long list counts too
    check_json_target(arguments.json, {"length", "at_least", "at_most"})
    lives = _course_lives(arguments.course)
    groups = read_groups(arguments)
    table = {length: first_bounds(words) for length, words in groups.items()}
    status = 0
    try:
        _follow(improvements(groups, deadline - time.monotonic()), table, arguments.seconds)
    except KeyboardInterrupt:
        print("\nInterrupted. These bounds are proved so far.", file=sys.stderr)
        status = INTERRUPTED
    print(_render(list(table.values()), (lives, lives + 2, lives + 4)))
    write_json(arguments.json, [asdict(bounds) for bounds in table.values()])
    return status


def _course_lives(folder: Path | None) -> int:
    if (files := find_course(folder)) == KIT:
        return GameRules.lives
    # Late, as it takes longer to import than a long length takes to solve.
    from hangman_kit.course.settings_file import read_settings

    return read_settings(files.settings).rules.lives


def _follow(news: Iterable[Bounds], table: dict[int, Bounds], limit: float) -> None:
    """Keep the table up to date, and report each settled length and, each second, an open one."""
    started = reported = time.monotonic()
    lengths = counted(len(table), "length")
    print(f"Solving {lengths}, for at most {limit:g} s. Ctrl-C stops early.", file=sys.stderr)
    for bounds in news:
        table[bounds.length] = bounds
        if bounds.is_exact or time.monotonic() > reported + 1:
            reported = time.monotonic()
            settled = sum(row.is_exact for row in table.values())
            print(
                f"[{reported - started:6.1f} s, {settled} of {len(table)} settled] "
                f"length {bounds.length}: {_span(bounds)}",
                file=sys.stderr,
            )


def _span(bounds: Bounds) -> str:
    return str(bounds.at_least) if bounds.is_exact else f"{bounds.at_least} to {bounds.at_most}"


def _render(table: list[Bounds], usual_lives: Sequence[int]) -> str:
    lines = ["Length    Words  Fewest lives" + "".join(f"{n:4} enough?" for n in usual_lives)]
    for row in table:
        verdicts = "".join(f"{VERDICTS[row.are_enough(lives)]:>12}" for lives in usual_lives)
        lines.append(f"{row.length:6} {row.words:8,} {_span(row):>13}{verdicts}")
    if unsettled := [str(row.length) for row in table if not row.is_exact]:
        lines.append(
            f"\nStill open: length {', '.join(unsettled)}. Both ends of a range are proved. "
            "More --seconds may close it."
        )
    return "\n".join(lines)
