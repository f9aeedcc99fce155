"""One game, as the terminal and the widget both see it. The rules are the game object's."""

import re
import reprlib
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.base.text import counted
from hangman_kit.playing.choices import Deal, GameChoices
from hangman_kit.playing.engines import Rival
from hangman_kit.run.replies import Reply

ENDINGS = {"won": "You win!", "lost": "You lose."}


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
class Move:
    """A guess, or a time-out if `letter` is None. There is no `after` if the code failed."""

    letter: str | None
    before: Board
    after: Board | None
    is_repeat: bool = False

    @property
    def outcome(self) -> str:
        if self.letter is None:
            return "Too late: that costs a life."
        if self.is_repeat:
            return f"You had already guessed {self.letter}: that costs a life."
        if places := (self.after or self.before).pattern.count(self.letter):
            return f"Yes, {self.letter} is in {counted(places, 'place')}."
        return f"No, there is no {self.letter}."


class LiveGame:
    """Passes moves to a game object, keeps the clock, and remembers every move.

    Nothing that the object does raises here: it ends the game, and `fault` says why.
    """

    def __init__(
        self,
        rival: Rival,
        deal: Deal,
        choices: GameChoices,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.rival, self.deal, self.choices, self._now = rival, deal, choices, now
        self.rules = rival.settings.rules
        self.moves: list[Move] = []
        self.guessed: set[str] = set()
        self.fault = ""
        self.start = Board(self.rules.blank * deal.length, choices.lives, deal.words)
        name = rival.settings.names["game"]
        try:
            reply = rival.engine.create(name, list(deal.words), deal.length, choices.lives)
            _value(reply, f"{name}(words, {deal.length}, {choices.lives})")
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
        if self.is_over or not self.choices.seconds:
            return None
        return max(0, self._asked_at + self.choices.seconds - self._now())

    @property
    def news(self) -> str:
        """What the last move brought, in a sentence or two."""
        if self.fault or not self.moves:
            return self.fault
        ending = ENDINGS.get(self.board.status)
        outcome = self.moves[-1].outcome
        return f"{outcome} {ending} The word was {self.board.final_word}." if ending else outcome

    def guess(self, typed: str) -> None:
        """Play a letter. One that comes too late is a time-out, and odd input buys no time."""
        if self.is_over:
            raise OddInput("The game is over.")
        if self.check_clock():
            return
        if not re.fullmatch("[A-Za-z]", typed.strip()):
            raise OddInput("Type one letter, a to z.")
        if not self.accepts(letter := typed.strip().lower()):
            raise OddInput(f"You have already guessed {letter}.")
        self._move(letter)

    def accepts(self, letter: str) -> bool:
        """Tell whether the course's rules make a move of this letter."""
        return letter not in self.guessed or self.rules.repeat_costs_a_life

    def check_clock(self) -> bool:
        """Play a time-out if one is due, and say whether it was."""
        if is_late := self.seconds_left == 0:
            self._move(None)
        return is_late

    def _move(self, letter: str | None) -> None:
        engine, before, is_repeat = self.rival.engine, self.board, letter in self.guessed
        try:
            if letter:
                self.guessed.add(letter)
                _value(engine.method("guess", letter), f"game.guess({letter!r})")
            else:
                _value(engine.method("time_out"), "game.time_out()")
            self.board = self._read_board()
            if (is_repeat or not letter) and self.board.lives >= before.lives:
                move = f"the repeat of {letter}" if letter else "game.time_out()"
                raise _GameFault(f"The game cannot go on: {move} took no life.")
        except _GameFault as fault:
            self.fault = str(fault)
        self.moves.append(Move(letter, before, None if self.fault else self.board, is_repeat))
        self._asked_at = self._now()

    def _read_board(self) -> Board:
        length, most, blank = self.deal.length, self.choices.lives, self.rules.blank
        pattern = self._read(
            "pattern",
            f"a string of {length} places, each a guessed letter or {blank}",
            lambda value: _fits(f"[{re.escape(blank)}{''.join(self.guessed)}]{{{length}}}", value),
        )
        lives = self._read(
            "lives",
            f"a whole number from 0 to {most}",
            lambda value: type(value) is int and 0 <= value <= most,
        )
        candidates = self._read("candidates", "a list of one or more words", _is_words)
        statuses = ("playing", *ENDINGS) if lives and blank in pattern else tuple(ENDINGS)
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
            found = f"game.{name} is {reprlib.repr(value)}"
            raise _GameFault(f"The game cannot go on: {found}. It should be {expected}.")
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


def _is_words(value: Any) -> bool:
    is_collection = isinstance(value, Collection) and not isinstance(value, str)
    return is_collection and all(_fits("[a-z]+", one) for one in value) and bool(value)
