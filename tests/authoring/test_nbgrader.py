"""The released course, put through nbgrader's own commands."""

import csv
import json
import multiprocessing
import shutil
import subprocess
import sys

import pytest

from courses import change
from edits import SOLUTION, TIE_BUG
from hangman_kit import grade_path, load_course
from hangman_kit.authoring.texts.notebook import solved_notebook, student_notebook
from notebook_files import PARTIAL, code_cell, write_files

api = pytest.importorskip("nbgrader.api")

NB = "evil_hangman.ipynb"
ANSWER = "It should take the miss. <script>alert(1)</script>"

# nbgrader takes seconds to import, so its commands are forked from a process that has done so.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["nbgrader.apps.nbgraderapp"])
COMMAND = """
import gc, os, sys
gc.disable()
from nbgrader.apps.nbgraderapp import main
assert "hangman_kit" not in sys.modules
os.chdir(root)
os.dup2(os.open("log.txt", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
sys.argv = ["nbgrader", *arguments]
main()
"""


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
    """Run a command in a process of its own, and return its exit status and its log."""
    process = FORKS.Process(target=exec, args=(COMMAND, {"root": root, "arguments": arguments}))
    process.start()
    process.join()
    return process.exitcode, (root / "log.txt").read_text("utf-8")


@pytest.fixture
def root(term, tmp_path):
    return shutil.copytree(term.out / "nbgrader", tmp_path / "my course")


def test_a_class_goes_through_nbgrader_with_the_kits_points(term, root, tmp_path):
    course = load_course(term.files.root)
    write_files(root / "submitted", submissions(course, tmp_path / "escaped"))
    for step in (
        ("generate_assignment", "evil-hangman"),
        ("autograde", "evil-hangman"),
        ("generate_feedback", "evil-hangman", "--student", "[fsud][atne]*"),  # the four read below
        ("export",),
    ):
        status, log = nbgrader(root, *step)
        assert status == 0, log[-3000:]

    assert_release_is_the_students_notebook(root, term.out / "student")
    assert_points_are_the_kits(root, course)
    assert_a_person_is_asked_where_needed(root)
    assert_feedback_teaches_and_keeps_secrets(root, course)
    assert not (tmp_path / "escaped").exists()

    # After a correction, nbgrader has other points than the checker until it is told.
    change(root / "grading/hangman_kit/_data/recorded/public.json", "16.67", "20")
    (root / "grading/hangman_kit/_data/recorded/hidden.json").unlink()
    status, log = nbgrader(root, "autograde", "evil-hangman", "--student", "correct", "--force")
    assert status == 0 and "needs a manual grade: nbgrader has the parts or points" in log


@pytest.mark.parametrize("lost", ["grading/hangman_kit/authoring/texts/starter.py", "grading"])
def test_nbgrader_stops_without_the_confined_checker(lost, root, tmp_path):
    (root / lost).rename(tmp_path / "elsewhere")
    status, log = nbgrader(root, "autograde", "evil-hangman")
    assert status == 1
    assert "cannot be loaded" in log and "Traceback" not in log


def assert_release_is_the_students_notebook(root, student):
    def sources(data):
        return ["".join(cell["source"]) for cell in json.loads(data)["cells"]]

    release = root / "release/evil-hangman"
    assert sources((release / NB).read_bytes()) == sources((student / NB).read_bytes())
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
    assert 0 == scores["blank"] == scores["cheating"] < scores["partial"] < scores["faulty"] < 91
    for student in ("noisy", "correct", "duplicated", "stripped", "deleted", "renamed"):
        assert scores[student] == pytest.approx(91.67)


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
    assert "500 million" not in page("deleted") and "key=rank" not in page("unreadable")
    assert not list(root.glob("feedback/**/hidden.json"))
