"""Finding the student's own line for a failure, by running its case again under a tracer.

That is the line that gave the wrong value, unless the fault is something that the code left undone
or did earlier. Each finder knows one such kind of fault, and returns None for any other.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from hangman_kit.base.text import printable, shorten
from hangman_kit.grading.examiner import Attempt, Examiner
from hangman_kit.grading.judges.trial import Code
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Definition, Outcome
from hangman_kit.spec.cases import LASTING_KEYS
from hangman_kit.spec.result import Evidence, Location, Step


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


LETTER = re.compile("[a-z]").fullmatch
# What the test before each kind of refusal tends to mention.
GUARDS = {
    "length": r"len\(|not self\.|== ?\[\]",
    "lives": r"lives",
    "over": r"^(el)?if .*(status|over|lives|won|lost|playing|finished|done)",
    "repeat": r"^(el)?if \w+(\.lower\(\))? in |guessed|used|tried",
    "letter": r"len\(|alpha|ascii|letters|abc|match|ord\(|[\"']a[\"']",
}


def origin_of(program: Program, failed: Attempt, seen: Outcome) -> Location | None:
    finders = (
        _lax_guard,
        _missing_return,
        _changed_argument,
        _wrong_choice,
        _return_inside_with,
        _skipped_assignment,
    )
    return next(filter(None, (find(program, failed, seen) for find in finders)), seen.origin)


def _lax_guard(program: Program, failed: Attempt, seen: Outcome) -> Location | None:
    """Return the test that should have refused a move, or else the top of the method."""
    if not seen.trace or failed.failure.code not in (Code.ACCEPTS, Code.IGNORES):
        return None
    index, turn, _ = failed.failure.reading.split(".")
    game, before = failed.case.games[int(index)], int(turn) - 1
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


def _missing_return(program: Program, failed: Attempt, seen: Outcome) -> Location | None:
    """Return the top of the function, as no one line is at fault for a missing one."""
    if failed.failure.symptom != "None" or not seen.origin or "return" in seen.origin.code:
        return None
    holder = holder_of(program, seen.origin)
    return holder.location if holder else seen.origin


def _changed_argument(program: Program, failed: Attempt, seen: Outcome) -> Location | None:
    """Return the line that changed the caller's list of words, or else the first that used it."""
    if failed.failure.code != Code.CHANGES_THE_LIST:
        return None
    touching = [step for step in seen.trace[1:] if re.search(r"\bwords\b", step.location.code)]
    changing = [step for step in touching if "words" in dict(step.changes)]
    return next((step.location for step in changing or touching), None)


def _wrong_choice(program: Program, failed: Attempt, seen: Outcome) -> Location | None:
    """Return where a helper drops the right family, or else where families are compared."""
    if failed.case.part != "choose_family" or not failed.failure.kind:
        return None
    right = repr(failed.case.calls[0].expect)
    helpers = [step for step in seen.trace if step.depth and step.outcome]
    sifting = [step for step in helpers if step.outcome.startswith("returns ['")]
    for step in sifting:
        if right not in step.outcome and not step.outcome.endswith("..."):
            return step.location
    sizing = [step for step in seen.trace if re.search(r"\b(len|max|min)\(", step.location.code)]
    if failed.failure.kind == "size" and sizing and (sifting or not helpers):
        return sizing[0].location
    ranking = [step for step in helpers if step not in sifting]
    return ranking[-1].location if ranking else None


def _return_inside_with(program: Program, failed: Attempt, seen: Outcome) -> Location | None:
    """Python leaves a `with` block by its top line, which hides the `return` that ran."""
    if not seen.origin or not seen.origin.code.startswith("with "):
        return None
    holder = holder_of(program, seen.origin)
    own = [step.location for step in seen.trace if holder and holder.holds(step.location)]
    return next((one for one in own if one.code.startswith("return ")), None)


def _skipped_assignment(program: Program, failed: Attempt, seen: Outcome) -> Location | None:
    """Return a line that would have changed the wrong attribute, in a function that ran."""
    field = failed.failure.reading.rpartition(".")[2].replace("remaining", "candidates")
    was_set = any(name.endswith(f".{field}") for step in seen.trace for name, _ in step.changes)
    if field not in LASTING_KEYS or was_set:
        return None
    lines = lines_with(program, rf"\.{field}( *[-+|]?=[^=]|\.(add|append|remove))")[::-1]
    holders = filter(None, (holder_of(program, step.location) for step in seen.trace))
    return next((line for holder in holders for line in lines if holder.holds(line)), None)


MOST_PRINTED, MOST_PRINTED_LINES = 500, 12


def tells_nothing_more(failed: Attempt) -> bool:
    """Tell whether running a case again in the same way could show nothing new."""
    return failed.lost_the_worker or failed.failure.code in (Code.UNWRITTEN, Code.NOT_RUN)


def traced(examiner: Examiner, failed: Attempt, trusted: Sequence[str]) -> Evidence:
    """Return the failure's evidence with its line, its trace and what the code printed."""
    failure, program, trial = failed.failure, examiner.program, failed.trial
    evidence = failure.evidence
    if failed.case.part == "speed" or tells_nothing_more(failed) or not program.budget.may_explain:
        return evidence
    right = [one for one in program.outline if one.name.partition(".")[0] in trusted]
    skipped = [one.name.rpartition(".")[2] for one in right]
    (attempt,) = examiner.attempt(
        [trial], trace=failure.reading, trusted=skipped, until=failure.progress
    )
    seen = attempt.outcome
    # A console's failure knows its own line, and knows it better once the prints are watched.
    same = [one.evidence for one in attempt.failures if one.symptom == failure.symptom]
    place = (same[0].location if same else None) or evidence.location
    if place and seen.trace and any(one.holds(place) for one in right):
        place = seen.trace[-1].location  # that code is right, so it was called wrongly
    if failure.code == Code.CHARGES_FOR_A_GUESS:
        costly = [step for step in seen.trace if any(".lives" in name for name, _ in step.changes)]
        place = costly[1].location if costly[1:] else place
    lines = printable(seen.printed).strip("\n").split("\n")[:MOST_PRINTED_LINES]
    return replace(
        evidence,
        location=place or origin_of(program, failed, seen),
        trace=seen.trace,
        printed=shorten("\n".join(lines), MOST_PRINTED),
    )
