"""Asking a solution what the answers to a case are."""

import tempfile
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from string import ascii_lowercase
from traceback import extract_tb
from types import ModuleType
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.course.game_transcripts import ends_the_game, has_length
from hangman_kit.course.recording import with_recorded
from hangman_kit.spec.cases import STATE_KEYS, Call, Case, Game, State, Turn

CHOICE_KEYS = ("pattern", "remaining")  # enough for the stand-ins and for drawing families


def answered(case: Case, solution: ModuleType) -> Case:
    """Return the case with the solution's answers in place of its own, and its states recorded.

    A game that now ends sooner is cut short, and one that now ends later is played to its end.
    """
    try:
        calls = case.calls if case.workload else tuple(_call(c, solution) for c in case.calls)
        games = tuple(_game(game, case, solution) for game in case.games)
    except Exception as error:
        frame = extract_tb(error.__traceback__)[-1]
        where = f"{frame.filename}:{frame.lineno}"
        raise KitError(f"{where}: the solution fails on the case `{case.id}`: {error!r}") from None
    return replace(case, calls=calls, games=games)


def with_reference_states(case: Case, solution: ModuleType) -> Case:
    """Record the solution's states, and leave the case's own expectations alone."""
    return with_recorded(case, [list(game.recorded) for game in answered(case, solution).games])


def _call(call: Call, solution: ModuleType) -> Call:
    arguments = deepcopy(call.arguments)
    if "guessed" in arguments:
        arguments["guessed"] = set(arguments["guessed"])
    if call.function == "load_words":
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "words.txt")
            path.write_bytes(arguments["text"].encode("utf-8", "replace"))
            answer = solution.load_words(str(path))
    else:
        answer = getattr(solution, call.function)(*arguments.values())
    is_same = _unordered(answer) == _unordered(call.expect)
    return call if is_same else replace(call, expect=_unordered(answer))


def _unordered(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: sorted(value[key]) for key in sorted(value)}
    return value if value is None or isinstance(value, str) else sorted(value)


def _game(game: Game, case: Case, solution: ModuleType) -> Game:
    if case.opponent:  # the transcript itself says which families are kept
        return replace(game, recorded=game.expectations)
    if game.wordlist == "course" and not has_length(game.word_text, game.length):
        game = replace(game, length=Counter(map(len, game.words)).most_common(1)[0][0])
    try:
        lives = [] if game.lives is None else [game.lives]
        played = Played(solution.EvilHangman(game.words, game.length, *lives))
    except ValueError:
        if not game.refused:
            raise
        return game
    played.follow(game.turns, to_the_end=case.kind == "play")
    keys = STATE_KEYS[:-1] if case.kind == "play" else CHOICE_KEYS
    turns = tuple(
        Turn(guess, _pick(state, checked, case), refused)
        for (guess, checked, refused), state in zip(played.moves, played.states[1:], strict=True)
    )
    return replace(
        game,
        refused=False,
        start=_pick(played.states[0], set(game.start), case),
        turns=turns,
        recorded=tuple({key: state[key] for key in keys} for state in played.states),
    )


def _pick(state: State, keys: set[str], case: Case) -> State:
    if case.kind == "play" and state["status"] != "lost":
        keys = keys - {"final_word"}  # the console need not show it after a win
    return {key: state[key] for key in STATE_KEYS if key in keys}


class Played:
    """A game of the solution's: each move, the keys that it checks, and the state after it."""

    def __init__(self, game: Any) -> None:
        self._game = game
        self.moves: list[tuple[str | None, set[str], bool]] = []
        self.states = [self._state(0)]

    def follow(self, turns: tuple[Turn, ...], to_the_end: bool) -> None:
        endings = [number for number, turn in enumerate(turns, 1) if ends_the_game(turn.expect)]
        ending = len(turns) if to_the_end else min(endings, default=0)
        for turn in turns[: ending or None]:
            if not self._is_over or (turn.refused and not ending):
                self._move(turn.guess, set(turn.expect) - {"final_word"})
        if ending:
            self._finish(set(turns[ending - 1].expect))
            for turn in turns[ending:]:
                self._move(turn.guess, set(turn.expect))

    @property
    def _is_over(self) -> bool:
        return bool(self._game.status() != "playing")

    def _finish(self, keys: set[str]) -> None:
        for letter in ascii_lowercase:
            if not self._is_over and letter not in self._game.guessed:
                self._move(letter, keys - {"final_word"})
        self.moves[-1][1].update(keys)

    def _move(self, guess: str | None, keys: set[str]) -> None:
        try:
            shown, refused = (
                self._game.time_out() if guess is None else self._game.guess(guess),
                False,
            )
        except ValueError:
            shown, refused = 0, True
        self.moves.append((guess, keys - {"shown"} if refused or not guess else keys, refused))
        self.states.append(self._state(shown or 0))

    def _state(self, shown: int) -> State:
        game, candidates = self._game, sorted(self._game.candidates)
        values = (game.pattern, len(candidates), candidates, game.lives, shown)
        return dict(
            zip(STATE_KEYS, (*values, sorted(game.guessed), game.status(), candidates), strict=True)
        )
