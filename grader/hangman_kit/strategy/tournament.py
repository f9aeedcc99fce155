"""Finding students' strategies, and playing everybody through the same fixtures."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from threading import Event

from hangman_kit.base.files import decode
from hangman_kit.base.messages import KitError, UnreadableSubmission, counted, shorten
from hangman_kit.base.process import ctrl_c_postponed, finished_among
from hangman_kit.run.program import Program
from hangman_kit.spec.settings import Limits
from hangman_kit.spec.source import Source
from hangman_kit.strategy.arena import Arena
from hangman_kit.strategy.opponents import BASELINE as BASELINE  # a path of the first release
from hangman_kit.strategy.opponents import Families, Opponent
from hangman_kit.strategy.standings import Record
from hangman_kit.submission import archives
from hangman_kit.submission.archives import display_name
from hangman_kit.submission.reading import parse_file

FUNCTION = "strategy"
NO_STRATEGY = f"It holds no strategy.py, and no function `{FUNCTION}`."
SECONDS_PER_GAME = 0.5  # on average, so that a slow strategy cannot hold up a class
# An LMS adds to a file's name: doejane_1_2_strategy-1.py.
USUAL_NAME = re.compile(r"(?i)(^|/)(?!test_)[^/]*strategy[^/]*$")
DEFINITION = re.compile(rf"^(def +{FUNCTION} *\(|{FUNCTION} *=[^=])", re.MULTILINE)


@dataclass(frozen=True)
class Entrant:
    """A student's code, or the reason why there is none."""

    name: str
    source: Source | None = None
    problem: str = ""


def find_entrants(paths: Iterable[Path]) -> list[Entrant]:
    """Return each file given, and every strategy in each folder or zip, however deep."""
    found: dict[str, Entrant] = {}
    for path in paths:
        for entrant in _entrants_at(path):  # a file that two paths lead to enters once
            found.setdefault(os.path.abspath(entrant.name), entrant)
    return list(found.values())


def entrant_among(name: str, attempts: Iterable[list[archives.Entry]]) -> Entrant | None:
    """Return one student's strategy, from the first of these attempts that holds any."""
    for entries in attempts:
        found = [one for entry in entries for one in _entrants_in(entry, Path())]
        found = [one for one in found if USUAL_NAME.search(one.name)] or found
        if len({one.source.cells for one in found if one.source}) > 1:
            files = ", ".join(one.name for one in found[:5])
            return Entrant(name, problem=f"There are several different strategies: {files}.")
        if found:
            return replace(max(found, key=lambda one: bool(one.source)), name=name)
    return None


def _entrants_at(path: Path) -> list[Entrant]:
    if not path.exists():
        raise KitError(f"{path}: does not exist. Give a strategy.py, a folder or a zip.")
    name = path.as_posix()
    try:
        if path.is_dir():
            entries = list(archives.folder_entries(path))
        elif archives.is_zip(name):
            entries = archives.zip_entries(path, name)
        else:
            return [_read(name, archives.read_file(path))]
    except UnreadableSubmission as error:
        return [Entrant(display_name(name), problem=str(error))]
    found = [entrant for entry in entries for entrant in _entrants_in(entry, path)]
    return found or [Entrant(display_name(name), problem=NO_STRATEGY)]


def _entrants_in(entry: archives.Entry, folder: Path) -> Iterator[Entrant]:
    """Read one file at a time, so that one student's damaged zip stops nobody else."""
    prefix = "" if folder == Path() else f"{folder.as_posix()}/"
    try:
        files = archives.read_code([entry])
    except UnreadableSubmission as error:
        if archives.is_zip(entry.name) or USUAL_NAME.search(entry.name):
            yield Entrant(display_name(prefix + entry.name), problem=str(error))
        return
    for name, data in files.items():
        if USUAL_NAME.search(name):
            yield _read(prefix + name, data)
        elif FUNCTION in decode(data):
            entrant = _read(prefix + name, data)
            if entrant.source and any(DEFINITION.search(c.code) for c in entrant.source.cells):
                yield entrant


def _read(name: str, data: bytes) -> Entrant:
    try:
        return Entrant(display_name(name), parse_file(name.rpartition("/")[2], data))
    except UnreadableSubmission as error:
        return Entrant(display_name(name), problem=str(error))


class Foul(Exception):
    """A strategy gave no real family in time, so it is out."""


def play_built_ins(arena: Arena, opponents: Mapping[str, Opponent]) -> Iterator[Record]:
    for name, opponent in opponents.items():
        yield Record(name, arena.play_all(remembering(opponent)), built_in=True)


def remembering(opponent: Opponent) -> Opponent:
    """Ask only once about each turn of one arena, as many games open alike."""
    answers: dict[object, str] = {}

    def answer(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        turn = (tuple(families), letter, lives, frozenset(guessed))
        if turn not in answers:
            answers[turn] = opponent(families, letter, lives, guessed)
        return answers[turn]

    return answer


def play_entrants(
    entrants: Sequence[Entrant], arena: Arena, limits: Limits, jobs: int = 1
) -> Iterator[Record]:
    """Play each entrant in a confined worker of its own. Its first foul ends its run."""
    stop = Event()
    pool = ThreadPoolExecutor(jobs)
    try:
        with ctrl_c_postponed():
            runs = [pool.submit(_play, entrant, arena, limits, stop) for entrant in entrants]
        for run in runs:
            finished_among([run], block=True)
            yield run.result()
    finally:
        stop.set()  # after Ctrl-C, games under way end at their next turn
        pool.shutdown(cancel_futures=True)


def _play(entrant: Entrant, arena: Arena, limits: Limits, stop: Event) -> Record:
    if not entrant.source:
        return Record(entrant.name, problem=entrant.problem)
    allowance = max(limits.total_seconds, SECONDS_PER_GAME * len(arena.fixtures))
    seeds = count(1)  # one for each turn, or a strategy that draws lots would always draw the same

    def refereed(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Pass a turn to the student's program, and check the answer."""
        if stop.is_set():
            raise Foul("The arena was stopped.")
        reply = program.call(FUNCTION, families, letter, lives, guessed, seed=next(seeds))
        turn = (
            f"On the guess {letter}, with {counted(lives, 'life', 'lives')} and "
            f"{counted(sum(map(len, families.values())), 'word')} left"
        )
        if reply.fault:
            place = f" ({reply.fault.location})" if reply.fault.location else ""
            raise Foul(f"{turn}, {reply.fault.message}{place}.")
        if not isinstance(reply.value, str) or reply.value not in families:
            answer = shorten(ascii(reply.value), 60)
            raise Foul(f"{turn}, it returned {answer}, which is not a key of `families`.")
        if program.seconds > allowance:
            raise Foul(f"It took more than the {allowance:g} seconds allowed for all games.")
        return reply.value

    with Program(entrant.source, limits) as program:
        try:
            if not program.defines(FUNCTION):
                raise Foul(f"It defines no function `{FUNCTION}`.")
            return Record(entrant.name, arena.play_all(refereed))
        except Foul as foul:
            causes = map(str, program.notices[:2])  # such as the import that a NameError lacks
            return Record(entrant.name, problem=" ".join([str(foul), *causes]))
