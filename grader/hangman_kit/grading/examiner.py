"""Running cases. A case passes if it is seen to pass in any of its setups.

Which setups a case has never depends on what else is broken, so no fix can take one away. That
decides only their order, which saves time and puts first the attempt that tells a student most.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice

from hangman_kit.grading.judges.calls import CallTrial
from hangman_kit.grading.judges.console import ConsoleTrial, dialects_for, learn_dialect
from hangman_kit.grading.judges.dialogue import Dialogue
from hangman_kit.grading.judges.games import GameTrial
from hangman_kit.grading.judges.growth import GrowthTrial
from hangman_kit.grading.judges.sessions import SessionTrial
from hangman_kit.grading.judges.trial import Dialect, Failure, Setup, Trial
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Outcome
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Notice
from hangman_kit.spec.settings import HELPERS, STANDARD_PARTS, STATUS, Settings

JUDGES = {
    "call": CallTrial,
    "session": SessionTrial,
    "games": GameTrial,
    "play": ConsoleTrial,
    "growth": GrowthTrial,
}
MOST_FAILURES = 12  # of one attempt
ALONE = "game_alone"  # the stand-in for the class that runs none of the student's moves
PLAIN = Setup()
Lending = tuple[str, ...]
SOME_HELPERS = [lent for size in range(4) for lent in combinations(HELPERS, size)]
LENDINGS: dict[str, list[Lending]] = {
    "game": [*SOME_HELPERS, (STATUS,), (*HELPERS, STATUS)],
    "play": [(), HELPERS, ("game",), (*HELPERS, "game"), (*HELPERS, ALONE)],
    "speed": [(), HELPERS, (*HELPERS, STATUS)],
}


@dataclass(slots=True)
class Attempt:
    """A case in one setup, and how it went."""

    trial: Trial
    failures: tuple[Failure, ...]
    outcome: Outcome  # of its last job
    lapse: "Attempt | None" = None  # it passed only after failing on code that seemed right

    @property
    def case(self) -> Case:
        return self.trial.case

    @property
    def failure(self) -> Failure:
        return self.failures[0]

    @property
    def lost_the_worker(self) -> bool:
        return any(one.fault and one.fault.lost_the_worker for one in self.failures[:1])

    def fails_like(self, other: "Attempt") -> bool:
        return bool(self.failures) and self.failure.symptom == other.failure.symptom


class Examiner:
    """Runs cases on one program. `trials` keeps the plain ones from one student to the next."""

    def __init__(
        self, program: Program, settings: Settings, trials: dict[object, Trial] | None = None
    ) -> None:
        self.program, self.settings = program, settings
        self.remarks: dict[str, Notice] = {}
        self.dialect = Dialect()
        # Nobody has to write a part that is switched off.
        self._absent = set(STANDARD_PARTS) - {part.id for part in settings.parts}
        self.faulty = set(self._absent)
        self._rules = {rule.id: rule for part in settings.parts for rule in part.rules}
        self._trials = {} if trials is None else trials

    def trial(self, case: Case, setup: Setup) -> Trial:
        key, is_plain = (case.id, case.hidden), setup == PLAIN
        kept = self._trials.get(key) if is_plain else None
        if kept and kept.case is case and kept.settings is self.settings:
            return kept
        trial: Trial = JUDGES[case.kind](case, self.settings, setup)  # type: ignore[abstract]
        if is_plain:
            self._trials[key] = trial
        return trial

    def attempt(self, trials: Sequence[Trial], **extras: object) -> list[Attempt]:
        """Run trials in one request. `extras` are further conditions for each job."""
        jobs = [job for trial in trials for job in trial.plan]
        if extras:
            jobs = [replace(job, alone=True, extras=job.extras | extras) for job in jobs]
        outcomes, attempts = iter(self.program.run(jobs)), []
        for trial in trials:
            own = list(islice(outcomes, len(trial.plan)))
            failures = tuple(islice(trial.failures(own), MOST_FAILURES))
            attempts.append(Attempt(trial, failures, own[-1]))
            for remark in trial.remarks(own):
                self.remarks.setdefault(remark.message, remark)
        return attempts

    def run(self, case: Case, setup: Setup) -> Attempt:
        """Run one case in one setup."""
        return self.attempt([self.trial(case, setup)])[0]

    def examine(self, cases: Sequence[Case]) -> list[Attempt]:
        """Return for each case an attempt that passed, or else the one that got furthest.

        Once a rule has one case that fails in every setup, its others are tried in just one.
        """
        first = self.attempt([self.trial(case, self._likeliest(case)) for case in cases])
        if not any(attempt.failures for attempt in first):
            return first
        best = dict(enumerate(first))
        doubtful = [n for n, one in best.items() if one.failures and not one.lost_the_worker]
        self._try(best, {n: [first[n].trial.setup._replace(alone=True)] for n in doubtful})
        doubtful = sorted((n for n in doubtful if best[n].failures), key=lambda n: -cases[n].size)
        smallest = {cases[n].rule or cases[n].id: n for n in doubtful}
        improved = self._try(best, {n: self._setups(cases[n])[1:] for n in smallest.values()})
        hopeful = {cases[n].rule for n in improved}
        rest = [n for n in doubtful if cases[n].rule in hopeful and n not in smallest.values()]
        self._try(best, {n: self._setups(cases[n])[1:] for n in rest})
        for before, after in zip(first, best.values(), strict=True):
            if before.failures and not after.failures and _is_a_lapse(before, after):
                after.lapse = before
        return list(best.values())

    def learn_the_console(self, cases: list[Case]) -> None:
        def run(case: Case, setups: list[Setup]) -> list[Dialogue]:
            trials = [ConsoleTrial(case, self.settings, setup) for setup in setups]
            outcomes = self.program.run([trial.plan[0] for trial in trials])
            return [t.dialogue(case.games, seen) for t, seen in zip(trials, outcomes, strict=True)]

        lendings = dict.fromkeys((self._likeliest(cases[0]).lent, ()))
        self.dialect = learn_dialect(cases, list(lendings), run)

    def _try(self, best: dict[int, Attempt], setups: dict[int, list[Setup]]) -> set[int]:
        """Run cases in more setups, keep the better attempts, and return whose they are."""
        pairs = [(n, self.trial(best[n].case, setup)) for n in setups for setup in setups[n]]
        improved = set()
        for (n, _), new in zip(pairs, self.attempt([trial for _, trial in pairs]), strict=True):
            old = best[n]
            if old.failures and (not old.trial.setup.alone or _gets_further(new, old)):
                best[n] = new
                improved.add(n)
        return improved

    def _likeliest(self, case: Case) -> Setup:
        return Setup(self._lendings(case)[0] if self.faulty else (), self.dialect)

    def _setups(self, case: Case) -> list[Setup]:
        dialects = dialects_for(case, self.dialect) if case.kind == "play" else [self.dialect]
        return [Setup(lent, one, alone=True) for one in dialects for lent in self._lendings(case)]

    def _lendings(self, case: Case) -> list[Lending]:
        """Return all that may be lent to a case, with the least that covers the faults first."""
        rule, part = self._rules.get(case.rule), STANDARD_PARTS.get(case.subject)
        lendings: Iterable[Lending] = LENDINGS.get(case.part if case.games else "", ())
        if not lendings:
            usable = set(part.builds_on if part else HELPERS)
            lendings = [lent for lent in SOME_HELPERS if usable.issuperset(lent)]
        if rule and rule.unaided:
            absent = {name for lent in lendings for name in lent} & self._absent
            lendings = dict.fromkeys((tuple(sorted(absent)), ()))
        if not rule or rule.tests_status:
            lendings = [lent for lent in lendings if STATUS not in lent]
        return sorted(lendings, key=lambda lent: -len(self.faulty.intersection(lent)))


def _is_a_lapse(failed: Attempt, passed: Attempt) -> bool:
    """Tell whether a failure that another setup got round shows a bug that no other case has."""
    if passed.trial.setup == failed.trial.setup._replace(alone=True):
        return True  # something leaks from one call to the next
    is_anothers = failed.case.part == "speed" and STATUS in passed.trial.lent
    return not failed.trial.setup.lent and failed.case.kind != "play" and not is_anothers


def _gets_further(new: Attempt, old: Attempt) -> bool:
    return not new.failures or new.failure.progress > old.failure.progress
