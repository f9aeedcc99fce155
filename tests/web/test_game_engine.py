"""The page's JavaScript, in Chromium, against the golden games and the Python reference."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from hangman_kit.authoring.stock import render
from hangman_kit.base.wordlists import SHIPPED
from hangman_kit.reference import run_solution
from hangman_kit.spec.game import GameRules
from hangman_kit.web import game_page

# Plays each game with the page's own rules. A refused move or game is marked as such.
PLAY = """games => JSON.stringify(JSON.parse(games).map(({words, length, lives, moves}) => {
  const attempt = (action) => {
    try { return action() } catch (error) { if (error instanceof Refusal) return null; throw error }
  };
  const game = attempt(() => new Game(words.split(" "), length, lives, COURSE.rules));
  const state = (shown) => ({
    ...game.state, shown, guessed: game.guessed.toSorted(),
    candidates: game.candidates.length < 100 ? game.candidates.toSorted() : "many",
    remaining: game.candidates.length, final_word: game.finalWord,
  });
  const play = (move) => attempt(() => move === null ? game.timeOut() ?? 0 : game.guess(move));
  return game && [state(0), ...moves.map((move) => state(play(move)))];
}))"""


@pytest.fixture
def play_in_page(tab, tmp_path):
    def play(rules, games):
        (tmp_path / "play.html").write_bytes(game_page("", rules, SHIPPED / "example.txt"))
        tab.goto((tmp_path / "play.html").as_uri())
        return json.loads(tab.evaluate(PLAY, json.dumps(games)))

    return play


def test_every_golden_game(course, play_in_page):
    rules = course.settings.rules
    games = [game for case in course.cases if case.kind != "growth" for game in case.games]
    asked = [
        {
            "words": game.word_text,
            "length": game.length,
            "lives": rules.lives if game.lives is None else game.lives,
            "moves": [turn.guess for turn in game.turns],
        }
        for game in games
    ]
    assert len(games) > 50
    for game, states in zip(games, play_in_page(rules, asked), strict=True):
        assert (states is None) == game.refused
        if game.refused:
            continue
        assert [state["shown"] is None for state in states[1:]] == [t.refused for t in game.turns]
        for expected, state in zip(game.expectations, states, strict=True):
            for key, value in expected.items():
                assert state[key] in value if key == "final_word" else state[key] == value, game


def random_game(chance):
    """Few letters and few words, so that most games meet a tie."""
    length, letters = chance.randint(1, 6), "abcd"[: chance.randint(2, 4)]
    words = ["".join(chance.choices(letters, k=length)) for _ in range(chance.randint(1, 12))]
    moves = chance.choices([*letters * 4, "z", "A", "ab", "", None], k=7)
    words = " ".join(dict.fromkeys([*words, "another"]))
    return {"words": words, "length": length, "lives": chance.randint(1, 6), "moves": moves}


def played_by(game_class, words, length, lives, moves):
    game = game_class(words.split(), length, lives)
    for move in moves:
        try:
            shown = game.time_out() or 0 if move is None else game.guess(move)
        except ValueError:
            shown = None
        yield shown, game.pattern, game.lives, game.status(), game.final_word()


@pytest.mark.parametrize(
    "rules",
    [
        GameRules(),
        GameRules(ties=("alphabetical",), blank="_"),
        GameRules(ties=("fewer", "alphabetical"), blank="*"),
        GameRules(ties=("miss", "more", "latest"), repeat="costs-a-life"),
        GameRules(ties=("latest",), blank="$"),
        GameRules(ties=("more", "any")),
    ],
    ids=lambda rules: "-".join(rules.ties),
)
def test_random_games_agree_with_the_reference(course, play_in_page, rules):
    code = render("evil_hangman.py", replace(course.settings, rules=rules))
    reference = run_solution(code, Path("evil_hangman.py")).EvilHangman
    chance = random.Random(0)
    games = [random_game(chance) for _ in range(1000)]
    keys = ("shown", "pattern", "lives", "status", "final_word")
    for game, states in zip(games, play_in_page(rules, games), strict=True):
        in_page = [tuple(state[key] for key in keys) for state in states[1:]]
        assert in_page == list(played_by(reference, **game)), game
