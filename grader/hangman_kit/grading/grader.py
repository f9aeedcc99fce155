"""Grading one submission. Every front calls `grade`, so no two can disagree."""

import os
from collections.abc import Callable, Collection
from pathlib import Path

from hangman_kit.base.errors import UnreadableSubmission
from hangman_kit.base.text import printable, shorten
from hangman_kit.course.compiled import Course
from hangman_kit.grading.examination import Examination
from hangman_kit.grading.feedback.explaining import explain
from hangman_kit.grading.results import assemble
from hangman_kit.run.program import Program
from hangman_kit.run.runner import Runner
from hangman_kit.spec.result import Result
from hangman_kit.spec.settings import Part
from hangman_kit.spec.source import Source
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
    before it is checked. Whatever goes wrong in the kit itself gives a `grader_error`.
    """
    settings = course.settings
    wanted = [part for part in settings.parts if only is None or part.id in only]
    needed = {name for part in wanted for name in (part.id, *part.builds_on)}
    try:
        with Program(source, settings.limits, runner, settings.names, settings.rules) as program:
            examination = Examination(program, course)
            for part in settings.parts:
                if part.id in needed:
                    if progress:
                        progress(part)
                    examination.check_public(part)
            explanations = explain(examination)
            remarks = [*program.notices, *examination.examiner.remarks.values()]
            # Hidden cases run last, so nothing that the code learns from them can reach the result.
            for part in wanted:
                examination.check_hidden(part)
            return assemble(examination, wanted, explanations, remarks)
    except Exception as error:
        if os.environ.get("HANGMAN_DEBUG"):
            raise
        cause = error if isinstance(error, OSError | RuntimeError) else repr(error)
        message = f"The grader could not check the code: {printable(shorten(str(cause), 300))}"
        return Result(
            source.name, "grader_error", 0, settings.max_score, message, release=course.release
        )
