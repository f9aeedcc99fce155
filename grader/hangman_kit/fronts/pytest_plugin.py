"""The pytest front: one item for each check of the result, and the score table at the end."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from hangman_kit.base.errors import KitError
from hangman_kit.base.locations import KIT

if TYPE_CHECKING:
    from _pytest.terminal import TerminalReporter

    from hangman_kit.spec.result import Result

RESULT = pytest.StashKey["Result"]()
ERROR = pytest.StashKey[str]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("hangman", "grading Evil Hangman")
    group.addoption("--submission", type=Path, metavar="PATH", help="the work to grade")
    group.addoption("--course", type=Path, metavar="DIR", help="the course to grade it by")


def test_case(hangman_failure: str | None) -> None:
    """A test file that imports this gets one item for each check."""
    if hangman_failure is not None:
        pytest.fail(hangman_failure, pytrace=False)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    """Grade once, and give `test_case` each check's message, or None."""
    if "hangman_failure" not in metafunc.fixturenames:
        return
    from hangman_kit.report.text import inert

    try:
        result = metafunc.config.stash[RESULT] = _grade(metafunc.config)
    except KitError as error:
        metafunc.config.stash[ERROR] = inert(str(error))
        metafunc.parametrize("hangman_failure", [])
        return
    failures = {check.id: None if check.passed else check.message for check in result.checks}
    if result.status != "graded":
        failures[result.status] = inert(result.message)
    metafunc.parametrize("hangman_failure", failures.values(), ids=list(failures))


def pytest_collection_finish(session: pytest.Session) -> None:
    """Stop here, as an error during collection would be shown as a traceback or not at all."""
    if ERROR in session.config.stash:
        pytest.exit(session.config.stash[ERROR], returncode=2)


def pytest_terminal_summary(terminalreporter: "TerminalReporter", config: pytest.Config) -> None:
    if RESULT not in config.stash or config.option.collectonly:
        return
    from hangman_kit.report.text import render

    result = config.stash[RESULT]
    terminalreporter.section("Evil Hangman")
    terminalreporter.line(render(result, examples=config.option.tbstyle == "no"))
    if os.environ.get("GITHUB_ACTIONS"):
        from hangman_kit.report import github

        terminalreporter.line(github.publish(result))


def _grade(config: pytest.Config) -> "Result":
    # Imported late, as the kit's own tests load this plugin too.
    from hangman_kit.base.errors import UnreadableSubmission
    from hangman_kit.course.loading import load_course
    from hangman_kit.grading.grader import grade, grade_path, needs_review
    from hangman_kit.submission.reading import read_student_copy

    course = load_course(config.getoption("course"))
    if submission := config.getoption("submission"):
        return grade_path(submission, course)
    if KIT.solution.exists():
        raise KitError("Say what to grade: pytest grader --submission PATH")
    try:
        return grade(read_student_copy(KIT.root), course)
    except UnreadableSubmission as problem:
        return needs_review(KIT.root.name, str(problem), course)
