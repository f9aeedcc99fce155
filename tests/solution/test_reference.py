"""The reference against the rules, stated again in another way."""

from collections import defaultdict
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edits import SOLUTION, STARTER, run_module
from hangman_kit import load_solution
from hangman_kit.authoring.stock import place, stock_texts
from hangman_kit.authoring.texts.handout import checked_examples, emptied, generated_files
from hangman_kit.base.locations import KIT

solution = load_solution()

# Few letters, so that ties and repeats are everywhere.
word_lists = st.integers(1, 12).flatmap(
    lambda length: st.lists(
        st.text("abcd", min_size=length, max_size=length), min_size=1, max_size=12, unique=True
    )
)
guess_orders = st.permutations("abcde")


def places(word, letter):
    return tuple(index for index, other in enumerate(word) if other == letter)


def named_by_the_rules(words, letter):
    families = defaultdict(set)
    for word in words:
        families[places(word, letter)].add(word)
    largest = max(map(len, families.values()))
    tied = [where for where in families if len(families[where]) == largest]
    if () in tied:
        return families[()]
    tied = [where for where in tied if len(where) == min(map(len, tied))]
    for step in range(len(tied[0])):
        tied = [where for where in tied if where[step] == min(other[step] for other in tied)]
    (kept,) = tied
    return families[kept]


def turns(words, guesses):
    game = solution.EvilHangman(words, len(words[0]), 4)
    for letter in guesses:
        if game.status() == "playing":
            earlier = list(game.candidates), game.lives
            yield game, letter, game.guess(letter), *earlier


@given(word_lists, guess_orders)
def test_some_word_fits_all_that_was_shown(words, guesses):
    shown = []
    for game, letter, count, _, lives in turns(words, guesses):
        shown.append((letter, places(game.pattern, letter)))
        fitting = [w for w in words if all(places(w, seen) == where for seen, where in shown)]
        assert fitting
        assert sorted(game.candidates) == sorted(fitting)
        assert game.final_word() == min(fitting)
        assert count == len(shown[-1][1])
        assert game.lives == lives - (count == 0)


@given(word_lists, guess_orders)
def test_the_kept_family_is_the_one_that_the_rules_name(words, guesses):
    for game, letter, _, candidates, _ in turns(words, guesses):
        assert set(game.candidates) == named_by_the_rules(candidates, letter)


@given(word_lists, guess_orders, st.randoms(use_true_random=False))
def test_the_order_of_the_list_never_matters(words, guesses, rng):
    def story(order):
        return [(game.pattern, game.lives, game.final_word()) for game, *_ in turns(order, guesses)]

    assert story(rng.sample(words, len(words))) == story(words)


def test_the_written_choices_follow_the_rules(course):
    calls = [case.calls[0] for case in course.cases if case.part == "choose_family"]
    assert len(calls) > 20
    for call in calls:
        families, letter = call.arguments.values()
        words = [word for family in families.values() for word in family]
        assert set(families[call.expect]) == named_by_the_rules(words, letter)
        guessed = set("".join(families)) - {"-"} | {letter}
        assert solution.word_families(words, guessed) == families, "not from a real turn"


def test_it_runs_alone_as_a_console_game(tmp_path):
    typed = "\n".join(["4", "2", "y", "q", "z", "n", *ascii_lowercase])
    game = run_module("evil_hangman", input=typed, cwd=KIT.solution.parent)
    assert (game.returncode, game.stderr) == (0, "")
    assert "You lose." in game.stdout
    lost = run_module("evil_hangman", tmp_path / "none.txt", cwd=KIT.solution.parent)
    assert lost.stderr.startswith("Cannot read the word list")


def test_the_starter_and_the_rubric_have_not_drifted():
    files = generated_files(KIT)
    assert len(files) == 3
    for path, text in files.items():
        assert path.read_text(encoding="utf-8") == text, "run `hangman record`"


def test_the_kits_own_texts_are_what_the_templates_give(course):
    for name, text in stock_texts(course.settings).items():
        kept = emptied(place(KIT, name).read_text(encoding="utf-8"))
        assert kept == text, f"edit the template of {name}, and run the module authoring.stock"


def test_lines_at_the_end_of_the_starter_run(tmp_path):
    (tmp_path / "evil_hangman.py").write_text(f"{STARTER}print('pasted')\n")
    run = run_module("evil_hangman", cwd=tmp_path)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.endswith("still to be written.\npasted\n")


def test_the_starter_keeps_the_examples_and_no_answer():
    assert STARTER.count(">>>") == SOLUTION.count(">>>") > 5
    assert STARTER.count("raise NotImplementedError") == 10
    assert "    return" not in STARTER


@pytest.mark.parametrize("path", [KIT.handout, KIT.solution], ids=lambda path: path.name)
def test_the_examples_are_right(path, course):
    text = path.read_text(encoding="utf-8")
    assert checked_examples(text, path, solution, course.settings) == (text, [])
    _, (problem,) = checked_examples(
        text.replace("'e---'", "'ec--'"), path, solution, course.settings
    )
    line = text[: text.index("'e---'")].count("\n")
    assert problem == f"{path}:{line}: shows 'ec--', but the solution gives 'e---'."
