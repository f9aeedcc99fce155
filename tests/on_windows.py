"""The student's copy and the main commands, from an install. `make windows` runs this file."""

import csv
import json
import subprocess
import sys

import pytest

TIE_RULE, NO_TIE_RULE = "key=rank)", "key=lambda pattern: -len(families[pattern]))"


def python(folder, *words, status=0, typed=""):
    """Run Python with its output piped, which on Windows means cp1252."""
    command = [sys.executable, *map(str, words)]
    run = subprocess.run(command, cwd=folder, input=typed.encode(), capture_output=True)
    said = (run.stdout + run.stderr).decode("cp1252", "replace")
    assert (run.returncode, "Traceback" in said) == (status, False), said
    return said


def hangman(folder, *words, **options):
    return python(folder, "-m", "hangman_kit", *words, **options)


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    folder = tmp_path_factory.mktemp("term") / "Łódź 2027"
    folder.mkdir()
    hangman(folder, "init", "course")
    hangman(folder, "release", "--course", "course", "--out", "handout")
    return folder


@pytest.fixture(scope="module")
def solution(term):
    return (term / "course" / "solution" / "evil_hangman.py").read_text("utf-8")


def test_a_student_checks_their_copy(term, solution):
    student = term / "handout" / "student"
    work = student / "evil_hangman.py"
    work.write_text(solution.replace(TIE_RULE, f"{NO_TIE_RULE}  # \u2603"), "utf-8")
    said = python(student, "-m", "pytest", status=1)
    assert "On a tie you keep the family that you saw first." in said
    assert max(map(len, said.splitlines())) < 200
    work.write_text(solution, "utf-8")
    assert "100 / 100" in python(student, "-m", "pytest")


@pytest.mark.parametrize(
    ("old", "new", "score"),
    [
        (TIE_RULE, TIE_RULE, 100),
        (TIE_RULE, NO_TIE_RULE, 95.5),
        ("    def rank(", "    while True: pass\n    def rank(", 73),
        ("    def rank(", "    __import__('threading').Event().wait()\n    def rank(", 73),
    ],
    ids=["correct", "no tie rule", "endless", "blocked"],
)
def test_a_score_is_the_same_as_on_linux(term, solution, old, new, score):
    (term / "work.py").write_text(solution.replace(old, new), "utf-16")
    words = ["grade", "work.py", "--course", "course", "--json", "result.json"]
    hangman(term, *words, status=int(score < 100))
    assert json.loads((term / "result.json").read_text("utf-8"))["score"] == score


def test_a_class_is_graded_once_the_risk_is_accepted(term, solution):
    (term / "class").mkdir()
    for name, rule in (("example-1", TIE_RULE), ("example-2", NO_TIE_RULE)):
        (term / "class" / f"{name}.py").write_text(solution.replace(TIE_RULE, rule), "utf-8")
    words = ["grade-class", "class", "--course", "course", "--out", "graded"]
    assert "--without-guards" in hangman(term, *words, status=2)
    for _ in ("first", "again"):
        hangman(term, *words, "--without-guards")
        with (term / "graded" / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
            assert [float(row["score"]) for row in csv.DictReader(file)] == [100, 95.5]


def test_the_game_and_the_solver_run(term):
    misses = "q\nz\nx\nj\nv\nk\nn\n"
    assert "word was" in hangman(term, "play", "--length", "4", "--lives", "6", typed=misses)
    hangman(term, "solve", "--words", "animals", "--length", "5", "--json", "lives.json")
    (found,) = json.loads((term / "lives.json").read_text("utf-8"))
    assert found["at_least"] == found["at_most"]
