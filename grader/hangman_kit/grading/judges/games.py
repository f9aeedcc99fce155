"""Judging games of the student's class, step by step."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from hangman_kit.grading.judges.moments import Moment, start_arguments
from hangman_kit.grading.judges.trial import Failure, Trial, as_collection, failure_by, show_words
from hangman_kit.run.executor.values import Foreign
from hangman_kit.run.program import Job
from hangman_kit.run.replies import Fault, Outcome, show
from hangman_kit.spec.cases import LASTING_KEYS, STATE_KEYS, Game
from hangman_kit.spec.families import describe_choice, draw
from hangman_kit.spec.result import Notice

MOVE = "shown"
FROM_THE_FAMILY = ("pattern", "remaining", "candidates", "lives", "shown")
FROM_THE_LIVES = ("lives", "status", "ends-early")
EXPRESSIONS = {
    "pattern": "game.pattern",
    "remaining": "len(game.candidates)",
    "candidates": "game.candidates",
    "lives": "game.lives",
    "guessed": "game.guessed",
    "status": "game.status()",
    "final_word": "game.final_word()",
}
PRINTS = "This line prints in the middle of a turn. That costs nothing, but a player sees it too."
STRING = "`guessed` is a string. That costs nothing, but `in` then also finds 'ab' and ''."


class GameTrial(Trial):
    """Plays the case's games one after another, and reads each after every move."""

    def jobs(self) -> list[Job]:
        games = self.case.games
        return [self.playing(games, [self._wanted(game, game is games[-1]) for game in games])]

    def _wanted(self, game: Game, is_last: bool) -> list[set[str]]:
        """Return what to read at the start and after each turn."""
        wanted = [set(state) for state in game.expectations]
        for number, keys in enumerate(wanted):
            keys.add("lives")  # a wrong count explains a game that ends too early or too late
            if number and keys.intersection(FROM_THE_FAMILY):  # these show which is to blame
                keys.update(
                    ("pattern",) if self.case.part == "speed" else ("pattern", "candidates")
                )
            if any(turn.refused for turn in game.turns[max(number - 1, 0) : number + 1]):
                keys.update(LASTING_KEYS)
        if not is_last and self.case.part != "speed":  # the class's own part tests this
            wanted[-1].update(LASTING_KEYS)
        return wanted

    def playing(self, games: Sequence[Game], wanted: Sequence[Sequence[set[str]]]) -> Job:
        """Return the job that plays these games, and reads what is wanted at each step."""
        scripts = [
            (
                game.word_text,
                start_arguments(game),
                [turn.guess for turn in game.turns],
                [_fields(keys) for keys in steps],
            )
            for game, steps in zip(games, wanted, strict=True)
        ]
        return self.job("games", [self.name, scripts, self.case.unchanged])

    def remarks(self, outcomes: list[Outcome]) -> Iterator[Notice]:
        if outcomes[0].printed and outcomes[0].printer:
            yield Notice(PRINTS, outcomes[0].printer)
        if isinstance(outcomes[0].readings.get("0.1.guessed"), str):
            yield Notice(STRING)

    def failures(self, outcomes: list[Outcome]) -> Iterator[Failure]:
        seen, games = outcomes[0], self.case.games
        end = Moment(games, len(games) - 1, len(games[-1].turns), self.settings)
        if seen.lost:  # a lost worker cannot say how far it got
            evidence = end.evidence("")
            given = tuple(pair for pair in evidence.given if not pair[0].startswith("turn"))
            yield failure_by(seen.lost, "Playing this game", replace(evidence, given=given))
            return
        for index, game in enumerate(games):
            for turn in range(len(game.turns) + 1):
                if _is_plainly_right(game, turn, f"{index}.{turn}.", seen.readings):
                    continue
                moment = Moment(games, index, turn, self.settings)
                for failure in self._check(moment, seen):
                    if miscount := self._miscount(moment, seen, failure):
                        yield miscount
                        return
                    yield failure
                    if failure.fault or failure.kind not in STATE_KEYS:
                        return  # from here on it is another game
        for index, game in enumerate(games[:-1]):
            if not game.refused:
                before, after = f"{index}.{len(game.turns)}.", f"{index}.later."
                changes = _unchanged(end, seen, before, after, "The later game", index + 1)
                yield from (replace(change, kind="shared") for change in changes)
        if self.case.unchanged and (words := seen.reading("words")) != games[0].words:
            evidence = end.evidence("The game changed the list that it was given.", "words")
            evidence = replace(evidence, expected=show(games[0].words), actual=show(words))
            yield Failure("words", evidence, reading=f"0.0.{MOVE}")

    def _miscount(self, moment: Moment, seen: Outcome, failure: Failure) -> Failure | None:
        """Return the first wrong count of lives so far, if this failure may come of it."""
        if not self.case.rule or (not failure.kind.startswith(FROM_THE_LIVES) and failure.kind):
            return None
        for then in (replace(moment, turn=turn) for turn in range(moment.turn + 1)):
            lives = seen.reading(then.key("lives"))
            if then.is_refused or isinstance(seen.reading(then.key(MOVE)), Fault):
                break
            if type(lives) is int and then.lives not in (lives, None):
                return self._wrong(then, seen, "lives", then.lives, lives)
        return None

    def _check(self, moment: Moment, seen: Outcome) -> Iterator[Failure]:
        here, result = moment.key(""), seen.reading(moment.key(MOVE))
        if moment.is_refused:
            yield from _refusal(moment, seen, result)
            if not moment.turn:
                return
        elif isinstance(result, Fault):
            yield _fault(moment, result, MOVE)
        expected = moment.game.expectations[moment.turn]
        for key in STATE_KEYS if expected else ():
            if key not in expected:
                continue
            actual, answers = seen.reading(here + key), expected[key]
            if isinstance(actual, Fault):
                yield _fault(moment, actual, key)
            elif _tidy(key, actual) not in (answers if key == "final_word" else [answers]):
                yield self._wrong(moment, seen, key, expected[key], _tidy(key, actual))

    def _wrong(self, moment: Moment, seen: Outcome, key: str, wanted: Any, actual: Any) -> Failure:
        expression, kind = EXPRESSIONS.get(key, ""), key.replace("remaining", "candidates")
        problem = f"After {moment.move}, {expression} is wrong."
        if key == MOVE:
            problem = f"{moment.move} returned the wrong value."
        evidence = moment.evidence(problem, expression)
        evidence = replace(evidence, expected=show(wanted), actual=show(actual))
        if not moment.turn:
            kind = f"start-{kind}"
        elif key == "status" and wanted == "playing":
            kind = "ends-early"
        elif key == "lives" and moment.guess is None:
            kind = "lives-after-a-time-out"
        elif key == "final_word":
            evidence = replace(evidence, expected="one of " + show_words(wanted))
        elif key in FROM_THE_FAMILY and (groups := moment.families()):
            kept, letter = moment.game.states[moment.turn]["pattern"], str(moment.guess).lower()
            shown = seen.reading(moment.key("pattern"))
            left = as_collection(seen.reading(moment.key("candidates")))
            fits = isinstance(shown, str) and shown in groups and shown != kept
            is_a_choice = fits and isinstance(left, list) and bool(left)
            if is_a_choice and all(word in groups[shown] for word in left):
                kind = self.wrong_choice(groups, kept, shown, letter)
            if kind == "lives" and letter in kept:
                kind = "lives-after-a-hit"
            if kind not in ("lives", "lives-after-a-hit", MOVE):
                chosen = None if kind in STATE_KEYS else shown
                rule = describe_choice(groups, kept, letter, chosen, self.settings.rules)
                evidence = replace(evidence, families=draw(groups, kept, chosen), rule=rule)
        how = type(actual).__name__ if key == "final_word" else evidence.actual
        symptom = f"{moment.index}.{moment.turn} {key} {how}"
        return Failure(symptom, evidence, None, kind, moment.key(key), _gist(kind, wanted, actual))


def _is_plainly_right(game: Game, turn: int, prefix: str, readings: dict[str, Any]) -> bool:
    """Tell, at little cost, that a move was accepted and left exactly what is expected."""
    if game.turns[turn - 1].refused if turn else game.refused:
        return False
    for key, value in game.expectations[turn].items():
        if readings.get(prefix + key) != value or key == "final_word":
            return False
    return type(readings.get(prefix + MOVE, Fault)) in (int, Foreign, type(None))


def _fields(keys: set[str]) -> list[str]:
    """The word is asked for twice, since asking once must not spoil the game."""
    return ["final_word"] * ("final_word" in keys) + [key for key in EXPRESSIONS if key in keys]


def _refusal(moment: Moment, seen: Outcome, result: Any) -> Iterator[Failure]:
    where, before = f"{moment.index}.{moment.turn}", f"{moment.index}.{moment.turn - 1}."
    cause = f"The refused {moment.move}"
    changes = list(_unchanged(moment, seen, before, f"{where}.", cause)) if moment.turn else []
    if not isinstance(result, Fault):
        evidence = moment.evidence(f"{moment.move} must be refused, but it raised no error.")
        evidence = replace(evidence, expected="a ValueError", actual="no error")
        verb = "ignored" if moment.turn and not changes else "accepted"
        yield Failure(f"{where} {verb}", evidence, reading=moment.key(MOVE), gist=verb)
    elif result.kind != "refused":
        failure = _fault(moment, result, MOVE)
        symptom = failure.symptom if result.is_unwritten else f"{moment.turn} other error"
        evidence = replace(failure.evidence, expected="a ValueError")
        yield replace(failure, symptom=symptom, evidence=evidence)
    yield from changes


def _unchanged(
    moment: Moment, seen: Outcome, before: str, after: str, cause: str, number: int = 0
) -> Iterator[Failure]:
    for key in LASTING_KEYS:
        old, new = seen.reading(before + key), seen.reading(after + key)
        if old != new and (old := show(_tidy(key, old))) != (new := show(_tidy(key, new))):
            expression = EXPRESSIONS[key].replace("game", f"game{number or ''}")
            evidence = moment.evidence(f"{cause} changed {expression}.", expression)
            evidence = replace(evidence, expected=old, actual=new)
            symptom = f"{moment.index}.{moment.turn} changed {key}"
            yield Failure(symptom, evidence, reading=moment.key(key), gist=cause[:9])


def _fault(moment: Moment, fault: Fault, key: str) -> Failure:
    expression = EXPRESSIONS.get(key, "")
    evidence, step = moment.evidence("", expression), f"{moment.index}.{moment.turn} {expression} "
    failure = failure_by(fault, expression or moment.move, evidence, step)
    return replace(failure, reading=moment.key(key))


def _gist(kind: str, wanted: Any, actual: Any) -> str:
    """Keep only the direction of a wrong number or collection."""
    if kind in (MOVE, "final_word"):
        return kind
    if "lives" in kind and isinstance(actual, int):
        return f"{kind} {actual > wanted}"
    if isinstance(wanted, list) and isinstance(actual, list):
        lacks, adds = (any(x not in b for x in a) for a, b in ((wanted, actual), (actual, wanted)))
        return f"{kind} {lacks} {adds}"
    return ""


def _tidy(key: str, value: Any) -> Any:
    if key == "guessed" and isinstance(value, str | dict):
        return as_collection(list(value))
    return as_collection(value) if key in ("guessed", "candidates") else value
