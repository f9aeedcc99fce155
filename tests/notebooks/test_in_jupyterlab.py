"""The released notebook, as a student meets it in a browser."""

import shutil

from edits import SOLUTION
from hangman_kit.authoring.solution_parts import split_code
from lab_server import jupyterlab, open_notebook, run_command

NO_TIE_RULE = """\
def choose_family(families, letter):
    return max(families, key=lambda pattern: len(families[pattern]))"""
SELECT_CELL = """async id => {
    const notebook = window.jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = notebook.widgets.findIndex(cell => cell.model.id === id);
    await notebook.scrollToItem(notebook.activeCellIndex, "start");
}"""


def fill_in_and_check(page, part, code):
    """Type over a part's cell, run it and the check below it, and return the check's output."""
    page.evaluate(SELECT_CELL, f"solution-{part}")
    page.locator(".jp-Cell.jp-mod-active .cm-content").click()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.insert_text(code)
    page.keyboard.press("Shift+Enter")
    run_command(page, "notebook:run-cell")
    return page.locator(".jp-OutputArea .hangman")


def test_a_student_fills_in_a_part_reads_the_feedback_and_mends_it(page, released, tmp_path):
    folder = shutil.copytree(released / "student", tmp_path / "my work")
    with jupyterlab(folder) as url:
        open_notebook(page, url, "evil_hangman.ipynb")
        page.evaluate(SELECT_CELL, "solution-load_words")
        run_command(page, "notebook:run-all-above")

        feedback = fill_in_and_check(page, "choose_family", NO_TIE_RULE)
        assert "tie" in feedback.locator(".mistake").inner_text()
        assert feedback.locator(".kept .bar").first.bounding_box()["width"] > 10
        assert "you kept" in feedback.inner_text()
        run_command(page, "application:toggle-left-area")
        feedback.locator(".mistake").evaluate("box => box.scrollIntoView({block: 'center'})")
        page.screenshot(path=tmp_path / "notebook.png")  # docs/images has a copy

        feedback = fill_in_and_check(page, "choose_family", split_code(SOLUTION)["choose_family"])
        feedback.locator("section.passed").wait_for()
        assert "20 / 20" in feedback.inner_text()
