"""One game, as the terminal and the widget both see it. The rules are the game object's."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.base.text import counted
from hangman_kit.course.game_transcripts import STATUSES
from hangman_kit.grading.judging.trial import show
from hangman_kit.playing.engines import Rival
from hangman_kit.playing.options import Deal, Options
from hangman_kit.run.replies import Reply


class OddInput(KitError):
    """What the player typed is no move. The game is as it was."""


class _GameFault(Exception):
    """The game's code failed, or gave an answer with which no game can go on."""


@dataclass(frozen=True)
class Board:
    """What the game object says of itself."""

    pattern: str
    lives: int
    candidates: list[str]
    status: str = "playing"
    final_word: str = ""


@dataclass(frozen=True)
class Turn:
    """A guess, or a time-out if `letter` is None. There is no `after` if the code failed."""

    letter: str | None
    before: Board
    after: Board | None


class Session:
    """Passes moves to a game object, keeps the clock, and remembers every turn.

    Nothing that the object does raises here: it ends the session, and `fault` says why.
    """

    def __init__(
        self, rival: Rival, deal: Deal, options: Options, now: Callable[[], float] = time.monotonic
    ) -> None:
        self.rival, self.deal, self.options, self._now = rival, deal, options, now
        self.turns: list[Turn] = []
        self.guessed: list[str] = []
        self.fault = ""
        self.start = Board("-" * deal.length, options.lives, deal.words)
        try:
            reply = rival.engine.create("EvilHangman", list(deal.words), deal.length, options.lives)
            _value(reply, f"EvilHangman(words, {deal.length}, {options.lives})")
            self.start = self._read_board()
        except _GameFault as fault:
            self.fault = str(fault)
        self.board = self.start
        self._asked_at = now()

    @property
    def is_over(self) -> bool:
        return bool(self.fault) or self.board.status != "playing"

    @property
    def seconds_left(self) -> float | None:
        """The time for the present guess, or None if no clock is running."""
        if self.is_over or not self.options.seconds:
            return None
        return max(0, self._asked_at + self.options.seconds - self._now())

    @property
    def news(self) -> str:
        """What the last turn brought, in a sentence or two."""
        if self.fault or not self.turns:
            return self.fault
        endings = {"won": "You win!", "lost": "You lose."}
        ending = endings.get(self.board.status)
        outcome = _outcome(self.turns[-1].letter, self.board.pattern)
        return f"{outcome} {ending} The word was {self.board.final_word}." if ending else outcome

    def guess(self, typed: str) -> None:
        """Play a letter. One that comes too late is a time-out, and odd input buys no time."""
        if self.is_over:
            raise OddInput("The game is over.")
        if self.check_clock():
            return
        if not re.fullmatch("[A-Za-z]", typed.strip()):
            raise OddInput("Type one letter, a to z.")
        if (letter := typed.strip().lower()) in self.guessed:
            raise OddInput(f"You have already guessed {letter}.")
        self.guessed.append(letter)
        self._move(letter)

    def check_clock(self) -> bool:
        """Play a time-out if one is due, and say whether it was."""
        if is_late := self.seconds_left == 0:
            self._move(None)
        return is_late

    def _move(self, letter: str | None) -> None:
        engine, before = self.rival.engine, self.board
        try:
            if letter:
                _value(engine.method("guess", letter), f"game.guess({letter!r})")
            else:
                _value(engine.method("time_out"), "game.time_out()")
            self.board = self._read_board()
            if not letter and self.board.lives >= before.lives:  # the clock would run for ever
                raise _GameFault("The game cannot go on: game.time_out() took no life.")
        except _GameFault as fault:
            self.fault = str(fault)
        self.turns.append(Turn(letter, before, None if self.fault else self.board))
        self._asked_at = self._now()

    def _read_board(self) -> Board:
        length, most = self.deal.length, self.options.lives
        pattern = self._read(
            "pattern",
            f"a string of {length} places, each a guessed letter or -",
            lambda value: _fits(f"[-{''.join(self.guessed)}]{{{length}}}", value),
        )
        lives = self._read(
            "lives",
            f"a whole number from 0 to {most}",
            lambda value: type(value) is int and 0 <= value <= most,
        )
        candidates = self._read("candidates", "a list of one or more words", _is_words)
        statuses = STATUSES if lives and "-" in pattern else ("won", "lost")
        status = self._read("status()", " or ".join(map(repr, statuses)), statuses.__contains__)
        if status == "playing":
            return Board(pattern, lives, sorted(candidates))
        word = self._read("final_word()", "a word", lambda value: _fits("[a-z]+", value))
        return Board(pattern, lives, sorted(candidates), status, word)

    def _read(self, name: str, expected: str, is_usable: Callable[[Any], bool]) -> Any:
        engine = self.rival.engine
        reply = engine.method(name[:-2]) if name.endswith("()") else engine.attribute(name)
        value = _value(reply, f"game.{name}")
        if not is_usable(value):
            raise _GameFault(
                f"The game cannot go on: game.{name} is {show(value)}. It should be {expected}."
            )
        return value


def _value(reply: Reply, expression: str) -> Any:
    if not (fault := reply.fault):
        return reply.value
    if fault.kind == "unfinished":
        lines = [f"{expression} needs code that is not written yet. Finish it, then play again."]
    else:
        lines = [f"The game cannot go on. {expression} failed: {fault.message.rstrip('.')}."]
    if fault.location:
        lines.append(f"{fault.location}: {fault.location.code}".removesuffix(": "))
    raise _GameFault("\n".join(lines))


def _fits(expression: str, value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(expression, value))


def _is_words(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(_fits("[a-z]+", one) for one in value)


def _outcome(letter: str | None, pattern: str) -> str:
    if letter is None:
        return "Too late: that costs a life."
    if letter not in pattern:
        return f"No, there is no {letter}."
    return f"Yes, {letter} is in {counted(pattern.count(letter), 'place')}."
