"""Putting cases to a submission fairly: in a clean module, with stand-ins, within the time."""

import time
from dataclasses import replace

from hangman_kit.grading.judging.calls import judge_call
from hangman_kit.grading.judging.games import judge_games
from hangman_kit.grading.judging.growth import judge_growth
from hangman_kit.grading.judging.sessions import judge_session
from hangman_kit.grading.judging.trial import Failure, Trial, failure_by
from hangman_kit.run.confinement import has_fair_clock
from hangman_kit.run.program import Program
from hangman_kit.run.replies import MALFORMED, Fault
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Evidence
from hangman_kit.spec.settings import Limits

NONE: frozenset[str] = frozenset()
LEAK = "leak"


def judge(trial: Trial) -> Failure | None:
    """Run one case once. It passes only on a complete and right reply."""
    case = trial.case
    try:
        if case.kind == "call":
            return judge_call(trial, case.calls[0]).failure
        if case.kind == "games":
            return judge_games(trial, case.games).failure
        return (judge_session if case.kind == "play" else judge_growth)(trial).failure
    except MALFORMED:
        trial.program.restart()
        return failure_by(Fault("crash"), "Your code", Evidence(""))


class Examiner:
    """Runs the cases of one submission.

    A check's time limit shrinks as the submission uses up a quarter of its time, so that a
    hundred endless loops still leave room for every check that they do not touch. Within a
    part it shrinks faster with each time-out, as the next is most likely the same loop.
    A speed check that passes shrinks nothing, since linear code may honestly need its time.
    """

    def __init__(self, program: Program, limits: Limits) -> None:
        self._program, self._limits = program, limits
        self._spent = {True: 0.0, False: 0.0}  # on the speed part, and on the others
        self._leaks: dict[str, Failure] = {}
        self._timeouts = 0  # in the part at hand
        self._started = time.thread_time()  # reading huge replies takes time too

    def examine_all(
        self, cases: list[Case], stand_ins: frozenset[str], try_own: bool, stages_left: int
    ) -> dict[str, Failure]:
        """Return the failures among the cases of one part, by id."""
        deadline = self._limits.total_seconds * (1 - stages_left / 30)
        failures, self._leaks, self._timeouts = {}, {}, 0
        self._program.refresh(stand_ins)
        for case in cases:
            if self._program.seconds + time.thread_time() - self._started > deadline:
                failures[case.id] = failure_by(Fault("skipped"), "This check", Evidence(""))
            elif failure := self._examine(case, stand_ins, try_own):
                failures[case.id] = failure
        return failures or dict(list(self._leaks.items())[:1])

    def attempt(
        self, case: Case, stand_ins: frozenset[str] = NONE, fresh: bool = True
    ) -> Failure | None:
        """Run one case, in a new module unless the one in use will do."""
        if case.opponent:
            stand_ins |= {"choose_family"}
        if fresh or stand_ins != self._program.stand_ins:
            self._program.refresh(stand_ins)
        started, questions = self._program.seconds, self._program.questions
        failure = judge(Trial(case, self._program, self._seconds_for(case), stand_ins))
        if failure or case.part != "speed":
            self._spent[case.part == "speed"] += self._program.seconds - started
        self._timeouts += bool(failure and failure.timed_out)
        if failure and self._program.questions > questions:
            return replace(failure, stand_ins=stand_ins)
        return failure

    def _examine(self, case: Case, stand_ins: frozenset[str], try_own: bool) -> Failure | None:
        # Cases share a module for speed, and a failure counts once a new module repeats it.
        is_alone = case.part == "speed" or self._program.is_fresh
        failure = self.attempt(case, stand_ins, fresh=is_alone)
        if not failure or failure.lost_the_worker:
            return failure
        if not is_alone and not failure.is_unwritten:
            shared, failure = failure, self.attempt(case, stand_ins)
            if not failure and case.kind != "play":  # which may keep hold of its input
                self._leaks[case.id] = _leak(shared)
        # The student's own helpers may be wrong in a way that their other code relies on.
        if failure and stand_ins and try_own and not self.attempt(case):
            return None
        if failure and not failure.is_unwritten:
            self._program.refresh(stand_ins)
        return failure

    def _seconds_for(self, case: Case) -> float:
        full, patience = self._limits.check_seconds, self._limits.total_seconds / 4
        if case.part == "speed":
            # A growth check may use its limit four times over.
            left = (self._limits.total_seconds - self._program.seconds) / 4
            return max(min((patience - self._spent[True]) / 1.5, left, 2 * full), full / 2)
        least = full / 20 if has_fair_clock(self._program.guards) else full / 8
        return max(min((patience - self._spent[False]) / 3, full * 0.25**self._timeouts), least)


def _leak(failure: Failure) -> Failure:
    note = "This passes alone and fails after other checks, so something is kept between calls."
    return Failure(LEAK, replace(failure.evidence, note=note, snippet=""))
