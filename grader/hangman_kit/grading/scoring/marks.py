"""How one part went, and what that is worth."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hangman_kit.base.text import counted
from hangman_kit.course.workloads import WORKLOADS
from hangman_kit.grading.judging.growth import GREW
from hangman_kit.grading.judging.trial import Failure
from hangman_kit.grading.scoring.explaining import explain
from hangman_kit.grading.scoring.findings import Failures
from hangman_kit.report.text import describe
from hangman_kit.run.program import Program
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Check, Diagnosis, PartScore
from hangman_kit.spec.settings import PART_NAMES, Part

ATTEMPTED = 0.8  # code that fails more than this share of a part may be fast by doing nothing


@dataclass
class Marks:
    """The verdicts on one part's cases."""

    part: Part
    cases: list[Case]
    has_hidden: bool
    failures: Failures = field(default_factory=dict)
    waived: dict[str, Part] = field(default_factory=dict)  # not counted, until that part works
    excused: dict[str, Part] = field(default_factory=dict)  # fast, but wrong through that part
    stand_ins: frozenset[str] = frozenset()
    diagnoses: list[Diagnosis] = field(default_factory=list)
    hidden_failures: int = 0  # in public checks' worth

    @property
    def is_faulty(self) -> bool:
        return bool(self.failures or self.hidden_failures)

    @property
    def score(self) -> PartScore:
        part, counting = self.part, len(self.cases) - len(self.waived)
        passed = counting - len(self.failures) - self.hidden_failures
        points = round(part.points * passed / (counting or 1), 2)
        return PartScore(part.id, part.number, part.title, points, part.points)

    def charge_once(self, earlier: Mapping[str, "Marks"]) -> None:
        """Drop the failures of the speed part that come from a bug in an earlier one."""
        for case in list(self.cases):
            home = earlier.get(WORKLOADS[case.workload].part if case.workload else "game")
            failure = self.failures.get(case.id)
            if not home:  # that part is switched off
                self.cases.remove(case)
                self.failures.pop(case.id, None)
            elif failure and home._explains(failure):
                del self.failures[case.id]
                is_unproved = failure.fault or home.part.id != "game"
                if is_unproved and not failure.did_the_work:  # so its speed is unknown
                    self.waived[case.id] = home.part
                else:
                    self.excused[case.id] = home.part

    def _explains(self, failure: Failure) -> bool:
        if not self.is_faulty or failure.symptom == GREW:
            return False
        if failure.lost_the_worker and not any(f.lost_the_worker for f in self.failures.values()):
            return False
        is_attempted = len(self.failures) <= ATTEMPTED * len(self.cases)
        return failure.did_the_work or is_attempted or self.part.id != "game"

    def checks(self, program: Program) -> list[Check]:
        """Return the checks, the most telling failure first."""
        checks = [self._check(case, program) for case in sorted(self.cases, key=self._order)]
        return [*checks, self._hidden_check()] if self.has_hidden else checks

    def _order(self, case: Case) -> tuple[int, int]:
        if not (failure := self.failures.get(case.id)):
            return 3 if case.id in self.waived else 4, 0
        if failure.is_unwritten or not failure.evidence.given:
            return 2, 0
        if self.part.id == "speed":  # "what grew" says more than "did not finish"
            return bool(failure.fault), 0
        return 0, case.size

    def _check(self, case: Case, program: Program) -> Check:
        if home := self.waived.get(case.id):
            message = f"This waits for part {home.number}, and costs nothing meanwhile."
            return Check(case.id, case.part, case.title, False, message, waived=True)
        if home := self.excused.get(case.id):
            message = f"This is fast enough. Its wrong answer is charged in part {home.number}."
            return Check(case.id, case.part, case.title, True, message)
        if not (failure := self.failures.get(case.id)):
            return Check(case.id, case.part, case.title, True)
        evidence = explain(failure, PART_NAMES[case.part], program)
        return Check(case.id, case.part, case.title, False, describe(evidence), evidence=evidence)

    def _hidden_check(self) -> Check:
        message = ""
        if self.hidden_failures:
            message = (
                "Your code fails on hidden cases that test the same rules with other words. "
                f"That costs as much as {counted(self.hidden_failures, 'public check')}."
            )
        elif self.failures:
            message = "These cost nothing more. They run in full once the public checks pass."
        name = self.part.id
        return Check(f"hidden-{name}", name, "The hidden cases", not message, message, hidden=True)
