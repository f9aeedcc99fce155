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
from hangman_kit.spec.cases import LASTING_KEYS
from hangman_kit.spec.result import Evidence, Location, Step

MOST_PRINTED, MOST_PRINTED_LINES = 500, 12
LETTER = re.compile("[a-z]").fullmatch
# What the test before each kind of refusal tends to mention.
GUARDS = {
    "length": r"len\(|not self\.|== ?\[\]",
    "lives": r"lives",
    "over": r"^(el)?if .*(status|over|lives|won|lost|playing|finished|done)",
    "repeat": r"^(el)?if \w+(\.lower\(\))? in |guessed|used|tried",
    "letter": r"len\(|alpha|ascii|letters|abc|match|ord\(|[\"']a[\"']",
}


def start_of(program: Program, name: str) -> Location:
    """Return the line where a definition that counts begins, or else the file's first."""
    found = [one.location for one in program.outline if one.name == name]
    return found[-1] if found else program.source.locate(0, 1)


def holder_of(program: Program, place: Location) -> Definition | None:
    """Return the innermost definition that holds a line."""
    return next((one for one in reversed(program.outline) if one.holds(place)), None)


def lines_with(program: Program, pattern: str) -> list[Location]:
    """Return the lines of the code in which a regular expression is found."""
    return [
        program.source.locate(index, number)
        for index, piece in enumerate(program.source.pieces)
        for number, line in enumerate(piece.code.split("\n"), 1)
        if re.search(pattern, line)
    ]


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
    if seen.trace and charge.failure.gist in ("accepted", "ignored"):
        return _lax_guard(charge, seen.trace)
    if charge.failure.symptom == "None" and seen.origin and "return" not in seen.origin.code:
        holder = holder_of(program, seen.origin)  # no one line is at fault for a missing one
        return holder.location if holder else seen.origin
    if charge.failure.symptom == "words":
        touching = [step for step in seen.trace[1:] if re.search(r"\bwords\b", step.location.code)]
        changing = [step for step in touching if "words" in dict(step.changes)]
        return next((step.location for step in changing or touching), seen.origin)
    if charge.case.part == "choose_family" and charge.failure.kind:
        return _wrong_choice(charge, seen.trace) or seen.origin
    if seen.origin and seen.origin.code.startswith("with "):  # Python leaves a block by its top
        holder = holder_of(program, seen.origin)
        own = [step.location for step in seen.trace if holder and holder.holds(step.location)]
        return next((one for one in own if one.code.startswith("return ")), seen.origin)
    was_set = any(name.endswith(f".{field}") for step in seen.trace for name, _ in step.changes)
    if field in LASTING_KEYS and not was_set:
        for step in seen.trace:
            if place := _assignment_beside(program, step.location, field):
                return place
    return seen.origin


def _lax_guard(charge: Charge, trace: Sequence[Step]) -> Location:
    """Return the test that should have refused a move, or else the top of the method."""
    index, turn, _ = charge.failure.reading.split(".")
    game, before = charge.case.games[int(index)], int(turn) - 1
    if before < 0:
        cause = "lives" if (game.lives or 0) < 1 else "length"
    elif (guess := str(game.turns[before].guess).lower()) in game.letters(before):
        cause = "repeat"
    else:
        cause = "letter" if game.turns[before].guess is not None and not LETTER(guess) else "over"
    tests = [step for step in trace if step.location.code.startswith(("if ", "elif ", "return "))]
    found = [step for step in tests if re.search(GUARDS[cause], step.location.code, re.IGNORECASE)]
    if cause == "letter":
        found = _tests_of(guess, found, trace)
    return next(iter(found), trace[0]).location


def _tests_of(guess: str, tests: list[Step], trace: Sequence[Step]) -> list[Step]:
    """Keep the tests that look at the guess before it is played. A helper's come first."""
    names, kept = set[str](), []
    for step in trace:
        if any("." in name for name, _ in step.changes):
            break
        names.update(name for name, value in step.changes if value.lower() == repr(guess))
        if step in tests and names.intersection(re.findall(r"\w+", step.location.code)):
            kept.append(step)
    return sorted(kept, key=lambda step: not step.depth)


def _wrong_choice(charge: Charge, trace: Sequence[Step]) -> Location | None:
    """Return where a helper drops the right family, or else where families are compared."""
    right = repr(charge.case.calls[0].expect)
    helpers = [step for step in trace if step.depth and step.outcome]
    sifting = [step for step in helpers if step.outcome.startswith("returns ['")]
    for step in sifting:
        if right not in step.outcome and not step.outcome.endswith("..."):
            return step.location
    sizing = [step for step in trace if re.search(r"\b(len|max|min)\(", step.location.code)]
    if charge.failure.kind == "size" and sizing and (sifting or not helpers):
        return sizing[0].location
    ranking = [step for step in helpers if step not in sifting]
    return ranking[-1].location if ranking else None


def _assignment_beside(program: Program, place: Location, attribute: str) -> Location | None:
    """Return a line of the same function that would have changed the attribute."""
    holder = holder_of(program, place)
    lines = lines_with(program, rf"\.{attribute}( *[-+|]?=[^=]|\.(add|append|remove))")
    return next((line for line in reversed(lines) if holder and holder.holds(line)), None)
