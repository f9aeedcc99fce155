"""Answering the questions of the worker's stand-ins from a case's recorded states."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from hangman_kit.grading.judging.families import stencil
from hangman_kit.spec.cases import Game, State


@dataclass(frozen=True)
class Lender:
    """Knows nothing unless a stand-in is in use, and then only about calls that really arise."""

    games: tuple[Game, ...]
    stand_ins: frozenset[str]

    def __call__(self, question: str, *details: Any) -> Any:
        if question == "stencil" and self.stand_ins & {"word_pattern", "word_families"}:
            return stencil(*details)
        if question == "choice" and "choose_family" in self.stand_ins:
            return self._choice(*details)
        if question == "state" and "EvilHangman" in self.stand_ins:
            return self._state(*details)
        return None

    def _choice(self, sizes: dict[str, int], letter: str) -> str | None:
        """Find the kept family among those offered, if they are the families of a real turn."""
        total = sum(sizes.values())
        outcomes = [
            after
            for game in self.games
            for turn, (before, after) in zip(game.turns, pairwise(game.states), strict=True)
            if (turn.guess or "").lower() == letter and not turn.refused and "pattern" in after
            if before.get("remaining", total) == total
        ]
        # Some students group by the newest letter alone, so their patterns show no other.
        for table in ({}, stencil(letter)):
            for after in outcomes:
                kept: str = after["pattern"].translate(table)
                if kept in sizes and after.get("remaining", sizes[kept]) == sizes[kept]:
                    return kept
        # A class may choose first and refuse afterwards, and then any family will do.
        refused = {str(turn.guess) for game in self.games for turn in game.turns if turn.refused}
        return min(sizes, default=None) if letter in map(str.lower, refused) else None

    def _state(self, history: list[str]) -> State | None:
        """Return the state after a length, lives and some guesses, or None for a refusal."""
        length, lives, *guesses = [item.lower() for item in history]
        games = [game for game in self.games if str(game.length) == length]
        if not guesses:  # perhaps only a trial, to see whether the length is allowed
            return games[0].states[0] | {"lives": int(lives)} if games else None
        for game in games:
            accepted = [
                (str(turn.guess).lower(), state)
                for turn, state in zip(game.turns, game.states[1:], strict=True)
                if not turn.refused
            ][: len(guesses)]
            if str(game.lives) == lives and [letter for letter, _ in accepted] == guesses:
                return accepted[-1][1]
        return None
