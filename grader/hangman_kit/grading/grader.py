"""Grading one submission. Every front calls `grade`, so no two can disagree."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from hangman_kit.base.messages import KitError, UnreadableSubmission, printable, shorten
from hangman_kit.course.compiled import Course
from hangman_kit.grading.examiner import Examiner
from hangman_kit.grading.explain.causes import explain
from hangman_kit.grading.judges.trial import Dialect, Setup
from hangman_kit.grading.results import assemble
from hangman_kit.grading.scoring import Scoring
from hangman_kit.report.losses import losses
from hangman_kit.report.text import describe
from hangman_kit.run import Runner
from hangman_kit.run.program import Program
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Check, Result
from hangman_kit.spec.settings import Part, Settings
from hangman_kit.spec.source import ONLY_TESTS, Source
from hangman_kit.submission.reading import read_submission


def grade_path(path: Path, course: Course, runner: Runner | None = None) -> Result:
    """Grade a `.py`, an `.ipynb`, or a folder or zip that holds one."""
    try:
        source = read_submission(Path(path), course.settings.interface)
    except UnreadableSubmission as problem:
        return needs_review(Path(path).name, str(problem), course)
    return grade(source, course, runner=runner)


def needs_review(name: str, reason: str, course: Course) -> Result:
    """Return the result for a submission that a person must look at."""
    return Result(
        name, "needs_review", 0, course.settings.max_score, reason, release=course.release
    )


def grade(
    source: Source,
    course: Course,
    only: Collection[str] | None = None,
    runner: Runner | None = None,
    progress: Callable[[Part], None] | None = None,
) -> Result:
    """Grade the code, by default in a confined process.

    `only` limits the result to the parts with these ids, and `progress` hears of each part
    before it is checked. A fault of the kit or of the machine gives a `grader_error`.
    """
    settings = course.settings
    wanted = _parts_named(only, settings)
    tests = settings.tests_part
    if tests and source.review == ONLY_TESTS:
        source = replace(source, review="")
    try:
        of_code = [part for part in wanted if part != tests]
        result = _grade_code(replace(source, tests=()), course, of_code, runner, progress)
        if tests and tests in wanted:
            from hangman_kit.grading.own_tests import with_tests_part  # few courses need it

            result = with_tests_part(result, tests, source, course, runner)
        broken = [rule for loss in losses(result) for rule in loss.rules]  # in the order to fix
        return replace(result, rules=(*broken, *(rule for rule in result.rules if rule.met)))
    except Exception as error:
        if os.environ.get("HANGMAN_DEBUG"):
            raise
        cause = error if isinstance(error, OSError | RuntimeError) else repr(error)
        message = f"The grader could not check the code: {printable(shorten(str(cause), 300))}"
        return Result(
            source.name, "grader_error", 0, settings.max_score, message, release=course.release
        )


def _grade_code(
    source: Source,
    course: Course,
    wanted: list[Part],
    runner: Runner | None,
    progress: Callable[[Part], None] | None,
) -> Result:
    settings = course.settings
    needed = {name for part in wanted for name in (part.id, *part.builds_on)}
    with Program(source, settings.limits, runner, settings.names, settings.rules) as program:
        scoring = Scoring(program, course)
        for part in settings.parts:
            if part.id in needed:
                if progress:
                    progress(part)
                scoring.check_public(part)
        remarks = [*program.notices, *scoring.examiner.remarks.values()]
        causes = explain(scoring)  # which runs edited code, whose remarks do not count
        # Hidden cases run last, so nothing that the code learns from them can reach the result.
        for part in wanted:
            scoring.check_hidden(part)
        return assemble(scoring, wanted, causes, remarks)


def _parts_named(only: Collection[str] | None, settings: Settings) -> list[Part]:
    ids = [part.id for part in settings.parts]
    names = ids if only is None else [only] if isinstance(only, str) else only
    if unknown := [name for name in names if name not in ids]:
        raise KitError(f"There is no part {unknown[0]!r}. The parts are {', '.join(ids)}.")
    return [part for part in settings.parts if part.id in names]


def replay(cases: Iterable[Case], source: Source, settings: Settings) -> Iterator[Check]:
    """Play transcripts just as they are written, with nothing lent and no score."""
    as_written = Setup(dialect=Dialect(follows=False), alone=True)
    for case in cases:
        with Program(source, settings.limits, None, settings.names, settings.rules) as program:
            examiner = Examiner(program, settings)
            whole = replace(case, extra=True)  # so that every key counts, whatever its rule
            attempt = examiner.run(whole, as_written)
        evidence = attempt.failure.evidence if attempt.failures else None
        message = describe(evidence) if evidence else ""
        yield Check(case.id, case.part, case.title, not evidence, message, evidence=evidence)
