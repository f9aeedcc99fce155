"""Putting verdicts and their explanations together as a `Result`."""

import platform
from dataclasses import replace
from typing import Any

from hangman_kit.base.messages import counted
from hangman_kit.grading.explain.advice import evident
from hangman_kit.grading.explain.causes import Cause
from hangman_kit.grading.explain.errors import cannot_be_judged
from hangman_kit.grading.explain.lines import holder_of, is_safe_to_paste, start_of
from hangman_kit.grading.scoring import IDLE, UNTESTED, Scoring, Verdict
from hangman_kit.report.text import describe
from hangman_kit.run.replies import MendedLine
from hangman_kit.spec import result as spec
from hangman_kit.spec.result import SYNTAX, Check, Diagnosis, Evidence, Result, RuleScore
from hangman_kit.spec.settings import Part, shares

HIDDEN_HINT = "Read what is asked again, and try inputs that the examples leave out."
SLIP_SHARE, MOST_SLIPS_SHOWN = 0.02, 5  # slips of syntax cost this share of all the points
WAIVED: dict[str, Any] = {
    "waived": True,
    "message": "It counts once the rest of the part is right.",
}


def assemble(
    scoring: Scoring, parts: list[Part], causes: list[Cause], remarks: list[spec.Notice]
) -> Result:
    """Return the result for these parts."""
    program = scoring.program
    for cause in causes:
        cause.verdicts = [verdict for verdict in cause.verdicts if verdict.part in parts]
    cause_of = {verdict.rule.id: cause for cause in causes for verdict in cause.verdicts}
    rules: list[RuleScore] = []
    checks: list[Check] = []
    diagnoses = [
        replace(found, part=first.part.id, rule=first.rule.id, location=cause.evidence.location)
        for cause in causes
        for first in cause.verdicts[:1]
        for found in cause.diagnoses
    ]
    repeats = [found for found in diagnoses if found.id == spec.ANOTHER_VERSION][1:]
    diagnoses = [found for found in diagnoses if found not in repeats]
    for part in parts:
        verdicts = scoring.verdicts[part.id]
        rules += (own := _rules(scoring, verdicts, cause_of))
        checks += (public := _checks(scoring, part, cause_of))
        is_begun = not all(rule.unwritten for rule in own)
        if is_begun and any(case.part == part.id for case in scoring.course.hidden):
            checks.append(_hidden_check(part, verdicts))
        if scoring.hidden_failures[part.id] > max(len(public) / 2, 2):
            diagnoses.append(evident(spec.FITS_PUBLIC_ONLY, part.id))
    if parts and (slips := _slips(scoring, parts)):
        rule, check, diagnosis = _deduction(scoring, parts, slips, rules)
        rules, checks, diagnoses = [rule, *rules], [check, *checks], [diagnosis, *diagnoses]
    scores = [spec.PartScore(p.id, p.number, p.title, _earned(p, rules), p.points) for p in parts]
    review = program.source.review or scoring.review
    if not review and not all(rule.met for rule in rules):
        review = cannot_be_judged(scoring)
    blamed = {cause.evidence.location for cause in causes if cause.diagnoses and cause.verdicts}
    remarks = [one for one in remarks if one.location not in blamed or one in program.notices]
    return Result(
        program.source.name,
        "needs_review" if review else "graded",
        round(sum(part.score for part in scores), 2),
        round(sum(part.max_score for part in scores), 2),
        review,
        parts=tuple(scores),
        checks=tuple(checks),
        diagnoses=tuple(diagnoses),
        warnings=(*program.source.notices, *remarks),
        guards=program.runner.guards,
        rules=tuple(rules),
        python=platform.python_version(),
        release=scoring.course.release,
    )


def _earned(part: Part, rules: list[RuleScore]) -> float:
    return round(sum(rule.score for rule in rules if rule.part == part.id), 2)


def _rules(scoring: Scoring, verdicts: list[Verdict], causes: dict[str, Cause]) -> list[RuleScore]:
    # Even shares are rounded with the met rules first, so that what is earned adds up exactly.
    ranked = [verdict.rule for verdict in sorted(verdicts, key=lambda one: not one.is_met)]
    prices = shares(verdicts[0].part.points, [rule.points for rule in ranked]) if ranked else []
    seen = [causes.get(one.rule.id) for one in verdicts if one.attempts]
    stub = seen[0] if seen and all(one and one.is_unwritten for one in seen) else None
    rules = []
    for verdict in verdicts:
        rule, price = verdict.rule, prices[ranked.index(verdict.rule)]
        score = RuleScore(rule.id, verdict.part.id, rule.title, price, price)
        cause = causes.get(rule.id, stub)
        rules.append(score if verdict.is_met else _broken(scoring, score, verdict, cause))
    return _with_untested_following(rules)


def _with_untested_following(rules: list[RuleScore]) -> list[RuleScore]:
    """A rule that only waits for the rest of its part is nothing to fix by itself."""
    causes = [one.follows or one.id for one in rules if not one.met and one.reason != UNTESTED]
    return [
        replace(one, title=f"{one.title} (not yet counted here)", follows=causes[0])
        if one.reason == UNTESTED
        else one
        for one in rules
    ]


def _broken(scoring: Scoring, score: RuleScore, verdict: Verdict, cause: Cause | None) -> RuleScore:
    score = replace(score, score=0, met=False, hint=verdict.rule.hint)
    if not cause:
        hint = score.hint or (HIDDEN_HINT if verdict.unseen not in (UNTESTED, IDLE) else "")
        start, within = start_of(scoring.program, verdict.part.symbol), verdict.part.symbol
        return replace(score, location=start, within=within, reason=verdict.unseen, hint=hint)
    first, place = cause.verdicts[0], cause.evidence.location
    top = [one.name for one in scoring.program.outline if one.location == place]
    is_unknown = top and not cause.is_proved and "default" not in first.rule.id
    is_own = verdict is not first and verdict.failed and not (cause.stops_all or cause.is_unwritten)
    return replace(
        score,
        location=place,
        within=top[0].rpartition(".")[2] if is_unknown else "",
        reason=(verdict.failed[0].failure.evidence if is_own else cause.evidence).problem,
        hint="" if cause.diagnoses or cause.is_unwritten else score.hint,
        example=verdict.failed[0].case.id if verdict.failed else "",
        follows="" if verdict is first else first.rule.id,
        unwritten=cause.is_unwritten,
    )


def _checks(scoring: Scoring, part: Part, causes: dict[str, Cause]) -> list[Check]:
    """Return a check for each public case: those that failed first, led by each rule's example."""
    verdicts, checks, program = scoring.verdicts[part.id], dict[str, Check](), scoring.program
    is_unreadable = program.repairs or any(one.kind == "syntax" for one in program.load_faults)
    charged = [(verdict, attempt) for verdict in verdicts for attempt in verdict.failed]
    for verdict, attempt in charged:
        case, evidence, cause = attempt.case, attempt.failure.evidence, causes[verdict.rule.id]
        if attempt is cause.verdicts[0].failed[0] or cause.stops_all:
            evidence = cause.evidence
        elif attempt.trial.lent or verdict.is_a_leak or not is_safe_to_paste(attempt):
            evidence = replace(evidence, snippet="")
        if is_unreadable and not all(cell.label for cell in program.source.cells):
            evidence = replace(evidence, snippet="")  # the file would not run at all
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


def _slips(scoring: Scoring, parts: list[Part]) -> list[MendedLine]:
    """Return the repaired slips that have a price, but for those in a part that is not wanted."""
    unwanted = {part.symbol for part in scoring.course.settings.parts if part not in parts}
    slips = [repair for repair in scoring.program.repairs if repair.kind == "slip"]
    return [slip for slip in slips if _symbol_at(scoring, slip) not in unwanted - {""}]


def _symbol_at(scoring: Scoring, slip: MendedLine) -> str:
    holder = holder_of(scoring.program, slip.location)
    return holder.name.partition(".")[0] if holder else ""


def _deduction(
    scoring: Scoring, parts: list[Part], slips: list[MendedLine], rules: list[RuleScore]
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
    problem = f"Python cannot read {counted(len(slips), 'line')} of the file as written."
    evidence = Evidence(problem, tuple(given))
    title, lost = "Python can read the code as it is written", min(price, _earned(part, rules))
    diagnosis = replace(evident("syntax-slip", part.id, _change(slips[0]), place), rule=SYNTAX)
    return (
        RuleScore(SYNTAX, part.id, title, -lost or 0, 0, place, False, problem, example=SYNTAX),
        Check(SYNTAX, part.id, title, False, describe(evidence), evidence=evidence, rule=SYNTAX),
        diagnosis,
    )


def _change(slip: MendedLine) -> str:
    written, reading = slip.location.code, slip.reading.strip()
    if written == reading:
        return f"`{written}` is indented wrongly"
    return f"`{written}` was read as `{reading}`" if reading else f"`{written}` was left out"
