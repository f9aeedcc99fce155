"""The game, the widget, the arena and the solver in a course with rules and names of its own."""

import json
import re
import shutil

import pytest

from edits import run_module
from hangman_kit import load_course
from hangman_kit.cli import main
from hangman_kit.strategy.play import play_widget

SETTINGS = """
rules: {ties: [more, latest], blank: "_", lives: 4, repeat: costs-a-life, clock: false}
names: {choose_family: pick_group, EvilHangman: Cheater}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("settings") / "course"
    assert main(["init", str(root)]) == 0
    path = root / "assignment.yaml"
    path.write_text(re.sub(r"(?m)^(rules|names):.*\n(  .*\n)*", "", path.read_text()) + SETTINGS)
    early = run_module("hangman_kit", "play", cwd=root, input="")
    assert "Run `hangman record`" in early.stderr
    assert main(["record", "--course", str(root)]) == 0
    return root


def play(folder, *options, typed="e\no\no\nc"):
    command = ["play", "--words", "example", "--curtain", *options]
    done = run_module("hangman_kit", *command, cwd=folder, input="\n".join(typed.split()) + "\n")
    return done.stdout + done.stderr


def follows_the_settings(output):
    assert "You had already guessed o: that costs a life." in output
    assert "The one that shows 'c' more times is kept." in output
    assert "Word:    coo_" in output
    assert "Lives:   2 of 4" in output


@pytest.mark.parametrize("against", [[], ["--submission", "solution/evil_hangman.py"]])
def test_a_game_follows_the_settings_and_replays(folder, tmp_path, against):
    follows_the_settings(play(folder, *against, "--save", str(tmp_path / "game.yaml")))
    assert main(["replay", str(tmp_path / "game.yaml"), "--course", str(folder)]) == 0
    assert main(["replay", str(tmp_path / "game.yaml")]) == 0  # by the rules that it notes


def test_a_course_without_its_solution_can_be_played_and_replayed(folder, tmp_path):
    shutil.copy(folder / "assignment.yaml", tmp_path)
    follows_the_settings(play(tmp_path, "--save", "game.yaml"))
    assert main(["replay", str(tmp_path / "game.yaml"), "--course", str(tmp_path)]) == 0


def test_a_name_means_the_courses_own_copy_of_a_list(folder, tmp_path):
    shutil.copy(folder / "assignment.yaml", tmp_path)
    (tmp_path / "wordlists").mkdir()
    (tmp_path / "wordlists" / "general.txt").write_text("cool\ngood\n")
    output = play(tmp_path, "--words", "general", "--save", "game.yaml")
    assert "general.txt has 2 words." in output
    assert main(["replay", str(tmp_path / "game.yaml"), "--course", str(tmp_path)]) == 0


def test_another_opponent_breaks_its_ties_by_the_courses_rule(folder):
    assert "Word:    coo_" in play(folder, "--opponent", "weighted", typed="e o c")


def test_there_is_no_clock(folder):
    assert "has no clock" in play(folder, "--seconds", "5")


def test_the_widget_follows_the_settings(folder, monkeypatch):
    pytest.importorskip("ipywidgets")
    monkeypatch.chdir(folder)
    view = play_widget(words="example")
    rows = [getattr(row, "children", [row]) for row in view.children]
    controls = {part.description: part for row in rows for part in row}
    for letter in "eooc":
        assert not controls[letter].disabled
        controls[letter].click()
    board = " ".join(str(getattr(part, "value", "")) for part in view.children)
    assert "coo_" in board
    assert "Lives: 2 of 4" in board
    assert controls["Clock (s)"].layout.display == "none"


def test_the_arena_and_the_solver_follow_the_settings(folder, tmp_path, capsys):
    entry = tmp_path / "strategy.py"
    entry.write_text(
        "def strategy(families, letter, lives, guessed):\n"
        "    assert '-' not in ''.join(families)\n"
        "    return max(families, key=lambda p: (len(families[p]), p.count(letter), p[::-1]))\n"
    )
    shared = ["--course", str(folder), "--words", "animals"]
    result = tmp_path / "out.json"
    assert main(["arena", str(entry), *shared, "--games", "30", "--json", str(result)]) == 0
    (row,) = (row for row in json.loads(result.read_text()) if not row["built_in"])
    assert row["gain"] == {"value": 0, "low": 0, "high": 0}
    assert main(["solve", *shared]) == 0
    printed = capsys.readouterr().out
    assert "Lives: 4, 26." in printed
    assert "4 enough?" in printed


def test_a_saved_game_replays_whichever_way_an_open_tie_went(tmp_path):
    assert main(["init", str(tmp_path / "course"), "--preset", "lab"]) == 0
    files = load_course(tmp_path / "course").files
    other = files.solution.read_text().replace("pattern,  # any", "letter not in pattern,  # any")
    (tmp_path / "other.py").write_text(other)
    boards = set()
    for name, code in (("one.yaml", files.solution), ("two.yaml", tmp_path / "other.py")):
        output = play(files.root, "--submission", str(code), "--save", name, typed="e o c")
        assert "The rules allow" in output
        boards.add(re.findall("Word: +(.*)", output)[-1])
        assert main(["replay", str(files.root / name), "--course", str(files.root)]) == 0
    assert boards == {"coo-", "-oo-"}


def test_the_curtain_looks_back(folder):
    output = run_module(
        "hangman_kit",
        *("play", "--words", "example"),
        cwd=folder,
        input="e\no\ncurtain\ncurtain 2\ncurtain 9\n",
    ).stdout
    assert re.findall(r"Turn \d of \d", output) == ["Turn 1 of 2", "Turn 2 of 2"]
    assert "Choose a turn from 0, the start, to 2." in output
