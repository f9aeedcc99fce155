"""`hangman play` in a real pseudo-terminal."""

import os
import sys
from contextlib import contextmanager

import pytest

from hangman_kit.cli import main

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@contextmanager
def terminal(options, folder):
    """Start a game, and see afterwards that it left cleanly."""
    command = ["-m", "hangman_kit", "play", *options.split()]
    environment = {**os.environ, "TERM": "xterm"}
    with pexpect.spawn(
        sys.executable, command, cwd=folder, env=environment, encoding="utf-8", timeout=60
    ) as game:
        yield game
        game.expect(pexpect.EOF)
        assert "Traceback" not in game.before
    assert game.exitstatus == 0


def test_the_clock_runs_out_and_the_saved_game_replays(tmp_path):
    with terminal("--words example --lives 2 --seconds 3", tmp_path) as game:
        game.expect_exact("[3 s] Your guess? ")
        game.send("half a li")
        game.expect_exact("[2 s]")
        game.expect("Lives:   1 of 2.*Too late.*Your guess")
        game.sendline("z")
        game.expect_exact("No, there is no z. You lose. The word was ally.")
        game.sendline("save late")
        game.expect_exact("Saved as late.yaml")
        game.sendline()
    assert "time_out: true" in (tmp_path / "late.yaml").read_text()
    assert main(["replay", str(tmp_path / "late.yaml")]) == 0


def test_a_game_outlives_a_path_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    with terminal("--words example --lives 1 --save file/game.yaml", tmp_path) as game:
        game.sendline("z")
        game.expect("cannot be written.*Enter to leave")
        game.sendline("save")
        game.sendline()
    assert "guess: z" in (tmp_path / "game.yaml").read_text()


def test_the_secret_word_is_unseen_in_each_game(tmp_path):
    with terminal("--mode two-player --lives 1", tmp_path) as game:
        for secret in ("zebra", "quiz"):
            game.expect_exact("3 to 20 letters: ")
            game.sendline(secret)
            game.expect_exact("Your guess? ")
            assert secret not in game.before
            game.sendline("x")
            game.expect_exact(f"The word was {secret}.")
            game.sendline("again")
            game.expect_exact("Enter to leave: ")
        game.expect_exact("3 to 20 letters: ")
        game.sendintr()


@pytest.mark.parametrize("key", ["c", "d"])
@pytest.mark.parametrize("clock", ["", "--seconds 60"])
def test_control_keys_leave_cleanly_and_keep_the_game(tmp_path, key, clock):
    with terminal(f"--words example --save kept.yaml {clock}", tmp_path) as game:
        game.sendline("e")
        game.expect("there is no e.*Your guess")
        game.sendcontrol(key)
        game.expect_exact("Goodbye.")
    assert "guess: e" in (tmp_path / "kept.yaml").read_text()
