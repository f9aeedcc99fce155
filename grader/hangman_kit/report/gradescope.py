"""A result as Gradescope's results.json. Everything is plain text, so nothing needs escaping."""

from collections.abc import Iterator
from typing import Any

from hangman_kit.base.messages import printable, shorten
from hangman_kit.report import losses as told
from hangman_kit.report.text import by_rule
from hangman_kit.spec.result import PartScore, Result, RuleScore

MAX_OUTPUT = 10_000


def results(result: Result, visibility: str = "visible") -> dict[str, Any]:
    """Return a test for each rule, or one for the whole of a part that is not written."""
    explained = by_rule(result)
    tests = [test for part in result.parts for test in _tests(result, part, explained)]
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
        yield told.verdict(result)
        yield "This is not your final score. Hand in again, or ask your instructor to look."
    if result.parts:
        yield f"{result.submission}: {told.points(result)} automatic points."
    yield told.against(result)
    yield from (f"Warning: {text}" for text in told.warnings_of(result))
    for loss in told.listed(result):
        yield f"[{loss.number}] {told.counted_points(loss.price)}: {loss.headline}"
    yield from (f"Next: {told.next_step(result, first)}" for first in told.losses(result)[:1])


def _tests(result: Result, part: PartScore, explained: dict[str, str]) -> Iterator[dict[str, Any]]:
    if told.is_unwritten(result, part):
        reason = result.broken(part.id)[0].reason
        yield _test(str(part.number), f"{part.title}: {told.NOT_WRITTEN}", part, False, reason)
        return
    for number, rule in enumerate((one for one in told.rules_of(result) if one.part == part.id), 1):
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
