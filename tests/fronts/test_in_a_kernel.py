"""`check(...)` and the instructor's walk-through, in real kernels."""

import copy
import shutil

import jupytext
import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from edits import SOLUTION, TIE_BUG, edited
from hangman_kit.authoring.texts.notebook import solved_notebook
from hangman_kit.base.locations import KIT

nbclient = pytest.importorskip("nbclient")
pytest.importorskip("ipykernel")


def as_cell(code):
    return code[: code.index("if __name__")]


HISTORY = {
    "import": "import hangman_kit\nfrom hangman_kit.fronts.notebook import check\nhangman_kit",
    "too early": "check('word_pattern')",
    "tie bug": as_cell(TIE_BUG),
    "tie": "check('choose_family')",
    "endless": "def word_pattern(word, guessed):\n    while True: pass",
    "hang": "check(word_pattern)",
    "typo": as_cell(edited("return families\n", "return families(\n")),
    "syntax": "check(3)",
    "scratch": "1 / 0",
    "right": "%%time\n" + as_cell(SOLUTION),
    "all": "check()",
    "interrupt": "import os, signal, threading\n"
    "def word_pattern(word, guessed):\n    threading.Event().wait()",
    "interrupted": "threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start(); check()",
    "unknown": "check('ties')",
}


@pytest.fixture(autouse=True)
def private_history(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def my_copy(released, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # so that its own checker is imported
    return shutil.copytree(released / "student", tmp_path / "my work")


def execute(notebook, folder, **options):
    return nbclient.execute(notebook, timeout=300, cwd=str(folder), **options)


def shown(cell, form):
    return "".join(output.get("data", {}).get(form, "") for output in cell.outputs)


def test_check_follows_a_students_session(my_copy):
    notebook = new_notebook(cells=list(map(new_code_cell, HISTORY.values())))
    execute(notebook, my_copy, allow_errors=True)
    cells = dict(zip(HISTORY, notebook.cells, strict=True))
    checks = ("too early", "tie", "hang", "syntax", "all")
    for name in checks:  # anything on stderr would cost the points in nbgrader
        assert [one.output_type for one in cells[name].outputs] == [
            "display_data",
            "execute_result",
        ]
    points = {name: float(cells[name].outputs[1].data["text/plain"]) for name in checks}

    assert str(my_copy.parent / "cache") in shown(cells["import"], "text/plain")
    assert [points[name] for name in ("too early", "hang", "syntax", "all")] == [0, 0, 0, 100]
    assert 0 < points["tie"] < 20
    assert "tie" in shown(cells["tie"], "text/html")
    assert "cell In[7]" in shown(cells["syntax"], "text/html")
    assert "In[" not in shown(cells["all"], "text/html")
    assert '"choose_family"' in cells["unknown"].outputs[-1].evalue
    [line] = cells["interrupted"].outputs[-1].traceback
    assert "interrupted" in line


def test_the_filled_notebook_runs_from_top_to_bottom(my_copy, course):
    pytest.importorskip("ipywidgets")
    filled = nbformat.reads(solved_notebook(course, SOLUTION).decode(), as_version=4)
    cells = execute(filled, my_copy).cells
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    points = [one.data["text/plain"] for one in outputs if one.output_type == "execute_result"]
    assert list(map(float, points[:8])) == [*(part.points for part in course.settings.parts), 100]
    assert "application/vnd.jupyter.widget-view+json" in outputs[-1].data


def test_the_instructors_walk_through_ends_with_grades(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    notebook = jupytext.read(KIT.notebook.with_name("instructor.md"))
    notebook.cells = [copy.deepcopy(cell) for cell in notebook.cells for _ in range(2)]
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
    notebook = execute(notebook, tmp_path)
    printed = "".join(one.text for cell in notebook.cells for one in cell.get("outputs", ()))
    assert "example-01: 100 of 100, graded" in printed
    assert "example-03: 0 of 100, graded" in printed
    [handed_out] = tmp_path.glob("hangman-*/handout/student/evil_hangman.ipynb")
    assert "Due 2027-03-02 23:59 EST" in handed_out.read_text(encoding="utf-8")
