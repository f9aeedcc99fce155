"""The student's own tests: their points, what comes back from them, and where they are found."""

import csv
import json
import os
import random
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from courses import add_settings, change, hangman, with_few_mistakes
from edits import SOLUTION, STARTER, TIE_BUG, run_module
from hangman_kit import (
    Cell,
    InPlaceRunner,
    KitError,
    Source,
    grade,
    grade_path,
    load_course,
    read_submission,
    record,
    release,
    render,
)
from hangman_kit.authoring.release.proofs import find_leak
from hangman_kit.base.locations import CourseFiles
from hangman_kit.grading.own_tests import run_on_own_code
from hangman_kit.report.html import fragment
from notebook_files import notebook, write_files, zipped

HEAD = """
import pytest
import evil_hangman
from evil_hangman import EvilHangman, choose_family, load_words, word_pattern

WORDS = load_words("wordlists/example.txt")

def play(words, letters):
    game = EvilHangman(words, len(words[0]))
    for letter in letters:
        game.guess(letter)
    return game

@pytest.fixture
def ox():
    return play(["ox"], "o")
"""
# One for each planted bug, in their order.
STRONG = [
    "def test_accents(tmp_path):\n"
    "    (tmp_path / 'w').write_text('café\\nox', encoding='utf-8')\n"
    "    assert load_words(str(tmp_path / 'w')) == ['ox']",
    "def test_twice():\n    assert word_pattern('else', {'e'}) == 'e--e'",
    "def test_places():\n    assert len(evil_hangman.word_families(['ox', 'to'], {'o'})) == 2",
    "def test_size():\n    assert choose_family({'--': ['at'], 'o-': ['ox', 'on']}, 'o') == 'o-'",
    "def test_miss():\n    assert choose_family({'o-': ['ox'], '--': ['at']}, 'o') == '--'",
    "def test_fewer():\n    assert choose_family({'--e': ['the'], 'ee-': ['eel']}, 'e') == '--e'",
    "class TestTies:\n    def test_early(self):\n"
    "        assert choose_family({'o-': ['ox'], '-o': ['to']}, 'o') == 'o-'",
    "def test_lives():\n    assert play(WORDS, 'eoz').lives == 4",
    "@pytest.mark.parametrize('typed', ['7', 'ab'])\ndef test_bad(typed, ox):\n"
    "    with pytest.raises(ValueError):\n        ox.guess(typed)",
    "def test_repeat(ox):\n    with pytest.raises(ValueError):\n        ox.guess('o')",
    "def test_over():\n    pytest.raises(ValueError, play(['a'], 'a').guess, 'b')",
    "def test_not_won():\n    assert EvilHangman(['ox'], 2).status() == 'playing'",
]
USELESS = {
    "test_wrong": "assert word_pattern('ox', set()) == 'ox'",
    "test_false": "assert False",
    "test_endless": "while True: word_pattern('ox', set())",
    "test_blocks": "__import__('threading').Event().wait()",
    "test_setting": "play(['ox'], '').lives = 1",
    "test_exits": "__import__('os')._exit(0)",
    "test_spoils": "WORDS.clear(); evil_hangman.word_families = None; 1 / 0",
}
TOO_EXACT = {
    "test_file_order": "assert WORDS[0] == 'ally'",
    "test_key_order": "assert next(iter(word_families(WORDS, {'e'}))) == '----'",
    "test_list": "assert word_families(['ox'], {'o'}) == {'o-': ['ox']}",
    "test_set": "assert play(['ox'], 'o').guessed == {'o'}",
    "test_candidates": "assert play(['ox', 'ax'], '').candidates[0] == 'ox'",
    "test_word": "assert play(['at', 'it'], 'bcdefg').final_word() == 'at'",
    "test_message": "with pytest.raises(ValueError, match='letter'): play(['ox'], '7')",
}


def functions(bodies):
    return [f"def {name}():\n    {body}" for name, body in bodies.items()]


def suite(*tests):
    return "\n\n".join([HEAD, *tests]) + "\n"


def source_of(tests, code=""):
    return Source("evil_hangman.py", (Cell(code),), tests=(Cell(tests, file="test_mine.py"),))


def scored(tests, course, code=""):
    return grade(source_of(tests, code), course, ["tests"])


def caught(result):
    return {rule.id for rule in result.rules if rule.met and rule.part == "tests"}


def named(result):
    return {one.id: re.findall(r"`(test_\w+)`", one.message) for one in result.diagnoses}


@pytest.fixture(scope="module")
def course(advanced):
    return load_course(advanced.root)


@pytest.fixture(scope="module")
def out(advanced, tmp_path_factory):
    release(advanced.root, folder := tmp_path_factory.mktemp("out"))
    return folder


def test_a_strong_suite_gets_full_marks_whatever_the_students_own_code_does(course):
    trials = "while True: pass\nfor _ in range(19_000): word_families(['ox'] * 50, {'o'})\n"
    for code in ("", STARTER, f"{TIE_BUG}\n{trials}"):
        result = scored(suite(*STRONG), course, code)
        assert (result.score, result.max_score, result.full_marks) == (20, 20, True)
        assert not result.diagnoses


def test_each_test_adds_what_it_catches_alone(course):
    alone = [caught(scored(suite(test), course)) for test in STRONG]
    assert all(f"planted-bug-{n}" in own for n, own in enumerate(alone, 1))
    chosen = random.Random(1).sample(range(len(STRONG)), 5)
    together = scored(suite(*(STRONG[n] for n in chosen)), course)
    assert caught(together) == set().union(*(alone[n] for n in chosen))
    assert together.score == pytest.approx(sum(rule.score for rule in together.rules))
    nudges = {f"planted-bug-{n}": bug.nudge for n, bug in enumerate(course.planted, 1)}
    assert all(rule.hint == nudges[rule.id] for rule in together.broken())


def test_caught_bugs_earn_their_exact_share_and_a_miss_has_its_hint_once(course):
    for chosen in (STRONG[:2], STRONG[:1] + STRONG[2:3], STRONG[1:]):
        result = scored(suite(*chosen), course)
        assert result.score == round(20 * len(caught(result)) / 12, 2)
    [miss] = result.broken()
    assert miss.reason.startswith("Code with a planted bug passes")
    for report in (render(result), fragment(result)):
        assert " ".join(report.split()).count("Try a file with a word") == 1


def test_at_a_checkpoint_code_without_tests_is_not_taken_for_the_starter(advanced, tmp_path):
    work, out = write_files(tmp_path / "in", {"ann.py": SOLUTION}), tmp_path / "out"
    hangman("grade-class", work, "--course", advanced.root, "--out", out, "--parts", "tests")
    assert "No check passed. There is no function named" in (out / "grades.csv").read_text()


def test_invalid_tests_are_named_earn_nothing_and_spoil_nothing(course):
    others = ["def test_empty():\n    pass", "def test_needs(capsys):\n    pass"]
    junk = [*functions(USELESS | TOO_EXACT), *others]
    assert scored(suite(*functions(TOO_EXACT), *others), course).score == 0
    result = scored(suite(*junk, "def test_slip(:\n  ) = [", *STRONG), course)
    assert (result.status, result.score) == ("graded", 20)
    assert named(result) == {
        "tests-failed": [*USELESS, "test_slip"],
        "tests-one-sided": list(TOO_EXACT),
        "tests-unrunnable": ["test_needs"],
    }
    assert "Syntax error" in str(result.warnings[0])


@pytest.mark.parametrize(
    ("version", "above", "line"),
    [
        ((3, 12), "", "type Board = str"),
        ((3, 12), "type Board = str", "Board"),
        ((3, 12), "def same[T](value: T) -> T:\n    return value", "same(1)"),
        ((3, 12), "from itertools import batched", "batched"),
        ((3, 14), "", 'print(t"{WORDS}")'),
    ],
)
def test_tests_for_a_newer_python_never_lose_points_in_silence(version, above, line, course):
    newer = f"{above}\n{STRONG[1]}\n    {line}"
    result = scored(suite(newer), course)
    if sys.version_info >= version:
        assert result.status == "graded" and "planted-bug-2" in caught(result)
    else:
        assert result.status == "needs_review"
        assert re.match(
            r"test_mine.py, line \d+ needs Python {}.{},".format(*version), result.message
        )


@pytest.mark.parametrize(
    "test",
    [
        "@pytest.mark.parametrize('w, p', [pytest.param('else', 'e--e', id='two')])\n"
        "def test_it(w, p):\n    assert word_pattern(w, {'e'}) == p",
        "@pytest.mark.parametrize('w', ['else'])\nclass TestIt:\n"
        "    def test_it(self, w):\n        assert word_pattern(w, {'e'}) == 'e--e'",
        "@pytest.fixture(params=['ox', 'else'])\ndef w(request):\n    return request.param\n"
        "def test_it(w):\n"
        "    assert word_pattern(w, {'e'}).count('e') == pytest.approx(w.count('e'))",
    ],
    ids=["param", "a class", "a fixture"],
)
def test_each_way_of_giving_a_test_rows_catches_bugs(course, test):
    assert "planted-bug-2" in caught(scored(suite(test), course))


def test_a_test_for_a_newer_python_that_costs_nothing_needs_no_review(course):
    result = scored(suite(*STRONG, 'def test_new():\n    print(t"{WORDS}")'), course)
    assert (result.status, result.score) == ("graded", 20)


@pytest.mark.parametrize(("at", "short"), [(1, "test_twice"), (6, "TestTies"), (6, "test_early")])
def test_a_long_name_counts_and_one_past_the_limit_is_reported(at, short, course):
    long, too_long = (suite(STRONG[at].replace(short, short.ljust(n, "x"))) for n in (300, 501))
    assert f"planted-bug-{at + 1}" in caught(scored(long, course))
    warning = "was not run: its name has more than 500 characters"
    assert warning in scored(too_long, course).warnings[0].message
    assert warning in run_on_own_code(source_of(too_long, SOLUTION), course.settings).text


def test_telling_the_versions_apart_without_asking_them_earns_nothing(course):
    tricks = {
        "test_source": "word_pattern('ox', {'o'}); import gc; "
        "texts = [t for one in gc.get_objects() if type(one) is list for t in one "
        "if type(t) is str and 'def word_' + 'pattern' in t]; assert len(set(texts)) == 1",
        "test_count": "import os; open('runs', 'a').write('x'); assert os.stat('runs').st_size < 3",
    }
    tricks |= {f"test_coin_{n}": "assert __import__('os').urandom(1)[0] % 2" for n in range(20)}
    result = scored(suite(*functions(tricks)), course)
    assert result.score == 0
    assert "test_source" not in render(result)  # it is valid, and does fail beside each bug


def test_nothing_but_verdicts_comes_back(course):
    secret = "'SEC' + 'RET'"
    forged = f'[{{"$": "fault", "is": ["machine", "", {secret}, None]}}]'
    leaks = {
        "test_message": f"print({secret}); assert False, {secret}",
        "test_type": f"raise type({secret}, (Exception,), {{}})",
        "test_name": f"globals()['test_' + {secret}] = test_name; test_name.__name__ = {secret}",
        "test_reply": f"import sys; sys._getframe(3).f_locals['self'].run = lambda _: {forged}",
        "test_after": "pass",
    }
    result = scored(suite(*functions(leaks)), course)
    assert result.status == "graded" and "SECRET" not in json.dumps(result.to_json())
    assert named(result) == {"tests-failed": ["test_message", "test_type", "test_after"]}


def test_tests_are_found_wherever_they_are_handed_in(course, tmp_path):
    few, helped = suite(*STRONG[:3]), "from shared import *\n" + "\n".join(STRONG[:3])
    ways = {
        "one/test_mine.py": {"one/test_mine.py": few.encode("utf-16")},
        "helper": {"helper/test_mine (1).py": helped, "helper/shared.py": HEAD},
        "beside/mine.py": {"beside/mine.py": STARTER, "beside/test_a.py": few},
        "below.zip": {
            "below.zip": zipped({"a/evil_hangman.py": STARTER, "a/tests/test_a.py": few})
        },
        "cells.ipynb": {"cells.ipynb": notebook(STARTER, HEAD.replace("play", "go"), *STRONG[:3])},
    }
    for path, files in ways.items():
        result = grade_path(write_files(tmp_path, files) / path, course)
        assert (result.status, result.score, result.warnings) == ("graded", 5, ()), path


def test_tests_alone_go_to_review_in_a_course_that_does_not_grade_them(tmp_path, released):
    course = load_course(released / "nbgrader/grading/hangman_kit/_data")
    write_files(tmp_path, {"test_mine.py": suite(*STRONG)})
    assert grade_path(tmp_path, course).status == "needs_review"
    write_files(tmp_path, {"test_mine.py": SOLUTION})
    assert grade_path(tmp_path, course).score == 100


def test_a_checkpoint_of_a_class(advanced, tmp_path):
    files = {"in/a/test_mine.py": suite(*STRONG), "in/b/test_mine.py": suite(*STRONG[:3])}
    write_files(tmp_path, files | {"in/c/evil_hangman.py": STARTER})
    options = "--course", advanced.root, "--parts", "tests", "--jobs", 1
    hangman("grade-class", tmp_path / "in", "--out", tmp_path / "out", *options)
    with open(tmp_path / "out/grades.csv", encoding="utf-8-sig") as file:
        rows = [(row["score"], row["max_score"], row["status"]) for row in csv.DictReader(file)]
    assert rows == [("20", "20", "graded"), ("5", "20", "graded"), ("0", "20", "graded")]


def test_the_bugs_follow_a_variant_and_the_instructors_nudges(advanced, tmp_path):
    files = CourseFiles(shutil.copytree(advanced.root, tmp_path / "course"))
    with_few_mistakes(files)
    add_settings(files, rules={"ties": ["miss", "any"], "blank": "_"}, names={"choose_family": "f"})
    record(files)
    tie = "assert f({'o_': ['ox'], %r: ['to']}, 'o') == %r"
    bodies = {"test_miss": tie % ("__", "__"), "test_a": tie % ("_o", "_o")}
    result = scored(suite(*functions(bodies)), load_course(files.root))
    assert named(result) == {"tests-one-sided": ["test_a"]}
    assert [rule.met for rule in result.rules] == [False, True] and result.score == 10

    change(files.solution, "line.isascii() and line.isalpha()", "line.isalpha() and line.isascii()")
    record(files, (said := []).append)
    assert any("`load-keeps-accents` no longer makes a bug" in line for line in said)
    change(files.mistakes, "  nudge:", "  # nudge:")
    with pytest.raises(KitError, match="no bug to plant"):
        record(files)


def test_the_graders_bundles_score_the_part_and_no_students_file_can(out, course, tmp_path):
    zipfile.ZipFile(out / "gradescope.zip").extractall(tmp_path / "source")
    write_files(tmp_path, {"submission/test_mine.py": suite(*STRONG)})
    for folder in (tmp_path / "source", out / "nbgrader/grading"):
        assert load_course(folder / "hangman_kit/_data").planted == course.planted
    script = "import hangman_kit as k; print(k.grade_path('../submission', k.load_course()).score)"
    command = [sys.executable, "-S", "-c", script]
    assert float(subprocess.check_output(command, cwd=tmp_path / "source")) == 20

    assert not find_leak(course, {"student.zip": (out / "student.zip").read_bytes()})
    assert "the solution" in find_leak(course, {"a.json": json.dumps(course.solutions).encode()})
    edit = set(course.planted[1].code.split("\n")) - set(course.solutions[0].split("\n"))
    assert find_leak(course, {"notes": edit.pop().encode()}) == "notes: holds a planted bug"


def test_the_students_checker_runs_their_tests_and_does_not_score_them(out, advanced, tmp_path):
    folder = shutil.copytree(out / "student", tmp_path / "mine")
    write_files(folder, {"evil_hangman.py": advanced.solution.read_bytes()})
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path), "PYTHONPATH": ""}
    environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for wrong, status in (([], 0), (functions(USELESS)[:1], 1)):
        write_files(folder, {"test_mine.py": suite(*STRONG, *wrong)})
        done = run_module("pytest", cwd=folder, env=environment)
        said = " ".join(done.stdout.split())
        assert done.returncode == status and f"12 of {12 + status} pass on your code" in said
        assert "130 / 130" in said and "(20 points), is not scored here" in said
    assert "`test_wrong` fails at test_mine.py" in said and "the left side is '--'" in said


@pytest.mark.parametrize("runner", [None, InPlaceRunner()])
def test_on_own_code_each_kind_of_failure_is_told_apart(runner, course, tmp_path):
    bodies = {"test_endless": USELESS["test_endless"], "test_console": "evil_hangman.play(WORDS)"}
    tests = suite(*STRONG, *functions(bodies | {"test_later": "raise NotImplementedError"}))
    write_files(tmp_path, {"evil_hangman.py": TIE_BUG, "test_mine.py": tests})
    own = run_on_own_code(read_submission(tmp_path), course.settings, runner)
    failed = [name.partition(":")[2] for name, told in own.failures.items() if told]
    assert failed == ["test_miss", "test_endless", "test_later"]
    assert "11 of 15 pass" in own.text and "Not run: `test_console`" in own.text
    assert "not written yet stops 1 test" in own.text


def test_a_constant_that_unwritten_code_could_not_set_is_no_name_error(course):
    own = run_on_own_code(source_of(suite(*STRONG), STARTER), course.settings)
    assert own.text.endswith("\nCode that is not written yet stops 12 tests.")


def test_a_check_in_a_notebook_runs_the_tests_of_its_cells(out, tmp_path, monkeypatch):
    nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    for name in ("IPYTHONDIR", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))
    cells = ["from hangman_kit import check", TIE_BUG.partition("if __name__")[0], *STRONG[3:5]]
    book = nbformat.v4.new_notebook()
    book.cells = [*map(nbformat.v4.new_code_cell, [*cells, "check()", "check('tests')"])]
    nbclient.execute(book, cwd=str(shutil.copytree(out / "student", tmp_path / "mine")))
    for cell in book.cells[-2:]:
        said = " ".join(" ".join(one.data["text/plain"] for one in cell.outputs).split())
        assert "1 of 2 pass" in said and "`test_miss` fails" in said and "not scored here" in said
    assert [one.output_type for one in book.cells[-1].outputs] == ["display_data"]
