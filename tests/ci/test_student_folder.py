"""The student's folder, with nothing installed but pytest."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from edits import SOLUTION, STARTER, TIE_BUG, edited
from hangman_kit import grade_path
from notebook_files import write_files

PART_ONE = SOLUTION[: SOLUTION.index("def word_pattern")] + STARTER[STARTER.index("def word_p") :]


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.getbasetemp() / "cache"


@pytest.fixture
def folder(released, tmp_path):
    return shutil.copytree(released / "student", tmp_path / "my work")


@pytest.fixture
def python(cache):
    def run(cwd, *arguments, executable=sys.executable, **variables):
        quiet = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "XDG_CACHE_HOME": cache}
        command, environment = [executable, *arguments], quiet | variables
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True)
        return done.returncode, (done.stdout + done.stderr).decode("cp1252").rstrip().split("\n")

    return run


def test_it_shows_few_files_and_the_work_is_found_among_them(folder, course):
    assert len([path for path in folder.iterdir() if not path.name.startswith(".")]) <= 11
    write_files(folder, {"evil_hangman.py": SOLUTION})
    result = grade_path(folder, course)
    assert (result.submission, result.score, result.warnings) == ("evil_hangman.py", 100, ())


def test_with_one_part_done_the_report_is_short_and_ends_with_the_next_step(folder, python):
    status, lines = python(write_files(folder, {"evil_hangman.py": PART_ONE}), "-m", "pytest")
    assert status == 1 and len(lines) < 20
    assert lines[-1].startswith("Next: Write part 2,")


@pytest.mark.parametrize("start", ["..", "wordlists"])
def test_pytest_works_from_a_folder_above_or_below(start, folder, python, course):
    write_files(folder, {"evil_hangman.py": TIE_BUG})
    status, lines = python((folder / start).resolve(), "-m", "pytest")
    assert status == 1
    assert f"Score {grade_path(folder, course).score:g} / 100" in " ".join(" ".join(lines).split())


def test_another_rule_is_shown_whole_through_a_narrow_pipe(folder, python):
    code = edited("return list(dict.fromkeys(words))", "raise OSError('Привет')", TIE_BUG)
    write_files(folder, {"evil_hangman.py": f"# coding: cp1251\n{code}".encode("cp1251")})
    _, lines = python(folder, "-m", "pytest", PYTHONIOENCODING="cp1252")
    assert len(lines) > 10 and any(r"\u041f\u0440" in line for line in lines)
    number = next(line for line in lines if "] On a tie" in line).split("[")[1].split("]")[0]
    _, lines = python(folder, "-m", "pytest", "--rule", number)
    assert any("<- you kept" in line for line in lines)


def test_the_checker_needs_no_library_and_keeps_the_released_import(folder, python):
    script = (
        "from hangman_kit.checking.fronts.notebook import check\n"
        "from hangman_kit import load_course\n"
        "from hangman_kit.base.files import decode\n"
        "print(load_course().has_hidden, decode(b'caf\\xe9') == 'caf\\xe9')"
    )
    unwritable = str(folder / "README.md")
    assert python(folder, "-S", "-c", script, XDG_CACHE_HOME=unwritable, TMPDIR=folder.parent) == (
        0,
        ["False True"],
    )


def test_a_lost_archive_gets_a_sentence(folder, python):
    (folder / "hangman_checker.zip").write_bytes(b"")
    status, [line] = python(folder, "-m", "pytest")
    assert status and "hangman_checker.zip is missing or damaged" in line


def test_an_old_python_gets_a_sentence(folder, python):
    found = [*Path.home().glob(".pyenv/versions/3.[89].*/bin/python"), shutil.which("python3.9")]
    if not found[0]:
        pytest.skip("there is no Python 3.9 to try")
    status, [line] = python(folder, "conftest.py", executable=found[0])
    assert status and "needs Python 3.10 or newer" in line
