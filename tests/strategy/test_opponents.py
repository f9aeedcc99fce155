"""The built-in opponents, and the reference strategy that students are measured against."""

import copy
import doctest
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hangman_kit.base.wordlists import find_wordlist, read_wordlist
from hangman_kit.strategy import opponents
from hangman_kit.strategy.arena import Arena
from hangman_kit.strategy.opponents import OPPONENTS
from hangman_kit.strategy.solver import by_length
from hangman_kit.strategy.standings import gain
from hangman_kit.strategy.tournament import remembering
from plain_minimax import families_of, misses_to_come, word_lists

REFERENCE = Path(__file__).parents[2] / "solution" / "strategy.py"


@given(word_lists(), st.sampled_from("abz"), st.integers(1, 30))
def test_every_answer_is_a_real_family_whatever_their_order(words, letter, lives):
    families = families_of(words, {letter})
    untouched = copy.deepcopy(families)
    for opponent in OPPONENTS.values():
        answer = opponent(families, letter, lives, {letter})
        assert answer in families
        assert answer == opponent(families_of(words[::-1], {letter}), letter, lives, {letter})
    assert families == untouched


@given(word_lists(), st.integers(1, 6))
def test_perfect_forces_as_many_misses_as_any_family_can(words, lives):
    families = families_of(words, {"a"})
    forced = {
        pattern: min(lives, ("a" not in pattern) + misses_to_come(family, {"a"}))
        for pattern, family in families.items()
    }
    assert forced[OPPONENTS["perfect"](families, "a", lives, {"a"})] == max(forced.values())


def test_perfect_goes_by_weight_when_it_can_prove_nothing(monkeypatch):
    monkeypatch.setattr(opponents, "PROOF_STEPS", 0)
    families = families_of(["deal", "tear", "help", "monk"], {"e"})
    assert OPPONENTS["perfect"](families, "e", 6, {"e"}) == "-e--"


@pytest.mark.parametrize("name", ["last-life", "weighted", "minimax", "perfect"])
def test_a_miss_on_the_last_life_is_taken(name):
    families = families_of(["deal", "tear", "monk"], {"e"})
    assert OPPONENTS["largest"](families, "e", 1, {"e"}) == "-e--"
    assert OPPONENTS[name](families, "e", 1, {"e"}) == "----"


def test_last_life_is_otherwise_the_largest_family():
    assert OPPONENTS["last-life"]({"-e--": ["deal", "tear"], "----": ["monk"]}, "e", 2, {"e"}) == (
        "-e--"
    )


@pytest.mark.parametrize(("name", "turns"), [("gentle", [4, 8]), ("gentler", [2, 4, 6, 8])])
def test_gentle_opponents_relent_on_their_turns(name, turns):
    families = families_of(["ally", "cool", "good", "beta", "deal", "ibex"], {"e"})
    for turn in range(1, 9):
        guessed = set("ejkmnpqr"[:turn])
        assert OPPONENTS[name](families, "e", 6, guessed) == ("-e--" if turn in turns else "----")
    assert OPPONENTS[name]({"----": ["good"]}, "e", 6, set("ejkm")) == "----"


@pytest.mark.parametrize("name", ["weighted", "minimax", "perfect"])
def test_a_rhyme_is_worth_more_than_a_larger_family(name):
    words = ["bail", "fail", "hail", "jail", "mail", "drop", "drum", "prod", "rope", "dire", "pure"]
    assert OPPONENTS[name](families_of(words, {"a"}), "a", 10, {"a"}) == "-a--"


def test_perfect_beats_the_largest_family_on_the_general_list():
    groups = by_length(read_wordlist(find_wordlist("general")).words)
    arena = Arena({length: groups[length] for length in (8, 10)}, games=36)
    perfect, largest = (arena.play_all(remembering(OPPONENTS[n])) for n in ("perfect", "largest"))
    assert gain(perfect, largest).low > 0


def test_the_reference_strategy_keeps_its_examples():
    names = runpy.run_path(str(REFERENCE))
    text = f"{names['strategy'].__doc__}\n\n{names['longest_rhyme'].__doc__}"
    examples = doctest.DocTestParser().get_doctest(text, names, "strategy", None, 0)
    assert tuple(doctest.DocTestRunner().run(examples)) == (0, 2)


def test_a_student_can_try_a_strategy_without_the_kit(tmp_path):
    for name in ("strategy.py", "evil_hangman.py"):
        (tmp_path / name).write_bytes(REFERENCE.with_name(name).read_bytes())
    (tmp_path / "wordlists").mkdir()
    (tmp_path / "wordlists" / "general.txt").write_text("bail\nfail\nhail\n")
    command = [sys.executable, "-S", str(tmp_path / "strategy.py")]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    length, largest, own = printed.splitlines()[-1].split()
    assert (length, own) == ("4", largest)
    assert int(own) >= 20  # three rhymes force two misses in each of ten games
