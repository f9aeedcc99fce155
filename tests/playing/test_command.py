"""`hangman play` through a pipe, and the replay of what it saves."""

import os
import re
import subprocess
import sys
from itertools import islice, product
from string import ascii_lowercase

import pytest

from hangman_kit.base.locations import KIT
from hangman_kit.cli import main
from hangman_kit.strategy.opponents import OPPONENTS

ALPHABET = "\n".join("etaoinshrdlucmfwypvbgkqjxz")


@pytest.fixture
def play(tmp_path):
    def run(options, typed=ALPHABET, status=0, encoding="utf-8"):
        done = subprocess.run(
            [sys.executable, "-m", "hangman_kit", "play", *options.split()],
            input=typed.encode("utf-8", "surrogateescape"),
            capture_output=True,
            cwd=tmp_path,
            env={**os.environ, "PYTHONIOENCODING": encoding},
            timeout=60,
        )
        output = (done.stdout + done.stderr).decode(encoding)
        assert done.returncode == status, output
        assert "Traceback" not in output
        return output

    return run


def submission(folder, old, new):
    """Write the solution with one change, and return the line of the change."""
    code = KIT.solution.read_text()
    (folder / "mine.py").write_text(code.replace(old, new))
    return code[: code.index(old)].count("\n") + 1


def test_it_starts_at_once_and_leaves_at_the_end_of_input(play):
    output = play("", typed="")
    assert "general.txt" in output
    assert "Lives:   6 of 6" in output
    assert output.count("?") == 1
    assert output.endswith("Goodbye.\n")


def test_odd_input_is_asked_again(play):
    odd = ["", "ab", "4", "\udcff", "\x1b[2J", "x" * 100_000]
    output = play("--words example", "\r\n".join(["\ufeffe", *odd, *"Eocgd"]))
    assert output.count("Type one letter") == len(odd)
    assert "already guessed e" in output
    assert "\x1b" not in output
    assert output.endswith("You win! The word was good.\n")


def test_the_curtain_opens_on_request(play):
    assert "ally" not in play("--words example", "e")
    for output in (play("--words example --curtain", "e"), play("--words example", "e\ncurtain")):
        assert re.search("----.* 3 words: ally cool good.*kept", output)
        assert "3 words left" in output


def test_a_seed_fixes_the_choices(play):
    first, again, other = (play(f"--mode standard --seed {seed}") for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--words example --length long", "Its words have 4 letters."),
        ("--length huge", "short, medium, long"),
        ("--lives 0", "whole number from 1"),
        ("--seconds nan", "number of seconds"),
        ("--mode two-player --length 2", "3 to 20 letters"),
        ("--words plants", "animals"),
        ("--submission missing.py", "missing.py"),
    ],
)
def test_a_wrong_call_says_what_is_allowed(play, options, message):
    assert message in play(options, status=2)


@pytest.mark.parametrize(
    ("options", "typed"),
    [
        ("--seed 1 --lives 10", ALPHABET),
        ("--seed 1 --mode standard --words animals --length long", ALPHABET),
        ("--mode two-player", "no\nnull\nn\nu\nl"),
        ("--words own.csv --length 2", "n\ny\no"),
        ("--words example", ""),
        *((f"--opponent {name} --length 5 --lives 8", ALPHABET) for name in OPPONENTS),
    ],
    ids=lambda value: value[:30].replace("\n", ""),
)
def test_a_saved_game_replays_from_another_folder(play, tmp_path, options, typed):
    (tmp_path / "own.csv").write_text("word,rank\nno,1\non,2\nyes,3\n")
    play(f"{options} --save games/one.yaml", typed)
    (tmp_path / "own.csv").unlink()
    assert main(["replay", str(tmp_path / "games/one.yaml")]) == 0


def test_a_list_too_long_for_a_transcript_is_saved_beside_it(play, tmp_path):
    words = islice(map("".join, product(ascii_lowercase, repeat=20)), 50_000)
    (tmp_path / "long.txt").write_text("\n".join(words))
    play("--words long.txt --save game.yaml", "e")
    assert 'wordlist: "game-words.txt"' in (tmp_path / "game.yaml").read_text()
    assert main(["replay", str(tmp_path / "game.yaml")]) == 0


def test_saving_overwrites_nothing_and_a_failure_keeps_the_game(play, tmp_path):
    (tmp_path / "game.yaml").write_text("mine")
    output = play("--words example", "e\nsave game.yaml/x\nsave\no\nsave\nquit")
    assert "cannot be written" in output
    assert (tmp_path / "game.yaml").read_text() == "mine"
    assert [(tmp_path / f"game-{n}.yaml").read_text().count("guess") for n in (2, 3)] == [1, 2]


def test_a_surprising_game_becomes_a_test(play, tmp_path):
    submission(tmp_path, "len(places), places", "-len(places), places")
    assert "The one with 'c' is kept" in play(
        "--submission mine.py --words example --curtain --save odd.yaml", "e\no\nc"
    )
    replay = ["replay", str(tmp_path / "odd.yaml")]
    assert main([*replay, "--submission", str(tmp_path / "mine.py")]) == 0
    assert main(replay) == 1


def test_a_fault_in_a_submission_gives_its_line(play, tmp_path):
    line = submission(tmp_path, "self.guessed.add(letter)", "self.guessed.append(letter)")
    output = play("--submission mine.py --save fault.yaml", status=1)
    assert "AttributeError" in output
    assert f"mine.py, line {line}: self.guessed.append(letter)" in output
    replay = ["replay", str(tmp_path / "fault.yaml")]
    assert main([*replay, "--submission", str(tmp_path / "mine.py")]) == 1


def test_a_submission_with_a_syntax_error_gives_its_line(play, tmp_path):
    (tmp_path / "mine.py").write_text("x = 1\nclass EvilHangman\n")
    assert "line 2: Syntax error" in play("--submission mine.py", status=1)


def test_output_survives_a_pipe_in_cp1252(play, tmp_path):
    (tmp_path / "\u732b.txt").write_text("cat\ncaf\u00e9\n\u72ac\n", encoding="utf-8")
    output = play("--words \u732b.txt", "c\na\nt", encoding="cp1252")
    assert r"\u732b.txt has 1 word." in output
    assert '"caf\u00e9", "\\u72ac".' in output
    assert "You win!" in output


@pytest.mark.parametrize(
    "module", ["argparse", "hangman_kit.base.messages", "hangman_kit.cli.play"]
)
def test_ctrl_c_during_start_up_gets_a_sentence(module):
    code = f"""
import sys
def press(event, details):
    if event == "exec" and details[0].co_filename.replace(os.sep, ".").endswith(".{module}.py"):
        raise KeyboardInterrupt
import os
sys.addaudithook(press)
from hangman_kit.cli import main
sys.exit(main(["play"]))
"""
    done = subprocess.run([sys.executable, "-c", code], input="", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "\nhangman: interrupted.\n")


def test_a_submission_without_the_class_is_a_wrong_call(play, tmp_path):
    (tmp_path / "mine.py").write_text("def load_words(path):\n    return []\n")
    assert "has no class EvilHangman" in play("--submission mine.py", status=2)
