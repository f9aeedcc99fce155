"""Working stand-ins for a student's faulty code, so that later parts are judged on their own.

They hold no rule of the game. A job brings the recorded turns that its case leads to, and any
other call goes to the student's own code.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import groupby
from string import ascii_lowercase
from typing import Any

from hangman_kit.run.executor.values import Stop

STATE = ("pattern", "lives", "guessed", "candidates")


class StandIns:
    """Each public method makes the stand-in for the part of its name, from the student's own."""

    def __init__(self, blank: str, lives: int) -> None:
        self.was_called = False
        self.choices: list[tuple[str, int, str]] = []  # a letter, the words before it, and after
        self.states: dict[str, dict[str, Any]] = {}  # by "length lives guesses"
        self.statuses: dict[tuple[str, int], str] = {}  # by the pattern and the lives
        self._blank, self._lives = blank, lives
        self._stencils: dict[frozenset[str], dict[int, str]] = {}

    def _stencil(self, guessed: Iterable[str]) -> dict[int, str]:
        self.was_called = True
        if (shown := frozenset(guessed)) not in self._stencils:
            hidden = set(ascii_lowercase) - shown
            self._stencils[shown] = dict.fromkeys(map(ord, hidden), self._blank)
        return self._stencils[shown]

    def word_pattern(self, own: Any) -> Callable[..., Any]:
        return lambda word, guessed: word.translate(self._stencil(guessed))

    def word_families(self, own: Any) -> Callable[..., Any]:
        def stand_in(words: Iterable[str], guessed: Iterable[str]) -> dict[str, list[str]]:
            stencil = self._stencil(guessed)
            families: dict[str, list[str]] = {}
            for shown, group in groupby(words, lambda word: word.translate(stencil)):
                families.setdefault(shown, []).extend(group)
            return families

        return stand_in

    def choose_family(self, own: Any) -> Callable[..., Any]:
        def stand_in(families: Any, letter: Any) -> Any:
            self.was_called = True
            total = sum(map(len, families.values()))
            turns = [turn for turn in self.choices if turn[0] == letter]
            turns.sort(key=lambda turn: turn[1] != total)
            # Some students group by the newest letter alone, so their patterns show no other.
            for stencil in ({}, self._stencil(str(letter))):
                for _, _, kept in turns:
                    if kept.translate(stencil) in families:
                        return kept.translate(stencil)
            # The class has left the recorded game by a fault of its own, which must show as such.
            try:
                return own(families, letter)
            except (Exception, Stop):
                return next(iter(families))

        return stand_in

    def status(self, own: Any) -> Any:
        """Return the student's class with this one method replaced."""

        def status(game: Any) -> str:
            self.was_called = True
            return self.statuses.get((game.pattern, game.lives), "playing")

        # As a property, it cannot be hidden by an attribute of the same name.
        method = property(lambda game: partial(status, game), lambda game, ignored: None)
        with suppress(Exception, Stop):
            return type(own.__name__, (own,), {"status": method, "__module__": own.__module__})
        return own

    def game(self, own: Any) -> type:
        stand_ins = self
        base: Any = own if isinstance(own, type) else object

        class Recorded(base):  # type: ignore[misc]
            """Plays the recorded game. The student's class plays along, for its extra names."""

            def __init__(self, words: Any, length: Any, lives: Any = stand_ins._lives) -> None:
                stand_ins.was_called = True
                if lives < 1 or length < 1:  # text must fail here as it would in a real class
                    raise ValueError(f"No game has length {length} and {lives} lives.")
                if not (start := stand_ins.states.get(str(length))):
                    raise ValueError(f"No word has {length} letters.")
                self.__dict__.update(_history=f"{length} {lives} ", _shadow=None)
                with suppress(Exception, Stop):  # the class has paid for this in its own part
                    self.__dict__["_shadow"] = base.__new__(base)
                    self._shadow.__init__(list(words), length, lives)
                self._become(start | {"lives": lives})

            def _become(self, state: dict[str, Any]) -> None:
                self.__dict__["_state"] = state | {"guessed": set(state["guessed"])}
                for name in STATE:
                    if getattr(self._shadow, name, None) != self._state[name]:
                        with suppress(Exception):
                            setattr(self._shadow, name, copy(self._state[name]))

            def __getattr__(self, name: str) -> Any:
                return getattr(self.__dict__["_shadow"], name)

            def guess(self, letter: Any) -> Any:
                history = f"{self._history}{letter}".lower()
                if len(letter) != 1 or history not in stand_ins.states:
                    raise ValueError(f"The guess {letter!r} is refused.")
                with suppress(Exception, Stop):
                    self._shadow.guess(letter)
                self.__dict__["_history"] = history
                self._become(stand_ins.states[history])
                return self._state["shown"]

            def status(self) -> Any:
                return self._state["status"]

            def final_word(self) -> Any:
                return self._state["candidates"][0]

        for name in STATE:
            setattr(Recorded, name, _recorded_property(name))
        Recorded.__name__ = Recorded.__qualname__ = getattr(own, "__name__", "Game")
        return Recorded


def _recorded_property(name: str) -> property:
    return property(lambda game: copy(game._state[name]), lambda game, ignored: None)
