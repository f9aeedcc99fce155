"""What marks are out of, and that no entry for one student changes another's."""

import shutil
from pathlib import Path

import pytest

from class_downloads import grade_into, grades, work

FIRST_RELEASE = Path(__file__).parents[1] / "first_release"
EXPORT = "Student,ID,Section,Evil Hangman (6)\nPoints Possible,,,{}\nAl Ng,2,A,\nJo Doe,3,A,\n"
FILES = {"ngal_2_10_game.py": work(), "doejo_3_11_game.py": work()}


@pytest.mark.parametrize(
    ("policy", "marks"),
    [
        ("students: {ann: {points: 3, reason: Good.}}", ""),
        ("students: {ann: {score: 500, reason: Good.}}", ""),
        ("", "ann,q1-full,,,\nann,q2-full,,,"),
        ("", "ann,adjustment,3,Good.,1\nann,no-such-item,,,"),
    ],
)
def test_an_entry_for_one_student_changes_nothing_for_another(regrade, out, policy, marks):
    before = grades(out)["bob"], (out / "feedback/bob.html").read_text()
    summary = regrade(policy, ta=marks)
    assert [move.student for move in summary.moves] == ["ann"]
    assert (grades(out)["bob"], (out / "feedback/bob.html").read_text()) == before


@pytest.mark.parametrize(
    ("out_of", "column", "al", "jo"),
    [("", 50, 10, 5), (110, 11, 2, 1), (110, 100, 18.18, 9.09), (110, 110, 20, 10)],
)
def test_the_upload_is_scaled_from_the_setting(fill, out_of, column, al, jo):
    policy = f"out_of: {out_of}\nstudents: {{ngal: {{points: 10, reason: Written.}}}}"
    upload = fill(EXPORT.format(column), FILES, policy)
    assert f"Al Ng,2,A,{al}\r\nJo Doe,3,A,{jo}\r\n" in upload


def test_written_points_ask_for_the_setting_and_a_change_of_it_is_told(regrade, out):
    (warning,) = regrade(ta="ann,q1-full,,,").warnings
    assert "`out_of: 110`" in warning
    assert regrade("out_of: 110").warnings == ("Every mark is now out of 110, in place of 100.",)
    assert regrade().warnings == ()
    assert grades(out)["bob"]["out_of"] == "110"


@pytest.fixture
def old_class(tmp_path):
    """A class that the first release marked out of 110, because one student had `points`."""
    shutil.unpack_archive(FIRST_RELEASE / "class.zip", tmp_path)
    return tmp_path / "graded", tmp_path / "download"


def test_a_class_of_the_first_release_keeps_its_maximum_until_it_is_set(old_class):
    out, download = old_class
    for _ in range(2):
        summary = grade_into(out, download)
        assert summary.whole == 110
        assert any("stay out of 110" in warning for warning in summary.warnings)
        assert '"Example, Ann",4021,A,50\n' in (out / "upload.csv").read_text()
        (out / "policy.yaml").write_text("")
    (out / "policy.yaml").write_text("out_of: 100")
    assert "now out of 100, in place of 110" in grade_into(out, download).warnings[0]


def test_a_mark_answers_to_the_names_of_the_first_release(regrade):
    ann, bob = regrade("students: {ann: {points: 3, reason: Good.}}").marks[:2]
    assert ann.seat.label == "ann"
    assert ann.explanation(100, 110) == [
        "From your instructor: Good. (+3)",
        f"Your final mark is {ann.raw_score + 3:g} of 110.",
    ]
    assert bob.explanation(100, 100) == []


def test_an_old_class_whose_first_points_come_now_stays_out_of_100(old_class):
    out, download = old_class
    (out / "grades.csv").write_text("student,score,manual_points\nexampleann,100,\n")
    assert grade_into(out, download).whole == 100
