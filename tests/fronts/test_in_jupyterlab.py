"""The released notebook, as a student meets it in a browser."""

import json
import re
import shutil

from edits import SOLUTION
from hangman_kit import grade_path
from hangman_kit.authoring.texts.notebook import solved_notebook
from hangman_kit.authoring.texts.starter import split_code
from lab_server import jupyterlab, open_notebook, run_all_cells, run_command
from notebook_files import code_cell

NB = "evil_hangman.ipynb"
RIGHT = split_code(SOLUTION)["choose_family"]
NO_TIE_RULE = """\
def choose_family(families, letter):
    best = None
    for pattern in families:
        if best is None or len(families[pattern]) > len(families[best]):
            best = pattern
    return best"""
SELECT_CELL = """async id => {
    const notebook = window.jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = notebook.widgets.findIndex(cell => cell.model.id === id);
    await notebook.scrollToItem(notebook.activeCellIndex, "start");
}"""
OUTPUT_OF = """id => window.jupyterapp.shell.currentWidget.content.widgets
    .find(cell => cell.model.id === id).model.outputs.toJSON()"""


def run_cell(page, cell_id):
    """Run a check's cell, and return its report as text and its points."""
    page.evaluate(SELECT_CELL, cell_id)
    run_command(page, "notebook:run-cell")
    report, points = (one["data"]["text/plain"] for one in page.evaluate(OUTPUT_OF, cell_id))
    return report, float(points)


def type_and_check(page, code):
    page.evaluate(SELECT_CELL, "solution-choose_family")
    page.locator(".jp-Cell.jp-mod-active .cm-content").click()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.insert_text(code)
    run_command(page, "notebook:run-cell")
    return run_cell(page, "check-choose_family")


def test_a_student_works_through_a_part_and_is_told_the_truth(page, released, course, tmp_path):
    folder = shutil.copytree(released / "student", tmp_path / "my work")
    with jupyterlab(folder, {"PYTHONPATH": ""}) as url:
        open_notebook(page, url, NB)
        run_command(page, "application:toggle-left-area")
        cells = json.loads((folder / NB).read_bytes())["cells"]
        page.evaluate(SELECT_CELL, next(one["id"] for one in cells if one["cell_type"] == "code"))
        run_command(page, "notebook:run-cell")

        report, points = type_and_check(page, NO_TIE_RULE)
        assert "has not been run" in report and 0 < points < 20  # the set-up cell was skipped
        page.evaluate(SELECT_CELL, "solution-load_words")
        run_command(page, "notebook:run-all-above")
        assert "Warning" not in run_cell(page, "check-choose_family")[0]

        feedback = page.locator(".jp-OutputArea .hangman details[open]")
        assert "tie" in feedback.locator(".mistake").first.inner_text()
        assert feedback.locator(".kept .bar").first.bounding_box()["width"] > 10
        feedback.get_by_role("radio").first.click()
        page.keyboard.press("ArrowRight")
        page.keyboard.press("ArrowDown")
        assert feedback.locator(".step:visible").inner_text().startswith("Step 3 of")
        feedback.evaluate("box => box.scrollIntoView({block: 'center'})")
        page.screenshot(path=tmp_path / "notebook.png")  # docs/images has a copy

        stub = "def choose_family(families, letter):\n    raise NotImplementedError"
        for broken in (
            RIGHT.replace("rank)", "rank"),
            RIGHT.replace("def choose_family", "def pick"),
            stub,
        ):
            report, points = type_and_check(page, RIGHT)
            assert "Warning" not in report and points == course.settings.parts[3].points
            assert type_and_check(page, broken)[1] == 0


def test_the_last_check_is_the_grade_of_the_saved_file(page, released, course, tmp_path):
    folder = shutil.copytree(released / "student", tmp_path / "my work")
    notebook = json.loads(solved_notebook(course, SOLUTION))
    cells = [one for one in notebook["cells"] if not re.match("check-", one["id"])]
    scratch = [code_cell("check()", id="total"), code_cell(NO_TIE_RULE, id="old-draft")]
    notebook["cells"] = cells + [cell | {"execution_count": None} for cell in scratch]
    (folder / "Copy.ipynb").write_text(json.dumps(notebook))
    with jupyterlab(folder, {"PYTHONPATH": ""}) as url:
        open_notebook(page, url, "Copy.ipynb")
        run_all_cells(page)
        points = float(page.evaluate(OUTPUT_OF, "total")[1]["data"]["text/plain"])
        assert points == grade_path(folder / "Copy.ipynb", course).score < 100

        page.evaluate(SELECT_CELL, "old-draft")
        run_command(page, "notebook:delete-cell")
        assert run_cell(page, "total")[1] == 100
        run_command(page, "docmanager:save")
        assert run_cell(page, "total")[1] == grade_path(folder / "Copy.ipynb", course).score == 100
