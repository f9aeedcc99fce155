"""Working stand-ins for a student's code, so that each part can be judged on its own.

They hold no rule of the game: a job brings the recorded turns that its case leads to. Each takes
the student's own parameters, and leaves to the student's own code what it cannot answer.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from string import ascii_lowercase
from typing import Any

from hangman_kit.run.executor.surroundings import Console
from hangman_kit.run.executor.values import Stop

Function = Callable[..., Any]
STATE = ("pattern", "lives", "guessed", "candidates")
METHODS = ("guess", "time_out", "status", "final_word")


class StandIns:
    """Each public method makes the stand-in of its name, from the student's own."""

    def __init__(self, console: Console, blank: str, lives: int) -> None:
        self.console, self.blank, self.lives = console, blank, lives
        self._stencils: dict[frozenset[str], dict[int, str]] = {}
        self.start({})

    def start(self, job: dict[str, Any]) -> None:
        """Take a job's recorded turns."""
        self.was_called = False
        self.choices = job.get("choices", [])  # a letter, the number of words, and the pattern kept
        self.turns = job.get("recorded", {})  # by "length guesses": the state, and the lives lost
        self.statuses = job.get("statuses", {})  # by the pattern and the lives

    def _stencil(self, guessed: Iterable[str]) -> dict[int, str]:
        if (shown := frozenset(guessed)) not in self._stencils:
            hidden = set(ascii_lowercase) - shown
            self._stencils[shown] = dict.fromkeys(map(ord, hidden), self.blank)
        return self._stencils[shown]

    def _helper(self, own: Any, names: tuple[str, str], answer: Function) -> Function:
        def stand_in(*arguments: Any, **options: Any) -> Any:
            self.was_called = True
            with suppress(Exception):
                return answer(*_in_order(own, names, arguments, options))
            if own is None:
                raise Stop("missing", answer.__name__)
            return own(*arguments, **options)

        return stand_in

    def word_pattern(self, own: Any) -> Function:
        def word_pattern(word: str, guessed: Iterable[str]) -> str:
            return word.translate(self._stencil(guessed))

        return self._helper(own, ("word", "guessed"), word_pattern)

    def word_families(self, own: Any) -> Function:
        def word_families(words: Iterable[str], guessed: Iterable[str]) -> dict[str, list[str]]:
            stencil = self._stencil(guessed)
            families: dict[str, list[str]] = {}
            for word in words:
                families.setdefault(word.translate(stencil), []).append(word)
            return families

        return self._helper(own, ("words", "guessed"), word_families)

    def choose_family(self, own: Any) -> Function:
        def choose_family(families: Any, letter: Any) -> Any:
            total = sum(map(len, families.values()))
            turns = [turn for turn in self.choices if turn[0] == letter]
            turns.sort(key=lambda turn: turn[1] != total)
            # Some students group by the newest letter alone, so their patterns show no other.
            for stencil in ({}, self._stencil(str(letter))):
                for _, _, kept in turns:
                    if kept.translate(stencil) in families:
                        return kept.translate(stencil)
            # The caller has left the recorded game by a fault of its own, which must show as such.
            with suppress(Exception, Stop):
                if (chosen := own(families, letter)) in families:
                    return chosen
            return next(iter(families))

        return self._helper(own, ("families", "letter"), choose_family)

    def status(self, own: Any) -> Any:
        """Return the student's class with this one method replaced."""

        def status(game: Any) -> str:
            self.was_called = True
            with suppress(Exception):
                return str(self.statuses[game.pattern, game.lives])
            return "playing"

        # As a property, it cannot be hidden by an attribute of the same name.
        method = property(lambda game: partial(status, game), lambda game, ignored: None)
        with suppress(Exception, Stop):
            return type(own.__name__, (own,), {"status": method, "__module__": own.__module__})
        return own

    def game(self, own: Any, plays_along: bool = True) -> type:
        """Return a class that plays the recorded game, and inherits the student's extra members."""
        base = own if isinstance(own, type) else object
        members = {"_kit": self, "_own": base, "_plays_along": plays_along}
        with suppress(Exception, Stop):
            return type(base.__name__, (RecordedGame, base), members)
        return type("Game", (RecordedGame,), members)

    def game_alone(self, own: Any) -> type:
        """The same, for a class whose own methods would take the worker with them."""
        return self.game(own, plays_along=False)


def _in_order(
    own: Any, names: tuple[str, ...], arguments: tuple[Any, ...], options: dict[str, Any]
) -> list[Any]:
    """Return the arguments that stand for `names`, whatever the student calls them or adds."""
    if options and hasattr(own, "__code__"):
        names = own.__code__.co_varnames[: len(names)]
    named = (options[name] for name in names[len(arguments) :] if name in options)
    return [*arguments[: len(names)], *named]


class RecordedGame:
    """Each move first runs the student's own, for whatever else it keeps, and then sets the state.

    A letter that the recording lacks counts as one that no word has.
    """

    _kit: StandIns
    _own: Any
    _plays_along: bool
    # These hide the student's properties of the same names.
    pattern: Any = None
    lives: Any = None
    guessed: Any = None
    candidates: Any = None

    def __init__(self, *arguments: Any, **options: Any) -> None:
        kit, names = self._kit, ("self", "words", "length", "lives")
        kit.was_called = True
        given = _in_order(self._own.__init__, names, (self, *arguments), options)
        if len(given) < 3:
            raise TypeError("a game needs the words and a length")
        words, length = given[1:3]
        lives = given[3] if len(given) > 3 else kit.lives
        if not isinstance(length, int) or not isinstance(lives, int):
            raise TypeError(f"a game needs whole numbers, and was given {length!r} and {lives!r}")
        candidates = [word for word in words if len(word) == length]
        if not candidates or lives < 1:
            raise ValueError(f"no game has {length} letters and {lives} lives")
        self._play_along("__init__", *arguments, **options)
        vars(self).update(_letters="", _words=set(candidates), _types=self._own_types())
        self._become(kit.blank * length, lives, candidates)

    def guess(self, *arguments: Any, **options: Any) -> int:
        own = getattr(self._own, "guess", None)
        typed = _in_order(own, ("self", "letter"), (self, *arguments), options)[1:]
        if not typed or not isinstance(typed[0], str):
            raise TypeError("guess needs a letter")
        letter = typed[0].lower()
        pattern, lives, candidates = self.pattern, self.lives, list(self.candidates)
        turn = self._kit.turns.get(f"{len(pattern)} {self._letters}{letter}")
        is_new = letter in set(ascii_lowercase).difference(self._letters)
        if self.status() != "playing" or len(letter) != 1 or not (turn or is_new):
            raise ValueError(f"the guess {letter!r} is refused")
        pattern, candidates, shown, cost = turn or (pattern, candidates, 0, 1)
        self._play_along("guess", *arguments, **options)
        vars(self)["_letters"] += letter
        self._become(pattern, lives - cost, [word for word in candidates if word in self._words])
        return int(shown)

    def time_out(self) -> None:
        vars(self)["lives"] -= 1

    def status(self) -> str:
        if self.pattern.isalpha():
            return "won"
        return "playing" if self.lives > 0 else "lost"

    def final_word(self) -> str:
        return str(min(self.candidates, default=""))

    def __getattr__(self, name: str) -> Any:
        """An attribute that the student's class failed to set, by its own crash, is empty."""
        if name in vars(self).get("_unset", ()):
            return ""
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    def _play_along(self, method: str, *arguments: Any, **options: Any) -> None:
        try:
            with self._kit.console.muted():
                if self._plays_along:
                    getattr(self._own, method)(self, *arguments, **options)
        except (Exception, Stop):  # the class pays for this in its own part
            own = [one.__code__ for one in vars(self._own).values() if hasattr(one, "__code__")]
            vars(self)["_unset"] = {name for code in own for name in code.co_names}
        for name in METHODS:  # an attribute of the student's may hide one
            vars(self).pop(name, None)

    def _own_types(self) -> dict[str, Any]:
        types: dict[str, Any] = {"guessed": set, "candidates": list}
        for name in types:
            with suppress(Exception, Stop), self._kit.console.muted():
                value = vars(self)[name] if name in vars(self) else getattr(super(), name)
                if type(value) in (list, tuple, set, frozenset):
                    types[name] = type(value)
                elif name == "guessed" and type(value) in (str, dict):
                    types[name] = "".join if type(value) is str else dict.fromkeys
        return types

    def _become(self, pattern: str, lives: int, candidates: list[str]) -> None:
        guessed = self._types["guessed"](dict.fromkeys(self._letters))
        state = (pattern, lives, guessed, self._types["candidates"](candidates))
        vars(self).update(zip(STATE, state, strict=True))
