"""One submission's way through the parts: which cases run, and with what lent."""

import re
from collections import defaultdict
from dataclasses import replace

from hangman_kit.course.compiled import Course
from hangman_kit.grading.dialects import find_dialect
from hangman_kit.grading.examiner import Examiner, Verdict
from hangman_kit.grading.judges.console import ConsoleTrial
from hangman_kit.grading.judges.script import Dialect
from hangman_kit.grading.scoring import Ledger, Standing, rule_id
from hangman_kit.grading.speed import TOO_SLOW, examine_speed, settle_waiting
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Fault
from hangman_kit.spec.cases import Case
from hangman_kit.spec.settings import STATUS, Part, Rule

OUT_OF_TIME = (
    "The time ran out before every check had run, so the score is not final. "
    "Look for slow code, above all outside the functions."
)
HIDDEN_FAILURE = "Your code passes the public cases of this rule, and fails a hidden one."
ONLY_HIDDEN = "Only a hidden case tests this, and your code fails it."
NOT_SHOWN = "Only a hidden case tests this. Here it counts once the rest of the part is right."
STAND_IN = "It fails only with the class that was lent, so it is not charged."


class Examination:
    """Holds the standings of the parts so far."""

    def __init__(self, program: Program, course: Course) -> None:
        self.program, self.course = program, course
        self.examiner = Examiner(program, course.settings)
        self.standings: dict[str, list[Standing]] = {}
        self.dialect: Dialect | None = None  # of a console that asks other questions
        self.review = ""  # why a person must look
        self.hidden_failures: dict[str, int] = {}  # by part
        self.lent: dict[str, list[str]] = {}  # by part
        self._ledger = Ledger()

    def is_faulty(self, part: str) -> bool:
        """A part that is switched off counts as faulty, since nobody has to write it."""
        own = self.standings.get(part)
        return own is None or any(standing.charges for standing in own)

    def check_public(self, part: Part) -> None:
        """Judge a part by its public cases."""
        self.lent[part.id] = list(filter(self.is_faulty, part.builds_on))
        cases = [case for case in self.course.cases if case.part == part.id]
        if part.kind == "speed":
            cases = [case for case in cases if case.subject in self.standings]
            verdicts = examine_speed(self.examiner, cases, self.standings, self.lent)
        else:
            verdicts = self._examine(part, [case for case in cases if not case.extra], None)
        if part.kind == "class":
            verdicts = self._with_status_lent(part, verdicts)
        if part.kind == "console":
            verdicts = self._in_its_dialect(part, verdicts)
        unseen = [case for case in self.course.unseen if case.part == part.id]
        standings = self._ledger.settle(part, verdicts, unseen)
        if extras := [case for case in cases if case.extra]:
            more = self._examine(part, extras, self._adopted(part))
            for verdict in more if any(standing.charges for standing in standings) else ():
                verdict.excuse = (
                    "It counts once the rest of the part is right." * verdict.has_failed
                )
            standings = self._ledger.settle(part, verdicts + more, unseen)
        if part.kind == "speed":
            settle_waiting(standings, self.standings)
        self.standings[part.id] = standings
        self._note_reviews([verdict for one in standings for verdict in one.verdicts])

    def check_hidden(self, part: Part) -> None:
        """Try the rules that are met so far on hidden cases. Nothing that the code says is kept."""
        standings = {standing.rule.id: standing for standing in self.standings[part.id]}
        is_right = all(standing.is_met for standing in standings.values())

        def standing_of(case: Case) -> Standing:
            is_spare = case.extra and not part.rules  # it costs as much as one case
            return list(standings.values())[-1] if is_spare else standings[rule_id(part, case)]

        cases = [case for case in self.course.hidden if case.part == part.id]
        cases = [case for case in cases if (is_right if case.extra else standing_of(case).is_met)]
        failed, verdicts = [], self._examine(part, cases, self._adopted(part))
        for verdict in verdicts:
            charge = self._ledger.charge(verdict, standing_of(verdict.case).rule)
            if charge and charge.failure.fault and charge.failure.fault.kind == "skipped":
                self.review = OUT_OF_TIME
            elif charge:
                failed.append(verdict.case)
        if not part.rules:  # where each case has a price, a leak has one among the twins too
            failed = failed or [verdict.case for verdict in verdicts if verdict.leak][:1]
        for case in [case for case in failed if not case.extra] or failed[:1]:
            standing = standing_of(case)
            standing.lost_unseen = HIDDEN_FAILURE if standing.verdicts else ONLY_HIDDEN
        self.hidden_failures[part.id] = sum(not case.extra for case in failed)
        tested = {standing_of(case).rule.id for case in cases}
        for name, standing in standings.items():
            if not standing.verdicts and name not in tested and not is_right:
                standing.lost_unseen = NOT_SHOWN

    def _adopted(self, part: Part) -> Dialect | None:
        """A dialect is spoken to the game only where one rule can be charged for it."""
        is_priced = self.dialect and any(rule.covers == self.dialect.kind for rule in part.rules)
        return self.dialect if is_priced else None

    def _examine(self, part: Part, cases: list[Case], dialect: Dialect | None) -> list[Verdict]:
        aids = {rule.id: self._aids(part, rule) for rule in part.rules}
        batches = defaultdict[tuple[str, ...], list[Case]](list)
        for case in cases:
            batches[aids.get(case.rule, tuple(self.lent[part.id]))].append(case)
        verdicts = [
            verdict
            for lent, batch in batches.items()
            for verdict in self.examiner.examine(batch, lent, dialect)
        ]
        for verdict in verdicts:
            if verdict.has_failed and self._is_due_to_the_stand_in(verdict):
                verdict.excuse = STAND_IN
        return verdicts

    def _aids(self, part: Part, rule: Rule) -> tuple[str, ...]:
        """Return what is lent to a rule's cases. Even an unaided one needs what is switched off."""
        lent = self.lent[part.id]
        if rule.unaided:
            return tuple(name for name in part.builds_on if name not in self.standings)
        return tuple(name for name in lent if name != STATUS or not rule.tests_status)

    def _with_status_lent(self, part: Part, verdicts: list[Verdict]) -> list[Verdict]:
        """A `status` that is wrong from the start stops every guess. Lend one, if that helps."""
        failed = [verdict for verdict in verdicts if verdict.has_failed]
        readings = [verdict.attempts[0].failures[0].reading for verdict in failed]
        if f"0.0.{STATUS}" not in readings or not any(rule.tests_status for rule in part.rules):
            return verdicts
        self.lent[part.id].append(STATUS)
        again = self._examine(part, [verdict.case for verdict in verdicts], None)
        if sum(verdict.has_failed for verdict in again) < len(failed):
            return again
        self.lent[part.id].remove(STATUS)
        return verdicts

    def _in_its_dialect(self, part: Part, verdicts: list[Verdict]) -> list[Verdict]:
        """Charge other questions to one rule, and test the rest with the script that fits."""
        self.dialect = find_dialect(self.examiner, verdicts, self.lent[part.id])
        if not (dialect := self._adopted(part)):
            return verdicts
        rule = next(rule.id for rule in part.rules if rule.covers == dialect.kind)
        failed = [verdict for verdict in verdicts if verdict.has_failed]
        shown = next((verdict for verdict in failed if verdict.case.rule == rule), failed[0])
        attempt = shown.attempts[0]
        trial = ConsoleTrial(shown.case, self.course.settings, attempt.trial.lent)
        attempt = replace(attempt, failures=(trial.departure(attempt.outcome, dialect),))
        others = [verdict.case for verdict in verdicts if verdict is not shown]
        proof = Verdict(replace(shown.case, rule=rule), [attempt])
        return [proof, *self._examine(part, others, dialect)]

    def _is_due_to_the_stand_in(self, verdict: Verdict) -> bool:
        """The lent class lacks an attribute that the student's own class does set."""
        attempt = verdict.attempts[0]
        fault = attempt.failures[0].fault or attempt.outcome.reading()
        lacking = isinstance(fault, Fault) and re.search(r"has no attribute '(\w+)'", fault.text)
        if "game" not in attempt.trial.lent or not lacking:
            return False
        setting = re.compile(rf"\bself\.{lacking[1]}\b[\w., ]*(:.*)?=(?!=)")
        return any(setting.search(piece.code) for piece in self.program.source.pieces)

    def _note_reviews(self, verdicts: list[Verdict]) -> None:
        faults = [one.failures[0].fault for v in verdicts for one in v.attempts if one.failures]
        if any(fault and fault.kind == "skipped" for fault in faults):
            self.review = OUT_OF_TIME
        elif any(verdict.excuse == TOO_SLOW for verdict in verdicts):
            self.review = self.review or TOO_SLOW
