"""Every report, on results that the grader gave and on awkward ones."""

import json
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from edits import STARTER, TIE_BUG, edited, graded
from hangman_kit import KitError, Result, render
from hangman_kit.report import github, html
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


def shown_rules(result):
    page = BeautifulSoup(html.fragment(result), "html.parser")
    return [one.text for one in page.select("section > details > summary:not(.quiet)")]


def test_one_slip_that_breaks_a_whole_part_takes_two_lines(course):
    code = edited("return list(dict.fromkeys(words))", "pass")
    result = graded(code, course, only=["load_words"])
    first, rest = (line for line in render(result).split("\n") if line.startswith("   -"))
    assert "[1]" in first and "8 more rules, with the same cause as [1]" in rest
    assert len(shown_rules(result)) == 2


def test_a_class_that_is_begun_says_once_what_is_missing(course):
    code = edited(
        "if __name__", "def stub(self, *_):\n    raise NotImplementedError\n\nif __name__"
    )
    code += "\nEvilHangman.guess = EvilHangman.time_out = stub\n"
    result = graded(code, course, only=["game"])
    screen = " ".join(render(result).split())
    assert screen.count("not written yet") == 1 and "Next: Go on with part 5" in screen
    [line] = shown_rules(result)
    assert "rules cannot be checked yet" in line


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
    assert soup.select_one("summary code").text == "guess"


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
