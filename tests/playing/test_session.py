"""The session model, the choices, the figure and the curtain."""

from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from hangman_kit.base.errors import KitError
from hangman_kit.base.wordlists import WordList
from hangman_kit.playing import figure
from hangman_kit.playing.curtain import peek
from hangman_kit.playing.engines import InProcess, Rival
from hangman_kit.playing.options import Deal, Options, deal_from, deal_typed
from hangman_kit.playing.session import OddInput, Session
from hangman_kit.reference import load_solution
from hangman_kit.strategy.play import built_in_rival

Reference = load_solution().EvilHangman
EXAMPLE = "ally beta cool deal else flew good hope ibex"
MIXED = WordList(Path("mixed.txt"), [letter * size for size in range(2, 12) for letter in "ab"], 0)


def play(letters, words=EXAMPLE, rival=None, **options):
    session = Session(rival or built_in_rival(), Deal(words.split()), Options(**options))
    for letter in letters:
        session.guess(letter)
    return session


def test_the_worked_example():
    session = play("eOcgd")
    assert [turn.after.pattern for turn in session.turns] == [
        *("----", "-oo-", "-oo-", "goo-", "good")
    ]
    assert (session.board.lives, session.is_over) == (4, True)
    assert session.news.endswith("You win! The word was good.")


@pytest.mark.parametrize("typed", ["", "ab", "7", "é", "\u212a", "E"])
def test_odd_input_changes_nothing(typed):
    session = play("e")
    with pytest.raises(OddInput):
        session.guess(typed)
    assert (session.guessed, session.board.lives) == (["e"], 5)


def test_a_late_guess_costs_a_life_and_odd_input_buys_no_time():
    clock = [0]
    session = Session(built_in_rival(), Deal(["cool"]), Options(seconds=10), lambda: clock[0])
    clock[0] = 9
    with pytest.raises(OddInput):
        session.guess("?")
    assert (session.seconds_left, session.check_clock()) == (1, False)
    clock[0] = 10
    session.guess("o")
    assert (session.board.pattern, session.board.lives, session.guessed) == ("----", 5, [])
    assert session.seconds_left == 10


@pytest.mark.parametrize(
    ("length", "sizes"),
    [
        ("short", {3, 4, 5}),
        ("Medium", {6, 7, 8}),
        ("long", {9, 10, 11}),
        ("7", {7}),
        ("any", set(range(2, 12))),
    ],
)
@pytest.mark.parametrize(("mode", "count"), [("evil", 2), ("standard", 1)])
def test_lengths_and_modes_combine(length, sizes, mode, count):
    deals = [deal_from(MIXED, Options(mode, length), Random(seed)) for seed in range(100)]
    assert {deal.length for deal in deals} == sizes
    assert {len(deal.words) for deal in deals} == {count}


def test_a_choice_with_no_words_says_what_there_is():
    wordlist = WordList(Path("few.txt"), ["ox", "cat", "bear", "penguin"], 0)
    with pytest.raises(KitError, match=r"few\.txt: .* long\. Its words have 2 to 4 or 7 letters"):
        deal_from(wordlist, Options(length="long"), Random())


def test_a_second_player_types_3_to_20_letters():
    options = Options("two-player")
    assert deal_typed(" Zzz ", options).words == ["zzz"]
    assert deal_typed("a" * 20, options).length == 20
    for typed in ("ox", "a" * 21, "ice cream", "café"):
        with pytest.raises(KitError, match="3 to 20 letters"):
            deal_typed(typed, options)
    with pytest.raises(KitError, match="6 to 8 letters"):
        deal_typed("cat", Options("two-player", "medium"))


@pytest.mark.parametrize("draw", [figure.as_text, figure.as_svg])
@pytest.mark.parametrize("lives", range(1, 33))
def test_the_figure_grows_with_each_miss_and_is_complete_on_the_last(draw, lives):
    def ink(misses, lives):
        drawing = "".join(draw(misses, lives))
        if draw is figure.as_text:
            return len(drawing.replace(" ", ""))
        return sum(float(part.split()[0]) for part in drawing.split('dasharray="')[1:])

    amounts = [ink(misses, lives) for misses in range(lives + 1)]
    assert all(before < after for before, after in pairwise(amounts))
    assert amounts[-1] == ink(6, 6)


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        (EXAMPLE, "The largest family is kept."),
        ("cool deal", "The one without 'e' is kept."),
        ("else hope", "The one that shows 'e' fewer times is kept."),
        ("else seen", "The one that shows 'e' earliest is kept."),
    ],
)
def test_the_curtain_names_the_rule(words, rule):
    seen = peek(play("e", words))
    assert seen.rule.endswith(rule)
    assert sum(family.size for family in seen.families) == len(words.split())


def test_another_opponent_chooses_and_the_curtain_says_so():
    session = play("e", "deal tear monk", built_in_rival("last-life"), lives=1)
    assert session.news.endswith("You lose. The word was monk.")
    assert "not the largest. The rule of last-life: Keeps" in peek(session).rule


class Raises(Reference):
    def guess(self, letter):
        return {}[letter]


class Hangs(Reference):
    def guess(self, letter):
        while True: pass  # noqa: E701  # fmt: skip


class NeverEnds(Reference):
    def status(self):
        return "playing"


class Spaces(Reference):
    def guess(self, letter):
        self.pattern = "- - - -"


class Exits(Reference):
    def guess(self, letter):
        raise SystemExit


@pytest.mark.parametrize(
    ("game_class", "message"),
    [
        (Raises, "game.guess('e') failed: it raised KeyError: 'e'.\ntest_session.py, line "),
        (Raises, ": return {}[letter]"),
        (Hangs, "did not finish in time"),
        (NeverEnds, "game.status() is 'playing'. It should be 'won' or 'lost'."),
        (Spaces, "game.pattern is '- - - -'. It should be a string of 4 places"),
        (Exits, "it called exit()"),
    ],
)
def test_faulty_code_ends_the_game_with_a_message(game_class, message):
    session = play("e", rival=Rival(InProcess(game_class, seconds=0.5)), lives=1)
    assert session.is_over
    assert message in session.news
