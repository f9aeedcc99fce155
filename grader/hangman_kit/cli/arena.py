"""`hangman arena`"""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

from hangman_kit.base.locations import find_course
from hangman_kit.base.text import counted
from hangman_kit.classroom.batch.grading import require_guards
from hangman_kit.cli import arena_marks
from hangman_kit.cli.from_course import solution_module
from hangman_kit.cli.options import add_guards_argument, check_json_target, whole_number, write_json
from hangman_kit.cli.strategy_options import add_shared_arguments, read_groups
from hangman_kit.course.settings_file import read_settings
from hangman_kit.strategy.arena import AMPLE_LIVES, GAMES, GUESSERS, LENGTHS, Arena
from hangman_kit.strategy.opponents import BASELINE, opponents_using
from hangman_kit.strategy.standings import MIN_GAMES, RankingRow, Record, rank
from hangman_kit.strategy.tournament import find_entrants, play_built_ins, play_entrants

MAX_GAMES = 100_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        type=Path,
        nargs="*",
        metavar="PATH",
        help="a strategy.py, or a folder or zip with one student's work or a whole class's "
        "(default: only the built-in opponents play)",
    )
    add_shared_arguments(parser, default_lengths=f"{LENGTHS[0]} to {LENGTHS[-1]}")
    parser.add_argument(
        "--lives",
        type=whole_number(1),
        action="append",
        metavar="N",
        help=f"the guesser's lives; may be repeated "
        f"(default: the course's in a third of the games, else {AMPLE_LIVES})",
    )
    parser.add_argument(
        "--games",
        type=whole_number(MIN_GAMES, MAX_GAMES),
        default=GAMES,
        metavar="N",
        help=f"games for each strategy (default: {GAMES})",
    )
    parser.add_argument("--seed", type=int, default=0, help="fixes the games (default: 0)")
    parser.add_argument(
        "--jobs",
        type=whole_number(1),
        default=os.cpu_count() or 1,
        metavar="N",
        help="students' strategies to run at once (default: one for each processor)",
    )
    arena_marks.add_arguments(parser)
    add_guards_argument(parser)


def run(arguments: Namespace) -> int:
    check_json_target(arguments.json, {"rank", "name", "built_in"})
    arena_marks.check_arguments(arguments)
    files = find_course(arguments.course)
    settings = read_settings(files.settings)
    solution = solution_module(files, settings)
    opponents = opponents_using(getattr(solution, settings.names["choose_family"]))
    if arguments.marks:
        entrants = arena_marks.class_entrants(arguments.paths[0])
    else:
        entrants = find_entrants(arguments.paths)
    if entrants and not arguments.without_guards:
        require_guards("This machine")
    groups = read_groups(arguments)
    if not arguments.length:
        groups = {length: groups[length] for length in LENGTHS if length in groups} or groups
    lives = sorted(set(arguments.lives or ()))
    arena = Arena(groups, arguments.games, arguments.seed, lives, settings.rules)

    students = list(_announced(play_entrants(entrants, arena, settings.limits, arguments.jobs)))
    built_ins = {record.name: record for record in _announced(play_built_ins(arena, opponents))}
    standings = rank([*built_ins.values(), *students], built_ins[BASELINE])
    unranked = [record for record in students if record.problem]

    print(
        f"{counted(arguments.games, 'game')} each, with seed {arguments.seed}. "
        f"Lengths: {_listed(list(groups))}. Lives: {_listed(sorted(set(arena.lives)))}.\n"
        f"Guessers: {', '.join(GUESSERS)}.\n"
    )
    print(_render(standings, unranked))
    rows = [asdict(standing) | {"problem": None} for standing in standings]
    rows += [
        {"rank": None, "name": record.name, "built_in": False, "problem": record.problem}
        for record in unranked
    ]
    write_json(arguments.json, rows)
    if arguments.marks:
        arena_marks.write(arguments.marks, arguments.points, standings, unranked)
    return 1 if unranked else 0


def _announced(records: Iterator[Record]) -> Iterator[Record]:
    for record in records:
        print(f"{'Out' if record.problem else 'Played'}: {record.name}", file=sys.stderr)
        yield record


def _listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))


def _render(standings: list[RankingRow], unranked: list[Record]) -> str:
    lines = [f"Rank  Misses forced  {'Games won':15}  {'Over ' + BASELINE:15}  Strategy"]
    lines += map(_row, standings)
    lines.append(
        f"\nMisses are per game. Ranges are 95% intervals. * Differs from {BASELINE} beyond chance."
    )
    if unranked:
        lines.append("\nNot ranked:")
        lines += [f"  {record.name}: {record.problem}" for record in unranked]
    return "\n".join(lines)


def _row(row: RankingRow) -> str:
    misses = f"{row.misses.value:.2f} +/- {row.misses.margin:.2f}"
    won = f"{row.won.value:4.0%} ({100 * row.won.low:.0f}-{row.won.high:.0%})"
    mark = "" if row.gain.low <= 0 <= row.gain.high else "*"
    gain = f"{row.gain.value:+.2f} +/- {row.gain.margin:.2f}{mark}"
    name = f"{row.name} (built in)" if row.built_in else row.name
    return f"{row.rank or '':>4} {misses:>14}  {won:15}  {gain:15}  {name}"
