"""A student's own tests: how they fare on their code, and the points of the part `tests`.

A test is valid if two correct solutions pass it. The valid ones earn a share of the part for each
planted bug that they expose.
"""

import re
from dataclasses import dataclass, replace
from textwrap import fill
from typing import Any

from hangman_kit.base.messages import counted
from hangman_kit.base.wordlists import SHIPPED
from hangman_kit.course.compiled import Course
from hangman_kit.grading.explain.errors import needs_newer_python
from hangman_kit.report.text import WIDTH
from hangman_kit.run import Lost, Runner
from hangman_kit.run.executor.own_tests import EXPOSED, FAILED, MACHINE, PASSED, UNRUNNABLE
from hangman_kit.run.program import Program, module_name
from hangman_kit.run.replies import MAX_NAME, Definition, Fault, MachineFault
from hangman_kit.spec.result import Check, Diagnosis, Notice, PartScore, Result, RuleScore
from hangman_kit.spec.settings import Part, Settings, shares
from hangman_kit.spec.source import Cell, Source

TEST_NAME = re.compile(r"(\w*Test\w*\.)?test_\w*")
CUT_TEST_NAME = re.compile(r"(test_|\w*Test)[\w.]*\.\.\.")
MOST_TESTS, MOST_SHOWN = 200, 5
TIME_SHARE = 3  # times a submission's limit, as the tests run once for each version
ONE_SIDED = "one-sided"  # a verdict: only one of the correct solutions passes the test
LACKS = (
    "A test gets no keyboard, and no files but its own and `wordlists/example.txt`. Of pytest it "
    "has `raises`, `approx`, `fail`, `mark.parametrize`, its own fixtures and `tmp_path`."
)
WHOLE_PYTEST = "For more, give pytest the name of your file: `python -m pytest test_mine.py`."
INVALID = {
    FAILED: (
        "A correct solution fails these tests, or they do not finish, so they do not count",
        "Work each out again from the handout.",
    ),
    ONE_SIDED: (
        "One correct solution passes these tests and another fails them, so they do not count",
        "They rely on something that the handout leaves free, such as an order, the kind of a "
        "collection, an error's message or which word is shown. Compare `sorted(...)`.",
    ),
    UNRUNNABLE: ("These tests could not be run, so they do not count", LACKS),
}
MISSED = "Code with a planted bug passes all of your tests that count."
NO_TESTS = "There is no function named `test_...` in your code, or in a `test_*.py` beside it."
OUT_OF_TIME = "The time ran out before all your tests had run, so their score is not final."
TOO_MANY = f"Only your first {MOST_TESTS} tests were run."
TOO_LONG = f"The test at {{}} was not run: its name has more than {MAX_NAME} characters."


class Suite(Program):
    """A submission with its tests. All that is said of them is read before any solution comes."""

    def __init__(self, source: Source, settings: Settings, runner: Runner | None) -> None:
        imports = [f"__import__({module_name(cell.file)!r})" for cell in source.tests]
        cells = (*source.cells, Cell("\n".join([*imports, "pass"])))
        limits = replace(settings.limits, total_seconds=settings.limits.total_seconds * TIME_SHARE)
        source = replace(source, cells=cells)
        super().__init__(source, limits, runner, settings.names, settings.rules)
        self._example = (SHIPPED / "example.txt").read_bytes()
        self._modules = {
            self.source.locate(at, 1).file: module_name(piece.file)
            for at, piece in enumerate(self.source.pieces)
        }

    def find(self) -> tuple[list[Definition], list[Notice]]:
        """Return the tests, and warnings about them. Of two with one name, the last counts."""
        named = (one for one in self.outline if TEST_NAME.fullmatch(one.name))
        tests = list({(one.location.file, one.name): one for one in named}.values())
        notices = [one for one in self.notices if re.search("^Syntax|No module", one.message)]
        cut = [one for one in self.outline if CUT_TEST_NAME.fullmatch(one.name)]
        notices += [Notice(TOO_LONG.format(one.location)) for one in cut[:MOST_SHOWN]]
        return tests[:MOST_TESTS], notices + ([Notice(TOO_MANY)] if tests[MOST_TESTS:] else [])

    def verdicts(
        self, tests: list[Definition], code: str, solution: str, takes_liberties: bool = False
    ) -> list[str]:
        """Run tests on a version, in a worker that has seen no other. Stop once it is exposed."""
        self.restart()
        verdicts: list[str] = []
        for test in tests:
            if self.budget.is_spent or (code != solution and EXPOSED in verdicts):
                break
            verdicts.append(self.verdict(test, [code, solution, takes_liberties])[0])
        return verdicts

    def verdict(self, test: Definition, version: list[Any] | None = None) -> tuple[str, Any]:
        """Run a test. Only without a version, on the student's own code, is its fault of use."""
        if self.budget.is_spent:
            return FAILED, Fault("skipped")
        module, seconds = self._modules[test.location.file], self.budget.limits.check_seconds
        job = [module, test.name, version, self._example]
        try:
            verdict, fault = self.request("own_test", job, seconds, lambda r: (str(r[0]), r[1]))
        except Lost as loss:
            return FAILED, Fault(str(loss))
        except MachineFault:  # a forged reply, whose text could be anything
            return FAILED, Fault("crash")
        if verdict == MACHINE:
            raise MachineFault("a test could not write to the disk")
        return verdict, fault


def scored_elsewhere(part: Part) -> str:
    return (
        f"Part {part.number}, {part.title} ({part.points:g} points), is not scored here. That "
        "takes the solution, so your tests get their points after you hand them in."
    )


def with_tests_part(
    result: Result, part: Part, source: Source, course: Course, runner: Runner | None
) -> Result:
    """Add the part to the result for the others. A student's copy can only say that it cannot."""
    if not course.planted:
        return replace(result, warnings=(Notice(scored_elsewhere(part)), *result.warnings))
    with (suite := Suite(source, course.settings, runner)):
        tests, notices = suite.find()
        judged = _validity(suite, tests, course)
        valid = [test for test in judged if judged[test] == PASSED]
        caught = [
            EXPOSED in suite.verdicts(valid, bug.code, course.solutions[0])
            for bug in course.planted
        ]
    rules = _rules(part, course, caught, has_tests=bool(tests))
    score = round(sum(rule.score for rule in rules), 2)
    parts = [*result.parts, PartScore(part.id, part.number, part.title, score, part.points)]
    checks = [Check(one.id, part.id, one.title, one.met, one.reason, rule=one.id) for one in rules]
    diagnoses = [
        Diagnosis(f"tests-{verdict}", part.id, f"{message}: {_listed(named, source)}.", hint)
        for verdict, (message, hint) in INVALID.items()
        if (named := [test for test in judged if judged[test] == verdict])
    ]
    review = OUT_OF_TIME if suite.budget.is_spent else needs_newer_python(suite.load_faults)
    if review and not all(caught) and result.status == "graded":
        result = replace(result, status="needs_review", message=review)
    return replace(
        result,
        score=round(result.score + score, 2),
        max_score=round(result.max_score + part.points, 2),
        parts=tuple(sorted(parts, key=lambda one: one.number)),
        rules=(*result.rules, *rules),
        checks=(*result.checks, *checks),
        diagnoses=(*result.diagnoses, *diagnoses),
        warnings=tuple(dict.fromkeys((*result.warnings, *notices))),
    )


def _validity(suite: Suite, tests: list[Definition], course: Course) -> dict[Definition, str]:
    """Return PASSED, or a key of INVALID, for each test that there was time for."""
    first, second = course.solutions
    ones = suite.verdicts(tests, first, first)
    others = suite.verdicts(tests, second, second, takes_liberties=True)
    judged = {}
    for test, *verdicts in zip(tests, ones, others, strict=False):
        if PASSED in verdicts:
            judged[test] = PASSED if verdicts == [PASSED, PASSED] else ONE_SIDED
        else:
            judged[test] = UNRUNNABLE if UNRUNNABLE in verdicts else FAILED
    return judged


def _rules(part: Part, course: Course, caught: list[bool], has_tests: bool) -> list[RuleScore]:
    # The shares are rounded with the caught bugs first, so that what is earned adds up exactly.
    ranked = sorted(range(len(caught)), key=lambda at: not caught[at])
    prices, rules = dict(zip(ranked, shares(part.points, [1] * len(caught)), strict=True)), []
    for at, bug in enumerate(course.planted):
        title = f"Catch planted bug {at + 1}, in `{course.settings.names[bug.part]}`"
        rule = RuleScore(f"planted-bug-{at + 1}", part.id, title, prices[at], prices[at])
        if not caught[at]:
            reason, hint = (MISSED, bug.nudge) if has_tests else (NO_TESTS, "")
            rule = replace(rule, score=0, met=False, reason=reason, hint=hint, unwritten=not hint)
        rules.append(rule)
    return rules


def _listed(tests: list[Definition], source: Source) -> str:
    """Name tests, with their files if the name alone could mean several."""
    if len(source.tests) < 2:
        return ", ".join(f"`{test.name}`" for test in tests)
    return ", ".join(f"`{test.name}` in {test.location.file}" for test in tests)


@dataclass(frozen=True)
class OwnRun:
    """How the tests fared on the student's own code. It has no share in any score."""

    failures: dict[str, str | None]  # for each test that ran, what went wrong
    text: str


def run_on_own_code(source: Source, settings: Settings, runner: Runner | None = None) -> OwnRun:
    """Run the tests. Without any, the text is empty."""
    if not source.tests and not any("def test_" in piece.code for piece in source.pieces):
        return OwnRun({}, "")
    try:
        with (suite := Suite(source, settings, runner)):
            tests, notices = suite.find()
            runs = {test: suite.verdict(test) for test in tests}
    except (OSError, RuntimeError) as error:
        return OwnRun({}, f"Your own tests could not be run: {error}.")
    unrun = [test for test, (verdict, _) in runs.items() if verdict == UNRUNNABLE]
    faults = {test: fault for test, (_, fault) in runs.items() if isinstance(fault, Fault)}
    waiting = [test for test, fault in faults.items() if fault.is_unwritten]
    failed = [test for test in faults if test not in waiting]
    told = {test: _failure(test, fault) for test, fault in faults.items()}
    files = {source.locate(-at, 1).file for at, _ in enumerate(source.tests, 1)}
    lines = [f"Warning: {one}" for one in notices if not one.location or one.location.file in files]
    if tests:
        passed = len(tests) - len(faults) - len(unrun)
        lines.insert(0, f"Your own tests: {passed} of {len(tests)} pass on your code.")
    lines += [told[test] for test in failed[:MOST_SHOWN]]
    if failed[MOST_SHOWN:]:
        lines.append(f"These fail too: {_listed(failed[MOST_SHOWN:], source)}.")
    if waiting:
        lines.append(f"Code that is not written yet stops {counted(len(waiting), 'test')}.")
    if unrun:
        lines.append(fill(f"Not run: {_listed(unrun, source)}. {LACKS} {WHOLE_PYTEST}", WIDTH))
    ran = [test for test in tests if test not in unrun]
    return OwnRun({f"{t.location.file}:{t.name}": told.get(t) for t in ran}, "\n".join(lines))


def _failure(test: Definition, fault: Fault) -> str:
    place = fault.location or test.location
    is_assertion = fault.type == "AssertionError"
    cause = (fault.text or "this is not true") if is_assertion else fault.message
    return f"`{test.name}` fails at {place}: {cause}\n    {place.code}"
