"""A result as Gradescope's results.json. Everything is plain text, so nothing needs escaping."""

from typing import Any

from hangman_kit.base.text import counted, printable, shorten
from hangman_kit.spec.result import Check, PartScore, Result

MAX_OUTPUT = 10_000
FAILURES_SHOWN = 3


def results(result: Result, hidden_visibility: str = "after_published") -> dict[str, Any]:
    """Return one test with points for each part, and one without for its hidden cases."""
    parts = result.parts if result.status == "graded" else ()
    hidden = [
        _hidden_test(part, check, hidden_visibility)
        for part in parts
        for check in result.checks
        if check.hidden and check.part == part.id
    ]
    return {
        "score": result.score,
        "output": _text(_overview(result)),
        "output_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "extra_data": {"status": result.status, "guards": list(result.guards)},
        "tests": [_part_test(result, part) for part in parts] + hidden,
    }


def _overview(result: Result) -> list[str]:
    if result.status != "graded":
        advice = "This is not your score. Hand in again, or ask your instructor to look."
        return [f"Not graded: {result.message}", advice]
    headline = f"{result.submission}: {result.score:g} of {result.max_score:g} automatic points."
    return [headline, *(f"Warning: {notice}" for notice in result.warnings)]


def _part_test(result: Result, part: PartScore) -> dict[str, Any]:
    failures = [check for check in result.failures(part.id) if not check.hidden]
    notes = [f"{one.message} {one.hint}".strip() for one in result.diagnoses if one.part == part.id]
    notes += [f"{check.title}\n{check.message}" for check in failures[:FAILURES_SHOWN]]
    if len(failures) > FAILURES_SHOWN:
        notes.append(f"And {counted(len(failures) - FAILURES_SHOWN, 'more failed check')}.")
    return {
        "number": str(part.number),
        "name": part.title,
        "score": part.score,
        "max_score": part.max_score,
        "status": "failed" if result.failures(part.id) else "passed",
        "output": _text(notes or ["Every public check passed."]),
        "visibility": "visible",
    }


def _hidden_test(part: PartScore, check: Check, visibility: str) -> dict[str, Any]:
    return {
        "number": f"{part.number}.1",
        "name": f"{part.title}: hidden cases",
        "score": 0,  # their points are in the part's
        "max_score": 0,
        "status": "passed" if check.passed else "failed",
        "output": _text([check.message]),
        "visibility": visibility,
    }


def _text(paragraphs: list[str]) -> str:
    return shorten(printable("\n\n".join(paragraphs)), MAX_OUTPUT)
