"""Reading the policy, and counting days late."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from class_downloads import course, work
from hangman_kit import KitError
from hangman_kit.classroom.mark.late_penalty import days_begun, delay, late_penalty
from hangman_kit.classroom.read import ClassMember
from hangman_kit.classroom.read.policy import Decision, Policy, read_policy, template
from hangman_kit.classroom.read.roster import Student
from hangman_kit.classroom.read.submissions import HandIn

# New York's clocks go forward on the night after this.
RULES = "deadline: 2027-03-13 23:00 America/New_York\ngrace: 15 minutes\n"


def days_late(policy, student, hand_in):
    return days_begun(delay(policy, student, hand_in))


def member(extension=None):
    return ClassMember("al", "al", Student("al"), None, None, False, Decision(extension=extension))


@pytest.fixture
def read(tmp_path):
    def read_text(text):
        (tmp_path / "policy.yaml").write_text(text)
        return read_policy(tmp_path / "policy.yaml", course().settings)

    return read_text


@pytest.mark.parametrize("text", [template(course().settings), "", "# nothing\n"])
def test_the_template_decides_nothing(read, text):
    assert read(text) == Policy()


def test_the_template_works_once_uncommented(read):
    text = template(replace(course().settings, written_points=7.5))
    policy = read(re.sub(r"(?m)^#(?: (?=\w+: )|(?=  ))", "", text))
    assert policy.out_of == 107.5
    assert (policy.grace, policy.penalty_per_day) == (timedelta(minutes=15), 10)
    assert len(policy.decisions) == 4


@pytest.mark.parametrize(
    ("submitted", "extension", "days"),
    [
        ("2027-03-13 23:15:00", None, 0),
        ("2027-03-13 23:15:01", None, 1),
        ("2027-03-14 04:15:00+00:00", None, 0),
        ("2027-03-14 23:59:00", None, 1),  # that day has 23 hours
        ("2027-03-15 00:01:00", None, 2),
        ("2027-03-15 23:10:00", timedelta(days=2), 0),
        ("2027-03-15 23:20:00", timedelta(days=2), 1),
    ],
)
def test_days_late(read, submitted, extension, days):
    moment = datetime.fromisoformat(submitted)
    assert days_late(read(RULES), member(extension), HandIn(list, moment)) == days


def test_without_times_the_flag_counts_unless_there_is_an_extension(read):
    policy = read("late_flag_days: 2")
    assert days_late(policy, member(), HandIn(list, late=True)) == 2
    assert days_late(policy, member(timedelta(days=1)), HandIn(list, late=True)) == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("deadline: 2027-03-02 23:59", "time zone"),
        ("grace: 15", "length of time"),
        ("grace: 2 months", "length of time"),
        ("penalty_per_day: 0.1", "Write 10%"),
        ("last_day: 2027-03-09 23:59 UTC", "needs a `deadline`"),
        ("students: {ann: {days_late: 1.5}}", "whole number"),
        ("penalty: 5", "unknown key"),
        ("students: {ann: {points: 5}}", "needs a `reason`"),
        ("students: {ann: {points: 5, score: 9, reason: x}}", "both"),
        ("students: {ann: {score: nan, reason: x}}", "must be a number"),
    ],
)
def test_a_wrong_policy_names_the_line_and_the_cause(read, text, cause):
    with pytest.raises(KitError, match=f"policy.yaml:1: .*{cause}"):
        read(text)


@pytest.mark.parametrize("last_day", ["95 hours", "2027-03-17 23:00 America/New_York"])
def test_free_days_cost_nothing_and_the_last_day_costs_everything(read, last_day):
    policy = read(f"{RULES}penalty_per_day: 3\nfree_late_days: 2\nlast_day: {last_day}")
    costs = [late_penalty(policy, timedelta(hours=hours)) for hours in (0, 48, 49, 95.2, 95.3)]
    assert costs == [0, 0, 3, 6, float("inf")]


def test_the_instructor_can_say_how_late_work_is(regrade, out):
    students = "students: {ann: {days_late: 3}, bob: {days_late: 4}}"
    summary = regrade(f"penalty_per_day: 2\nfree_late_days: 1\nlast_day: 3 days\n{students}")
    assert [mark.score for mark in summary.marks] == [6, 0, None]
    assert summary.moves[0].cause == "late penalty none -> 4"
    assert "after the last day" in summary.doubtful[0].doubts[0]


def test_a_groups_entry_reaches_its_members_and_joins_their_own(fill):
    worksheet = (
        "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 1,Al Ng,Lab 2: C,,100\n"
        "Participant 2,Jo Doe,Lab 2: C,,100\nParticipant 3,Cy Ox,Lab 3,,100\n"
    )
    files = {f"Lab {n}_assignsubmission_file/game.py": work() for n in ("2 C_7", "3_8")}
    policy = 'penalty_per_day: 1\nstudents:\n  "Lab 2: C": {days_late: 2}\n  Al Ng: '
    fill(worksheet, files, policy + "{points: 5, reason: Found a typo.}")
    assert [mark.score for mark in fill.summary.marks] == [13, 8, 10]
    with pytest.raises(KitError, match=r"Al Ng and Lab 2: C .* both decide the days_late"):
        fill(worksheet, files, policy + "{days_late: 0}")
