"""Putting cases to a submission fairly: a case passes if any honest way of running it does."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from hangman_kit.grading.judges import own_games
from hangman_kit.grading.judges.calls import CallTrial
from hangman_kit.grading.judges.console import ConsoleTrial
from hangman_kit.grading.judges.games import GameTrial
from hangman_kit.grading.judges.growth import GrowthTrial
from hangman_kit.grading.judges.script import Dialect
from hangman_kit.grading.judges.trial import Failure, Trial
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Outcome
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Notice
from hangman_kit.spec.settings import Settings

JUDGES = {"call": CallTrial, "games": GameTrial, "growth": GrowthTrial}
MOST_FAILURES = 12  # of one attempt
MOST_KEPT = 2000

_plain_trials: dict[int, Trial] = {}  # by the id of the case, which its trial keeps alive


@dataclass(slots=True)
class Attempt:
    """A trial, and how it went."""

    trial: Trial
    failures: tuple[Failure, ...]
    outcome: Outcome  # of its last job

    @property
    def is_hopeless(self) -> bool:
        """Whether running it again in the same way can show nothing new."""
        fault = self.failures[0].fault if self.failures else None
        return bool(fault and (fault.is_unwritten or fault.lost_the_worker))


@dataclass
class Verdict:
    """The attempts at one case. It has failed if all of them have."""

    case: Case
    attempts: list[Attempt]
    leak: Attempt | None = None  # it passes alone, but failed like this after other cases
    excuse: str = ""  # why its failure is not charged
    waits: bool = False  # it cannot be judged until an earlier part works

    @property
    def has_failed(self) -> bool:
        return bool(self.attempts) and all(attempt.failures for attempt in self.attempts)


class Examiner:
    """Runs cases on one program, a batch at a time."""

    def __init__(self, program: Program, settings: Settings) -> None:
        self.program, self.settings = program, settings
        self.remarks: dict[str, Notice] = {}

    def trial(self, case: Case, lent: Iterable[str] = (), dialect: Dialect | None = None) -> Trial:
        """Return a trial. A plain one is kept, since every student of a class gets the same."""
        if lent or dialect:
            return self._new_trial(case, lent, dialect)
        kept = _plain_trials.get(id(case))
        if not kept or kept.settings is not self.settings:
            if len(_plain_trials) > MOST_KEPT:
                _plain_trials.clear()
            kept = _plain_trials[id(case)] = self._new_trial(case, (), None)
        return kept

    def _new_trial(self, case: Case, lent: Iterable[str], dialect: Dialect | None) -> Trial:
        lent = tuple(sorted({*lent, *(["choose_family"] if case.opponent else [])}))
        if case.kind == "play":
            return ConsoleTrial(case, self.settings, lent, dialect or Dialect())
        return JUDGES[case.kind](case, self.settings, lent)  # type: ignore[abstract]

    def attempt(
        self, trials: Sequence[Trial], alone: bool = False, **extras: object
    ) -> list[Attempt]:
        """Run trials in one request. They share the student's modules, unless `alone`."""
        plans = [trial.plan for trial in trials]
        jobs = [job for plan in plans for job in plan]
        if alone or extras:
            jobs = [replace(job, alone=True, extras=job.extras | extras) for job in jobs]
        outcomes = iter(self.program.run(jobs))
        attempts = []
        for trial, plan in zip(trials, plans, strict=True):
            own = list(islice(outcomes, len(plan)))
            failures = tuple(islice(trial.failures(own), MOST_FAILURES))
            attempts.append(Attempt(trial, failures, own[-1]))
            for remark in trial.remarks(own):
                self.remarks.setdefault(remark.message, remark)
        return attempts

    def examine(
        self, cases: Sequence[Case], lent: Sequence[str], dialect: Dialect | None = None
    ) -> list[Verdict]:
        """Try each case with the stand-ins, then again alone, then on the student's own code."""
        first = self.attempt([self.trial(case, lent, dialect) for case in cases])
        verdicts = [Verdict(case, [one]) for case, one in zip(cases, first, strict=True)]
        doubtful = [v for v in verdicts if v.has_failed and not v.attempts[0].is_hopeless]
        doubtful = [verdict for verdict in doubtful if verdict.case.part != "speed"]
        again = self.attempt([verdict.attempts[0].trial for verdict in doubtful], alone=True)
        for verdict, attempt in zip(doubtful, again, strict=True):
            if not attempt.failures and verdict.case.kind != "play":  # which may hold its input
                verdict.leak = verdict.attempts[0]
            verdict.attempts = [attempt]
        if lent:  # the student's helpers may be wrong in a way that their other code relies on
            failed = [v for v in verdicts if v.has_failed and not v.attempts[0].is_hopeless]
            self._add(failed, [self.trial(verdict.case, (), dialect) for verdict in failed])
            self._try_own_games([v for v in failed if v.has_failed], dialect)
        return verdicts

    def _add(self, verdicts: list[Verdict], trials: list[Trial]) -> None:
        for verdict, attempt in zip(verdicts, self.attempt(trials, alone=True), strict=True):
            verdict.attempts.append(attempt)

    def _try_own_games(self, verdicts: list[Verdict], dialect: Dialect | None) -> None:
        """Judge `play` by what the student's own object reports."""
        verdicts = [verdict for verdict in verdicts if verdict.case.kind == "play"]
        jobs = [replace(own_games.rehearsal(v.case, self.settings), alone=True) for v in verdicts]
        playable = [
            (verdict, self.trial(case, (), dialect))
            for verdict, outcome in zip(verdicts, self.program.run(jobs), strict=True)
            if (case := own_games.as_played(verdict.case, outcome))
        ]
        self._add([verdict for verdict, _ in playable], [trial for _, trial in playable])
