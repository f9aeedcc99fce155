"""Stand-ins for a student's faulty helpers, so that one bug costs once.

They hold no rules. Each asks the grader, which answers from the recording and only for a call
that the case really leads to. Any other call goes to the student's own helper.
"""

from __future__ import annotations

from hangman_kit.run.worker.faults import Missing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    Ask = Callable[..., Any]

STATE = ("pattern", "lives", "guessed", "candidates")


class StandIns:
    """Each public method makes the stand-in of its name, given the student's own or None."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._stencils: dict[frozenset[str], dict[int, str]] = {}

    def _stencil(self, guessed: Iterable[str]) -> dict[int, str]:
        key = frozenset(guessed)
        if self._stencils.get(key) is None:  # a call from top-level code gets no answer
            self._stencils[key] = self._ask("stencil", sorted(map(str, key)))
        return self._stencils[key]

    def word_pattern(self, own: Any) -> Callable[..., Any]:
        return lambda word, guessed: word.translate(self._stencil(guessed))

    def word_families(self, own: Any) -> Callable[..., Any]:
        from itertools import groupby
        from operator import methodcaller

        def stand_in(words: Iterable[str], guessed: Iterable[str]) -> dict[str, list[str]]:
            key = methodcaller("translate", self._stencil(guessed))
            return {shown: list(group) for shown, group in groupby(sorted(words, key=key), key)}

        return stand_in

    def choose_family(self, own: Any) -> Callable[..., Any]:
        def stand_in(families: Any, letter: Any) -> Any:
            sizes = {str(pattern): len(words) for pattern, words in families.items()}
            if recorded := self._ask("choice", sizes, str(letter)):
                return recorded
            if own is None:
                raise Missing("choose_family")
            return own(families, letter)

        return stand_in

    def EvilHangman(self, own: Any) -> type:
        ask = self._ask
        base: Any = own if isinstance(own, type) else object

        class Recorded(base):  # type: ignore[misc]
            """Keeps the student's extra methods, which their `play` may call."""

            def __init__(self, words: Any, length: Any, lives: Any = 6) -> None:
                if lives < 1 or length < 1:  # text must fail here as it would in the real class
                    raise ValueError(f"no game has length {length} and {lives} lives")
                self._move([str(length), str(lives)], f"no word has {length} letters")
                try:  # noqa: SIM105
                    super().__init__(words, length, lives)
                except Exception:
                    pass  # the class has been charged for this in its own part

            def _move(self, history: list[str], refusal: str) -> None:
                if not (state := ask("state", history)):
                    raise ValueError(refusal)
                self._recorded = state | {"guessed": set(state["guessed"]), "history": history}

            def guess(self, letter: Any) -> Any:
                history = [*self._recorded["history"], str(letter)]
                self._move(history, f"the guess {letter!r} is refused")
                return self._recorded["shown"]

            def status(self) -> Any:
                return self._recorded["status"]

            def final_word(self) -> Any:
                return self._recorded["candidates"][0]

        for name in STATE:
            setattr(Recorded, name, _recorded_property(name))
        Recorded.__name__ = Recorded.__qualname__ = "EvilHangman"
        for method in (Recorded.guess, Recorded.status, Recorded.final_word):
            method.__qualname__ = f"EvilHangman.{method.__name__}"
        Recorded.__module__ = "evil_hangman"
        return Recorded


def _recorded_property(name: str) -> property:
    return property(lambda game: game._recorded[name], lambda game, ignored: None)
