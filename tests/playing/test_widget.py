"""The notebook widget. tests/fronts/test_in_jupyterlab.py clicks through it in a browser."""

import subprocess
import sys
import time

import pytest

from hangman_kit import load_solution, play_widget

ui = pytest.importorskip("ipywidgets")
Reference = load_solution().EvilHangman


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
    assert packages <= {"base", "spec", "run", "report", "playing", "course"}
    assert "yaml" not in modules


def test_the_curtain_opens_on_the_plainest_cheating_and_shows_any_turn():
    view = play_widget(Reference, words="example")
    for letter in "eocg":
        control(view, letter).click()
    assert "ever picked" not in shown(view)
    control(view, "See behind the curtain").value = True
    assert "Turn 1 of 4. No, there is no e." in shown(view)
    assert "No word was ever picked" in shown(view)
    control(view, "Turn").value = 2
    assert "2 words left: cool good" in shown(view)
    control(view, "d").click()
    assert "Turn 5 of 5" in shown(view)
    control(view, "New game").click()
    assert "At the start." in shown(view)
