"""The arena: its games, its statistics, and a class with every kind of entry."""

import csv
import json
import zipfile
from pathlib import Path
from random import Random

import pytest

from hangman_kit import load_solution
from hangman_kit.cli import main
from hangman_kit.spec.settings import Limits
from hangman_kit.strategy import tournament
from hangman_kit.strategy.arena import GUESSERS, Arena, View, opening
from hangman_kit.strategy.opponents import OPPONENTS
from hangman_kit.strategy.solver import WordIndex
from hangman_kit.strategy.standings import Estimate, RankingRow, credit, mean, share
from hangman_kit.strategy.tournament import find_entrants

ROOT = Path(__file__).parents[2]
largest = OPPONENTS["largest"]
WORDS = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"]
HEADER = "def strategy(families, letter, lives, guessed):\n    "
BIGGEST = HEADER + "return max(families, key=lambda key: len(families[key]))\n"
SMALLEST = BIGGEST.replace("max", "min")
FOULS = {
    "invents": (HEADER + "return 'zzzz'", "returned 'zzzz', which is not a key"),
    "forges": (HEADER + "families['?'] = ['zzzz']; return '?'", "returned '?'"),
    "lists": (HEADER + "return [1]", "returned [1]"),
    "steers": (HEADER + "return '\\x1b[2J'", "returned '\\x1b[2J'"),
    "raises": (HEADER + "return 1 / 0", "ZeroDivisionError: division by zero (strategy.py, line 2"),
    "hangs": (HEADER + "while True: pass", "did not finish in time"),
    "quits": (HEADER + "import os; os._exit(0)", "made Python stop"),
    "unwritten": (HEADER + "raise NotImplementedError", "raised NotImplementedError"),
    "misspelt": ("def stratgy(*turn): pass", "defines no function `strategy`"),
    "broken": (HEADER + "return (", "Syntax error"),
    "empty": ("", "holds no code"),
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Run the command in a scratch folder, and return its status and its rows by name."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        options = ["--words", "animals", "--games", "30", "--json", "out.json"]
        status = main(["arena", *arguments, *options])
        return status, {row["name"]: row for row in json.loads((tmp_path / "out.json").read_text())}

    return run


def test_games_end_as_the_solution_ends_them(monkeypatch):
    letters = []
    for name, guesser in GUESSERS.items():
        monkeypatch.setitem(
            GUESSERS,
            name,
            lambda *view, guesser=guesser: letters.append(guesser(*view)) or letters[-1],
        )
    monkeypatch.setattr(
        "hangman_kit.strategy.arena.opening",
        lambda *view: letters.append(opening(*view)) or letters[-1],
    )
    arena = Arena({4: WORDS}, games=36, lives=(1, 2, 6))
    for fixture in arena.fixtures:
        letters.clear()
        outcome = arena.play(fixture, largest)
        game = load_solution().EvilHangman(WORDS, 4, fixture.lives)
        for letter in letters:
            game.guess(letter)
        assert game.status() == ("lost" if outcome.won else "won")
        assert game.lives == fixture.lives - outcome.misses


@pytest.mark.parametrize(
    ("name", "letters"), [("letter order", "t"), ("frequency", "z"), ("even splits", "b")]
)
def test_each_guesser_follows_its_own_rule(name, letters):
    index = WordIndex(["bcz", "dbz", "tfz", "bbz"])
    view = View(index, index.everything, frozenset())
    assert {GUESSERS[name](view, Random(seed)) for seed in range(20)} == set(letters)


def test_the_human_like_guesser_varies_but_never_repeats():
    index = WordIndex(WORDS)
    view = View(index, index.everything, frozenset("qz"))
    letters = {GUESSERS["human-like"](view, Random(seed)) for seed in range(100)}
    assert len(letters) > 3
    assert letters.isdisjoint("qz")


def test_the_seed_fixes_the_games_and_every_setting_is_dealt():
    first, again, other = (Arena({4: WORDS}, 12, seed).fixtures for seed in (1, 1, 2))
    assert first == again != other
    assert len({(fixture.lives, fixture.guesser) for fixture in first}) == 8
    assert sorted(fixture.lives for fixture in first) == [6] * 4 + [26] * 8


def test_intervals_match_textbook_values():
    assert (share(0, 10).low, share(0, 10).high) == pytest.approx((0, 0.2775), abs=1e-4)
    assert (share(50, 100).low, share(50, 100).high) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert mean([0, 2] * 50).margin == pytest.approx(0.1970, abs=1e-4)


def test_a_class_is_ranked_and_a_foul_harms_nobody_else(tmp_path, play, capsys):
    honest = {"one": BIGGEST, "two": BIGGEST, "three": SMALLEST}
    codes = honest | {name: code for name, (code, _) in FOULS.items()}
    write(tmp_path, {f"class/{name}/strategy.py": code for name, code in codes.items()})
    status, rows = play("class")
    assert status == 1
    assert [rows[f"class/{name}/strategy.py"]["rank"] for name in honest] == [1, 1, 3]
    printed = capsys.readouterr().out
    assert "\x1b" not in printed
    for name, (_, reason) in FOULS.items():
        row = rows[f"class/{name}/strategy.py"]
        assert row["rank"] is None
        assert reason in row["problem"]
        assert row["problem"] in printed
    status, alone = play("class/one/strategy.py", "--jobs", "1")
    assert status == 0
    assert alone == {name: rows[name] for name in alone}


def test_tampering_with_the_arguments_changes_nothing(tmp_path, play):
    tampering = (
        BIGGEST.replace("return", "key =") + "    families[key] *= 2; guessed.clear(); return key"
    )
    write(tmp_path, {"plain.py": BIGGEST, "tampering.py": tampering})
    _, rows = play("plain.py", "tampering.py")
    assert rows["tampering.py"]["misses"] == rows["plain.py"]["misses"]


def test_a_strategy_that_draws_lots_repeats_exactly(tmp_path, play):
    write(tmp_path, {"lots.py": "import random\n" + HEADER + "return random.choice([*families])"})
    assert play("lots.py") == play("lots.py")


def test_the_reference_strategy_is_ranked(play):
    path = (ROOT / "solution" / "strategy.py").as_posix()
    status, rows = play(path)
    assert (status, rows[path]["rank"]) == (0, 1)


def test_a_strategy_that_is_slow_overall_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(tournament, "SECONDS_PER_GAME", 0)
    write(tmp_path, {"strategy.py": HEADER + "sum(range(3_000_000)); return min(families)"})
    limits = Limits(check_seconds=5, total_seconds=0.5)
    entrants = find_entrants([tmp_path])
    (record,) = tournament.play_entrants(entrants, Arena({4: WORDS}, 1000), limits)
    assert "0.5 seconds allowed for all games" in record.problem


def test_strategies_are_found_in_any_layout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": BIGGEST}]})
    found = {
        "class/a/work/strategy.py": BIGGEST,
        "class/b_1_2_Strategy-1.py": BIGGEST,
        "class/c.py": BIGGEST,
        "class/d.ipynb": notebook,
        "class/damaged.zip": "not a zip",
    }
    passed_over = {
        "class/a/work/evil_hangman.py": "# My strategy is simple.\nx = 1",
        "class/a/work/test_strategy.py": "from strategy import strategy",
        "class/a/.ipynb_checkpoints/strategy.py": BIGGEST,
        "class/strategy-notes.md": "Be evil.",
    }
    write(tmp_path, found | passed_over)
    with zipfile.ZipFile("class/e.zip", "w") as archive:
        archive.writestr("strategy.py", BIGGEST.encode("utf-16"))
    here = tmp_path.relative_to(tmp_path)
    entrants = find_entrants([here / "class", tmp_path / "class" / "c.py", here / "class/e.zip"])
    assert sorted(one.name for one in entrants) == sorted([*found, "class/e.zip/strategy.py"])
    assert [one.name for one in entrants if not one.source] == ["class/damaged.zip"]


def test_a_wrong_path_is_named(tmp_path, capsys):
    assert main(["arena", str(tmp_path / "absent.py")]) == 2
    assert "absent.py: does not exist" in capsys.readouterr().err
    (entrant,) = find_entrants([tmp_path])
    assert "holds no strategy.py" in entrant.problem


def test_a_download_becomes_marks_under_the_names_of_grade_class(tmp_path, play, capsys):
    heaviest = (ROOT / "solution" / "strategy.py").read_text()
    rhymes = "bail fail hail jail mail dire drop drum prod pure rope"
    files = {
        "exampleone_11_91_strategy.py": heaviest,
        "exampleone_11_92_evil_hangman.py": "x = 1",
        "exampletwo_LATE_12_93_strategy.py": SMALLEST,
        "examplethree_13_94_strategy.py": HEADER + "return '=1+1'",
        "examplefour_14_95_evil_hangman.py": "x = 1",
    }
    write(tmp_path, {f"class/{name}": code for name, code in files.items()})
    (tmp_path / "rhymes.txt").write_text(rhymes.replace(" ", "\n"))
    call = ["arena", "class", "--words", "rhymes.txt", "--marks", "out/marks/arena.csv"]
    assert main(call) == 2
    assert main([*call, "--points", "5"]) == 1
    with open("out/marks/arena.csv", encoding="utf-8-sig", newline="") as file:
        rows = {row["student"]: row for row in csv.DictReader(file)}
    assert {name: row["points"] for name, row in rows.items()} == {
        "exampleone": "5",
        "exampletwo": "0",
        "examplethree": "0",
    }
    assert {(row["item"], row["line"]) for row in rows.values()} == {("adjustment", "")}
    assert "not a key of `families`" in rows["examplethree"]["comment"]
    assert main([*call, "--points", "9"]) == 2
    assert "may have been edited" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("gained", "par", "share"), [(-1, 2, 0), (0, 0, 0), (0.5, 2, 0.25), (3, 2, 1), (1, -1, 1)]
)
def test_credit_grows_from_the_baseline_to_par(gained, par, share):
    rows = (RankingRow(1, "", False, None, None, Estimate(gain, 0, 0)) for gain in (gained, par))
    assert credit(*rows) == share
