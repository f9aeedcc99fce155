"""Every known mistake loses points in public, is named and placed, in either runner alike."""

import shutil
from pathlib import Path

import pytest

from edits import SOLUTION, diagnoses, failed_parts, graded
from hangman_kit import InPlaceRunner, load_course, render
from hangman_kit.authoring.record.mistakes import read_mistakes
from hangman_kit.base.locations import KIT
from hangman_kit.report.losses import losses
from hangman_kit.spec.game import GameRules
from reports import every_report, words

MISTAKES = [one for one in read_mistakes(KIT.mistakes) if one.applies_under(GameRules())]
STORED = {
    *("load-keeps-repeats", "pattern-first-place-only", "families-keep-one-word"),
    *("choose-smallest-family", "tie-by-dict-order", "hit-costs-a-life", "wins-with-one-candidate"),
    *("console-accepts-any-length", "console-accepts-no-lives", "console-ignores-the-lives"),
    *("console-ignores-the-count-answer", "console-hides-the-word"),
}


def test_the_catalogue_covers_every_part_and_fits_the_reference(course):
    assert {mistake.part for mistake in MISTAKES} == {part.id for part in course.settings.parts}
    assert [m.id for m in MISTAKES if len(m.versions(SOLUTION)) < len(m.variants)] == []


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake.id)
def test_a_mistake_is_caught_named_and_placed(mistake, course):
    """One way of writing it is graded whole. Each is graded in place, for its own part."""
    versions = mistake.versions(SOLUTION)
    whole = graded(versions[0], course)
    assert set(failed_parts(whole)) - {"game", "speed"} <= {mistake.part}
    assert_every_report_gives_every_reason(whole)
    only = {"only": [mistake.part], "runner": InPlaceRunner()}
    in_place = [graded(code, course, **only) for code in versions]
    assert in_place[0].failures() == whole.failures(mistake.part)
    for number, result in enumerate([whole, *in_place]):
        assert result.status == "graded"
        assert not result.warnings or "print(" in result.warnings[0].location.code
        assert mistake.id in diagnoses(result), (number, diagnoses(result))
        assert not result.failures()[0].hidden
        assert round(sum(rule.score for rule in result.rules), 2) == result.score < result.max_score
        for rule in result.rules:
            assert rule.met == (rule.score == rule.max_score) == (rule.location is None)
            assert rule.met or rule.reason


@pytest.mark.parametrize(
    ("release", "names"),
    [("first_release", STORED), ("second_release", {*STORED, "console-keeps-the-last-game"})],
)
def test_a_stored_course_keeps_its_named_mistakes(release, names, tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / release / "course.zip", tmp_path)
    stored = load_course(tmp_path)
    solution, rules = stored.files.solution.read_text("utf-8"), stored.settings.rules
    mistakes = [one for one in read_mistakes(stored.files.mistakes) if one.applies_under(rules)]
    sample = [one for one in mistakes if one.id in names]
    assert len(sample) >= 10
    for mistake in sample:
        code = mistake.versions(solution)[0]
        result = graded(code, stored, only=[mistake.part], runner=InPlaceRunner())
        assert mistake.id in diagnoses(result)


def assert_every_report_gives_every_reason(result):
    lost, screen = losses(result), render(result)
    assert sum(loss.price for loss in lost) == pytest.approx(result.max_score - result.score)
    assert [rule for loss in lost for rule in loss.rules] == result.broken()
    assert len(screen.split("\n")) <= 60
    reports = {name: words(report) for name, report in every_report(result).items()}
    for loss in lost:
        assert words(loss.why) and f"[{loss.number}]" in screen
        for name, report in (reports | {"text": words(render(result, loss.rule.id))}).items():
            assert all(words(rule.title) in report for rule in loss.rules), name
            assert words(loss.why) in report, name
