"""Choosing, from the trace of a failure, the line that the student should look at.

That is the line that gave the wrong value, unless the fault is something that the code left undone
or did earlier. Each finder knows one such kind of fault, and returns None for any other.
"""

import re
from collections.abc import Sequence

from hangman_kit.grading.feedback.places import holder_of, lines_with
from hangman_kit.grading.scoring import Charge
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Outcome
from hangman_kit.spec.cases import LASTING_KEYS
from hangman_kit.spec.result import Location, Step

LETTER = re.compile("[a-z]").fullmatch
# What the test before each kind of refusal tends to mention.
GUARDS = {
    "length": r"len\(|not self\.|== ?\[\]",
    "lives": r"lives",
    "over": r"^(el)?if .*(status|over|lives|won|lost|playing|finished|done)",
    "repeat": r"^(el)?if \w+(\.lower\(\))? in |guessed|used|tried",
    "letter": r"len\(|alpha|ascii|letters|abc|match|ord\(|[\"']a[\"']",
}


def origin_of(program: Program, charge: Charge, seen: Outcome) -> Location | None:
    finders = (
        _lax_guard,
        _missing_return,
        _changed_argument,
        _wrong_choice,
        _return_inside_with,
        _skipped_assignment,
    )
    return next(filter(None, (find(program, charge, seen) for find in finders)), seen.origin)


def _lax_guard(program: Program, charge: Charge, seen: Outcome) -> Location | None:
    """Return the test that should have refused a move, or else the top of the method."""
    if not seen.trace or charge.failure.gist not in ("accepted", "ignored"):
        return None
    index, turn, _ = charge.failure.reading.split(".")
    game, before = charge.case.games[int(index)], int(turn) - 1
    if before < 0:
        cause = "lives" if (game.lives or 0) < 1 else "length"
    elif (guess := str(game.turns[before].guess).lower()) in game.letters(before):
        cause = "repeat"
    else:
        cause = "letter" if game.turns[before].guess is not None and not LETTER(guess) else "over"
    tests = [
        step for step in seen.trace if step.location.code.startswith(("if ", "elif ", "return "))
    ]
    found = [step for step in tests if re.search(GUARDS[cause], step.location.code, re.IGNORECASE)]
    if cause == "letter":
        found = _tests_of(guess, found, seen.trace)
    return next(iter(found), seen.trace[0]).location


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


def _missing_return(program: Program, charge: Charge, seen: Outcome) -> Location | None:
    """Return the top of the function, as no one line is at fault for a missing one."""
    if charge.failure.symptom != "None" or not seen.origin or "return" in seen.origin.code:
        return None
    holder = holder_of(program, seen.origin)
    return holder.location if holder else seen.origin


def _changed_argument(program: Program, charge: Charge, seen: Outcome) -> Location | None:
    """Return the line that changed the caller's list of words, or else the first that used it."""
    if charge.failure.symptom != "words":
        return None
    touching = [step for step in seen.trace[1:] if re.search(r"\bwords\b", step.location.code)]
    changing = [step for step in touching if "words" in dict(step.changes)]
    return next((step.location for step in changing or touching), None)


def _wrong_choice(program: Program, charge: Charge, seen: Outcome) -> Location | None:
    """Return where a helper drops the right family, or else where families are compared."""
    if charge.case.part != "choose_family" or not charge.failure.kind:
        return None
    right = repr(charge.case.calls[0].expect)
    helpers = [step for step in seen.trace if step.depth and step.outcome]
    sifting = [step for step in helpers if step.outcome.startswith("returns ['")]
    for step in sifting:
        if right not in step.outcome and not step.outcome.endswith("..."):
            return step.location
    sizing = [step for step in seen.trace if re.search(r"\b(len|max|min)\(", step.location.code)]
    if charge.failure.kind == "size" and sizing and (sifting or not helpers):
        return sizing[0].location
    ranking = [step for step in helpers if step not in sifting]
    return ranking[-1].location if ranking else None


def _return_inside_with(program: Program, charge: Charge, seen: Outcome) -> Location | None:
    """Python leaves a `with` block by its top line, which hides the `return` that ran."""
    if not seen.origin or not seen.origin.code.startswith("with "):
        return None
    holder = holder_of(program, seen.origin)
    own = [step.location for step in seen.trace if holder and holder.holds(step.location)]
    return next((one for one in own if one.code.startswith("return ")), None)


def _skipped_assignment(program: Program, charge: Charge, seen: Outcome) -> Location | None:
    """Return a line that would have changed the wrong attribute, in a function that ran."""
    field = charge.failure.reading.rpartition(".")[2].replace("remaining", "candidates")
    was_set = any(name.endswith(f".{field}") for step in seen.trace for name, _ in step.changes)
    if field not in LASTING_KEYS or was_set:
        return None
    lines = lines_with(program, rf"\.{field}( *[-+|]?=[^=]|\.(add|append|remove))")[::-1]
    holders = filter(None, (holder_of(program, step.location) for step in seen.trace))
    return next((line for holder in holders for line in lines if holder.holds(line)), None)
