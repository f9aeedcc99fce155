"""Reading the cause of an exception out of its text and the outline of the code."""

import builtins
import re
import sys
from difflib import get_close_matches

from hangman_kit.grading.explain.advice import evident
from hangman_kit.grading.explain.lines import holder_of, lines_with
from hangman_kit.grading.judges.calls import WORD_FILE
from hangman_kit.grading.scoring import Scoring
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Definition, Fault
from hangman_kit.spec.cases import LASTING_KEYS
from hangman_kit.spec.result import ANOTHER_VERSION, Diagnosis, Location
from hangman_kit.spec.settings import Part, Settings

BY_KIND = {"breakpoint": "breakpoint-left-in", "endless": "never-ends", "timeout": "never-ends"}
# Errors whose own words tell a beginner little, though they prove no cause.
NOTES = {
    r"'NoneType' object": "Something is None there. Does a function lack its `return`?",
    r"changed size during": "Build a new collection, and do not change the one that you loop over.",
    r"RecursionError": "Python allows about 1,000 nested calls. Use a loop.",
    r"SystemExit": "Use `return` to leave a function.",
}
# What shows, in a line that does not parse or in an error's text, that a later Python is needed.
NEWER_SYNTAX = {
    (3, 11): r"^except\*",
    (3, 12): r"^type \w+(\[.*\])? *=|^(def|class) +\w+\[|\bf\"[^\"]*\{[^{}]*[\"\\][^{}]*\}"
    r"|\bf'[^']*\{[^{}]*['\\][^{}]*\}|\bf[\"'][^}]*\{$",
    (3, 14): r"[ (=]t(\"[^\"]*\{.*\"|'[^']*\{.*')",
}
NEWER_NAMES = {
    (3, 11): "Self|StrEnum|tomllib|UTC|assert_never|Never|LiteralString|chdir|add_note",
    (3, 12): "batched|override|sumprod|TypeAliasType",
    (3, 13): "ReadOnly|TypeIs|deprecated|fma",
    (3, 14): "Placeholder|heap(ify|push|pop)_max|annotationlib",
}


def cannot_be_judged(scoring: Scoring) -> str:
    """Say why, if points may have been lost only to this Python or to the grader's imports."""
    verdicts = [verdict for own in scoring.verdicts.values() for verdict in own]
    raised = [attempt.failure.fault for verdict in verdicts for attempt in verdict.failed]
    faults = list(filter(None, [*scoring.program.load_faults, *raised]))
    for fault in faults:
        if fault.type == "ModuleNotFoundError" and lines_with(scoring.program, r"sys\.path\b"):
            return f"{fault.location} imports by way of `sys.path`, which the grader cannot follow."
    return needs_newer_python(faults)


def needs_newer_python(faults: list[Fault]) -> str:
    """Name the place and the version, if a later Python would not have had one of the faults."""
    for fault in faults:
        if fault.kind == "syntax" and fault.location:
            needed = [v for v, sign in NEWER_SYNTAX.items() if re.search(sign, fault.location.code)]
        else:
            lacks = "(module .* attribute|cannot import name|No module named) '({})'"
            needed = [v for v in NEWER_NAMES if re.match(lacks.format(NEWER_NAMES[v]), fault.text)]
        if needed and needed[-1] > sys.version_info:
            newer, ours = ("{}.{}".format(*one) for one in (needed[-1], sys.version_info))
            return (
                f"{fault.location} needs Python {newer}, and was graded with Python {ours}. "
                f"Grade it again with Python {newer} or later."
            )
    return ""


def diagnose_fault(
    fault: Fault, part: Part, program: Program, settings: Settings
) -> Diagnosis | None:
    """Name the slip behind a fault, if the code confirms it."""
    outline, place = program.outline, fault.location
    owner = part.symbol if part.is_own else settings.names["game"]
    if fault.kind == "syntax":
        return evident("syntax-error", part.id, fault.text, place)
    if fault.kind in BY_KIND:
        return evident(BY_KIND[fault.kind], part.id, place=place)
    if fault.kind == "unfinished":
        return _stub_above_code(place, part, program) if place else None
    if left_out := _left_out(fault, part, program):
        return left_out
    if fault.kind == "missing":
        return _why_missing(fault.text, part, outline, settings)
    if fault.type in ("FileNotFoundError", "PermissionError") and WORD_FILE not in fault.text:
        return evident("fixed-path", part.id, place=place)
    if re.search(r"'str' and 'int'|'int' and 'str'|only concatenate str", fault.text):
        return evident("text-for-a-number", part.id, place=place)
    if re.search("has no setter|can't set attribute", fault.text):
        return evident("read-only-property", part.id, place=place)
    methods = {one.name.partition(".")[2]: one for one in outline if one.name.count(".") == 1}
    if "takes no arguments" in fault.text:
        return _why_no_attribute("__init__", part, program, owner, None)
    if found := re.match(rf"'{owner}' object has no attribute '(\w+)'", fault.text):
        return _why_no_attribute(found[1], part, program, owner, fault)
    if (found := re.search(r"(\w+)\(\) takes \d", fault.text)) and found[1] in methods:
        start = methods[found[1]].location
        return (
            None if "self" in start.code else evident("method-lacks-self", part.id, found[1], start)
        )
    code = "\n".join(piece.code for piece in program.source.pieces)
    found = re.match(r"(?:name|.*local variable) '(\w+)'", fault.text)
    is_inside = place and any(method.holds(place) for method in methods.values())
    if found and is_inside and (found[1] in methods or f"self.{found[1]}" in code):
        return evident("missing-self", part.id, found[1], place)
    if "object is not callable" in fault.text:
        for name, method in methods.items():
            if re.search(rf"self\.{name} *=[^=]", code) and (not place or name in place.code):
                return evident("attribute-hides-a-method", part.id, name, method.location)
    if place and re.search("object is not callable|local variable", fault.text):
        return _hidden_builtin(place, part, program)
    return None


def why_not_run(fault: Fault, program: Program) -> str:
    """Say which function could not be tried at all."""
    if fault.kind == "missing":
        return f"There is no `{fault.text}` in the file."
    if fault.kind == "syntax":
        return "Nothing that calls this function can be checked until its syntax is right."
    holder = fault.location and holder_of(program, fault.location)
    name = f"`{holder.name.rpartition('.')[2]}`" if holder else "A function"
    return f"{name} is not written yet."


def note_on(fault: Fault, program: Program) -> str:
    """Return a remark on a fault that has no name, or nothing."""
    if fault.kind == "missing":
        is_notebook = all(cell.label for cell in program.source.cells)
        return "Check its spelling" + (", and that you have run its cell." if is_notebook else ".")
    error = f"{fault.type}: {fault.text}"
    return next((note for sign, note in NOTES.items() if re.search(sign, error)), "")


def _hidden_builtin(call: Location, part: Part, program: Program) -> Diagnosis | None:
    """Find a line such as `list = []`, at the top level or in the function that calls `list`."""
    called = [name for name in re.findall(r"(?<![\w.])(\w+)\(", call.code) if name in dir(builtins)]
    for name in called:
        for place in lines_with(program, rf"^\s*({name} *=[^=]|for {name} in )"):
            if holder_of(program, place) in (None, holder_of(program, call)):
                return evident("hides-a-builtin", part.id, name, place)
    return None


def _left_out(fault: Fault, part: Part, program: Program) -> Diagnosis | None:
    """Find the top-level line that would have defined an unknown name, had it run."""
    if unknown := re.match(r"(?:name ')?(\w+)(?:' is not defined|$)", fault.text):
        for cause in program.load_faults:
            if cause.location and re.search(rf"\b{unknown[1]}\b", cause.location.code):
                return evident("line-left-out", part.id, unknown[1], cause.location)
    return None


def _stub_above_code(stub: Location, part: Part, program: Program) -> Diagnosis | None:
    holder = holder_of(program, stub)
    if not holder or holder.last_line == stub.line:
        return None
    indents = (line.indent for line in lines_with(program, r"^\s*[^\s#]") if holder.holds(line))
    is_in_a_block = any(holder.location.indent < indent < stub.indent for indent in indents)
    return None if is_in_a_block else evident("stub-left-in", part.id, place=stub)


def _why_missing(
    name: str, part: Part, outline: list[Definition], settings: Settings
) -> Diagnosis | None:
    top = {one.name: one.location for one in outline if one.name not in settings.names.values()}
    for other in settings.other_versions:
        if (theirs := other.names.get(part.id, "")) in top:
            return evident(ANOTHER_VERSION, part.id, place=top[theirs])
    near = get_close_matches(name, top, 1, 0.8)
    return evident("misspelt-name", part.id, name, top[near[0]]) if near else None


def _why_no_attribute(
    name: str, part: Part, program: Program, owner: str, fault: Fault | None
) -> Diagnosis | None:
    outline = {one.name: one.location for one in program.outline}
    for full_name, start in outline.items():
        holder, _, last = full_name.rpartition(".")
        if last == name and not (holder in outline and outline[holder].code.startswith("class ")):
            if "self" in start.code:
                return evident("method-outside-the-class", part.id, name, start)
            return None
    for full_name, start in outline.items():  # a stray method takes those below it along
        is_stray = "." not in full_name and re.search(r"\(self\b", start.code)
        if is_stray and any(one.line > start.line for one in lines_with(program, rf"def {name}\(")):
            return evident("method-outside-the-class", part.id, full_name, start)
    methods = [full for full in outline if full.startswith(f"{owner}.")]
    if near := get_close_matches(name, [full[len(owner) + 1 :] for full in methods], 1, 0.75):
        place = fault.location if fault else None
        return evident("misspelt-name", part.id, name, place or outline[f"{owner}.{near[0]}"])
    if not fault or name in ("guess", "time_out", "status", "final_word"):
        return None
    init = next((one for one in program.outline if one.name == f"{owner}.__init__"), None)
    local = [line for line in lines_with(program, rf"^\s*{name} *=") if init and init.holds(line)]
    if part.is_own and not local:  # it may be meant as a method
        return None
    place = local[0] if local else init.location if init and name in LASTING_KEYS else None
    return evident("attribute-never-set", part.id, name, place or fault.location)
