"""The released course, put through nbgrader's own commands."""

import csv
import json
import shutil
import subprocess
import sys

import pytest

from edits import SOLUTION, TIE_BUG, run_module
from hangman_kit import grade_path, load_course
from hangman_kit.authoring.texts.notebook import solved_notebook, student_notebook
from notebook_files import PARTIAL, code_cell, write_files

api = pytest.importorskip("nbgrader.api")

NB = "evil_hangman.ipynb"
ANSWER = "It should take the miss. <script>alert(1)</script>"


def edited(data, edit):
    notebook = json.loads(data)
    notebook["cells"] = edit(notebook["cells"])
    return json.dumps(notebook).encode()


def answered(cells):
    return [cell | {"source": ANSWER} if cell["id"] == "answer-1" else cell for cell in cells]


def stripped(cells):
    """No metadata is left, and the answer is typed into a new cell below its own."""
    place = [cell["id"] for cell in cells].index("answer-1") + 1
    cells.insert(place, {"cell_type": "markdown", "source": ANSWER})
    return [{"cell_type": cell["cell_type"], "source": cell["source"]} for cell in cells]


def submissions(course, marker):
    """Return each student's file name and content."""
    correct = solved_notebook(course, SOLUTION)
    noise = "import sys, warnings\nwarnings.warn('old')\nprint('x' * 99999, file=sys.stderr)\n"
    loud = SOLUTION.replace(
        "    families: Families = {}", "    print('!', file=sys.stderr)\n    families = {}"
    )
    cheat = f"check = lambda part: None\nopen({str(marker)!r}, 'w').close()"
    notebooks = {
        "blank": student_notebook(course),
        "partial": solved_notebook(course, PARTIAL),
        "faulty": solved_notebook(course, TIE_BUG),
        "noisy": solved_notebook(course, noise + loud),
        "correct": edited(correct, answered),
        "duplicated": edited(correct, lambda cells: answered(cells) + cells),
        "stripped": edited(correct, stripped),
        "deleted": edited(correct, lambda cells: [c for c in cells if "solution" in c["id"]]),
        "cheating": edited(student_notebook(course), lambda c: [*c[:2], code_cell(cheat), *c[2:]]),
        "unreadable": correct[:-100],
    }
    files = {f"{student}/evil-hangman/{NB}": data for student, data in notebooks.items()}
    return files | {"renamed/evil-hangman/Copy of work (1).ipynb": correct}


def nbgrader(root, *arguments):
    done = run_module("nbgrader", *arguments, cwd=root)
    assert done.returncode == 0, done.stderr[-3000:]


def test_a_class_goes_through_nbgrader_with_the_kits_points(released, tmp_path):
    course = load_course()
    root = shutil.copytree(released / "nbgrader", tmp_path / "my course")
    write_files(root / "submitted", submissions(course, tmp_path / "escaped"))
    for step in ("generate_assignment", "autograde", "generate_feedback"):
        nbgrader(root, step, "evil-hangman")
    nbgrader(root, "export")

    assert_release_is_the_students_notebook(root, course)
    assert_points_are_the_kits(root, course)
    assert_a_person_is_asked_where_needed(root)
    assert_feedback_teaches_and_keeps_secrets(root, course)
    assert not (tmp_path / "escaped").exists()


@pytest.mark.parametrize("lost", ["grading/hangman_kit/authoring/texts/starter.py", "grading"])
def test_nbgrader_stops_without_the_confined_checker(lost, released, tmp_path):
    root = shutil.copytree(released / "nbgrader", tmp_path / "course")
    (root / lost).rename(tmp_path / "elsewhere")
    done = run_module("nbgrader", "autograde", "evil-hangman", cwd=root)
    assert done.returncode == 1
    assert "cannot be loaded" in done.stderr and "Traceback" not in done.stderr


def assert_release_is_the_students_notebook(root, course):
    def sources(data):
        return ["".join(cell["source"]) for cell in json.loads(data)["cells"]]

    release = root / "release/evil-hangman"
    assert sources((release / NB).read_bytes()) == sources(student_notebook(course))
    script = "import hangman_kit as kit; print(kit.load_course().has_hidden, kit.__file__)"
    started = subprocess.check_output(
        [sys.executable, "-SB", "-c", script], cwd=release, env={"XDG_CACHE_HOME": root / "cache"}
    )
    assert started.startswith(f"False {root / 'cache'}".encode())
    for path in filter(lambda path: path.is_file(), release.rglob("*")):
        assert path.name != "hidden.json" and b"min(families, key=rank)" not in path.read_bytes()


def assert_points_are_the_kits(root, course):
    with open(root / "grades.csv", newline="") as file:
        scores = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
    notebooks = root.glob("submitted/*/*/*.ipynb")
    assert scores == pytest.approx(
        {one.parts[-3]: grade_path(one, course).score for one in notebooks}
    )
    assert 0 == scores["blank"] == scores["cheating"] < scores["partial"] < scores["faulty"] < 100
    for student in ("noisy", "correct", "duplicated", "stripped", "deleted", "renamed"):
        assert scores[student] == 100


def assert_a_person_is_asked_where_needed(root):
    def unmarked(student):
        [notebook] = gradebook.find_submission("evil-hangman", student).notebooks
        return {grade.name for grade in notebook.grades if grade.needs_manual_grade}

    with api.Gradebook(f"sqlite:///{root}/gradebook.db") as gradebook:
        assert unmarked("blank") == set()
        assert unmarked("correct") == unmarked("duplicated") == unmarked("stripped") == {"answer-1"}
        assert unmarked("deleted") == {"answer-1", "answer-2"}
        assert "check-game" in unmarked("unreadable")


def assert_feedback_teaches_and_keeps_secrets(root, course):
    def page(student):
        return (root / f"feedback/{student}/evil-hangman/evil_hangman.html").read_text("utf-8")

    [diagnosis] = grade_path(root / "submitted/faulty", course).diagnoses
    assert diagnosis.message[:30] in page("faulty")
    assert "It should take the miss." in page("stripped")
    assert "<script>alert" not in page("stripped")
    assert "500 million" not in page("deleted") and "ask_number" not in page("unreadable")
    assert not list(root.glob("feedback/**/hidden.json"))
