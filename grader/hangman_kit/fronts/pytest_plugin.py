"""The pytest front: an item for each rule and each of the student's tests, and the report.

PYTEST_DONT_REWRITE, or pytest would warn that a student's conftest.py imported this first.
"""

import os
import sys
from pathlib import Path

import pytest

from hangman_kit.base.locations import KIT
from hangman_kit.base.messages import KitError, UnreadableSubmission
from hangman_kit.course.loading import load_course
from hangman_kit.grading.grader import grade, needs_review
from hangman_kit.grading.own_tests import OwnRun, run_on_own_code
from hangman_kit.report import github
from hangman_kit.report.text import by_rule, inert, render
from hangman_kit.spec.result import Result
from hangman_kit.submission.reading import read_student_copy, read_submission

RESULT = pytest.StashKey[Result]()
REPORT = pytest.StashKey[str]()
ERROR = pytest.StashKey[str]()
STUDENT_FOLDER = pytest.StashKey[Path]()


class StudentFolder:
    """Runs the rules from a student's conftest.py, wherever pytest was started."""

    def __init__(self, conftest: str) -> None:
        self._conftest = Path(conftest).resolve()

    def pytest_configure(self, config: pytest.Config) -> None:
        folder = config.stash[STUDENT_FOLDER] = self._conftest.parent
        named = [Path(name).resolve() for name in config.option.file_or_dir]
        is_work = [path.with_suffix("") for path in named] == [folder / "evil_hangman"]
        if is_work and not config.getoption("doctestmodules", False):  # pytest would find no test
            config.option.submission = named[0]
            config.args[:] = [str(self._conftest)]
        elif not named and Path.cwd().is_relative_to(folder):
            config.args[:] = [str(self._conftest)]

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> object:
        if file_path.resolve() == self._conftest and not parent.session.isinitpath(file_path):
            return pytest.Module.from_parent(parent, path=file_path)
        return None


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("hangman", "grading Evil Hangman")
    group.addoption("--submission", type=Path, metavar="PATH", help="the work to grade")
    group.addoption("--course", type=Path, metavar="DIR", help="the course to grade it by")
    group.addoption("--rule", metavar="N", help="the broken rule to show in full, by number or id")


def test_case(hangman_failure: str | None) -> None:
    """A test file that imports this gets one item for each rule."""
    if hangman_failure is not None:
        pytest.fail(hangman_failure, pytrace=False)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    """Grade once, and give `test_case` each rule's explanation, or None if it is met."""
    if "hangman_failure" not in metafunc.fixturenames:
        return
    config = metafunc.config
    try:
        result, own = _grade(config, metafunc.definition.path.parent)
        report = render(result, config.getoption("rule", None), _command(config))
        config.stash[RESULT] = result
        config.stash[REPORT] = f"{report}\n\n{inert(own.text)}".rstrip()
    except KitError as error:
        config.stash[ERROR] = inert(str(error))
        metafunc.parametrize("hangman_failure", [])
        return
    failures: dict[str, str | None] = dict.fromkeys(rule.id for rule in result.rules)
    failures |= by_rule(result)
    failures |= {name: told and inert(told) for name, told in own.failures.items()}
    if result.status != "graded":
        failures[result.status] = inert(result.message)
    metafunc.parametrize("hangman_failure", failures.values(), ids=list(failures))


def pytest_itemcollected(item: pytest.Item) -> None:
    """Let `-k` find a rule by the id of any of its cases too."""
    if RESULT in item.config.stash:
        checks = item.config.stash[RESULT].checks
        item.extra_keyword_matches |= {one.id for one in checks if f"[{one.rule}]" in item.name}


def pytest_collection_finish(session: pytest.Session) -> None:
    """Stop here, as an error during collection would be shown as a traceback or not at all."""
    if ERROR in session.config.stash:
        pytest.exit(session.config.stash[ERROR], returncode=2)


def pytest_report_teststatus(
    report: pytest.TestReport, config: pytest.Config
) -> tuple[str, str, str] | None:
    """Leave the rules to the report, unless pytest's own account of them is asked for."""
    is_rule = REPORT in config.stash and "::test_case[" in report.nodeid
    is_asked_for = config.option.verbose > 0 or config.option.tbstyle not in ("auto", "no")
    if is_rule and report.when == "call" and not is_asked_for:
        return ("" if report.passed else "broken"), "", ""
    return None


def pytest_terminal_summary(
    terminalreporter: "pytest.TerminalReporter", config: pytest.Config
) -> None:
    if REPORT not in config.stash or config.option.collectonly:
        return
    report = config.stash[REPORT]
    if os.environ.get("GITHUB_ACTIONS"):
        report = f"{github.publish(config.stash[RESULT])}\n{report}"
    # pytest would escape the whole text, line breaks too, for one character that a pipe lacks.
    encoding = sys.stdout.encoding or "ascii"
    terminalreporter.section("Evil Hangman")
    terminalreporter.line(report.encode(encoding, "backslashreplace").decode(encoding))


def _command(config: pytest.Config) -> str:
    """Return what to type to see a rule. Only in a student's folder does pytest know `--rule`."""
    if STUDENT_FOLDER not in config.stash:
        return "add --rule"
    folder = config.stash[STUDENT_FOLDER]
    where = "" if Path.cwd().is_relative_to(folder) else f'in the folder "{folder.name}", '
    work = config.getoption("submission", None)
    named = f"{work.name} " if work and work.parent == folder else ""
    return f"{where}python -m pytest {named}--rule"


def _grade(config: pytest.Config, folder: Path) -> tuple[Result, OwnRun]:
    """Grade the work. In a student's folder, also run their own tests on it."""
    shipped = KIT.root if STUDENT_FOLDER in config.stash else None
    course = load_course(config.getoption("course", None) or shipped)
    submission = config.getoption("submission", None)
    if not submission and KIT.solution.exists():
        raise KitError("Say what to grade: pytest grader --submission PATH")
    read, path = (read_submission, submission) if submission else (read_student_copy, folder)
    try:
        source = read(path, course.settings.interface)
    except UnreadableSubmission as problem:
        return needs_review(path.name, str(problem), course), OwnRun({}, "")
    own = run_on_own_code(source, course.settings) if shipped else OwnRun({}, "")
    return grade(source, course), own
