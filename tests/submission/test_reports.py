"""Every report, on results that the grader gave and on awkward ones."""

import json
import platform
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from edits import STARTER, TIE_BUG, edited, graded
from hangman_kit import KitError, Result, render
from hangman_kit.report import github, gradescope, html
from hangman_kit.report.losses import losses, one_part
from hangman_kit.spec.result import Check, Evidence, Location, PartScore, RuleScore, Step
from reports import every_report, words

NASTY = "<img src=x> $a$ `<b>` \x1b[2J\n::error::x"
PLACE = Location("evil_hangman.py", 7, code=NASTY)
STEPS = (
    Step(Location("evil_hangman.py", 6, code="best = 1"), "pick", changes=(("best", "1"),)),
    Step(Location("evil_hangman.py", 2, code="return 0"), "size", depth=1, outcome="returns 0"),
    Step(PLACE, "pick", changes=(("other", NASTY),), outcome="returns 1"),
)
EVIDENCE = Evidence(NASTY, (("words", NASTY),), NASTY, NASTY, trace=STEPS, printed=NASTY * 30)
BY_HAND = Result(
    "evil_hangman.py",
    "graded",
    0,
    5,
    parts=(PartScore("game", 5, "The game", 0, 5),),
    checks=(Check("a", "game", "A", False, evidence=EVIDENCE),),
    rules=(
        RuleScore("one", "game", "`guess` counts", 0, 3, PLACE, False, NASTY, example="a"),
        RuleScore("two", "game", "A hit is free", 0, 2, PLACE, False, "A hidden case failed."),
    ),
)


def test_an_unwritten_part_is_one_line(course):
    lines = render(graded(STARTER, course)).split("\n")
    assert sum(line.endswith("not written yet") for line in lines) == len(course.settings.parts)
    assert len(lines) < 15 and lines[-1].startswith("Next: Write part 1,")


def entries(result):
    page = BeautifulSoup(html.fragment(result), "html.parser")
    return [one.text for one in page.select("summary.mistake")]


def test_one_slip_that_breaks_a_whole_part_is_one_entry(course):
    code = edited("return list(dict.fromkeys(words))", "pass")
    result = graded(code, course, only=["load_words"])
    assert "It holds back 8 points" in render(result) and "[2]" not in render(result)
    assert entries(result) == [
        "\N{MINUS SIGN}8 Your function gives back None. (somewhere in load_words, from line 18)"
    ]


def test_what_holds_back_most_comes_first_and_last(course):
    result = graded(edited("def __init__", "def _init_", TIE_BUG), course)
    first, second = losses(result)
    assert (first.price, second.price) == (50, 4.5) and result.broken()[0] == first.rule
    screen = " ".join(render(result).split())
    assert f"Fix this first: [1] {first.why}" in screen and screen.endswith(first.why)
    assert render(result, "2") == render(result, "tie-miss")
    assert "shows 'e' earliest is kept" in render(result, "tie-earliest")


def test_a_cause_in_another_part_is_told_in_the_part_that_pays(course):
    share = one_part(graded(edited(".append(word)", ".extend(word)"), course), "game")
    assert entries(share) == [
        "\N{MINUS SIGN}14 Your families hold single letters, and not words. (line 57)"
    ]


def test_every_report_shows_a_slip_of_syntax_and_the_python(course):
    result = graded(edited("    for word in words:", "    for word in words", TIE_BUG), course)
    assert losses(result)[0].rule.id == "syntax"
    for report in (*every_report(result).values(), render(result)):
        assert words("written for word in words read as for word in words") in words(report)
        assert "`for word in words:`" in report or " for word in words:" in report
    overview = gradescope.results(result)["output"]
    for report in (render(result), html.fragment(result), github.summary(result), overview):
        assert f"Python {platform.python_version()}" in report
    assert not any(check.evidence.snippet for check in result.failures() if check.evidence)


def test_a_class_that_is_begun_says_once_what_is_missing(course):
    code = edited(
        "if __name__", "def stub(self, *_):\n    raise NotImplementedError\n\nif __name__"
    )
    code += "\nEvilHangman.guess = EvilHangman.time_out = stub\n"
    result = graded(code, course, only=["game"])
    screen = " ".join(render(result).split())
    assert screen.count("not written yet") == 1 and "Next: Go on with part 5" in screen
    [line] = entries(result)
    assert "stub is not written yet" in line


def test_a_result_of_the_first_release_still_says_why(course):
    result = graded(TIE_BUG, course)
    stored = json.loads(json.dumps(result.to_json())) | {"rules": []}
    stored["diagnoses"] = [found | {"rule": ""} for found in stored["diagnoses"]]
    old = Result.from_json(stored)
    for report in (*every_report(old).values(), render(old)):
        assert words(result.diagnoses[0].message) in words(report)


def test_a_score_that_waits_for_a_person_is_still_shown():
    result = replace(BY_HAND, status="needs_review", message="Look at cell 2.")
    for report in (render(result), html.fragment(result), github.summary(result)):
        assert "Look at cell 2." in report and "A hidden case failed." in report


def test_a_students_text_stays_text():
    assert "\x1b" not in render(BY_HAND) and "\n::" not in render(BY_HAND)
    soup = BeautifulSoup(html.fragment(BY_HAND), "html.parser")
    assert not soup.select("img, script, [id], code b")
    assert soup.select_one("li code").text == "guess"


def test_an_unknown_rule_is_a_wrong_call():
    with pytest.raises(KitError, match="no rule 'tree'"):
        render(BY_HAND, "tree")


def test_the_trace_is_stepped_through_by_keyboard_alone(page):
    page.set_content(html.fragment(BY_HAND) * 2)
    for key in ("Tab", "Tab", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    moved, untouched = page.locator(".step:visible").all_inner_texts()
    assert moved.startswith("Step 3 of 3") and "best\t1" in moved and "returns 1" in moved
    assert untouched.startswith("Step 1 of 3")
