"""A slip of syntax with one evident repair is mended, and has one small price."""

import pytest

from edits import SOLUTION, TIE_BUG, broken, edited, graded, line_of
from hangman_kit import render

ADD, CLOCK = "        self.guessed.add(letter)", "    def time_out(self) -> None:"
SLIPS = {
    "a colon": ("if letter not in self.pattern:", "if letter not in self.pattern"),
    "a colon before a comment": (CLOCK, "    def time_out(self)  # too late"),
    "the class's colon": ("class EvilHangman:", "class EvilHangman"),
    "a space too many": (ADD, " " + ADD),
    "a space too few": (CLOCK, CLOCK[1:]),
    "a space before a def": ("def play(", " def play("),
    "tabs": (ADD, "\t\tself.guessed.add(letter)"),
    "curly quotes": ('return "won"', "return \u201cwon\u201d"),
    "a quote": ('"The game is over.")', '"The game is over.)'),
    "a bracket too few": (ADD, ADD[:-1]),
    "a bracket too many": (ADD, ADD + ")"),
    "one equals sign": ('while game.status() == "playing"', 'while game.status() = "playing"'),
}


@pytest.mark.parametrize(("old", "new"), SLIPS.values(), ids=SLIPS)
def test_a_slip_costs_two_points_at_its_own_line(course, old, new):
    code = edited(old, new)
    result = graded(code, course)
    assert (result.score, broken(result), result.full_marks) == (98, ["syntax"], False)
    assert new.strip() in line_of(code, result.broken()[0].location)
    assert sum(rule.score for rule in result.rules) == sum(part.score for part in result.parts)


def test_many_slips_are_paid_for_once_and_hide_no_bug(course):
    code = TIE_BUG
    for name in ("a colon", "a space too few", "curly quotes", "a space before a def"):
        code = edited(*SLIPS[name], code)
    result = graded(code, course)
    assert result.score == graded(TIE_BUG, course).score - 2
    report = render(result, "syntax")
    assert "if letter not in self.pattern\n" in report
    assert "if letter not in self.pattern:\n" in report


def test_a_slip_never_takes_a_score_below_zero(course):
    result = graded("def word_pattern(word, guessed)\n    return 1\n", course)
    assert [part.score for part in result.parts] == [0] * 7


def test_a_line_with_two_readings_is_not_guessed_at(course):
    last = "        return self.pattern.count(letter)"
    assert "syntax" not in broken(graded(edited(last, "  " + last), course, only=["game"]))


@pytest.mark.parametrize(
    ("below", "text"),
    [
        ("def word_families", "```"),
        ("def word_families", "3. Families"),
        ("def word_families", ">>> word_pattern('a', {'a'})"),
        (CLOCK, "TODO"),
        (CLOCK, "    now for the clock"),
    ],
)
def test_text_between_two_functions_costs_nothing(course, below, text):
    result = graded(edited(below, f"{text}\n{below}", SOLUTION), course)
    assert result.full_marks
    assert [notice.location.code for notice in result.warnings] == [text.strip()]
