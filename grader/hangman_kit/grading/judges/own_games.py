"""A console case as the student's own class plays it, so that `play` is judged by that."""

from dataclasses import replace
from string import ascii_lowercase
from typing import Any

from hangman_kit.grading.judges.games import MOVE, GameTrial
from hangman_kit.grading.judges.trial import as_collection
from hangman_kit.run.program import Job
from hangman_kit.run.replies import Fault, Outcome
from hangman_kit.spec.cases import Case, Game, State, Turn
from hangman_kit.spec.settings import Settings

TYPES = {"pattern": str, "lives": int, "remaining": int, "guessed": list, "status": str}


def rehearsal(case: Case, settings: Settings) -> Job:
    """Return the job that plays the case's games on the class alone, each to the last letter."""
    trial = GameTrial(replace(case, part="game"), settings)
    games, keys = list(map(_prolonged, case.games)), {*TYPES, "candidates"}
    return trial.playing(games, [[keys] * len(game.expectations) for game in games])


def as_played(case: Case, seen: Outcome) -> Case | None:
    """Return the case with the class's reports as its answers, if it can play it to the end."""
    games = [_as_played(game, index, seen) for index, game in enumerate(case.games)]
    return replace(case, games=tuple(filter(None, games))) if all(games) else None


def _prolonged(game: Game) -> Game:
    used = game.letters(len(game.turns))
    more = [Turn(letter, {}) for letter in ascii_lowercase if letter not in used]
    return replace(game, turns=(*game.turns, *more), start={})


def _as_played(game: Game, index: int, seen: Outcome) -> Game | None:
    states, turns = [_state(seen, f"{index}.0.")], list[Turn]()
    for number, turn in enumerate(_prolonged(game).turns, 1):
        result, state = seen.reading(f"{index}.{number}.{MOVE}"), _state(seen, f"{index}.{number}.")
        if not states[-1] or states[-1]["status"] != "playing":
            break
        if not state or (isinstance(result, Fault) and result.kind != "refused"):
            return None
        checked = {key: state[key] for key in turn.expect if key in TYPES and key != "status"}
        turns.append(Turn(turn.guess, checked, refused=state == states[-1]))
        states.append(state)
    if not turns or states[-1]["status"] == "playing":
        return None
    if "final_word" in game.turns[-1].expect and states[-1]["lives"] <= 0:
        turns[-1] = replace(turns[-1], expect={"final_word": states[-1]["candidates"]})
    start = {key: states[0][key] for key in game.start if key in TYPES}
    return replace(game, start=start, turns=tuple(turns), recorded=tuple(states))


def _state(seen: Outcome, prefix: str) -> State:
    """Return what the object reports, or nothing if that is not even of the right types."""
    state: dict[str, Any] = {key: seen.reading(prefix + key) for key in (*TYPES, "candidates")}
    for key in ("guessed", "candidates"):
        state[key] = as_collection(list(state[key]) if isinstance(state[key], str) else state[key])
    texts = [state[key] for key in ("guessed", "candidates") if isinstance(state[key], list)]
    is_sound = len(texts) == 2 and all(isinstance(one, str) and one for t in texts for one in t)
    if not is_sound or not all(isinstance(state[key], kind) for key, kind in TYPES.items()):
        return {}
    pattern = state["pattern"].replace(" ", "").lower()[:100]
    return state | {"pattern": pattern} if pattern and state["lives"] > -100 else {}
