"""Finding the student's own line for a failure, by running its case again under a tracer."""

import re
from collections.abc import Sequence
from dataclasses import replace

from hangman_kit.base.text import printable, shorten
from hangman_kit.grading.examiner import Examiner
from hangman_kit.grading.judges.dialogue import CHARGES_FOR_A_GUESS
from hangman_kit.grading.scoring import Charge
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Definition, Outcome
from hangman_kit.spec.result import Evidence, Location

MOST_PRINTED, MOST_PRINTED_LINES = 500, 12
STATE = ("pattern", "lives", "guessed", "candidates")


def start_of(program: Program, name: str) -> Location:
    """Return the line where a definition that counts begins, or else the file's first."""
    found = [one.location for one in program.outline if one.name == name]
    return found[-1] if found else program.source.locate(0, 1)


def holder_of(program: Program, place: Location) -> Definition | None:
    """Return the innermost definition that holds a line."""
    return next((one for one in reversed(program.outline) if one.holds(place)), None)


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
        location=place or _origin(program, charge, seen),
        trace=seen.trace,
        printed=shorten("\n".join(lines), MOST_PRINTED),
    )


def _origin(program: Program, charge: Charge, seen: Outcome) -> Location | None:
    field = charge.failure.reading.rpartition(".")[2].replace("remaining", "candidates")
    if seen.trace and charge.failure.symptom.endswith("accepted"):
        # The line that should have refused is not there, so go by a helper's verdict, or the top.
        for step in seen.trace:
            if step.depth and step.outcome in ("returns True", "returns False"):
                return step.location
        return seen.trace[0].location
    if charge.failure.symptom == "words":
        touching = [step for step in seen.trace[1:] if re.search(r"\bwords\b", step.location.code)]
        changing = [step for step in touching if "words" in dict(step.changes)]
        return next((step.location for step in changing or touching), seen.origin)
    if charge.case.part == "choose_family" and charge.failure.kind:
        # The families are ranked or compared by a helper, where there is one.
        helpers = [step for step in seen.trace if step.depth and step.outcome]
        return helpers[-1].location if helpers else seen.origin
    was_set = any(name.endswith(f".{field}") for step in seen.trace for name, _ in step.changes)
    if field in STATE and not was_set:
        for step in seen.trace:
            if place := _assignment_beside(program, step.location, field):
                return place
    return seen.origin


def _assignment_beside(program: Program, place: Location, attribute: str) -> Location | None:
    """Return a line of the same function that would have changed the attribute."""
    holder = holder_of(program, place)
    for index, piece in enumerate(program.source.pieces if holder else ()):
        first = program.source.locate(index, 1)
        if holder and (first.file, first.cell) == (place.file, place.cell):
            lines = piece.code.split("\n")[: holder.last_line]
            for number in range(len(lines), holder.location.line, -1):
                if re.search(
                    rf"\.{attribute}( *[-+|]?=[^=]|\.(add|append|remove))", lines[number - 1]
                ):
                    return program.source.locate(index, number)
    return None
