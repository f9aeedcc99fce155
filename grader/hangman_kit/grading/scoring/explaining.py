"""Adding to a failure what only the whole submission shows, and what Python's errors mean."""

import re
from dataclasses import replace
from functools import lru_cache

from hangman_kit.grading.judging.trial import Failure
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Fault
from hangman_kit.spec.result import Evidence
from hangman_kit.spec.source import Source
from hangman_kit.submission.outline import Definition, definitions

# Errors whose own words tell a beginner little.
ADVICE = {
    r"takes no arguments": "Check the name `__init__`: it has two underscores on each side.",
    r"\.\w+\(\) takes \d+ positional": "A method's first parameter must be `self`.",
    r"'(method|function)' object|'method' and": "Did you leave out the () that calls it?",
    r"'(str|int)' object is not callable": "Does an attribute or variable hide a method's name?",
    r"'NoneType' object": "Something is None there. Does a function lack its `return`?",
    r"'EvilHangman' object has no attribute": "Check its spelling, and that `__init__` sets it.",
    r"'str' and 'int'": "`input` gives text. Turn it into a number first.",
    r"FileNotFoundError": "The checks run in an empty folder. Use the argument that you are given.",
    r"changed size during": "Build a new collection, and do not change the one that you loop over.",
    r"RecursionError": "Python allows about 1,000 nested calls. Use a loop.",
    r"SystemExit": "Use `return` to leave a function.",
}


def explain(failure: Failure, name: str, program: Program) -> Evidence:
    """Return the evidence for a failed check of the function or class `name`."""
    evidence, fault = failure.evidence, failure.fault
    if fault and fault.kind == "missing":
        return _why_missing(fault.text, evidence, program)
    if failure.is_unwritten:
        return Evidence(evidence.problem, location=evidence.location)
    notes = [
        evidence.note,
        _advice(fault, program) if fault else "",
        _redefinition(name, program.source),
    ]
    if failure.stand_ins:
        names = " and ".join(sorted(failure.stand_ins))
        notes.append(f"A working {names} stood in for yours in this check.")
    return replace(evidence, note="\n".join(filter(None, notes)))


def _why_missing(name: str, evidence: Evidence, program: Program) -> Evidence:
    cells = {cell.label: cell.code for cell in program.source.cells}
    for cause in program.load_faults:
        if not cause.location:
            continue
        label = cause.location.cell
        if cause.kind == "syntax" and (not label or _defines(cells[label], name)):
            whole = "its cell" if label else "the file"
            problem = f"Nothing in {whole} can run until this is fixed: {cause.text}."
            return Evidence(problem, location=cause.location)
        if _defines(cause.location.code, name):
            return Evidence(f"Defining `{name}` failed: {cause.message}.", location=cause.location)
    is_notebook = "" not in cells
    note = "Check its spelling" + (", and that you have run its cell." if is_notebook else ".")
    return Evidence(evidence.problem, note=note)


@lru_cache(maxsize=64)
def _outline(code: str) -> list[Definition]:
    return definitions(code)


def _defines(code: str, name: str) -> bool:
    return any(found.name == name for found in _outline(code))


def _advice(fault: Fault, program: Program) -> str:
    if fault.kind == "timeout":
        return "If you run these lines yourself, be ready to interrupt them."
    if unknown := re.match(r"name '(\w+)' is not defined", fault.text):
        for cause in program.load_faults:
            if cause.location and re.search(rf"\b{unknown[1]}\b", cause.location.code):
                return (
                    f"`{unknown[1]}` comes from {cause.location}, which was left out because "
                    f"{cause.message}. Use only your arguments and the standard library."
                )
    error = f"{fault.type}: {fault.text}"
    return next((advice for sign, advice in ADVICE.items() if re.search(sign, error)), "")


def _redefinition(name: str, source: Source) -> str:
    """An old draft further down wins, which is easy to overlook."""
    places = [
        cell.label or f"line {found.lines.start + 1}"
        for cell in source.cells
        if name and name in cell.code
        for found in _outline(cell.code)
        if found.name == name and not found.is_stub
    ]
    if len(places) < 2:
        return ""
    return f"`{name}` is defined in {places[-2]} and again in {places[-1]}. The last one counts."
