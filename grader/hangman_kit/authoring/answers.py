"""Asking a solution what the answers to a case are."""

import ast
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_lowercase
from traceback import extract_tb
from types import ModuleType
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.course.ties import kept
from hangman_kit.course.transcripts import NOT_A_LITERAL, ends_the_game, has_length, literal
from hangman_kit.spec.cases import STATE_KEYS, Call, Case, Game, State, Turn
from hangman_kit.spec.settings import Settings

CHOICE_KEYS = ("pattern", "remaining")  # enough for the stand-ins and for drawing families
ENDING_KEYS = (*CHOICE_KEYS, "lives", "status")  # a stand-in for `status` needs these too


@dataclass(frozen=True)
class Oracle:
    """A course's solution, as the source of its answers."""

    solution: ModuleType
    settings: Settings

    def function(self, part: str) -> Any:
        return getattr(self.solution, self.settings.names.get(part, part))

    def answered(self, case: Case) -> Case:
        """Return the case with the solution's answers in place of its own, and its states.

        A game that now ends sooner is cut short, and one that now ends later is played to its end.
        """
        if case.workload:
            return case
        try:
            calls = tuple(call if call.wordlist else self._call(call) for call in case.calls)
            games = tuple(self._game(game, case) for game in case.games)
        except Exception as error:
            frames = [f for f in extract_tb(error.__traceback__) if "hangman_kit" not in f.filename]
            where = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else case.where
            raise KitError(f"{where}: the solution fails on `{case.id}`: {error!r}") from None
        return replace(case, calls=calls, games=games)

    def without_free_choices(self, case: Case) -> Case:
        """Where any tie will do, check a game only as far as all choices play alike."""
        ties = self.settings.rules.ties
        if ties[-1] != "any" or not case.games or case.workload or case.opponent:
            return case
        ways = []
        for last in ("earliest", "alphabetical", "latest"):
            with self._choosing_by((*ties[:-1], last)):
                ways.append(self.answered(case).games)
        games = tuple(map(_as_far_as_alike, case.games, *ways))
        if case.kind == "play" and games != case.games:
            return replace(case, opponent="any")  # a session must go on to its end
        return replace(case, games=games)

    @contextmanager
    def _choosing_by(self, steps: Sequence[str]) -> Iterator[None]:
        name, own = self.settings.names["choose_family"], self.function("choose_family")
        setattr(self.solution, name, lambda families, letter: kept(families, letter, steps)[0])
        try:
            yield
        finally:
            setattr(self.solution, name, own)

    def _call(self, call: Call) -> Call:
        function = self.function(call.function)
        if call.code:
            answer = eval(call.code, {self.settings.names[call.function]: function})
            return _with_literal(call, answer)
        arguments = deepcopy(call.arguments)
        if "guessed" in arguments:
            arguments["guessed"] = set(arguments["guessed"])
        if call.function == "load_words":
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "words.txt")
                path.write_bytes(arguments["text"].encode("utf-8", "replace"))
                answer = function(str(path))
        else:
            answer = function(*arguments.values())
        if call.function == "choose_family":
            allowed = kept(*call.arguments.values(), self.settings.rules.ties)  # type: ignore[call-arg]
            if len(allowed) > 1 and answer in allowed:
                answer = call.expect if call.expect in allowed else answer
                return replace(call, expect=answer, one_of=tuple(allowed))
        is_same = _unordered(answer) == _unordered(call.expect)
        return call if is_same else replace(call, expect=_unordered(answer))

    def _game(self, game: Game, case: Case) -> Game:
        if case.opponent:  # the transcript itself says which families are kept
            return replace(game, recorded=game.expectations)
        if game.wordlist == "course" and not has_length(game.word_text, game.length):
            game = replace(game, length=Counter(map(len, game.words)).most_common(1)[0][0])
        try:
            lives = [] if game.lives is None else [game.lives]
            played = Played(self.function("game")(game.words, game.length, *lives))
        except ValueError:
            if not game.refused:
                raise
            return game
        played.follow(game.turns, to_the_end=case.kind == "play")
        turns = tuple(
            Turn(guess, _pick(state, checked, case), refused)
            for (guess, checked, refused), state in zip(
                played.moves, played.states[1:], strict=True
            )
        )
        return replace(
            game,
            refused=False,
            start=_pick(played.states[0], set(game.start), case),
            turns=turns,
            recorded=tuple(_recorded(state, case) for state in played.states),
        )


def _with_literal(call: Call, answer: Any) -> Call:
    try:
        is_literal = ast.literal_eval(text := literal(answer)) == answer
    except NOT_A_LITERAL:
        is_literal = False
    if not is_literal:
        raise ValueError(f"its answer is no Python literal: {answer!r}")
    if call.one_of and answer not in list(map(ast.literal_eval, call.one_of)):
        raise ValueError(f"its answer {text} is not in `one_of`")
    is_same = call.one_of or (call.expect and ast.literal_eval(call.expect) == answer)
    return call if is_same else replace(call, expect=text)


def _as_far_as_alike(game: Game, *others: Game) -> Game:
    for number, turn in enumerate(game.turns):
        if any(other.turns[number : number + 1] != (turn,) for other in others):
            return replace(game, turns=game.turns[:number], recorded=game.recorded[: number + 1])
    return game


def _unordered(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: sorted(value[key]) for key in sorted(value)}
    return value if value is None or isinstance(value, str) else sorted(value)


def _recorded(state: State, case: Case) -> State:
    keys = CHOICE_KEYS if state["status"] == "playing" else ENDING_KEYS
    return {key: state[key] for key in (STATE_KEYS[:-1] if case.kind == "play" else keys)}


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
