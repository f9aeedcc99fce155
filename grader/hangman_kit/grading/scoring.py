"""From verdicts on cases to points for rules. Nothing here runs any code."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from hangman_kit.grading.examiner import Attempt, Verdict
from hangman_kit.grading.judges.trial import Failure
from hangman_kit.spec.cases import Case
from hangman_kit.spec.settings import Part, Rule, shares

LEAK = "leak"  # the symptom of a case that fails only after others


@dataclass(frozen=True)
class Charge:
    """The failure for which a case counts against its rule."""

    case: Case
    attempt: Attempt
    failure: Failure
    after: str = ""  # a broken rule whose own failure came earlier in the same attempt


@dataclass
class Standing:
    """How one rule went."""

    rule: Rule
    part: Part
    verdicts: list[Verdict] = field(default_factory=list)
    charges: list[Charge] = field(default_factory=list)  # the smallest first
    excuse: str = ""  # why something that failed is not charged
    lost_unseen: str = ""  # why the points are lost, though no public case is charged
    is_left_out: bool = False  # the part's other cases share its points

    @property
    def is_met(self) -> bool:
        return not self.charges and not self.lost_unseen


class Ledger:
    """Charges each kind of failure once: to the first broken rule that covers it."""

    def __init__(self) -> None:
        self._owners: dict[str, Rule] = {}

    def settle(self, part: Part, verdicts: list[Verdict], unseen: Sequence[Case]) -> list[Standing]:
        """Return a standing for each rule of a part, from the verdicts on its public cases."""
        cases = [*(verdict.case for verdict in verdicts), *unseen]
        standings = {rule.id: Standing(rule, part) for rule in rules_of(part, cases)}
        for verdict in verdicts:
            standings[rule_id(part, verdict.case)].verdicts.append(verdict)
        for rule, own in ((one.rule, one.verdicts) for one in standings.values()):
            if rule.covers and any(_always_fails_by(rule.covers, verdict) for verdict in own):
                self._owners.setdefault(rule.covers, rule)
        for standing in standings.values():
            for verdict in standing.verdicts:
                if charge := self.charge(verdict, standing.rule):
                    standing.charges.append(charge)
                standing.excuse = standing.excuse or verdict.excuse
            standing.charges.sort(key=_plainest_first)
        _charge_a_leak(list(standings.values()))
        return list(standings.values())

    def charge(self, verdict: Verdict, rule: Rule) -> Charge | None:
        """Return what is left of a case's failures, in the attempt that went furthest."""
        if verdict.excuse or verdict.waits or not verdict.has_failed:
            return None
        charges = []
        for attempt in verdict.attempts:
            owners = [self._owner(failure, rule) for failure in attempt.failures]
            if all(owners):
                title = owners[0].title if owners[0] else ""
                verdict.excuse = f'Its only failure is charged under "{title}".'
                return None
            first = owners.index(None)
            after = owners[0].id if owners[0] and verdict.case.kind == "games" else ""
            charges.append(Charge(verdict.case, attempt, attempt.failures[first], after))
        return charges[0]

    def _owner(self, failure: Failure, rule: Rule) -> Rule | None:
        # Ties are among the largest families, so they mean nothing until those are kept.
        owner = self._owners.get("size") if failure.kind.startswith("tie-") else None
        owner = owner or self._owners.get(failure.kind)
        return None if owner == rule or rule.unaided else owner


def rule_id(part: Part, case: Case) -> str:
    return case.rule if part.rules else case.id


def rules_of(part: Part, cases: Sequence[Case]) -> tuple[Rule, ...]:
    """Return a part's rules. Where it has none, each case is one."""
    return part.rules or tuple(Rule(case.id, case.title, 1) for case in cases)


def prices(standings: list[Standing]) -> dict[str, float]:
    """Return each rule's price. Even shares are rounded so that those earned add up exactly."""
    part = standings[0].part
    if part.rules:
        return {rule.id: rule.points for rule in part.rules}
    counted = [one for one in standings if not one.is_left_out] or standings
    ids = [one.rule.id for one in sorted(counted, key=lambda one: not one.is_met)]
    even = zip(ids, shares(part.points, [1] * len(ids)), strict=True)
    return {one.rule.id: 0.0 for one in standings} | dict(even)


def _always_fails_by(kind: str, verdict: Verdict) -> bool:
    kinds = [{failure.kind for failure in attempt.failures} for attempt in verdict.attempts]
    return not verdict.excuse and all(kinds) and kind in kinds[0]


def _plainest_first(charge: Charge) -> tuple[bool, bool, int]:
    fault = charge.failure.fault
    return bool(fault and fault.is_unwritten), bool(charge.after), charge.case.size


def _charge_a_leak(standings: list[Standing]) -> None:
    """State that one call leaves for the next is one mistake, so it costs the cheapest rule."""
    leaks = [(one, v) for one in standings for v in one.verdicts if v.leak]
    if leaks and all(one.is_met for one in standings if not one.rule.unaided):
        standing, verdict = min(leaks, key=lambda pair: pair[0].rule.points)
        if attempt := verdict.leak:
            note = "This passes alone and fails after other checks."
            evidence = replace(attempt.failures[0].evidence, note=note, snippet="")
            standing.charges.append(Charge(verdict.case, attempt, Failure(LEAK, evidence)))
