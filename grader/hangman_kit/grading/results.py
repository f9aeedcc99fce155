"""Putting standings and their explanations together as a `Result`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from hangman_kit.grading.examination import HIDDEN_FAILURE, ONLY_HIDDEN, Examination
from hangman_kit.grading.feedback.advice import evident
from hangman_kit.grading.feedback.explaining import Explanation
from hangman_kit.grading.feedback.places import start_of
from hangman_kit.grading.scoring import Standing, prices
from hangman_kit.report.text import describe
from hangman_kit.spec.result import (
    FITS_PUBLIC_ONLY,
    Check,
    Diagnosis,
    Notice,
    PartScore,
    Result,
    RuleScore,
)
from hangman_kit.spec.settings import Part

Explanations = Mapping[str, Explanation]
HIDDEN_HINT = "Read what is asked again, and try inputs that the examples leave out."


def assemble(
    examination: Examination, parts: list[Part], explanations: Explanations, remarks: list[Notice]
) -> Result:
    """Return the result for these parts."""
    source = examination.program.source
    rules: list[RuleScore] = []
    scores, checks, diagnoses = [], list[Check](), dict[str, Diagnosis]()
    for part in parts:
        standings = examination.standings[part.id]
        own = list(_rules(examination, standings, explanations))
        rules += own
        earned = round(sum(rule.score for rule in own), 2)
        scores.append(PartScore(part.id, part.number, part.title, earned, part.points))
        public = [check for one in standings for check in _checks(one, explanations)]
        checks += sorted(public, key=lambda check: (check.passed, check.waived))
        is_begun = not all(rule.unwritten for rule in own)
        if is_begun and any(case.part == part.id for case in examination.course.hidden):
            checks.append(_hidden_check(part, standings))
        found = [d for one in standings for d in _explanation(one, explanations).diagnoses]
        if examination.hidden_failures[part.id] > max(len(public) / 2, 2):
            found.append(evident(FITS_PUBLIC_ONLY, part.id))
        diagnoses |= {
            one.id + one.message: one for one in found if one.id + one.message not in diagnoses
        }
    review = source.review or examination.review
    return Result(
        source.name,
        "needs_review" if review else "graded",
        round(sum(part.score for part in scores), 2),
        round(sum(part.max_score for part in scores), 2),
        review,
        parts=tuple(scores),
        checks=tuple(checks),
        diagnoses=tuple(diagnoses.values()),
        warnings=(*source.notices, *remarks),
        guards=examination.program.runner.guards,
        rules=tuple(rules),
        release=examination.course.release,
    )


def _explanation(standing: Standing, explanations: Explanations) -> Explanation:
    return explanations.get(standing.rule.id) or Explanation()


def _rules(
    examination: Examination, standings: list[Standing], explanations: Explanations
) -> Iterator[RuleScore]:
    price = prices(standings) if standings else {}
    seen = [one for one in standings if one.verdicts]
    is_unwritten = seen and all(_explanation(one, explanations).is_unwritten for one in seen)
    for standing in standings:
        rule, part, told = standing.rule, standing.part, _explanation(standing, explanations)
        if is_unwritten and not standing.verdicts:
            told = replace(_explanation(seen[0], explanations), follows=seen[0].rule.id)
        score = RuleScore(rule.id, part.id, rule.title, price[rule.id], price[rule.id])
        if standing.is_met or (standing.is_left_out and not price[rule.id]):
            yield replace(score, reason=standing.excuse or standing.lost_unseen)
            continue
        hint = rule.hint or HIDDEN_HINT * (standing.lost_unseen in (HIDDEN_FAILURE, ONLY_HIDDEN))
        yield replace(
            score,
            score=0,
            met=False,
            location=told.location or start_of(examination.program, part.symbol),
            reason=told.reason or standing.lost_unseen,
            hint="" if told.diagnoses or told.follows or told.is_unwritten else hint,
            example=standing.charges[0].case.id if standing.charges else "",
            follows=told.follows,
            unwritten=told.is_unwritten,
        )


def _checks(standing: Standing, explanations: Explanations) -> Iterator[Check]:
    """Yield the failed checks, the rule's example first, and then the others."""
    rule, told = standing.rule.id, _explanation(standing, explanations)
    for number, charge in enumerate(standing.charges):
        case, evidence = charge.case, (not number and told.evidence) or charge.failure.evidence
        message = describe(evidence)
        yield Check(case.id, case.part, case.title, False, message, evidence=evidence, rule=rule)
    charged = {charge.case.id for charge in standing.charges}
    for verdict in standing.verdicts:
        if (case := verdict.case).id in charged:
            continue
        if verdict.waits:
            message = standing.lost_unseen or "It waits for an earlier part."
            yield Check(case.id, case.part, case.title, False, message, waived=True, rule=rule)
        else:
            yield Check(case.id, case.part, case.title, True, verdict.excuse, rule=rule)


def _hidden_check(part: Part, standings: list[Standing]) -> Check:
    titles = [
        one.rule.title for one in standings if one.lost_unseen in (HIDDEN_FAILURE, ONLY_HIDDEN)
    ]
    message = f"Your code fails hidden cases for: {'; '.join(titles)}." if titles else ""
    return Check(f"hidden-{part.id}", part.id, "The hidden cases", not titles, message, hidden=True)
