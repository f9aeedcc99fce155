"""The player at the console cannot lose step: a console loses only the rules that it breaks."""

from pathlib import Path

import pytest

from edits import SOLUTION, edited, graded

NO_CLASS = (Path(__file__).parent / "correct" / "no_class_in_play.py").read_text("utf-8")
LIVES, LENGTH = 'ask_number("Lives? ")', 'ask_number("Word length? ")'
AGAIN, LETTERS = 'if not ask_yes("Play again?"):', 'print("Guessed:", *sorted(game.guessed))'
ALPHABET = '"abcdefghijklmnopqrstuvwxyz"'
# Each fault, its edit, and the rules that it breaks.
FAULTS = {
    "a greeting": ("    lengths = {", "    input('Press Enter')\n    lengths = {", {"questions"}),
    "a name": ("    lengths = {", "    while not input(): pass\n    lengths = {", {"questions"}),
    "a pause": (
        "            take_guess(game)",
        "            input(); take_guess(game)",
        {"questions"},
    ),
    "no lives": (LIVES, "7", {"questions", "bad-lives"}),
    "no question about the count": ('ask_yes("Show how many words remain?")', "False", {"count"}),
    "a bare int": (LENGTH, 'int(input("Length? "))', {"bad-length"}),
    "a digit to go on": (AGAIN, 'if ask_number("1 for more, 2 to stop") == 2:', {"again"}),
    "stops only on no": (AGAIN, 'if input("More? ") == "no":', {"again"}),
    "no lives shown": ('print(f"Lives: {game.lives}")', "pass", {"lives"}),
    "every number": ('print(f"Lives: {game.lives}")', "print(*range(9))", {"lives"}),
    "every letter": (LETTERS, f"print(game.lives, *{ALPHABET})", {"letters"}),
    "every word": ('print(f"The word was {game.final_word()}.")', "print(*words)", {"word"}),
    "a count after n": (
        "        while game.status()",
        "        print(len(game.candidates))\n        while game.status()",
        {"count"},
    ),
    "the first letter": ('"Your guess? ").strip()', '"Your guess? ")[:1]', {"bad-guess"}),
    "a short gallows": (
        "    if show_count:",
        "    '1234567'[len(game.guessed)]\n    if show_count:",
        {"any-answer"},
    ),
}
ALL_AT_ONCE = edited(
    "    lengths = {",
    "    global input\n    lines = iter(sys.stdin.read().splitlines())\n"
    "    input = lambda prompt: next(lines)\n    lengths = {",
)
HIT_COSTS = ("if letter not in self.pattern:", "if True:")


def lost(code, course):
    result = graded(code, course, only=["play"])
    return {rule.id.removeprefix("console-") for rule in result.broken()}


@pytest.mark.parametrize(("old", "new", "rules"), FAULTS.values(), ids=FAULTS)
def test_a_fault_breaks_its_own_rules_whatever_the_class_does(course, old, new, rules):
    assert lost(edited(old, new), course) == rules
    assert lost(edited(old, new, edited(*HIT_COSTS)), course) == rules


@pytest.mark.parametrize(
    "names",
    [
        ("a greeting", "a bare int", "stops only on no", "no lives shown"),
        ("a name", "no lives", "every word", "the first letter"),
        ("a pause", "a digit to go on", "every letter"),
    ],
    ids=" and ".join,
)
def test_faults_together_break_just_the_rules_that_they_break_apart(course, names):
    code, apart = SOLUTION, set()
    for old, new, _ in map(FAULTS.get, names):
        apart |= lost(edited(old, new), course)
        code = edited(old, new, code)
    assert lost(code, course) == apart


@pytest.mark.parametrize(
    "code",
    [
        edited(AGAIN, f'print("Games you won: 0")\n        {AGAIN}').replace("You lose.", "Over."),
        edited(LETTERS, f'print(*[f"[{{c}}]" if c in game.guessed else c for c in {ALPHABET}])'),
        edited(
            "except ValueError as refusal:\n            print(refusal)", "except:\n            pass"
        ),
        edited(
            "game = EvilHangman(words, length, ask",
            "game = Mine(words, length, ask",
            edited(*HIT_COSTS),
        )
        + "class Mine(EvilHangman): pass",
        ALL_AT_ONCE,
        edited(*HIT_COSTS, ALL_AT_ONCE),
    ],
    ids=[
        "a scoreboard",
        "a keyboard",
        "a bare except",
        "a subclass",
        "at once",
        "at once, on a bug",
    ],
)
def test_a_right_console_loses_nothing(course, code):
    assert lost(code, course) == set()


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        (" with {lives} to go", "", {"lives"}),
        ("    again = True", "    again = input() or True", {"questions"}),
        ('input("Another? ").startswith("y")', "False", {"again"}),
        (" or letter in guessed:", ":", {"repeat"}),
    ],
)
def test_a_console_without_a_game_object_is_judged_by_its_screen(course, old, new, rules):
    assert lost(edited(old, new, NO_CLASS), course) == rules


def test_a_helper_that_turns_a_win_into_a_loss_hides_nothing(course):
    stops = edited(AGAIN, 'if game.status() == "won" or not ask_yes("Again?"):')
    forgets = edited("if letter in guessed else", "if letter == max(guessed) else", stops)
    assert lost(forgets, course) == lost(stops, course) == {"again"}
