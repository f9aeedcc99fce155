"""The commands that play games: `play`, `solve` and `arena`.

Each imports what it needs when it runs, as the others' imports take longer than some runs do.
"""

from __future__ import annotations

import math
import os
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_kit.base.files import write_atomic
from hangman_kit.base.locations import KIT, find_course
from hangman_kit.base.messages import KitError, UnreadableSubmission, counted, printable
from hangman_kit.base.wordlists import WordList, find_wordlist, read_wordlist, shipped_names
from hangman_kit.cli import INTERRUPTED, options
from hangman_kit.cli.options import whole_number
from hangman_kit.spec.game import GameRules
from hangman_kit.strategy import solver

if TYPE_CHECKING:
    from hangman_kit.strategy.standings import Record
    from hangman_kit.strategy.tournament import Entrant

MAX_GAMES = 100_000


def add_play_arguments(parser: ArgumentParser) -> None:
    from hangman_kit.playing.game import MODES, GameChoices
    from hangman_kit.strategy.opponents import BASELINE, OPPONENTS

    add = parser.add_argument
    about = "in standard the computer picks one word, and in two-player a friend types one"
    add("--mode", choices=MODES, default=GameChoices.mode, help=f"{about} (default: %(default)s)")
    about = f"a file, or one of {', '.join(shipped_names())} (default: the course's list)"
    add("--words", metavar="FILE", help=about)
    about = "a number, short (3-5), medium (6-8), long (9 and more) or any (default: any)"
    add("--length", default=GameChoices.length, metavar="N", help=about)
    add("--lives", type=int, metavar="N", help="6, 8, 10, ... (default: the course's)")
    add("--seconds", type=float, metavar="S", help="the time for each guess (default: no clock)")
    add("--curtain", action="store_true", help="show the words left, the families and the rule")
    one_of = parser.add_mutually_exclusive_group().add_argument
    one_of("--opponent", choices=OPPONENTS, help=f"who chooses the family (default: {BASELINE})")
    one_of("--submission", type=Path, metavar="PATH", help="play against a student's code")
    add("--save", type=Path, metavar="FILE", help="save the game as a transcript, in a new file")
    add("--seed", type=int, metavar="N", help="fix the random choices")


def run_play(arguments: Namespace) -> int:
    from random import Random

    from hangman_kit.course.settings_file import read_settings
    from hangman_kit.playing.engines import MOVE_SECONDS, Rival
    from hangman_kit.playing.game import GameChoices
    from hangman_kit.playing.terminal import Terminal
    from hangman_kit.run.program import Program
    from hangman_kit.strategy.opponents import BASELINE
    from hangman_kit.strategy.play import built_in_rivals
    from hangman_kit.submission.reading import read_submission

    files = find_course(arguments.course)
    settings = read_settings(files.settings)
    lives = settings.rules.lives if arguments.lives is None else arguments.lives
    choices = GameChoices(arguments.mode, arguments.length, lives, arguments.seconds or 0)
    choices = choices.under(settings.rules)
    wordlist, random = _chosen_words(arguments), Random(arguments.seed)
    with ExitStack() as closing:
        if arguments.submission:
            source = read_submission(arguments.submission, settings.interface)
            # A move gets more time than a check, as the list may be large.
            limits = replace(settings.limits, check_seconds=MOVE_SECONDS)
            program = closing.enter_context(Program(source, limits))
            for notice in (*source.notices, *program.notices):
                print(printable(str(notice)))
            if not program.defines(name := settings.names["game"]):
                raise KitError(f"{arguments.submission}: has no class {name} to play against.")
            rival = Rival(program, settings)
        else:
            rivals = built_in_rivals(options.solution_module(files, settings), settings)
            rival = rivals[arguments.opponent or BASELINE]
        terminal = Terminal(rival, wordlist, choices, random, arguments.curtain, arguments.save)
        return 0 if terminal.run() else 1


def add_solve_arguments(parser: ArgumentParser) -> None:
    def seconds(text: str) -> float:
        if not 0 <= float(text) <= math.inf:
            raise ArgumentTypeError(f"{text!r} is not a number of seconds, 0 or more")
        return float(text)

    _add_word_arguments(parser, default_lengths="every length")
    about = "the time for all lengths together (default: 60)"
    parser.add_argument("--seconds", type=seconds, default=60, metavar="S", help=about)


def run_solve(arguments: Namespace) -> int:
    deadline = time.monotonic() + arguments.seconds  # reading a long list counts too
    options.check_json_target(arguments.json, {"length", "at_least", "at_most"})
    lives, status = GameRules.lives, 0
    if (files := find_course(arguments.course)) != KIT:
        from hangman_kit.course.settings_file import read_settings

        lives = read_settings(files.settings).rules.lives
    groups = _words_by_length(arguments)
    table = {length: solver.first_bounds(words) for length, words in groups.items()}
    try:
        _follow(solver.improvements(groups, deadline - time.monotonic()), table, arguments.seconds)
    except KeyboardInterrupt:
        print("\nInterrupted. These bounds are proved so far.", file=sys.stderr)
        status = INTERRUPTED
    print(solver.bounds_table(table.values(), (lives, lives + 2, lives + 4)))
    options.write_json(arguments.json, [asdict(bounds) for bounds in table.values()])
    return status


def _follow(news: Iterable[solver.Bounds], table: dict[int, solver.Bounds], limit: float) -> None:
    """Keep the table up to date, and report each settled length and, each second, an open one."""
    started = reported = time.monotonic()
    lengths = counted(len(table), "length")
    print(f"Solving {lengths}, for at most {limit:g} s. Ctrl-C stops early.", file=sys.stderr)
    for bounds in news:
        table[bounds.length] = bounds
        if bounds.is_exact or time.monotonic() > reported + 1:
            reported = time.monotonic()
            settled = sum(row.is_exact for row in table.values())
            progress = f"{reported - started:6.1f} s, {settled} of {len(table)} settled"
            print(f"[{progress}] length {bounds.length}: {bounds.span}", file=sys.stderr)


def add_arena_arguments(parser: ArgumentParser) -> None:
    from hangman_kit.strategy.arena import AMPLE_LIVES, GAMES, LENGTHS
    from hangman_kit.strategy.standings import MIN_GAMES, PAR

    add = parser.add_argument
    add(
        "paths",
        type=Path,
        nargs="*",
        metavar="PATH",
        help="a strategy.py, or a folder or zip with one student's work or a whole class's "
        "(default: only the built-in opponents play)",
    )
    _add_word_arguments(parser, default_lengths=f"{LENGTHS[0]} to {LENGTHS[-1]}")
    usual = f"the course's in a third of the games, else {AMPLE_LIVES}"
    about = f"the guesser's lives; may be repeated (default: {usual})"
    add("--lives", type=whole_number(1), action="append", metavar="N", help=about)
    about = f"games for each strategy (default: {GAMES})"
    add("--games", type=whole_number(MIN_GAMES, MAX_GAMES), default=GAMES, metavar="N", help=about)
    add("--seed", type=int, default=0, help="fixes the games (default: 0)")
    about = "students' strategies to run at once (default: one for each processor)"
    add("--jobs", type=whole_number(1), default=os.cpu_count() or 1, metavar="N", help=about)
    about = "write each student's points to this new file, such as graded/marks/arena.csv"
    add("--marks", type=Path, metavar="FILE", help=about)
    about = f"with --marks, the points for a strategy that does as well as `{PAR}`"
    add("--points", type=float, metavar="N", help=about)
    options.add_guards_argument(parser)


def run_arena(arguments: Namespace) -> int:
    from hangman_kit.classroom.executors import require_guards
    from hangman_kit.course.settings_file import read_settings
    from hangman_kit.strategy import standings, tournament
    from hangman_kit.strategy.arena import GUESSERS, LENGTHS, Arena
    from hangman_kit.strategy.opponents import BASELINE, opponents_using

    options.check_json_target(arguments.json, {"rank", "name", "built_in"})
    files = find_course(arguments.course)
    settings = read_settings(files.settings)
    solution = options.solution_module(files, settings)
    opponents = opponents_using(getattr(solution, settings.names["choose_family"]))
    if arguments.marks is None and arguments.points is None:
        entrants = tournament.find_entrants(arguments.paths)
    else:
        entrants = _entrants_to_mark(arguments)
    if entrants and not arguments.without_guards:
        require_guards("This machine")
    groups = _words_by_length(arguments)
    if not arguments.length:
        groups = {length: groups[length] for length in LENGTHS if length in groups} or groups
    lives = sorted(set(arguments.lives or ()))
    arena = Arena(groups, arguments.games, arguments.seed, lives, settings.rules)

    students = _played(tournament.play_entrants(entrants, arena, settings.limits, arguments.jobs))
    built_ins = {one.name: one for one in _played(tournament.play_built_ins(arena, opponents))}
    ranking = standings.rank([*built_ins.values(), *students], built_ins[BASELINE])
    unranked = [record for record in students if record.problem]

    print(
        f"{counted(arguments.games, 'game')} each, with seed {arguments.seed}. "
        f"Lengths: {_listed(groups)}. Lives: {_listed(arena.lives)}.\n"
        f"Guessers: {', '.join(GUESSERS)}.\n\n{standings.ranking_table(ranking, unranked)}"
    )
    rows = [asdict(row) | {"problem": None} for row in ranking]
    for one in unranked:
        rows.append({"rank": None, "name": one.name, "built_in": False, "problem": one.problem})
    options.write_json(arguments.json, rows)
    if arguments.marks:
        _write_marks(arguments.marks, standings.marks(arguments.points, ranking, unranked))
    return 1 if unranked else 0


def _played(records: Iterator[Record]) -> list[Record]:
    done = []
    for record in records:
        print(f"{'Out' if record.problem else 'Played'}: {record.name}", file=sys.stderr)
        done.append(record)
    return done


def _entrants_to_mark(arguments: Namespace) -> list[Entrant]:
    """Return the strategy of each student who has one, under the name in `grades.csv`."""
    from hangman_kit.classroom.read.downloads import read_download
    from hangman_kit.classroom.read.roster import labels
    from hangman_kit.strategy.tournament import Entrant, entrant_among

    if arguments.marks is None or not 0 < (arguments.points or 0) < math.inf:
        raise KitError("Give both --marks FILE and --points N, with N above 0.")
    if len(arguments.paths) != 1:
        raise KitError("--marks needs one PATH: the download that you give to grade-class.")
    if arguments.marks.exists():
        raise KitError(f"{arguments.marks}: exists, and may have been edited. Delete it first.")
    submissions, entrants = read_download(arguments.paths[0]).submissions, []
    for name, work in zip(labels([one.student for one in submissions]), submissions, strict=True):
        try:
            if found := entrant_among(name, (one.entries() for one in reversed(work.attempts))):
                entrants.append(found)
        except UnreadableSubmission as error:
            entrants.append(Entrant(name, problem=str(error)))
    if not entrants:
        raise KitError(f"{arguments.paths[0]}: no student in it has handed in a strategy.")
    return entrants


def _write_marks(path: Path, marks: list[tuple[str, float, str]]) -> None:
    from hangman_kit.classroom.tables import figure, render_table

    columns = ("student", "item", "points", "comment", "line", "marker")
    rows = [(name, "adjustment", figure(points), why, "", "arena") for name, points, why in marks]
    write_atomic(path, "\ufeff" + render_table([columns, *rows]))
    print(f"\nWrote the points of {counted(len(rows), 'student')} to {path}.")


def _add_word_arguments(parser: ArgumentParser, default_lengths: str) -> None:
    about = "a word list, or the name of a shipped one (default: the course's)"
    parser.add_argument("--words", metavar="FILE", help=about)
    about = f"a word length; may be repeated (default: {default_lengths})"
    parser.add_argument("--length", type=whole_number(1), action="append", metavar="N", help=about)
    options.add_json_argument(parser)


def _chosen_words(arguments: Namespace) -> WordList:
    """Read `--words`, or else the course's list. A name means what it does in a transcript."""
    files = find_course(arguments.course)
    if arguments.words:
        return read_wordlist(find_wordlist(arguments.words, course=files))
    from hangman_kit.course.settings_file import course_wordlist, read_settings

    return read_wordlist(course_wordlist(files, read_settings(files.settings)))


def _words_by_length(arguments: Namespace) -> dict[int, list[str]]:
    """Return the words of each length that was asked for, or of every length."""
    wordlist = _chosen_words(arguments)
    path, groups = wordlist.path, solver.by_length(wordlist.words)
    for note in wordlist.notes:
        print(printable(f"{path}: {note}"), file=sys.stderr)
    lengths = sorted(set(arguments.length or groups))
    for length in lengths:
        if length not in groups:
            available = _listed(groups)
            raise KitError(f"{path}: has no word of length {length}. It has lengths {available}.")
        if length > solver.MAX_LENGTH or len(groups[length]) > solver.MAX_WORDS:
            raise KitError(
                f"{path}: has {counted(len(groups[length]), 'word')} of length {length}. The limits"
                f" are {solver.MAX_WORDS:,} words of one length, and {solver.MAX_LENGTH} letters."
            )
    return {length: groups[length] for length in lengths}


def _listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(set(numbers))))
