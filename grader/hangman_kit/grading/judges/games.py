"""Judging games of the student's class, step by step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from hangman_kit.base.messages import counted
from hangman_kit.grading.judges.trial import (
    Code,
    Failure,
    Trial,
    as_collection,
    failure_by,
    show_words,
)
from hangman_kit.run.executor.values import Foreign
from hangman_kit.run.program import Job
from hangman_kit.run.replies import Fault, Outcome, show
from hangman_kit.spec.cases import LASTING_KEYS, STATE_KEYS, Case, Game
from hangman_kit.spec.families import Groups, draw, group, stencil
from hangman_kit.spec.result import Evidence, Notice
from hangman_kit.spec.settings import Settings
from hangman_kit.spec.tie_explanations import describe_choice

MAX_WORDS_TO_PASTE = 400  # characters


@dataclass(frozen=True)
class Moment:
    """The start (turn 0) or a turn of one of the games."""

    case: Case
    index: int
    turn: int
    settings: Settings

    @property
    def game(self) -> Game:
        return self.case.games[self.index]

    @property
    def guess(self) -> str | None:
        return self.game.turns[self.turn - 1].guess if self.turn else None

    @property
    def is_refused(self) -> bool:
        return self.game.turns[self.turn - 1].refused if self.turn else self.game.refused

    @property
    def move(self) -> str:
        """The call that is made at this moment."""
        if not self.turn:
            arguments = ", ".join(map(str, start_arguments(self.game)))
            return f"{self.settings.names['game']}(words, {arguments})"
        return "time_out()" if self.guess is None else f"guess({self.guess!r})"

    @property
    def is_a_repeat(self) -> bool:
        return str(self.guess).lower() in self.game.letters(max(self.turn - 1, 0))

    @property
    def lives(self) -> int | None:
        """The lives that are left now, if every pattern so far is known."""
        game = self.game
        lives = self.settings.rules.lives if game.lives is None else game.lives
        for before, turn in enumerate(game.turns[: self.turn]):
            pattern, letter = game.states[before + 1].get("pattern"), (turn.guess or "").lower()
            if not pattern:
                return None
            is_hit = letter and letter in pattern and letter not in game.letters(before)
            if not is_hit and not turn.refused:
                lives -= 1
        return lives

    def key(self, field: str) -> str:
        """Return the key under which the executor notes a field at this moment."""
        return f"{self.index}.{self.turn}.{field}"

    def families(self) -> Groups:
        """Return the families of this turn. There are none if no pattern is known."""
        game, blank = self.game, self.settings.rules.blank
        kept = game.states[self.turn].get("pattern")
        before, after = game.letters(max(self.turn - 1, 0)), game.letters(self.turn)
        if not kept or before == after:
            return {}
        earlier = stencil(before, blank)
        board = kept.translate(earlier)
        words = [w for w in game.words if len(w) == game.length and w.translate(earlier) == board]
        return group(words, after, blank)

    def evidence(self, problem: str, expression: str = "") -> Evidence:
        """Describe the game so far. The snippet ends by printing `expression`, or the last move."""
        game = self.game
        words = f"the {game.wordlist} list" if game.wordlist else show_words(game.words)
        lives = "default lives" if game.lives is None else counted(game.lives, "life", "lives")
        given = [("words", words or "none"), ("game", f"length {game.length}, {lives}")]
        if self.case.together:
            given.append(("beside", counted(len(self.case.games) - 1, "other game")))
        elif self.index:
            given.append(("after", counted(self.index, "earlier game")))
        if self.turn:
            moves = [_spell(turn.guess) for turn in game.turns[: self.turn]]
            earlier = f", after {' '.join(moves[:-1])}" if moves[:-1] else ""
            given.append((f"turn {self.turn}", moves[-1] + earlier))
        return Evidence(problem, tuple(given), snippet=self._snippet(expression))

    def _snippet(self, expression: str) -> str:
        lines, words, steps = [], None, self.case.steps
        for index, turn in steps[: steps.index((self.index, self.turn)) + 1]:
            moment = replace(self, index=index, turn=turn)
            if not turn and moment.game.word_text != words:
                words = moment.game.word_text
                if len(words) <= MAX_WORDS_TO_PASTE:
                    lines.append(f"words = {moment.game.words!r}")
                elif moment.game.wordlist == "course":
                    lines.append(f"words = {self.settings.names['load_words']}(WORD_LIST)")
                else:
                    return ""
            name = "game" if index == self.index else f"game{index + 1}"
            line = f"{name}.{moment.move}" if turn else f"{name} = {moment.move}"
            if (index, turn) == (self.index, self.turn) and not expression:
                lines.append(f"print({line})" if turn else line)
            elif moment.is_refused:
                lines += [f"try: {line}", "except ValueError: pass"]
            else:
                lines.append(line)
        return "\n".join(lines + ([f"print({expression})"] if expression else []))


def start_arguments(game: Game) -> list[int]:
    return [game.length] if game.lives is None else [game.length, game.lives]


def _spell(guess: str | None) -> str:
    return "(time-out)" if guess is None else guess if guess.isalpha() else show(guess)


MOVE = "shown"
FROM_THE_WORDS = ("pattern", "remaining", "candidates")
FROM_THE_FAMILY = (*FROM_THE_WORDS, "lives", "shown")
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
PRINTS = "This line prints in the middle of a turn. The class should print nothing."
STRING = "`guessed` is a string, so `in` also finds 'ab' and ''."


class GameTrial(Trial):
    """Plays the case's games, and reads each after every move."""

    def jobs(self) -> list[Job]:
        games, steps = self.case.games, list[Any]()
        for index, turn in self.case.steps:
            move = games[index].turns[turn - 1].guess if turn else None
            steps.append((index, turn, move, self._fields(index, turn)))
        steps += [(index, "later", None, LASTING_KEYS) for index in self._left_behind]
        starts = [(game.word_text, start_arguments(game)) for game in games]
        return [self.job("games", [self.name, starts, steps, self.case.unchanged])]

    @property
    def _left_behind(self) -> list[int]:
        """The games that a later one must leave as they were."""
        earlier = enumerate(self.case.games[:-1] if self.case.part != "speed" else ())
        return [index for index, game in earlier if not game.refused]

    def _fields(self, index: int, turn: int) -> list[str]:
        """Return what to read after a turn."""
        game = self.case.games[index]
        keys = set(game.expectations[turn])
        if self.setup.alone:  # as every case that failed is, so read what shows the cause too
            is_a_choice = turn and keys.intersection(FROM_THE_FAMILY)
            keys.update(("lives", "pattern", "candidates") if is_a_choice else ("lives",))
        is_left = turn == len(game.turns) and index in self._left_behind
        if is_left or any(one.refused for one in game.turns[max(turn - 1, 0) : turn + 1]):
            keys.update(LASTING_KEYS)
        fields = [key for key in EXPRESSIONS if key in keys]
        # The word is asked for twice, since asking once must not spoil the game.
        return ["final_word", *fields] if "final_word" in keys else fields

    def remarks(self, outcomes: list[Outcome]) -> Iterator[Notice]:
        if outcomes[0].printed and outcomes[0].printer:
            yield Notice(PRINTS, outcomes[0].printer)
        if isinstance(outcomes[0].readings.get("0.1.guessed"), str):
            yield Notice(STRING)

    def failures(self, outcomes: list[Outcome]) -> Iterator[Failure]:
        seen, case = outcomes[0], self.case
        if seen.lost:  # a lost worker cannot say how far it got
            evidence = self._moment(*case.steps[-1]).evidence("")
            given = tuple(pair for pair in evidence.given if not pair[0].startswith("turn"))
            yield failure_by(seen.lost, "Playing this game", replace(evidence, given=given))
            return
        for progress, (index, turn) in enumerate(case.steps):
            if _is_plainly_right(case.games[index], turn, f"{index}.{turn}.", seen.readings):
                continue
            for failure in self._check(self._moment(index, turn), seen):
                failure = self._miscount(self._moment(index, turn), seen, failure) or failure
                yield replace(failure, progress=progress)
                if failure.fault or failure.kind not in STATE_KEYS:
                    return  # from here on it is another game
        for index in self._left_behind:
            end, before = self._moment(*case.steps[-1]), f"{index}.{len(case.games[index].turns)}."
            for change in _changes(end, seen, before, f"{index}.later.", index + 1):
                yield replace(change, kind="shared", progress=len(case.steps))
        if case.unchanged and (words := seen.reading("words")) != case.games[0].words:
            problem, code = "The game changed the list that it was given.", Code.CHANGES_THE_LIST
            evidence = self._moment(*case.steps[-1]).evidence(problem, "words")
            evidence = replace(evidence, expected=show(case.games[0].words), actual=show(words))
            yield Failure(
                code, evidence, code.value, reading=f"0.0.{MOVE}", progress=len(case.steps)
            )

    def _moment(self, index: int, turn: int) -> Moment:
        return Moment(self.case, index, turn, self.settings)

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
        if self.case.free_repeats and moment.is_a_repeat:
            return
        if moment.is_refused:
            yield from _refusal(moment, seen, result)
            if not moment.turn:
                return
        elif isinstance(result, Fault):
            yield _fault(moment, result, MOVE)
        expected = moment.game.expectations[moment.turn]
        is_about_size = self.case.part == "speed" and not self.case.extra
        for key in filter(expected.__contains__, FROM_THE_WORDS if is_about_size else STATE_KEYS):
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
        gist = _gist(kind, wanted, actual)
        return Failure(Code.WRONG, evidence, symptom, gist, kind=kind, reading=moment.key(key))


def _is_plainly_right(game: Game, turn: int, prefix: str, readings: dict[str, Any]) -> bool:
    """Tell, at little cost, that a move was accepted and left exactly what is expected."""
    if game.turns[turn - 1].refused if turn else game.refused:
        return False
    for key, value in game.expectations[turn].items():
        if readings.get(prefix + key) != value or key == "final_word":
            return False
    return type(readings.get(prefix + MOVE, Fault)) in (int, Foreign, type(None))


def _refusal(moment: Moment, seen: Outcome, result: Any) -> Iterator[Failure]:
    where, before = f"{moment.index}.{moment.turn}", f"{moment.index}.{moment.turn - 1}."
    changes = list(_changes(moment, seen, before, f"{where}.")) if moment.turn else []
    if not isinstance(result, Fault):
        evidence = moment.evidence(f"{moment.move} must be refused, but it raised no error.")
        evidence = replace(evidence, expected="a ValueError", actual="no error")
        code = Code.IGNORES if moment.turn and not changes else Code.ACCEPTS
        yield Failure(code, evidence, f"{where} {code.value}", code.value, reading=moment.key(MOVE))
    elif result.kind != "refused":
        failure = _fault(moment, result, MOVE)
        failure = replace(failure, evidence=replace(failure.evidence, expected="a ValueError"))
        symptom = f"{moment.turn} {Code.OTHER_ERROR.value}"
        yield failure if result.is_unwritten else replace(failure, symptom=symptom)
    yield from changes


def _changes(
    moment: Moment, seen: Outcome, before: str, after: str, earlier_game: int = 0
) -> Iterator[Failure]:
    """Yield what a refused move has changed, or else what a later game has in an earlier one."""
    code = Code.GAMES_SHARE if earlier_game else Code.REFUSAL_CHANGES
    for key in LASTING_KEYS:
        old, new = seen.reading(before + key), seen.reading(after + key)
        if old != new and (old := show(_tidy(key, old))) != (new := show(_tidy(key, new))):
            expression = EXPRESSIONS[key].replace("game", f"game{earlier_game or ''}")
            cause = "The later game" if earlier_game else f"The refused {moment.move}"
            evidence = moment.evidence(f"{cause} changed {expression}.", expression)
            evidence = replace(evidence, expected=old, actual=new)
            symptom = f"{moment.index}.{moment.turn} changed {key}"
            yield Failure(code, evidence, symptom, code.value, reading=moment.key(key))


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
