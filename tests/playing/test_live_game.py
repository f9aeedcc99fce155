"""One game, the choices, the figure and the curtain."""

import sys
from itertools import pairwise
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from hangman_kit import KitError, load_course, load_solution
from hangman_kit.base.wordlists import WordList
from hangman_kit.playing.engines import InProcess, Rival
from hangman_kit.playing.game import (
    GameChoices,
    LiveGame,
    deal_from,
    deal_typed,
    look_behind,
    plainest_turn,
)
from hangman_kit.playing.terminal import figure_lines
from hangman_kit.playing.widget import figure_svg
from hangman_kit.strategy.play import built_in_rivals

Reference = load_solution().EvilHangman
EXAMPLE = "ally beta cool deal else flew good hope ibex"
MIXED = WordList(Path("mixed.txt"), [letter * size for size in range(2, 12) for letter in "ab"], 0)
SETTINGS = load_course().settings


def rival_named(name):
    return built_in_rivals(load_solution(), SETTINGS)[name]


def play(letters, words=EXAMPLE, rival=None, **options):
    game = LiveGame(rival or rival_named("largest"), words.split(), GameChoices(**options))
    for letter in letters:
        game.guess(letter)
    return game


def test_the_worked_example():
    game = play("eOcgd")
    assert [turn.after.pattern for turn in game.moves] == [
        *("----", "-oo-", "-oo-", "goo-", "good")
    ]
    assert (game.board.lives, game.is_over) == (4, True)
    assert game.news.endswith("You win! The word was good.")


@pytest.mark.parametrize("typed", ["", "ab", "7", "é", "\u212a", "E"])
def test_odd_input_changes_nothing(typed):
    game = play("e")
    with pytest.raises(KitError):
        game.guess(typed)
    assert (game.guessed, game.board.lives) == ({"e"}, 5)


def test_a_late_guess_costs_a_life_and_odd_input_buys_no_time(monkeypatch):
    clock = [0]
    monkeypatch.setattr(
        "hangman_kit.playing.game.time", SimpleNamespace(monotonic=lambda: clock[0])
    )
    game = play("", "cool", seconds=10)
    clock[0] = 9
    with pytest.raises(KitError):
        game.guess("?")
    assert (game.seconds_left, game.check_clock()) == (1, False)
    clock[0] = 10
    game.guess("o")
    assert (game.board.pattern, game.board.lives, game.guessed) == ("----", 5, set())
    assert game.seconds_left == 10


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
    deals = [deal_from(MIXED, GameChoices(mode, length), Random(seed)) for seed in range(100)]
    assert {len(deal[0]) for deal in deals} == sizes
    assert {len(deal) for deal in deals} == {count}


def test_a_choice_with_no_words_says_what_there_is():
    wordlist = WordList(Path("few.txt"), ["ox", "cat", "bear", "penguin"], 0)
    with pytest.raises(KitError, match=r"few\.txt: .* long\. Its words have 2 to 4 or 7 letters"):
        deal_from(wordlist, GameChoices(length="long"), Random())


def test_a_second_player_types_3_to_20_letters():
    options = GameChoices("two-player")
    assert deal_typed(" Zzz ", options) == ["zzz"]
    assert deal_typed("a" * 20, options) == ["a" * 20]
    for typed in ("ox", "a" * 21, "ice cream", "café"):
        with pytest.raises(KitError, match="3 to 20 letters"):
            deal_typed(typed, options)
    with pytest.raises(KitError, match="6 to 8 letters"):
        deal_typed("cat", GameChoices("two-player", "medium"))


@pytest.mark.parametrize("draw", [figure_lines, figure_svg])
@pytest.mark.parametrize("lives", range(1, 33))
def test_the_figure_grows_with_each_miss_and_is_complete_on_the_last(draw, lives):
    def ink(misses, lives):
        drawing = "".join(draw(misses, lives))
        if draw is figure_lines:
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
    seen = look_behind(play("e", words), 1)
    assert seen.sentences[0].endswith(rule)
    assert sum(family.size for family in seen.families) == len(words.split())


def test_another_opponent_chooses_and_the_curtain_says_so():
    game = play("e", "deal tear monk", rival_named("last-life"), lives=1)
    assert game.news.endswith("You lose. The word was monk.")
    assert "not the largest. The rule of last-life: Keeps" in look_behind(game, 1).sentences[0]


class Raises(Reference):
    def guess(self, letter):
        return {}[letter]


class Hangs(Reference):
    def guess(self, letter):
        while True: pass  # noqa: E701  # fmt: skip


class HangsAndSwallows(Reference):
    def guess(self, letter):
        while True:
            try:  # noqa: SIM105
                sorted(number for number in range(99))
            except:  # noqa: E722
                pass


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
        (Raises, "game.guess('e') failed: it raised KeyError: 'e'.\ntest_live_game.py, line "),
        (Raises, ": return {}[letter]"),
        (Hangs, "did not finish in time"),
        (Hangs, ": while True: pass"),
        (HangsAndSwallows, "did not finish in time"),
        (NeverEnds, "game.status() is 'playing'. It should be 'won' or 'lost'."),
        (Spaces, "game.pattern is '- - - -'. It should be a string of 4 places"),
        (Exits, "it called exit()"),
    ],
)
def test_faulty_code_ends_the_game_with_a_message(game_class, message):
    tracer = sys.gettrace()
    game = play("e", rival=Rival(InProcess(game_class, seconds=0.2), SETTINGS), lives=1)
    assert game.is_over
    assert message in game.news
    assert sys.gettrace() is tracer


@pytest.mark.parametrize(
    ("words", "letters", "turn"),
    [
        (EXAMPLE, "", 0),
        (EXAMPLE, "zq", 0),
        (EXAMPLE, "zeocgd", 2),
        ("bad bag bat cab cup dog", "at", 2),  # the miss, though the hit threw away more
        ("bad bag cup", "azb", 1),
    ],
)
def test_the_plainest_cheating(words, letters, turn):
    assert plainest_turn(play(letters, words)) == turn


def test_the_curtain_claims_no_cheating_where_there_is_one_word():
    assert "picked" not in " ".join(look_behind(play("e", "cool"), 1).sentences)
