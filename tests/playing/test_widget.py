"""The notebook widget: first its parts, then clicked through in JupyterLab."""

import subprocess
import sys
import time

import nbformat
import pytest

from hangman_kit import load_solution, play_widget
from hangman_kit.base.locations import KIT
from hangman_kit.cli import main
from lab_server import jupyterlab, open_notebook, run_all_cells

ui = pytest.importorskip("ipywidgets")
Reference = load_solution().EvilHangman
CELL_TYPES = "[...jupyterapp.shell.currentWidget.model.cells].map(cell => cell.type)"
# Types a word and presses New game, all before the kernel can answer the first letter.
IN_A_HURRY = """(box, word) => {
    box.focus();
    for (const letter of word) document.execCommand("insertText", false, letter);
    box.blur();
    box.closest(".hangman-game").querySelector(".mod-primary").click();
}"""
DARK_THEME = "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"


def parts(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child)


def control(view, label):
    return next(part for part in parts(view) if getattr(part, "description", "") == label)


def shown(view):
    return " ".join(part.value for part in parts(view) if isinstance(part, ui.HTML))


def test_an_unwritten_class_gets_a_friendly_message():
    class Stub:
        def __init__(self, words, length, lives=6):
            raise NotImplementedError

    view = play_widget(Stub)
    assert "not written yet" in shown(view)
    assert control(view, "e").disabled


def test_a_fault_stays_text():
    class Faulty(Reference):
        def guess(self, letter):
            raise RuntimeError("<img src=x>")

    view = play_widget(Faulty)
    control(view, "e").click()
    assert "&lt;img src=x&gt;" in shown(view)
    assert "<img src=x" not in shown(view)


def test_an_own_file_and_a_length_that_it_lacks(tmp_path):
    (tmp_path / "pets.txt").write_text("My pets\ndog\ncat\n")
    view = play_widget(Reference, words=tmp_path / "pets.txt", length="long")
    assert "Its words have 3 letters." in shown(view)
    control(view, "Length").value = "3"
    control(view, "New game").click()
    assert "pets.txt has 2 words. Left out 1 entry" in shown(view)


def test_a_seed_fixes_the_word():
    first, again, other = (
        shown(play_widget(Reference, mode="standard", curtain=True, seed=seed))
        for seed in (1, 1, 2)
    )
    assert first == again != other


def test_a_wrong_call_says_what_to_do(capsys):
    assert play_widget() is None
    assert "play_widget(EvilHangman)" in capsys.readouterr().out
    assert play_widget(Reference, mode="kind") is None
    assert "evil, standard, two-player" in capsys.readouterr().out


def test_a_new_game_uses_the_notebooks_latest_class(monkeypatch):
    class EvilHangman:
        def __init__(self, *arguments):
            raise NotImplementedError

    monkeypatch.setattr(sys.modules["__main__"], "EvilHangman", EvilHangman, raising=False)
    views = play_widget(EvilHangman, words="example"), play_widget(words="example")
    monkeypatch.setattr(sys.modules["__main__"], "EvilHangman", Reference)
    for view in views:
        assert "not written yet" in shown(view)
        control(view, "New game").click()
        control(view, "e").click()
        assert "No, there is no e." in shown(view)


def test_without_an_event_loop_a_guess_is_timed_when_it_comes():
    view = play_widget(Reference, words="example", seconds=0.01)
    assert "0.01 s for each guess" in shown(view)
    time.sleep(0.02)
    control(view, "o").click()
    assert "Too late" in shown(view)
    assert "Lives: 5 of 6" in shown(view)


def test_the_widget_loads_nothing_that_students_or_browsers_lack():
    code = "import sys, hangman_kit.playing.widget; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    packages = {name.split(".")[1] for name in modules if name.startswith("hangman_kit.")}
    assert packages <= {"base", "spec", "run", "report", "playing"}
    assert "yaml" not in modules


def test_clicking_through_in_jupyterlab(page, tmp_path):
    from playwright.sync_api import expect

    own_class = KIT.solution.read_text().partition("if __name__")[0]
    cells = [
        "from hangman_kit.strategy.play import play_widget\nplay_widget(words='example')",
        own_class.replace("return min(self.candidates)", "return self.candidates[10**6]"),
        "from hangman_kit.playing.widget import play_widget\nplay_widget(EvilHangman, lives=1)",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "play.ipynb")

    def click(*labels):
        for label in labels:
            game.get_by_role("button", name=label, exact=True).click()

    def see(text):
        expect(game).to_contain_text(text)

    with jupyterlab(tmp_path) as url:
        open_notebook(page, url, "play.ipynb")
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
    assert (tmp_path / "game.yaml").read_text().count("time_out: true") == 2
    assert main(["replay", str(tmp_path / "game.yaml")]) == 0
