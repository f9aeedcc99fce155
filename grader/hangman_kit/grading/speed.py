"""The speed part: counted growth first, then one real run. No bug is charged here again."""

from collections.abc import Mapping, Sequence

from hangman_kit.grading.examiner import Examiner, Verdict
from hangman_kit.grading.judges.growth import GREW, IDLE
from hangman_kit.grading.scoring import Standing
from hangman_kit.spec.cases import Case

ATTEMPTED = 0.8  # a class that fails more than this share of its cases has hardly been begun
TOO_SLOW = (
    "The counted work is fine, but the run on a list of real size did not finish in time. "
    "No points are taken for that until a person has looked."
)
Standings = Mapping[str, list[Standing]]


def examine_speed(
    examiner: Examiner, cases: Sequence[Case], earlier: Standings, lent_to: Mapping[str, list[str]]
) -> list[Verdict]:
    """Return the verdicts, each excused or waiting if an earlier part is to blame."""
    verdicts: dict[str, Verdict] = {}
    for is_counted in (True, False):
        grew = any(_symptom(verdict) == GREW for verdict in verdicts.values())
        for subject in dict.fromkeys(case.subject for case in cases):
            batch = [c for c in cases if c.subject == subject and bool(c.workload) == is_counted]
            stuck = [v for v in verdicts.values() if v.waits and v.case.subject == subject]
            if not is_counted and (grew or stuck):
                excuse = "" if stuck else "It is not run while your work grows too fast."
                skipped = (Verdict(case, [], excuse=excuse, waits=bool(stuck)) for case in batch)
                verdicts |= {verdict.case.id: verdict for verdict in skipped}
                continue
            lent = lent_to[subject]
            for verdict in examiner.examine(batch, lent):
                _excuse(verdict, earlier[subject], subject in lent_to["speed"] or bool(lent))
                verdicts[verdict.case.id] = verdict
    return [verdicts[case.id] for case in cases]


def settle_waiting(standings: list[Standing], earlier: Standings) -> None:
    """A rule earns nothing while its last case, which is its most complete, cannot be judged."""
    for standing in standings:
        last = standing.verdicts[-1] if standing.verdicts else None
        if last and last.waits and not standing.charges:
            home = earlier[last.case.subject]
            standing.lost_unseen = f"This can be measured once part {home[0].part.number} works."
            failed = sum(not one.is_met for one in home)
            is_begun = last.case.subject != "game" or failed <= ATTEMPTED * len(home)
            standing.is_left_out = is_begun and not standing.part.rules


def _symptom(verdict: Verdict) -> str:
    return verdict.attempts[0].failures[0].symptom if verdict.has_failed else ""


def _excuse(verdict: Verdict, home: list[Standing], is_faulty: bool) -> None:
    if not (symptom := _symptom(verdict)):
        return
    fault = verdict.attempts[0].failures[0].fault
    charged = [charge.failure for standing in home for charge in standing.charges]
    spins = any(one.fault and one.fault.kind in ("endless", "timeout") for one in charged)
    if symptom == GREW:
        verdict.waits = spins and verdict.attempts[0].outcome.lost is None and _spun(verdict)
    elif fault and fault.kind in ("timeout", "memory", "skipped") and not spins:
        verdict.excuse = TOO_SLOW
    elif is_faulty and (fault or symptom == IDLE):
        verdict.waits = True
    elif is_faulty:
        verdict.excuse = "It is fast enough. Its wrong answer is charged in an earlier part."


def _spun(verdict: Verdict) -> bool:
    readings = verdict.attempts[0].outcome.readings.values()
    return any(getattr(value, "kind", "") == "endless" for value in readings)
