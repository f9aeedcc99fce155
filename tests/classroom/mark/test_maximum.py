"""What marks are out of, and that no entry for one student changes another's."""

import pytest

from class_downloads import grades, work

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


def test_a_mark_answers_to_the_names_of_the_first_release(regrade):
    ann, bob = regrade("students: {ann: {points: 3, reason: Good.}}").marks[:2]
    assert ann.seat.label == "ann"
    assert ann.explanation(100, 110) == [
        "From your instructor: Good. (+3)",
        f"Your final mark is {ann.raw_score + 3:g} of 110.",
    ]
    assert bob.explanation(100, 100) == []


def test_a_bonus_does_not_close_unmarked_work_but_the_instructor_can(regrade, out):
    regrade("out_of: 110\nstudents: {ann: {points: 2, reason: Bonus.}, bob: {marked: true}}")
    assert [row["final"] for row in grades(out).values()] == ["no", "yes", ""]
