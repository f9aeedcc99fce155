"""Judging games of `EvilHangman`, step by step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from hangman_kit.base.text import counted
from hangman_kit.grading.judging.families import describe_choice, draw, families_at
from hangman_kit.grading.judging.lending import Lender
from hangman_kit.grading.judging.trial import (
    Failure,
    Trial,
    Verdict,
    as_collection,
    failure_by,
    show,
    show_words,
)
from hangman_kit.run.replies import Fault, Reply, read_outcome
from hangman_kit.run.worker.channel import FOREIGN
from hangman_kit.spec.cases import LASTING_KEYS, STATE_KEYS, Game
from hangman_kit.spec.result import Evidence
from hangman_kit.spec.source import Source

Observation = dict[str, Any]  # as the worker sent it
FROM_THE_FAMILY = ("pattern", "remaining", "candidates", "lives", "shown")
EXPRESSIONS = {
    "pattern": "game.pattern",
    "remaining": "len(game.candidates)",
    "candidates": "game.candidates",
    "lives": "game.lives",
    "guessed": "game.guessed",
    "status": "game.status()",
    "final_word": "game.final_word()",
}


def judge_games(trial: Trial, games: tuple[Game, ...]) -> Verdict:
    """Play the games one after another, and report the first step that goes wrong."""
    keys = {key for game in games for state in game.expectations for key in state}
    if len(games) > 1 or any(turn.refused for game in games for turn in game.turns):
        keys.update(LASTING_KEYS)
    fields = [key for key in EXPRESSIONS if key in keys and key != "final_word"]
    scripts = [
        (game.word_text, _arguments(game), [turn.guess for turn in game.turns], _wants_word(game))
        for game in games
    ]
    reply = trial.program.request(
        "games",
        [scripts, fields, trial.case.unchanged],
        trial.seconds,
        seed=trial.seed,
        answer=Lender(games, trial.stand_ins),
    )
    end = Moment(games, len(games) - 1, len(games[-1].turns), trial.program.source)
    if reply.fault:
        evidence = end.evidence("")
        given = tuple(pair for pair in evidence.given if not pair[0].startswith("turn"))
        what = "Starting or playing this game"  # a lost worker cannot say how far it got
        return Verdict(failure_by(reply.fault, what, replace(evidence, given=given)))
    failure = next(_failures(end, reply.value, trial.case.unchanged), None)
    if failure and not (failure.fault and failure.fault.kind != "refused"):
        failure = replace(failure, did_the_work=_narrowed_the_words(reply.value["games"][0]))
    return Verdict(failure, reply.cost)


def _arguments(game: Game) -> list[int]:
    return [game.length] if game.lives is None else [game.length, game.lives]


def _wants_word(game: Game) -> bool:
    return "final_word" in game.expectations[-1]


def _narrowed_the_words(steps: list[Observation]) -> bool:
    counts = {str(step.get("state", {}).get("remaining")) for step in steps}
    return len(counts) > 1


def _failures(end: "Moment", seen: Observation, unchanged: bool) -> Iterator[Failure]:
    games = end.games
    for index, game in enumerate(games):
        steps = seen["games"][index]
        for turn in range(len(game.turns) + 1):
            moment = Moment(games, index, turn, end.source)
            yield from moment.check(steps[turn], steps[turn - 1] if turn else {})
    for index, game in enumerate(games[:-1]):
        if not game.refused:
            before, after = seen["games"][index][-1]["state"], seen["afterwards"][index]
            yield from end.check_unchanged(before, after, "The later game", f"game{index + 1}")
    if unchanged and seen["words"] != games[0].words:
        evidence = end.evidence("The game changed the list that it was given.", "words")
        yield Failure(
            "words", replace(evidence, expected=show(games[0].words), actual=show(seen["words"]))
        )


@dataclass(frozen=True)
class Moment:
    """The start (turn 0) or a turn of one of a case's games."""

    games: tuple[Game, ...]
    index: int
    turn: int
    source: Source

    @property
    def game(self) -> Game:
        return self.games[self.index]

    @property
    def move(self) -> str:
        """The call that is made at this moment."""
        if not self.turn:
            return f"EvilHangman(words, {', '.join(map(str, _arguments(self.game)))})"
        guess = self.game.turns[self.turn - 1].guess
        return "time_out()" if guess is None else f"guess({guess!r})"

    def check(self, step: Observation, previous: Observation) -> Iterator[Failure]:
        outcome = read_outcome(step, self.source)
        if self.game.turns[self.turn - 1].refused if self.turn else self.game.refused:
            yield from self._check_refusal(outcome)
            if not self.turn:
                return
            yield from self.check_unchanged(
                previous["state"], step["state"], f"The refused {self.move}"
            )
        elif outcome.fault:
            yield self._failure_by(outcome.fault, self.move)
        expected = self.game.expectations[self.turn]
        for key in STATE_KEYS:
            if key in expected:
                seen = step if key == "shown" else step["state"][key]
                if key == "final_word" or seen.get("value") != expected[key]:
                    yield from self._compare(key, expected[key], read_outcome(seen, self.source))

    def check_unchanged(
        self, before: Observation, after: Observation, cause: str, name: str = "game"
    ) -> Iterator[Failure]:
        for key in LASTING_KEYS:
            if before[key] == after[key]:
                continue
            old, new = (_tidy(key, state[key].get("value")) for state in (before, after))
            if old != new:
                expression = EXPRESSIONS[key].replace("game", name)
                evidence = self.evidence(f"{cause} changed {expression}.", expression)
                evidence = replace(evidence, expected=show(old), actual=show(new))
                yield Failure(f"{self.index}.{self.turn} changed {key}", evidence)

    def _check_refusal(self, outcome: Reply) -> Iterator[Failure]:
        expected = "a ValueError"
        if not outcome.fault:
            evidence = self.evidence(f"{self.move} must be refused, but it was accepted.")
            evidence = replace(evidence, expected=expected, actual="no error")
            if outcome.value in (f"{FOREIGN}<ValueError>", f"{FOREIGN}<type>"):
                evidence = replace(evidence, note="Use `raise`, not `return`.")
            yield Failure(f"{self.index}.{self.turn} accepted", evidence)
        elif outcome.fault.kind != "refused":
            failure = self._failure_by(outcome.fault, self.move)
            symptom = failure.symptom if failure.is_unwritten else f"{self.turn} other error"
            yield Failure(symptom, replace(failure.evidence, expected=expected), outcome.fault)

    def _compare(self, key: str, expected: Any, reply: Reply) -> Iterator[Failure]:
        expression = EXPRESSIONS.get(key, "")
        if reply.fault:
            yield self._failure_by(reply.fault, expression or self.move, expression)
            return
        actual = _tidy(key, reply.value)
        if actual in expected if key == "final_word" else actual == expected:
            return
        problem = f"After {self.move}, {expression} is wrong."
        if key == "shown":
            problem = f"{self.move} returned the wrong value."
        evidence = replace(
            self.evidence(problem, expression), expected=show(expected), actual=show(actual)
        )
        if key == "final_word":
            evidence = replace(evidence, expected="one of " + show_words(expected))
        elif self.turn and key in FROM_THE_FAMILY and (groups := families_at(self.game, self.turn)):
            kept = self.game.states[self.turn]["pattern"]
            letter = str(self.game.turns[self.turn - 1].guess).lower()
            chosen = actual if key == "pattern" else None
            rule = describe_choice(groups, kept, letter, chosen)
            evidence = replace(evidence, families=draw(groups, kept, chosen), rule=rule)
        how = type(actual).__name__ if key == "final_word" else evidence.actual
        yield Failure(f"{self.index}.{self.turn} {key} {how}", evidence)

    def _failure_by(self, fault: Fault, what: str, expression: str = "") -> Failure:
        evidence = self.evidence("", expression)
        return failure_by(fault, what, evidence, f"{self.index}.{self.turn} {expression} ")

    def evidence(self, problem: str, expression: str = "") -> Evidence:
        """Describe the game so far. The snippet ends by printing `expression`, or the last move."""
        game = self.game
        words = f"the {game.wordlist} list" if game.wordlist else show_words(game.words)
        lives = "default lives" if game.lives is None else counted(game.lives, "life", "lives")
        given = [("words", words), ("game", f"length {game.length}, {lives}")]
        if self.index:
            given.append(("after", counted(self.index, "earlier game")))
        if self.turn:
            moves = [_spell(turn.guess) for turn in game.turns[: self.turn]]
            earlier = f", after {' '.join(moves[:-1])}" if moves[:-1] else ""
            given.append((f"turn {self.turn}", moves[-1] + earlier))
        return Evidence(problem, tuple(given), snippet=self._snippet(expression))

    def _snippet(self, expression: str) -> str:
        lines, words = [], None
        for index, game in enumerate(self.games[: self.index + 1]):
            if game.word_text != words:
                words = game.word_text
                if len(words) > 400 and not game.wordlist.isalpha():
                    return ""
                lines.append(f"words = {_words_expression(game)}")
            name = "game" if index == self.index else f"game{index + 1}"
            for turn in range((self.turn if index == self.index else len(game.turns)) + 1):
                moment = replace(self, index=index, turn=turn)
                line = f"{name}.{moment.move}" if turn else f"{name} = {moment.move}"
                is_refused = game.turns[turn - 1].refused if turn else game.refused
                if moment == self and not expression:
                    lines.append(f"print({line})" if turn else line)
                elif is_refused:
                    lines += [f"try: {line}", "except ValueError: pass"]
                else:
                    lines.append(line)
        return "\n".join(lines + ([f"print({expression})"] if expression else []))


def _words_expression(game: Game) -> str:
    if game.wordlist == "course":
        return "load_words(WORD_LIST)"
    if game.wordlist.isalpha():
        return f"load_words('wordlists/{game.wordlist}.txt')"
    return repr(game.words)


def _spell(guess: str | None) -> str:
    return "(time-out)" if guess is None else guess if guess.isalpha() else show(guess)


def _tidy(key: str, value: Any) -> Any:
    if key == "guessed" and isinstance(value, str | dict) and "\0" not in value:
        return sorted(value)
    return as_collection(value) if key in ("guessed", "candidates") else value
