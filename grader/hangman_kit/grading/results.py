"""Putting verdicts and their explanations together as a `Result`."""

import platform
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from hangman_kit.grading.explain.advice import evident
from hangman_kit.grading.explain.causes import Explanation
from hangman_kit.grading.explain.errors import cannot_be_judged
from hangman_kit.grading.explain.lines import holder_of, start_of
from hangman_kit.grading.scoring import IDLE, UNTESTED, Scoring, Verdict
from hangman_kit.report.text import describe
from hangman_kit.run.replies import Repair
from hangman_kit.spec.result import (
    FITS_PUBLIC_ONLY,
    Check,
    Diagnosis,
    Evidence,
    Notice,
    PartScore,
    Result,
    RuleScore,
)
from hangman_kit.spec.settings import Part, shares

Explanations = Mapping[str, Explanation]
HIDDEN_HINT = "Read what is asked again, and try inputs that the examples leave out."
SLIP, SLIP_SHARE = "syntax", 0.02  # the id of the deduction for slips, and its share of all points
MOST_SLIPS_SHOWN = 5
WAIVED: dict[str, Any] = {
    "waived": True,
    "message": "It counts once the rest of the part is right.",
}


def assemble(
    scoring: Scoring, parts: list[Part], explanations: Explanations, remarks: list[Notice]
) -> Result:
    """Return the result for these parts."""
    program = scoring.program
    rules: list[RuleScore] = []
    checks: list[Check] = []
    diagnoses: list[Diagnosis] = []
    for part in parts:
        verdicts = scoring.verdicts[part.id]
        rules += (own := list(_rules(scoring, verdicts, explanations)))
        checks += (public := _checks(scoring, part, explanations))
        is_begun = not all(rule.unwritten for rule in own)
        if is_begun and any(case.part == part.id for case in scoring.course.hidden):
            checks.append(_hidden_check(part, verdicts))
        diagnoses += [d for one in verdicts for d in _explanation(one, explanations).diagnoses]
        if scoring.hidden_failures[part.id] > max(len(public) / 2, 2):
            diagnoses.append(evident(FITS_PUBLIC_ONLY, part.id))
    if parts and (slips := _slips(scoring, parts)):
        rule, check, diagnosis = _deduction(scoring, parts, slips, rules)
        rules, checks, diagnoses = [rule, *rules], [check, *checks], [diagnosis, *diagnoses]
    scores = [PartScore(p.id, p.number, p.title, _earned(p, rules), p.points) for p in parts]
    review = program.source.review or scoring.review
    if not review and not all(rule.met for rule in rules):
        review = cannot_be_judged(scoring)
    distinct = {(one.id, one.message): one for one in reversed(diagnoses)}
    return Result(
        program.source.name,
        "needs_review" if review else "graded",
        round(sum(part.score for part in scores), 2),
        round(sum(part.max_score for part in scores), 2),
        review,
        parts=tuple(scores),
        checks=tuple(checks),
        diagnoses=tuple(sorted(distinct.values(), key=diagnoses.index)),
        warnings=(*program.source.notices, *remarks),
        guards=program.runner.guards,
        rules=tuple(rules),
        python=platform.python_version(),
        release=scoring.course.release,
    )


def _earned(part: Part, rules: list[RuleScore]) -> float:
    return round(sum(rule.score for rule in rules if rule.part == part.id), 2)


def _explanation(verdict: Verdict, explanations: Explanations) -> Explanation:
    return explanations.get(verdict.rule.id) or Explanation()


def _rules(
    scoring: Scoring, verdicts: list[Verdict], explanations: Explanations
) -> Iterator[RuleScore]:
    # Even shares are rounded with the met rules first, so that what is earned adds up exactly.
    ranked = [verdict.rule for verdict in sorted(verdicts, key=lambda one: not one.is_met)]
    prices = shares(verdicts[0].part.points, [rule.points for rule in ranked]) if ranked else []
    seen = [one for one in verdicts if one.attempts]
    is_unwritten = seen and all(_explanation(one, explanations).is_unwritten for one in seen)
    for verdict in verdicts:
        rule, part, told = verdict.rule, verdict.part, _explanation(verdict, explanations)
        price = prices[ranked.index(rule)]
        score = RuleScore(rule.id, part.id, rule.title, price, price)
        if verdict.is_met:
            yield score
            continue
        if is_unwritten and not verdict.attempts:
            told = replace(_explanation(seen[0], explanations), follows=seen[0].rule.id)
        hint = rule.hint or (HIDDEN_HINT if verdict.unseen not in ("", UNTESTED, IDLE) else "")
        yield replace(
            score,
            score=0,
            met=False,
            location=told.location or start_of(scoring.program, part.symbol),
            reason=told.reason or verdict.unseen,
            hint="" if told.diagnoses or told.follows or told.is_unwritten else hint,
            example=verdict.failed[0].case.id if verdict.failed else "",
            follows=told.follows,
            unwritten=told.is_unwritten,
        )


def _checks(scoring: Scoring, part: Part, explanations: Explanations) -> list[Check]:
    """Return a check for each public case: those that failed first, led by each rule's example."""
    verdicts, checks = scoring.verdicts[part.id], dict[str, Check]()
    charged = [(verdict, attempt) for verdict in verdicts for attempt in verdict.failed]
    for verdict, attempt in charged:
        case, evidence = attempt.case, attempt.failure.evidence
        if attempt is verdict.failed[0]:
            evidence = _explanation(verdict, explanations).evidence or evidence
        check = Check(case.id, part.id, case.title, False, describe(evidence), evidence=evidence)
        checks[case.id] = replace(check, rule=verdict.rule.id)
    others = [(verdict.rule.id, one.case) for verdict in verdicts for one in verdict.attempts]
    for rule, case in others:
        checks.setdefault(case.id, Check(case.id, part.id, case.title, True, rule=rule))
    passed = [one.case for one in scoring.extras.get(part.id, ()) if not one.failures]
    for case in (case for case in scoring.course.cases if case.part == part.id and case.extra):
        check = Check(case.id, part.id, case.title, case in passed)
        checks.setdefault(case.id, check if check.passed else replace(check, **WAIVED))
    return list(checks.values())


def _hidden_check(part: Part, verdicts: list[Verdict]) -> Check:
    titles = [one.rule.title for one in verdicts if one.unseen not in ("", UNTESTED, IDLE)]
    message = f"Your code fails hidden cases for: {'; '.join(titles)}." if titles else ""
    return Check(f"hidden-{part.id}", part.id, "The hidden cases", not titles, message, hidden=True)


def _slips(scoring: Scoring, parts: list[Part]) -> list[Repair]:
    """Return the repaired slips that have a price, but for those in a part that is not wanted."""
    unwanted = {part.symbol for part in scoring.course.settings.parts if part not in parts}
    slips = [repair for repair in scoring.program.repairs if repair.kind == "slip"]
    return [slip for slip in slips if _symbol_at(scoring, slip) not in unwanted - {""}]


def _symbol_at(scoring: Scoring, slip: Repair) -> str:
    holder = holder_of(scoring.program, slip.location)
    return holder.name.partition(".")[0] if holder else ""


def _deduction(
    scoring: Scoring, parts: list[Part], slips: list[Repair], rules: list[RuleScore]
) -> tuple[RuleScore, Check, Diagnosis]:
    """All slips together have one price. It comes from their own part, if that can pay it."""
    price = round(scoring.course.settings.max_score * SLIP_SHARE, 2)
    symbol, place = _symbol_at(scoring, slips[0]), slips[0].location
    part = max(parts, key=lambda one: (min(_earned(one, rules), price), one.symbol == symbol))
    given = []
    for slip in slips[:MOST_SLIPS_SHOWN]:
        where = str(slip.location).removeprefix(f"{scoring.program.source.name}, ")
        written = " " * slip.location.indent + slip.location.code
        given += [("at", where), ("written", written), ("read as", slip.reading or "(left out)")]
    problem = "Python cannot run the file as it stands, so it was graded with this mended."
    evidence = Evidence(problem, tuple(given), location=place)
    title, lost = "Python can read the code as it is written", min(price, _earned(part, rules))
    diagnosis = replace(evident("syntax-slip", part.id, place=place), rule=SLIP)
    return (
        RuleScore(SLIP, part.id, title, -lost or 0, 0, place, False, problem, example=SLIP),
        Check(SLIP, part.id, title, False, describe(evidence), evidence=evidence, rule=SLIP),
        diagnosis,
    )
