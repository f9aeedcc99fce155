"""The released notebook and the widget, as a student meets them in a browser."""

import json
import re
import shutil

import nbformat
import pytest

from chromium import chromium, new_tab
from edits import SOLUTION
from hangman_kit import grade_path
from hangman_kit.authoring.texts.notebook import solved_notebook
from hangman_kit.authoring.texts.starter import split_code
from hangman_kit.base.locations import KIT
from hangman_kit.cli import main
from lab_server import jupyterlab, open_notebook, run_all_cells, run_command
from notebook_files import code_cell

expect = pytest.importorskip("playwright.sync_api").expect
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
CELL_TYPES = "[...jupyterapp.shell.currentWidget.model.cells].map(cell => cell.type)"
# Types a word and presses New game, all before the kernel can answer the first letter.
IN_A_HURRY = """(box, word) => {
    box.focus();
    for (const letter of word) document.execCommand("insertText", false, letter);
    box.blur();
    box.closest(".hangman-game").querySelector(".mod-primary").click();
}"""
DARK_THEME = "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"


@pytest.fixture(scope="module")
def served(tmp_path_factory, released):
    folder = tmp_path_factory.mktemp("lab")
    shutil.copytree(released / "student", folder / "my work")
    return folder


@pytest.fixture(scope="module")
def page(served):
    """One JupyterLab, in which each test opens a notebook of its own."""
    with (
        jupyterlab(served, {"PYTHONPATH": ""}) as url,
        chromium() as browser,
        new_tab(browser, height=1000) as tab,
    ):
        tab.goto(url)
        tab.wait_for_selector(".jp-Launcher")
        run_command(tab, "application:toggle-left-area")
        yield tab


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


def test_a_student_works_through_a_part_and_is_told_the_truth(page, served, course, tmp_path):
    folder = served / "my work"
    open_notebook(page, f"my work/{NB}")
    cells = json.loads((folder / NB).read_bytes())["cells"]
    page.evaluate(SELECT_CELL, next(one["id"] for one in cells if one["cell_type"] == "code"))
    run_command(page, "notebook:run-cell")

    _, points = type_and_check(page, NO_TIE_RULE)
    assert 0 < points < 20  # though the set-up cell was skipped
    expect(page.locator(".jp-OutputArea small")).to_contain_text(f"{NB} as it was last saved")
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
    page.screenshot(path=tmp_path / "notebook.png")

    stub = "def choose_family(families, letter):\n    raise NotImplementedError"
    for broken, most in (
        (RIGHT.replace("rank)", "rank"), 14),  # a slip of syntax is mended, at a price
        (RIGHT.replace("def choose_family", "def pick"), 0),
        (stub, 0),
    ):
        report, points = type_and_check(page, RIGHT)
        assert "Warning" not in report and points == course.settings.parts[3].points
        assert type_and_check(page, broken)[1] <= most


def test_the_last_check_is_the_grade_of_the_saved_file(page, served, course):
    folder = served / "my work"
    notebook = json.loads(solved_notebook(course, SOLUTION))
    cells = [one for one in notebook["cells"] if not re.match("check-", one["id"])]
    scratch = [code_cell("check()", id="total"), code_cell(NO_TIE_RULE, id="old-draft")]
    notebook["cells"] = cells + [cell | {"execution_count": None} for cell in scratch]
    (folder / "Copy.ipynb").write_text(json.dumps(notebook))
    open_notebook(page, "my work/Copy.ipynb")
    run_all_cells(page)
    points = float(page.evaluate(OUTPUT_OF, "total")[1]["data"]["text/plain"])
    assert points == grade_path(folder / "Copy.ipynb", course).score < 100

    page.evaluate(SELECT_CELL, "old-draft")
    run_command(page, "notebook:delete-cell")
    assert run_cell(page, "total")[1] == 100
    run_command(page, "notebook:undo-cell-action")
    assert "may be out of date: save" in run_cell(page, "total")[0]
    run_command(page, "docmanager:save")
    assert run_cell(page, "total")[1] == points

    page.evaluate(SELECT_CELL, "old-draft")
    run_command(page, "notebook:delete-cell")
    run_command(page, "docmanager:save")
    assert run_cell(page, "total")[1] == grade_path(folder / "Copy.ipynb", course).score == 100


def test_the_widget_is_clicked_through(page, served):
    own_class = KIT.solution.read_text().partition("if __name__")[0]
    cells = [
        "from hangman_kit.strategy.play import play_widget\nplay_widget(words='example')",
        own_class.replace("return min(self.candidates)", "return self.candidates[10**6]"),
        "from hangman_kit.playing.widget import play_widget\nplay_widget(EvilHangman, lives=1)",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, served / "play.ipynb")

    def click(*labels):
        for label in labels:
            game.get_by_role("button", name=label, exact=True).click()

    def see(text):
        expect(game).to_contain_text(text)

    open_notebook(page, "play.ipynb")
    run_all_cells(page)
    game = page.locator(".jp-OutputArea .widget-vbox").last
    game.scroll_into_view_if_needed()
    click("q")
    see("IndexError")
    see("Cell In[2], line")

    page.locator(".jp-WindowedPanel-outer").evaluate("panel => panel.scrollTo(0, 0)")
    game = page.locator(".jp-OutputArea .widget-vbox").first
    game.get_by_label("See behind the curtain").check()
    click("e")
    see("3 words left: ally cool good")
    page.keyboard.type("mX1ocgd")  # to JupyterLab, m, x and 1 are commands on the cell
    see("You win! The word was good.")
    game.get_by_role("slider").press("Home")
    see("At the start.")
    see("Guessed: c d e g m o x")
    game.locator(".hangman-pattern").click()
    page.keyboard.type("mxdd")
    assert page.evaluate(CELL_TYPES) == ["code"] * 3

    page.evaluate(DARK_THEME)
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    for letter, colour in (("e", "rgb(163, 38, 28)"), ("o", "rgb(27, 110, 58)")):
        key = game.get_by_role("button", name=letter, exact=True)
        expect(key).to_have_css("background-color", colour)
        expect(key).to_have_css("color", "rgb(255, 255, 255)")
        expect(key).to_have_css("opacity", "1")

    game.get_by_label("Mode").select_option("two-player")
    expect(game.get_by_label("Secret word")).to_be_visible()
    game.get_by_label("Secret word").evaluate(IN_A_HURRY, "Banana")
    see("The secret word is set.")
    click("a")
    see("-a-a-a")
    expect(game.get_by_label("Secret word")).to_have_value("")

    game.get_by_label("Mode").select_option("evil")
    game.get_by_label("Opponent").select_option("gentler")
    game.get_by_label("Lives", exact=True).fill("2")
    game.get_by_label("Clock").fill("1")
    click("New game")
    see("Too late: that costs a life. You lose.")
    click("Save")
    see("Saved as game.yaml.")
    assert (served / "game.yaml").read_text().count("time_out: true") == 2
    assert main(["replay", str(served / "game.yaml")]) == 0
