"""The solver is exact, and what it reports when stopped is still true."""

import json
import signal
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hangman_kit.base.wordlists import find_wordlist, read_wordlist
from hangman_kit.cli import main
from hangman_kit.strategy import solver
from hangman_kit.strategy.solver import Bounds, OutOfTime, Search, SearchLimit, WordIndex, solve
from plain_minimax import families_of, misses_to_come, word_lists

AIL = ["bail", "fail", "hail", "jail", "mail", "nail", "pail"]


@settings(max_examples=200)
@given(word_lists())
def test_agrees_with_unpruned_minimax(words):
    lives = misses_to_come(words) + 1
    assert solve(words, 60) == [Bounds(len(words[0]), len(words), lives, lives)]
    (unsearched,) = solve(words, 0)
    assert unsearched.at_least <= lives <= unsearched.at_most


@given(word_lists(), st.integers(1, 5), st.sampled_from(["plain", "forgetful", "renumbering"]))
def test_a_trap_is_found_just_when_there_is_one_and_is_itself_too_hard(words, lives, kind):
    index = WordIndex(words)
    search = Search(index, memory=0) if kind == "forgetful" else Search(index)
    if kind == "renumbering":
        search._is_sparse = lambda subset, lives: subset != index.everything
    trap = search.find_trap(index.everything, lives, SearchLimit())
    assert bool(trap) == (misses_to_come(words) >= lives)
    assert not trap or misses_to_come(index.words_in(trap)) >= lives


@given(word_lists(), st.integers(1, 5))
def test_a_search_that_was_cut_short_resumes_to_the_right_answer(words, lives):
    search = Search(WordIndex(words))
    for steps in range(10_000):
        try:
            trap = search.find_trap(search.index.everything, lives, SearchLimit(steps=steps))
            break
        except OutOfTime:
            continue
    assert bool(trap) == (misses_to_come(words) >= lives)


@given(word_lists())
def test_word_sets_split_as_patterns_do(words):
    index = WordIndex(words)
    letter = index.letters["a"]
    expected = [family for key, family in families_of(words, {"a"}).items() if "a" in key]
    assert sorted(map(index.words_in, letter.families(letter.words))) == sorted(expected)


@pytest.mark.parametrize(
    ("words", "lives"),
    [(["cat"], 1), (AIL, 7), (["dull", "gull", "hull", "lull"], 3), (["ab", "ba"], 1)],
)
def test_known_answers(words, lives):
    (bounds,) = solve(words, 60)
    assert (bounds.at_least, bounds.at_most) == (lives, lives)


def test_lives_between_the_bounds_are_open():
    bounds = Bounds(length=5, words=100, at_least=7, at_most=9)
    assert [bounds.are_enough(n) for n in (6, 7, 8, 9)] == ["no", "open", "open", "yes"]


def test_the_documented_answers_for_the_longer_words():
    words = read_wordlist(find_wordlist("general")).words
    table = solve([word for word in words if 8 <= len(word) <= 11], 300)
    assert [(row.at_least, row.at_most) for row in table] == [(8, 8), (6, 6), (5, 5), (4, 4)]


@pytest.fixture
def words_file(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("\r\n".join([*AIL, "OX", "ox", "it's"]), encoding="utf-16")
    return path


def test_the_command_covers_every_length(words_file, tmp_path, capsys):
    assert main(["solve", "--words", str(words_file), "--json", str(tmp_path / "out.json")]) == 0
    assert json.loads((tmp_path / "out.json").read_text()) == [
        {"length": 2, "words": 1, "at_least": 1, "at_most": 1},
        {"length": 4, "words": 7, "at_least": 7, "at_most": 7},
    ]
    printed = capsys.readouterr()
    assert printed.out.splitlines()[2].split() == ["4", "7", "7", "no", "yes", "yes"]
    assert "2 of 2 settled" in printed.err
    assert "Left out 1 repeat." in printed.err


def test_out_of_time_the_command_says_what_is_open(words_file, capsys):
    assert main(["solve", "--words", str(words_file), "--seconds", "0"]) == 0
    printed = capsys.readouterr().out
    assert "1 to 7" in printed
    assert "Still open: length 4." in printed


def test_a_missing_length_names_those_that_exist(words_file, capsys):
    assert main(["solve", "--words", str(words_file), "--length", "9"]) == 2
    assert "It has lengths 2, 4." in capsys.readouterr().err


def test_too_many_words_are_refused(words_file, capsys, monkeypatch):
    monkeypatch.setattr("hangman_kit.strategy.solver.MAX_WORDS", 5)
    assert main(["solve", "--words", str(words_file)]) == 2
    assert "has 7 words of length 4" in capsys.readouterr().err


def test_the_result_never_replaces_the_word_list(words_file):
    before = words_file.read_bytes()
    assert main(["solve", "--words", str(words_file), "--json", str(words_file)]) == 2
    assert words_file.read_bytes() == before


@pytest.mark.parametrize("option", ["--seconds=-1", "--seconds=nan", "--length=0", "--length=x"])
def test_senseless_numbers_are_refused(option):
    with pytest.raises(SystemExit, match="2"):
        main(["solve", option])


def test_a_hard_length_starves_no_other():
    words = read_wordlist(find_wordlist("large")).words
    groups = {length: solver.by_length(words)[length] for length in (2, 6)}
    first_settled = next(row for row in solver.improvements(groups, 300) if row.is_exact)
    assert first_settled.length == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_still_reports_the_bounds(tmp_path):
    options = ["--words", "large", "--length", "6", "--length", "15", "--json", "out.json"]
    with subprocess.Popen(
        [sys.executable, "-m", "hangman_kit", "solve", *options],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell ignores SIGINT in its background jobs, and children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        next(line for line in process.stderr if "1 of 2 settled" in line)
        process.send_signal(signal.SIGINT)
        printed, _ = process.communicate(timeout=60)
    assert process.returncode == 130
    assert "Still open: length 6." in printed
    hard, easy = json.loads((tmp_path / "out.json").read_text())
    assert hard["at_least"] < hard["at_most"]
    assert easy["at_least"] == easy["at_most"]


def test_the_time_limit_is_watched_before_the_search_begins(monkeypatch):
    index = WordIndex(AIL)
    scanned = []
    monkeypatch.setattr(index, "_rhymes_at", lambda place: scanned.append(place) or [])
    with pytest.raises(OutOfTime):
        Search(index).find_trap(index.everything, 3, SearchLimit(deadline=0))
    assert scanned == [0]
