"""Correct solutions, in styles as different as the rules allow, all get full marks."""

from pathlib import Path

import pytest

from edits import graded
from hangman_kit.grading.grader import grade_path

SOLUTIONS = sorted((Path(__file__).parent / "correct").glob("*.py"))


def test_there_are_many_styles():
    assert len(SOLUTIONS) >= 18


@pytest.mark.parametrize("path", SOLUTIONS, ids=lambda path: path.stem)
def test_a_correct_solution_gets_full_marks(path, course):
    result = grade_path(path, course)
    assert [(check.id, check.message) for check in result.checks if not check.passed] == []
    assert (result.score, list(result.diagnoses)) == (result.max_score, [])


@pytest.mark.parametrize("path", SOLUTIONS, ids=lambda path: path.stem)
def test_an_unwritten_tie_rule_costs_once_in_any_style(path, course):
    stub = "\ndef choose_family(families, letter):\n    raise NotImplementedError\n"
    result = graded(path.read_text("utf-8") + stub, course)
    others = [rule for rule in result.broken() if rule.part not in ("choose_family", "speed")]
    assert {rule.id for rule in others} <= {"whole-games"}
