"""Judging `play`: what is typed at it, and learning which questions it asks."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import dropwhile, permutations
from string import ascii_lowercase
from typing import Any

from hangman_kit.grading.judges.dialogue import Dialogue, UnwatchedDialogue
from hangman_kit.grading.judges.trial import (
    COUNT,
    EXTRA,
    LENGTH,
    LIVES,
    Dialect,
    Failure,
    Setup,
    Trial,
)
from hangman_kit.run.program import Job
from hangman_kit.run.replies import Outcome
from hangman_kit.spec.cases import Case, Game
from hangman_kit.spec.settings import CONSOLE_KINDS

FILLERS = ("", "y", "1")  # for a pause, for a name or "ready?", and for a menu
OTHER_YES_NO = (("Y", "N"), ("yes", "no"))
OTHER_STOPS = ("no", "N", "2", "0", "q", "quit")
STOPS = 3  # times that the last answer is typed, since a pause may swallow one


class ConsoleTrial(Trial):
    """Has the player play the case's games, and judges what the case's rule is about."""

    @cached_property
    def _kinds(self) -> list[str]:
        own, covered = self.covers
        case = self.case
        if not (case.rule or case.extra or any(game.count for game in case.games)):
            covered = {"questions"}  # or, with no rubric, one odd question would fail every case
        return [own] if own in CONSOLE_KINDS else [k for k in CONSOLE_KINDS if k not in covered]

    @cached_property
    def _sessions(self) -> list[tuple[Game, ...]]:
        """Only a case that looks at playing again needs its games in one session."""
        games = self.case.games
        return [games] if "again" in self._kinds else [(game,) for game in games]

    def jobs(self) -> list[Job]:
        extras: dict[str, Any] = {"follows": self.setup.dialect.follows}
        if any(name.startswith("game") for name in self.lent):
            extras["recorded"] = dict(_recorded_turns(self.case))
        return [
            self.job("play", [self.name, games[0].word_text], script=self._script(games), **extras)
            for games in self._sessions
        ]

    def _script(self, games: tuple[Game, ...]) -> list[Any]:
        dialect, script = self.setup.dialect, list[Any]()
        for game in games:
            questions = dialect.opening
            if script and dialect.greets_once:
                questions = tuple(dropwhile(EXTRA.__eq__, questions))
            answers = {
                LENGTH: (*game.bad_lengths, str(game.length)),
                LIVES: (*game.bad_lives, str(game.lives)),
                COUNT: (dialect.yes_no[0] if game.count else dialect.yes_no[1],),
                EXTRA: (dialect.filler,),
            }
            opening = [(question, text) for question in questions for text in answers[question]]
            guesses = [(turn.guess, turn.refused) for turn in game.turns]
            used = {*game.word_text, *game.letters(len(game.turns)), *"nyz"}
            spares = [letter for letter in ascii_lowercase if letter not in used]
            ending = ["y"] if len(script) + 1 < len(games) else [dialect.stop] * STOPS
            script.append((opening, guesses, spares, ending))
        return script

    def dialogue(self, games: tuple[Game, ...], outcome: Outcome) -> Dialogue:
        judge = Dialogue if self.setup.dialect.follows else UnwatchedDialogue
        return judge(self.name, games, self.setup.dialect, outcome)

    def failures(self, outcomes: list[Outcome]) -> Iterator[Failure]:
        has_a_focus = self.covers[0] in CONSOLE_KINDS
        for games, outcome in zip(self._sessions, outcomes, strict=True):
            dialogue = self.dialogue(games, outcome)
            if not has_a_focus or any(map(has_a_surprise, games)):
                yield from dialogue.answers(self.case.must_return)
            if self.case.must_return:
                yield from dialogue.returns()
            for kind in self._kinds:
                yield from (replace(failure, kind=kind) for failure in dialogue.check(kind))


def has_a_surprise(game: Game) -> bool:
    return bool(game.bad_lengths or game.bad_lives or any(turn.refused for turn in game.turns))


def _recorded_turns(case: Case) -> Iterator[tuple[str, Any]]:
    for game in case.games:
        history = f"{game.length} "
        for turn, before, after in zip(game.turns, game.states, game.states[1:], strict=False):
            if not turn.refused and "candidates" in after:
                history += str(turn.guess).lower()
                cost = before["lives"] - after["lives"]
                yield history, (after["pattern"], after["candidates"], after["shown"], cost)


def dialects_for(case: Case, learnt: Dialect) -> list[Dialect]:
    """Return the ways of typing a case, for a console whose opening is known."""
    dialects = [learnt]
    if len(case.games) > 1 and learnt.opening[:1] == (EXTRA,):
        dialects.append(learnt._replace(greets_once=True))
    if case.must_return:
        dialects += [learnt._replace(stop=word) for word in OTHER_STOPS]
    return dialects


Run = Callable[[Case, list[Setup]], list[Dialogue]]


def learn_dialect(cases: list[Case], lendings: list[tuple[str, ...]], run: Run) -> Dialect:
    """Find the opening that brings a plain game to its first guess.

    It is the handout's if that will do, and otherwise the best that is one or two changes away.
    """
    plain = next((case for case in cases if not has_a_surprise(case.games[0])), None)
    if not plain:
        return Dialect()
    plain = replace(plain, games=(replace(plain.games[0], count=True),))
    tried: list[Dialogue] = []
    dialects = [Dialect()]
    for changes in range(3):
        tried += run(plain, [Setup(lent, one) for one in dialects for lent in lendings])
        if changes < 2 and not any(one.was_watched for one in tried):
            unwatched = [one._replace(follows=False) for one in dialects]
            tried += run(plain, [Setup(lent, one) for one in unwatched for lent in lendings])
        fit, best = max(((one.fit(), one) for one in tried), key=lambda pair: pair[0])
        is_good = (
            fit.arrives and fit.length and fit.at_once and (fit.lives or (changes and fit.is_plain))
        )
        if is_good or all(one.is_beyond_dialects for one in tried):
            break
        known = {one.dialect for one in tried}
        nearby = dict.fromkeys(near for one in dialects for near in _one_change_from(one))
        dialects = [one for one in nearby if one not in known]
    return best.dialect if fit.arrives else Dialect()


def _one_change_from(dialect: Dialect) -> Iterator[Dialect]:
    opening = dialect.opening
    for place in reversed(range(len(opening))):
        yield dialect._replace(opening=opening[:place] + opening[place + 1 :])
    for filler in FILLERS if EXTRA not in opening else [dialect.filler]:
        for place in range(len(opening) + 1):
            longer = (*opening[:place], EXTRA, *opening[place:])
            yield dialect._replace(opening=longer, filler=filler)
    if EXTRA not in opening:
        yield from (dialect._replace(opening=order) for order in permutations(opening))
    yield from (dialect._replace(yes_no=words) for words in OTHER_YES_NO)
