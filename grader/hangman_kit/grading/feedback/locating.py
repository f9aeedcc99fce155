"""Finding the student's own line for a failure, by running its case again under a tracer."""

from collections.abc import Sequence
from dataclasses import replace

from hangman_kit.base.text import printable, shorten
from hangman_kit.grading.examiner import Examiner
from hangman_kit.grading.feedback.origins import origin_of
from hangman_kit.grading.judges.dialogue import CHARGES_FOR_A_GUESS
from hangman_kit.grading.scoring import Charge
from hangman_kit.spec.result import Evidence

MOST_PRINTED, MOST_PRINTED_LINES = 500, 12


def traced(examiner: Examiner, charge: Charge, trusted: Sequence[str]) -> Evidence:
    """Return the charge's evidence with its line, its trace and what the code printed."""
    failure, program, trial = charge.failure, examiner.program, charge.attempt.trial
    evidence = failure.evidence
    if charge.case.part == "speed" or charge.attempt.is_hopeless or not program.budget.may_explain:
        return evidence
    right = [one for one in program.outline if one.name.partition(".")[0] in trusted]
    skipped = [one.name.rpartition(".")[2] for one in right]
    (attempt,) = examiner.attempt(
        [trial], trace=failure.reading, trusted=skipped, until=failure.reads
    )
    seen = attempt.outcome
    # A console's failure knows its own line, and knows it better once the prints are watched.
    same = [one.evidence for one in attempt.failures if one.symptom == failure.symptom]
    place = (same[0].location if same else None) or evidence.location
    if place and seen.trace and any(one.holds(place) for one in right):
        place = seen.trace[-1].location  # that code is right, so it was called wrongly
    if failure.gist == CHARGES_FOR_A_GUESS:
        costly = [step for step in seen.trace if any(".lives" in name for name, _ in step.changes)]
        place = costly[1].location if costly[1:] else place
    lines = printable(seen.printed).strip("\n").split("\n")[:MOST_PRINTED_LINES]
    return replace(
        evidence,
        location=place or origin_of(program, charge, seen),
        trace=seen.trace,
        printed=shorten("\n".join(lines), MOST_PRINTED),
    )
