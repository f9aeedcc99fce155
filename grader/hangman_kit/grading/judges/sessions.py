"""Judging a call or a session that is written out: what it returns, raises, prints and changes."""

import ast
import math
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import Any, NamedTuple

from hangman_kit.base.messages import printable, shorten
from hangman_kit.grading.judges.trial import Code, Failure, Trial, failure_by
from hangman_kit.run.executor.executor import changeable_arguments
from hangman_kit.run.program import Job
from hangman_kit.run.replies import Fault, Outcome, show
from hangman_kit.spec.cases import Call
from hangman_kit.spec.result import Evidence

ROUNDING = 1e-9  # of a float's size, or outright near zero
MOST_LINES = 8  # shown of what is printed, up to the first that is wrong


class Effects(NamedTuple):
    """What one statement did."""

    value: Any  # or a Fault
    raised: list[str]  # the error's class, and those that it inherits from
    printed: list[str]
    changed: dict[str, Any]


def effects_of(outcome: Outcome, number: int) -> Effects:
    value = outcome.reading(f"{number}.value")
    match outcome.reading(f"{number}.effects"):
        case [list(raised), str(text), dict(changed)]:
            lines = text.removesuffix("\n").split("\n") if text else []
            is_an_error = isinstance(value, Fault) and not value.is_unwritten
            return Effects(
                value, raised if is_an_error else [], list(map(str.rstrip, lines)), changed
            )
    return Effects(value, [], [], {})


def is_same(expected: Any, actual: Any) -> bool:
    """Compare as `==` does, but let floats differ by rounding error, however deep they lie."""
    if expected == actual:
        return True
    match expected, actual:
        case (float(), float() | int()) | (int(), float()) if abs(actual) + 1 < 2**1000:
            return math.isclose(expected, actual, rel_tol=ROUNDING, abs_tol=ROUNDING / 1000)
        case (list(), list()) | (tuple(), tuple()) if len(expected) == len(actual):
            return all(map(is_same, expected, actual))
        case dict(), dict() if expected.keys() == actual.keys():
            return all(is_same(expected[key], actual[key]) for key in expected)
        case set(), frozenset() if len(expected) == len(actual):
            return all(any(is_same(one, other) for other in actual) for one in expected - actual)
    return False


class SessionTrial(Trial):
    """Runs the statements in turn, up to the first that does otherwise than in the solution."""

    def jobs(self) -> list[Job]:
        statements = [call.code for call in self.case.calls]
        return [self.job("session", [statements, list(self.settings.names.values())], seed=0)]

    def failures(self, outcomes: list[Outcome]) -> Iterator[Failure]:
        for number in range(len(self.case.calls)):
            if failure := self._failure(number, effects_of(outcomes[0], number)):
                yield replace(failure, reading=f"{number}.{failure.reading}", progress=number)
                return

    def _failure(self, number: int, seen: Effects) -> Failure | None:
        call, value = self.case.calls[number], seen.value
        answers = call.one_of or (call.expect or "None",)
        expected = f"it raises {call.raises}" if call.raises else " or ".join(answers)
        what, step = self._name_of(number), f"{number} " if number else ""
        evidence = Evidence("", self._given(number), expected, snippet=self._snippet(number))

        def wrong(problem: str, symptom: str, reading: str = "value", **shown: str) -> Failure:
            told = replace(evidence, problem=f"{what} {problem}.", **shown)  # type: ignore[arg-type]
            return Failure(Code.WRONG, told, step + symptom, reading=reading)

        if isinstance(value, Fault) and call.raises not in seen.raised:
            shown = expected if call.raises or call.expect else ""
            return failure_by(value, what, replace(evidence, expected=shown), step)
        if call.raises and not isinstance(value, Fault):
            return wrong("raised no error", "no error", actual=f"it returned {show(value)}")
        pairs = enumerate(zip_longest(call.prints, seen.printed)) if call.prints else ()
        for line in (line for line, (ours, theirs) in pairs if ours != theirs):
            ours, theirs = _lines(list(call.prints), line), _lines(seen.printed, line)
            problem = _misprint(line, len(call.prints), len(seen.printed))
            return wrong(problem, f"prints {theirs}", f"line.{line}", expected=ours, actual=theirs)
        for name, after in call.changes.items():
            is_changed = name in seen.changed
            if not is_changed or not is_same(ast.literal_eval(after), seen.changed[name]):
                now = f"becomes {show(seen.changed[name])}" if is_changed else "stays as it was"
                problem = "changed {} wrongly" if is_changed else "did not change {} in place"
                texts = {"expected": f"{name} becomes {after}", "actual": f"{name} {now}"}
                return wrong(
                    problem.format(name), now, snippet=self._snippet(number, name), **texts
                )
        if call.raises or any(is_same(ast.literal_eval(one), value) for one in answers):
            return None
        return wrong("gave the wrong answer", show(value), actual=show(value))

    def _name_of(self, number: int) -> str:
        code = self.case.calls[number].code
        is_one_call = len(self.case.calls) == code.count("(") == 1
        return self.name if is_one_call else f"`{shorten(' '.join(code.split()), 60)}`"

    def _given(self, number: int) -> tuple[tuple[str, str], ...]:
        *before, last = (call.code for call in self.case.calls[: number + 1])
        return (("after", "\n".join(before)), ("then", last)) if before else (("call", last),)

    def _snippet(self, number: int, argument: str = "") -> str:
        """Return lines to paste, which show what a statement gives, or makes of an argument."""
        *before, last = self.case.calls[: number + 1]
        lines, tree = list(map(_survived, before)), ast.parse(last.code)
        if isinstance(node := changeable_arguments(tree).get(argument), ast.Name):
            lines += [_survived(last), f"print({argument})"]
        elif node:
            literal = ast.get_source_segment(last.code, node) or ""
            named = replace(last, code=last.code.replace(literal, "given", 1))
            lines += [f"given = {literal}", _survived(named), "print(given)"]
        elif isinstance(tree.body[-1], ast.Expr) and (last.expect or not last.prints):
            lines.append(f"print({ast.unparse(tree.body[-1])})")
        else:
            lines.append(last.code)
        return "\n".join(lines)


def _survived(call: Call) -> str:
    """Return a statement so that the lines after it run, even if it is meant to raise."""
    guarded = f"try:\n{textwrap.indent(call.code, '    ')}\nexcept {call.raises}:\n    pass"
    return guarded if call.raises else call.code


def _misprint(line: int, expected: int, actual: int) -> str:
    if not actual:
        return "printed nothing"
    if line < min(expected, actual):
        return f"printed line {line + 1} wrongly"
    return f"printed too {'few' if actual < expected else 'many'} lines"


def _lines(lines: list[str], wrong: int) -> str:
    """Quote the lines, so that spaces and empty ones can be seen."""
    start = max(0, wrong + 1 - MOST_LINES)
    shown = [f'"{shorten(printable(line), 80)}"' for line in lines[start : start + MOST_LINES]]
    return "\n".join(shown) or "no output"
