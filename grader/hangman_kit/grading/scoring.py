"""Deciding each rule. A rule is met if all of its cases are seen to pass."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from hangman_kit.course.compiled import Course
from hangman_kit.grading.examiner import ALONE, Attempt, Examiner
from hangman_kit.grading.judges.trial import Code, Failure, Setup
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Outcome
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Evidence
from hangman_kit.spec.settings import Part, Rule

LARGE_NUMBER = re.compile(r"([^\w\s]|return|else) *(\d[\d_]{3}|\d+ *(\*+|<<|e) *\d|0x|pow\()")
OUT_OF_TIME = (
    "The time ran out before every check had run, so the score is not final. "
    "Look for slow code, above all outside the functions."
)
TOO_SLOW = (
    "The counted work is fine, but the run on a list of real size did not finish in time. "
    "No points are taken for that until a person has looked."
)
NOT_RUN = "The run on a list of real size waits until the checks on how the work grows pass."
HIDDEN_FAILURE = "Your code passes the public cases of this rule, and fails a hidden one."
HIDDEN_EXTRA = "Your code passes the public cases of this part, and fails a hidden one."
ONLY_HIDDEN = "Only a hidden case tests this, and your code fails it."
UNTESTED = "Only a hidden case tests this. Here it counts once the rest of the part is right."
IDLE = "Doing nothing is right here. That counts once your code passes a case that needs work."


@dataclass
class Verdict:
    """How one rule went."""

    rule: Rule
    part: Part
    attempts: list[Attempt] = field(default_factory=list)  # one for each public case
    failed: list[Attempt] = field(default_factory=list)  # the plainest first
    unseen: str = ""  # why it is broken, though no public case shows it
    is_a_leak: bool = False  # its case passes alone, and fails after others

    @property
    def is_met(self) -> bool:
        return not self.failed and not self.unseen


class Scoring:
    """One submission's verdicts, by part."""

    def __init__(self, program: Program, course: Course) -> None:
        self.program, self.course = program, course
        self.examiner = Examiner(program, course.settings, course.trials)
        self.verdicts: dict[str, list[Verdict]] = {}
        self.extras: dict[str, list[Attempt]] = {}  # at the cases that test no one rule
        self.hidden_failures: dict[str, int] = {}
        self.review = ""  # why a person must look

    def check_public(self, part: Part) -> None:
        cases = [case for case in self.course.cases if case.part == part.id]
        if part.kind == "console":
            self.examiner.learn_the_console(cases)
        ruled = [case for case in cases if not case.extra]
        attempts = self._speed(ruled) if part.kind == "speed" else self.examiner.examine(ruled)
        unseen = [case for case in self.course.unseen if case.part == part.id]
        verdicts = self.verdicts[part.id] = verdicts_on(part, attempts, unseen)
        if all(verdict.is_met for verdict in verdicts):
            self.extras[part.id] = self.examiner.examine([case for case in cases if case.extra])
            attempts += self.extras[part.id]
        self._note_time(attempts)
        if spare := _spare_failure(verdicts, attempts):
            verdict = _cheapest(verdicts, spare)
            verdict.failed.append(spare)
            leaks = (one for one in attempts if one.lapse is spare)
            verdict.is_a_leak = any(one.trial.lent == spare.trial.lent for one in leaks)
        if not all(verdict.is_met for verdict in verdicts if not verdict.rule.unaided):
            self.examiner.faulty.add(part.id)
        if part.kind == "class" and any(attempt.lost_the_worker for attempt in attempts):
            self.examiner.faulty = self.examiner.faulty - {part.id} | {ALONE}

    def check_hidden(self, part: Part) -> None:
        """Try the rules that are met so far on hidden cases. Nothing that the code says is kept."""
        verdicts = self.verdicts[part.id]
        met = {verdict.rule.id: verdict for verdict in verdicts if verdict.is_met}
        is_right = len(met) == len(verdicts)
        cases = [case for case in self.course.hidden if case.part == part.id]
        cases = [
            case for case in cases if (is_right if case.extra else _rule_id(part, case) in met)
        ]
        attempts = self.examiner.examine(cases)
        self._note_time(attempts)
        attempts = [attempt for attempt in attempts if _fault_kind(attempt) != "skipped"]
        failed = [
            attempt.case for attempt in attempts if attempt.failures and not attempt.case.extra
        ]
        self.hidden_failures[part.id] = len(failed)
        for verdict in (met[_rule_id(part, case)] for case in failed):
            verdict.unseen = HIDDEN_FAILURE if verdict.attempts else ONLY_HIDDEN
        if spare := _spare_failure(verdicts, attempts):
            _cheapest(verdicts, spare).unseen = HIDDEN_EXTRA
        tested = {_rule_id(part, case) for case in cases}
        for name, verdict in met.items():
            if not verdict.attempts and name not in tested and not is_right:
                verdict.unseen = UNTESTED
        everything = [*attempts, *(one for verdict in verdicts for one in verdict.attempts)]
        working = [attempt for attempt in everything if not attempt.case.is_idle]
        if working and all(attempt.failures for attempt in working):
            for verdict in met.values():
                verdict.unseen = verdict.unseen or IDLE

    def _speed(self, cases: list[Case]) -> list[Attempt]:
        """Count the work on small inputs first, since slow code could spend hours on large ones."""
        cases = [case for case in cases if case.subject in self.verdicts]
        counted = self.examiner.examine([case for case in cases if case.workload])
        slow = {attempt.case.subject == "load_words" for attempt in counted if _is_slow(attempt)}
        has_a_limit = any(LARGE_NUMBER.search(piece.code) for piece in self.program.source.pieces)
        large = [c for c in cases if not c.workload and (has_a_limit or not c.finds_a_limit)]
        held = [case for case in large if (case.subject == "load_words") in slow]
        timed = self.examiner.examine([case for case in large if case not in held])
        for attempt in timed:
            if _fault_kind(attempt) in ("timeout", "memory", "skipped"):
                self.review, attempt.failures = self.review or TOO_SLOW, ()
        failure = Failure(Code.NOT_RUN, Evidence(NOT_RUN))
        trials = [self.examiner.trial(case, Setup()) for case in held]
        return [*counted, *timed, *(Attempt(trial, (failure,), Outcome()) for trial in trials)]

    def _note_time(self, attempts: list[Attempt]) -> None:
        if any(_fault_kind(attempt) == "skipped" for attempt in attempts):
            self.review = self.review or OUT_OF_TIME


def verdicts_on(part: Part, attempts: list[Attempt], unseen: Sequence[Case] = ()) -> list[Verdict]:
    """Return a verdict for each rule. In a part without rules, each case is one."""
    attempts = [attempt for attempt in attempts if not attempt.case.extra]
    cases = [*(attempt.case for attempt in attempts), *unseen]
    rules = part.rules or [Rule(case.id, case.title, part.points / len(cases)) for case in cases]
    verdicts = {rule.id: Verdict(rule, part) for rule in rules}
    for attempt in attempts:
        verdicts[_rule_id(part, attempt.case)].attempts.append(attempt)
    for verdict in verdicts.values():
        failed = [attempt for attempt in verdict.attempts if attempt.failures]
        verdict.failed = sorted(failed, key=_plainest_first)
    return list(verdicts.values())


def _rule_id(part: Part, case: Case) -> str:
    return case.rule if part.rules else case.id


def _fault_kind(attempt: Attempt) -> str:
    return next((one.fault.kind for one in attempt.failures[:1] if one.fault), "")


def _is_slow(attempt: Attempt) -> bool:
    grows = any(failure.code == Code.GROWS for failure in attempt.failures)
    return grows or _fault_kind(attempt) in ("endless", "timeout", "memory")


def _plainest_first(attempt: Attempt) -> tuple[bool, bool, int]:
    tells_little = attempt.failure.code in (Code.UNWRITTEN, Code.NOT_RUN)
    return tells_little, bool(attempt.case.draw), attempt.case.size


def _spare_failure(verdicts: list[Verdict], attempts: list[Attempt]) -> Attempt | None:
    """Return a failure that breaks no rule, in a part that would otherwise have full marks.

    It costs the part's cheapest rule, so the fix that brings it to light never lowers the score.
    """
    if not all(verdict.is_met for verdict in verdicts):
        return None
    spare = [attempt if attempt.failures else attempt.lapse for attempt in attempts]
    return min(filter(None, spare), key=_plainest_first, default=None)


def _cheapest(verdicts: list[Verdict], spare: Attempt) -> Verdict:
    """Of the cheapest rules, return the one that is nearest to a failure."""

    def distance(verdict: Verdict) -> tuple[float, bool, bool]:
        rule, is_own = verdict.rule, verdict.rule.id == _rule_id(verdict.part, spare.case)
        return rule.points, not rule.covers or rule.covers != spare.failure.kind, not is_own

    return min([verdict for verdict in verdicts if verdict.rule.points] or verdicts, key=distance)
