"""A result as Gradescope's results.json. Everything is plain text, so nothing needs escaping."""

from collections.abc import Iterator
from typing import Any

from hangman_kit.base.text import printable, shorten
from hangman_kit.report.losses import (
    NOT_WRITTEN,
    against,
    general_diagnoses,
    is_unwritten,
    losses,
    next_step,
    points,
    rules_of,
    verdict,
)
from hangman_kit.report.text import explain
from hangman_kit.spec.result import PartScore, Result, RuleScore

MAX_OUTPUT = 10_000


def results(result: Result, visibility: str = "visible") -> dict[str, Any]:
    """Return a test for each rule, or one for the whole of a part that is not written."""
    tests = [test for part in result.parts for test in _tests(result, part)]
    return {
        "score": result.score,
        "output": _text("\n\n".join(_overview(result))),
        "output_format": "text",
        "visibility": visibility,
        "stdout_visibility": "hidden",
        "extra_data": {"status": result.status, "guards": list(result.guards)},
        "tests": tests,
    }


def _overview(result: Result) -> Iterator[str]:
    if result.status != "graded":
        yield verdict(result)
        yield "This is not your final score. Hand in again, or ask your instructor to look."
    if result.parts:
        yield f"{result.submission}: {points(result)} automatic points."
    yield against(result)
    yield from (f"Warning: {notice}" for notice in result.warnings)
    yield from (f"{found.message} {found.hint}" for found in general_diagnoses(result))
    yield from (f"Next: {next_step(result, first)}" for first in losses(result)[:1])


def _tests(result: Result, part: PartScore) -> Iterator[dict[str, Any]]:
    if is_unwritten(result, part):
        reason = result.broken(part.id)[0].reason
        yield _test(str(part.number), f"{part.title}: {NOT_WRITTEN}", part, False, reason)
        return
    explained = {
        loss.rule.id: explain(loss) for loss in losses(result) if loss.rule.part == part.id
    }
    for number, rule in enumerate((one for one in rules_of(result) if one.part == part.id), 1):
        name, output = f"{part.title}: {rule.title}", explained.get(rule.id, rule.reason)
        yield _test(f"{part.number}.{number:02}", name, rule, rule.met, output)


def _test(
    number: str, name: str, scored: PartScore | RuleScore, passed: bool, output: str
) -> dict[str, Any]:
    return {
        "number": number,
        "name": name,
        "score": scored.score,
        "max_score": scored.max_score,
        "status": "passed" if passed else "failed",
        "output": _text(output),
    }


def _text(text: str) -> str:
    return shorten(printable(text), MAX_OUTPUT)
