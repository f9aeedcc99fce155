"""Finding the student's own line for a failure, by running its case again under a tracer.

A wrong value is followed back to where it was made. A step that is missing has no such line, so it
is looked for by what lines about that step tend to mention. The top of a function means "unknown".
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from hangman_kit.base.messages import printable, shorten
from hangman_kit.grading.examiner import Attempt, Examiner
from hangman_kit.grading.explain.advice import CONSOLE
from hangman_kit.grading.judges.trial import Code, Setup
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Definition, Fault, Outcome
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


TEST, SHOWS = r"^(el)?if .*", r"^(print|return|\w+ \+?= ?f?[\"'])(?!.*input\().*"
# By the id of a rule or what it covers: signs of the line that does that step, the surest first.
CLUES = {
    "read-each-line last-line": (r"\[.*:.*\]", r"read|split", r"^for "),
    "strip-spaces lower-case": (r"strip|lower|replace", r"^for "),
    "only-letters no-accents no-blank-words words-of-any-length": (
        r"alpha|alnum|ascii|match|ord\(|[\"']a[\"']|\bif .*letters|^return (True|all)",
        r"\bif ",
    ),
    "each-word-once": (r"\bif .* in ", r"\.add\(|\.append\("),
    "size": (
        r"(max|min|sort\w*)\(.*len\b",
        r"\blen\(\w+[\[.]|\blen\((?!letter|guess)",
        r"\b(max|min|sort\w*)\(",
    ),
    "tie-miss tie-fewer tie-more": (r"\.count\(", r"^return \(?-?len", r"key=", r"\bif .*len\("),
    "tie-earliest tie-latest tie-alphabetical": (
        r"^return .*len\(.*,|key=lambda|\(-?len\(.*,",
        r"\.r?(find|index)\(",
        r"sort|key=",
    ),
    "refuse-length": (TEST + r"(len\(|not self\.|== ?\[\])",),
    "refuse-lives": (TEST + "lives",),
    "default-lives": (r"^def __init__",),
    "refuse-not-one": (TEST + r"len\(", r"len\(\w+\) *[=!<>]|alpha|ascii|abc|match|letters"),
    "refuse-non-letter": (
        r"alpha|alnum|ascii|letters|abc|match|ord\(|[\"']a[\"']",
        TEST + r"len\(",
    ),
    "repeated-letter": (r"^(if|elif|return) .* in .*(guessed|used|tried)", TEST + r"\w in self\."),
    "refuse-after-the-end time-out-after-the-end": (
        TEST + r"(status|over|lives|won|lost|playing|finished|done)",
    ),
    "ending": (r"^while .*(status|lives|pattern|over| and )",),
    "shows-pattern": (SHOWS + "(pattern|board)",),
    "shows-lives": (SHOWS + "(lives|chances)", SHOWS + "pattern"),
    "shows-guessed": (SHOWS + "(guessed|used|tried|letters)", SHOWS + "(lives|pattern)"),
    "shows-remaining": (SHOWS + r"(candidates|words|remain|len\()", r"^if .*(show|count)"),
    "shows-final_word": (SHOWS + "(word|los[et])",),
}
PASSES_ON = re.compile(r"(?:return|[\w.]+ =) (?:[\w.\"']+\()*([a-z]\w*)(?:\.keys\(\)|\[-?\d\])*\)*")
MOST_PRINTED, MOST_PRINTED_LINES = 500, 12


def tells_nothing_more(failed: Attempt) -> bool:
    """Tell whether running a case again in the same way could show nothing new."""
    return failed.lost_the_worker or failed.failure.code in (Code.UNWRITTEN, Code.NOT_RUN)


def is_safe_to_paste(failed: Attempt) -> bool:
    """An example that does not end, or that ends Python, would take a notebook's kernel along."""
    faults = [one for one in failed.outcome.readings.values() if isinstance(one, Fault)]
    is_fatal = any(fault.kind in ("endless", "exit", "memory", "flood") for fault in faults)
    return not is_fatal and not failed.outcome.lost


def traced(examiner: Examiner, failed: Attempt, trusted: Sequence[str]) -> Evidence:
    """Return the failure's evidence with its line, its trace and what the code printed."""
    failure, program, trial = failed.failure, examiner.program, failed.trial
    evidence = replace(failure.evidence, snippet="")
    if failed.case.part == "speed" or tells_nothing_more(failed) or not program.budget.may_explain:
        return evidence
    (again,) = examiner.attempt(
        [trial], trace=failure.reading, trusted=trusted, until=failure.progress
    )
    # A console's failure knows its own line, and knows it better once the prints are watched.
    same = (one.evidence for one in again.failures if one.symptom == failure.symptom)
    evidence, seen, unaided = next(same, evidence), again.outcome, again
    if trial.lent:  # the example must show the fault without stand-ins, which a student lacks
        unaided = examiner.run(failed.case, Setup(alone=True))
    shows = unaided.fails_like(failed)
    place = evidence.location
    if place and seen.trace and place not in [step.location for step in seen.trace]:
        holder = holder_of(program, place)
        if holder and holder.name.rpartition(".")[2] in trusted:
            place = seen.trace[-1].location  # that code is right, so it was called wrongly
    lines = printable(seen.printed).strip("\n").split("\n")[:MOST_PRINTED_LINES]
    return replace(
        evidence,
        location=_origin(program, failed, seen, place),
        snippet=evidence.snippet if shows and is_safe_to_paste(unaided) else "",
        trace=seen.trace,
        printed=shorten("\n".join(lines), MOST_PRINTED),
    )


def _origin(
    program: Program, failed: Attempt, seen: Outcome, told: Location | None
) -> Location | None:
    """Return the likeliest line. `told` is the one that the failure itself names."""
    failure, steps = failed.failure, seen.trace
    if told and told.code.startswith("raise ValueError"):  # the test before it is at fault
        return next((a.location for a, b in pairwise(steps) if b.location == told), told)
    if not steps or failure.fault:
        return told
    if failure.code == Code.CHARGES_FOR_A_GUESS:
        return next(iter(_changing(steps, ".lives")[:0:-1]), told)
    if failure.code in (Code.GOES_ON, Code.ENDS_EARLY) or (failure.code in CONSOLE and not told):
        return _by_clue(steps[::-1], "ending") or told
    if failure.code == Code.NOT_SHOWN:
        since = takewhile(lambda step: "input(" not in step.location.code, steps[-2::-1])
        return _by_clue([*since], failure.gist) or told
    if failure.code == Code.OTHER_GAME:
        making = (s.location for s in steps[::-1] if re.search(r"= [A-Z]\w+\(", s.location.code))
        return next(making, told)
    if failure.code == Code.CHANGES_THE_LIST:
        using = (step.location for step in steps[1:] if re.search(r"\bwords\b", step.location.code))
        return next(iter(_changing(steps[1:], "words")), None) or next(using, None)
    if told or failed.case.kind == "play":
        return told
    holder = seen.origin and holder_of(program, seen.origin)
    top = holder.location if holder else steps[0].location
    if failure.symptom == "None":
        return top
    topic = failure.kind if failure.kind.startswith(("size", "tie-")) else failed.case.rule
    is_lax = failure.code in (Code.ACCEPTS, Code.IGNORES)
    if found := _by_clue(steps, topic):
        return found
    field = failure.reading.rpartition(".")[2].replace("remaining", "candidates")
    if field in LASTING_KEYS and not _changing(steps, f".{field}") and not is_lax:
        # The line that would have changed it did not run.
        setters = lines_with(program, rf"\.{field}( *[-+|]?=[^=]|\.(add|append|remove))")[::-1]
        ran = filter(None, (holder_of(program, step.location) for step in steps))
        return next((line for one in ran for line in setters if one.holds(line)), top)
    return steps[0].location if is_lax or not seen.origin else _made_at(steps, seen.origin)


def _changing(steps: Sequence[Step], ending: str) -> list[Location]:
    return [step.location for step in steps if any(n.endswith(ending) for n, _ in step.changes)]


def _by_clue(steps: Sequence[Step], topic: str) -> Location | None:
    signs = next((signs for topics, signs in CLUES.items() if topic in topics.split()), ())
    lines = [step.location for step in steps]
    lines = [line for line in lines if not line.code.startswith("def ") or "default" in topic]
    return next(
        (line for sign in signs for line in lines if re.search(sign, line.code, re.I)), None
    )


def _made_at(steps: Sequence[Step], place: Location) -> Location:
    """Follow a value back through the lines that only pass it on."""
    own = [step for step in steps if step.location == place]
    earlier = [step for step in steps if own and step.function == own[0].function]
    if place.code.startswith("with "):  # Python leaves such a block by its top line
        place = next((s.location for s in earlier if s.location.code.startswith("return ")), place)
    for step in reversed(earlier[1:]):
        if (found := PASSES_ON.fullmatch(place.code)) and found[1] in dict(step.changes):
            place = step.location
    return place
