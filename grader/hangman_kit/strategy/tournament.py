"""Playing everybody through the same fixtures."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from hangman_kit.base.futures import finished_among
from hangman_kit.base.interrupts import ctrl_c_postponed
from hangman_kit.base.text import counted, shorten
from hangman_kit.run.program import Program
from hangman_kit.spec.settings import Limits
from hangman_kit.strategy.arena import Arena
from hangman_kit.strategy.entrants import FUNCTION, Entrant
from hangman_kit.strategy.opponents import BASELINE as BASELINE  # a path of the first release
from hangman_kit.strategy.rules import Families, Opponent
from hangman_kit.strategy.standings import Record

SECONDS_PER_GAME = 0.5  # on average, so that a slow strategy cannot hold up a class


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
    with Program(entrant.source, limits) as program:
        try:
            if not program.defines(FUNCTION):
                raise Foul(f"It defines no function `{FUNCTION}`.")
            return Record(entrant.name, arena.play_all(Referee(program, allowance, stop)))
        except Foul as foul:
            causes = map(str, program.notices[:2])  # such as the import that a NameError lacks
            return Record(entrant.name, problem=" ".join([str(foul), *causes]))


class Referee:
    """An opponent that passes each turn to a student's program, and checks the answer."""

    def __init__(self, program: Program, seconds: float, stop: Event) -> None:
        self._program, self._seconds, self._stop = program, seconds, stop
        self._turns = 0

    def __call__(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        if self._stop.is_set():
            raise Foul("The arena was stopped.")
        self._turns += 1
        # A new seed for each turn, or a strategy that draws lots would always draw the same.
        reply = self._program.call(FUNCTION, families, letter, lives, guessed, seed=self._turns)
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
        if self._program.seconds > self._seconds:
            raise Foul(f"It took more than the {self._seconds:g} seconds allowed for all games.")
        return reply.value
