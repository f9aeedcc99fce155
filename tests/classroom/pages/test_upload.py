"""Filling in an exported gradebook."""

import pytest

from class_downloads import grades, scores, work
from hangman_kit import KitError

CANVAS = """\
Student;ID;SIS Login ID;Section;Quiz (5);Evil Hangman (6);Final Score
;;;;;Manual Posting;
    Points Possible;;;;5,00;50,00;(read only)
Ng, Al;1;ang;A;4,50;{};-3
Ng, Al;2;ang2;A;;{};
{}=Doe, Zoë;3;zdoe;A;;EX;
Ox, Cy;4;cox;A;;7,00;
""".replace("\n", "\r\n")
CANVAS_FILES = {
    "ngal_LATE_2_10_game.py": work(),
    "doezoë_3_11_game.py": work(),
    "oxcy_4_12_essay.pdf": "%PDF",
    "other_9_13_game.py": work(),
}
WORKSHEET = """\
Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (submission),Comment
Participant 7,Al Ng,Submitted,Red,{},100.00,"Tuesday, 2 March 2027, 9:05 PM",-
Participant 8,Jo Doe,Submitted,Red,{},100.00,"Thursday, 4 March 2027, 9:05 AM",-
Participant 9,Cy Ox,No submission,,,100.00,-,-
""".replace("\n", "\r\n")


def test_a_canvas_upload_holds_only_the_new_marks(fill, out):
    upload = fill("\ufeff" + CANVAS.format("", "", ""), CANVAS_FILES, "penalty_per_day: 1")
    assert upload.split("\r\n") == [
        "\ufeffStudent;ID;SIS Login ID;Section;Evil Hangman (6)",
        ";;;;Manual Posting",
        "    Points Possible;;;;50,00",
        "Ng, Al;2;ang2;A;4,5",
        "",
    ]
    assert scores(out) == {
        "ngal": "9",
        "doezoë": "10",
        "Ng, Al": "missing",
        "oxcy": "needs_review",
        "other": "needs_review",
    }
    assert grades(out)["doezoë"]["name"] == "'=Doe, Zoë"


def test_another_assignments_column_is_never_guessed(fill):
    export = CANVAS.format("", "", "").replace("Evil Hangman", "Project 2")
    with pytest.raises(KitError, match=r"--column: Quiz \(5\); Project 2 \(6\)\."):
        fill(export, CANVAS_FILES)
    assert "ang2;A;5\r" in fill(export, CANVAS_FILES, column="project 2")


TWO_COLUMNS = "Student,ID,Section,Hangman Quiz (11),Project 2 (12)\nAl Ng,2,A,{},\n"


@pytest.mark.parametrize(("mark", "column"), [("7", None), ("0", None), ("7", "quiz")])
def test_a_loose_match_never_overwrites_marks(fill, mark, column):
    with pytest.raises(KitError, match=r"Hangman Quiz \(11\) already holds marks"):
        fill(TWO_COLUMNS.format(mark), CANVAS_FILES, column=column)


def test_an_empty_loose_match_is_filled_in_and_named(fill, out):
    assert "Al Ng,2,A,10\r" in fill(TWO_COLUMNS.format(""), CANVAS_FILES)
    assert "in the column Hangman Quiz (11)" in (out / "report.html").read_text()


def test_a_wrong_column_is_said_to_be_wrong(fill):
    with pytest.raises(KitError, match=r"no column called Nope.*Quiz \(11\); Project 2"):
        fill(TWO_COLUMNS.format(""), CANVAS_FILES, column="Nope")


def canvas_export(maximum, *rows):
    return "\n".join(["Student,ID,Section,Quiz (5),Evil Hangman (6)", maximum, *rows])


@pytest.mark.parametrize(
    ("maximum", "uploaded", "told"),
    [
        ("Points Possible,,,5.00,50.00", "5", "scaled from 100 to the column's 50"),
        ("Puntos posibles,,,5.00,25.00", "2.5", "scaled from 100 to the column's 25"),
        ('Points Possible,,,5,"1,000.00"', "100", "to the column's 1000"),
        ("Points Possible,,,5.00,110.00", "10", ""),
        ("Points Possible,,,5.00,", "10", "does not give the points possible"),
        ("", "10", "does not give the points possible"),
    ],
)
def test_marks_are_scaled_to_the_column_or_the_instructor_is_told(fill, maximum, uploaded, told):
    upload = fill(canvas_export(maximum, 'Al Ng,2,"1,2",4.50,'), {"ngal_2_10_game.py": work()})
    assert upload.endswith(f'Al Ng,2,"1,2",{uploaded}\r\n')
    assert [told in warning for warning in fill.summary.warnings] == [True] * bool(told)
    assert len(fill.summary.marks) == 1


def test_a_mark_is_replaced_aloud_and_an_equal_one_is_left_out(fill):
    export = canvas_export("Points Possible,,,5,100", "=Al Ng,2,A,1,7.00", "Jo Doe,3,A,1,10.00")
    upload = fill(export, {"ngal_2_10_game.py": work(), "doejo_3_11_game.py": work()})
    assert upload.endswith("100\r\n'=Al Ng,2,A,10\r\n")
    assert fill.summary.warnings[0].endswith(": =Al Ng (7.00 becomes 10).")


def test_a_mark_that_returns_to_the_exported_one_is_uploaded_again(fill):
    export = canvas_export("Points Possible,,,5,100", "Al Ng,2,A,1,10.00")
    files = {"ngal_LATE_2_10_game.py": work()}
    assert fill(export, files, "penalty_per_day: 1").endswith("Al Ng,2,A,9\r\n")
    assert fill(export, files).endswith("Al Ng,2,A,10\r\n")


def test_names_with_combining_marks_find_their_rows(fill, out):
    export = canvas_export("", '"Örnek, İpek",4,A,,', '"शर्मा, प्रिया",5,A,,', "Al Ng,6,A,,")
    fill(export, {"örneki\u0307pek_4_10_game.py": work(), "शर्माप्रिया_5_11_game.py": work()})
    assert [(row["score"], row["note"]) for row in grades(out).values()][:2] == [("10", "")] * 2


def test_the_excused_and_the_test_student_are_not_missing(fill, out):
    rows = 'Al Ng,2,A,\nJo Doe,3,A,EX\nCy Ox,4,A,\n"Student, Test",5,A,\n'
    upload = fill("Student,ID,Section,Evil Hangman (6)\n" + rows, {"ngal_2_10_game.py": work()})
    assert scores(out) == {"ngal": "10", "Jo Doe": "excused", "Cy Ox": "missing"}
    assert upload.endswith("(6)\r\nAl Ng,2,A,10\r\n")


def test_a_gradebook_without_assignments_gains_a_column(fill):
    upload = fill("Student,ID,Section\nAl Ng,2,A\n", CANVAS_FILES)
    assert upload == "Student,ID,Section,Evil Hangman\r\nAl Ng,2,A,10\r\n"


def test_moodle_takes_its_times_from_the_worksheet(fill):
    files = {f"{who}_assignsubmission_file/game.py": work() for who in ("Al Ng_7", "Jo Doe_8")}
    policy = "deadline: 2027-03-02 23:59 Europe/Oslo\npenalty_per_day: 1%"
    assert fill(WORKSHEET.format("", ""), files, policy) == WORKSHEET.format(10, 8)


def test_a_moodle_groups_number_is_no_students(fill):
    files = {"Red_9_assignsubmission_file/game.py": work()}
    assert fill(WORKSHEET.format("", ""), files) == WORKSHEET.format(10, 10)


def test_a_worksheet_in_another_language(fill):
    export = 'ID,Name,Status,Bewertung,Bestwertung\r\nTeilnehmer/in7,Al Ng,-,{},"20,00"\r\n'
    files = {"Al Ng_7_assignsubmission_file/game.py": work()}
    assert fill(export.format(""), files) == export.format(2)


def test_a_roster_links_logins_to_the_gradebook(fill, tmp_path):
    (tmp_path / "roster.csv").write_text("github,name\noctocat,Jo Doe\nhubot,Al Ng\n")
    files = {"hangman-octocat/game.py": work(), "hangman-hubot/": ""}
    upload = fill(WORKSHEET.format("", ""), files, roster=tmp_path / "roster.csv")
    assert upload == WORKSHEET.format("", 10)


LATE = "deadline: 2027-03-02 23:59 America/New_York\npenalty_per_day: 1\n"
FRIDAY, EXTENDED = "Friday, 5 March 2027, 9:05 PM", "Submitted - Extension granted until: "


def worksheet(*rows):
    """Return a worksheet and its download, given each student's status, time and due date."""
    header = "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission),Due date"
    lines = [
        f'Participant {n},S{n},"{status}",,100.00,"{time}","{"".join(due)}"'
        for n, (status, time, *due) in enumerate(rows)
    ]
    files = {f"S{n}_{n}_assignsubmission_file/game.py": work() for n in range(len(rows))}
    return "\n".join([header, *lines]), files


def test_moodles_own_extensions_count(fill, out):
    export, files = worksheet(
        (EXTENDED + "Sunday, 7 March 2027, 11:59 PM", FRIDAY),
        (EXTENDED + "Thursday, 4 March 2027, 11:59 PM - Graded", FRIDAY),
        (EXTENDED + "Monday, 1 March 2027, 11:59 PM", "Tuesday, 2 March 2027, 9:05 PM"),
        (EXTENDED + "Wednesday, 3 March 2027, 11:59 PM", FRIDAY),
        (EXTENDED + "someday", FRIDAY),
        ("Submitted", FRIDAY, "Sunday, 7 March 2027, 11:59 PM"),
        ("Draft (not submitted) - 2 days 21 hours late", FRIDAY),
    )
    fill(export, files, LATE + "students: {S3: {extension: 5 days}}")
    assert list(scores(out).values()) == ["10", "9", "10", "10", "10", "10", "7"]
    assert "someday cannot be read" in grades(out)["S4"]["note"]
    assert "draft" in grades(out)["S6"]["note"]


def test_dates_that_a_spreadsheet_rewrote_are_read_or_reported(fill, out):
    fill(*worksheet(("Submitted", "3/4/2027 13:00"), ("Submitted", "2/27/2027 9:00")), LATE)
    assert (scores(out), fill.summary.warnings) == ({"S0": "8", "S1": "10"}, ())
    fill(*worksheet(("Submitted", "3/4/2027 13:00"), ("Submitted", "3/3/2027 9:00")), LATE)
    assert scores(out) == {"S0": "10", "S1": "9"}
    assert "3/4/2027 13:00 are ambiguous" in fill.summary.warnings[0]
    assert "Check whether this is late" in grades(out)["S0"]["note"]


@pytest.mark.parametrize(
    "titles", ["Last modified (grade),Feedback comments", "Zuletzt geändert,Feedback als Kommentar"]
)
def test_the_upload_has_no_comments_and_a_students_formula_as_text(fill, titles):
    header = f"Identifier,Full name,Grade,Maximum grade,Online text,{titles}"
    row = "Participant 7,Al Ng,{},100.00,{}=1+1,2 März 2027 21:05"
    files = {"Al Ng_7_assignsubmission_file/game.py": work()}
    upload = fill(f"{header}\n{row.format('', '')},See me.\n", files)
    assert upload.splitlines() == [header.rpartition(",")[0], row.format(10, "'")]


def test_moodle_is_believed_about_who_is_late(fill, out):
    status, wednesday = (
        "Submitted for grading - {} -  - ".format,
        "Wednesday, 3 March 2027, 4:05 AM",
    )
    export, files = worksheet(
        (status(""), wednesday),  # exported five hours to the east
        (status(""), FRIDAY, "Sunday, 7 March 2027, 11:59 PM"),
        (status("2 hours 5 mins late"), "Tuesday, 2 March 2027, 11:04 PM"),  # and to the west
        (status("1 day late"), "Thursday, 4 March 2027, 12:30 AM"),
        (status("1 day 23 hours late"), "Friday, 5 March 2027, 4:05 AM"),
        (status("1 day 23 hours late"), "Friday, 5 March 2027, 4:05 AM"),
        (status("3 days 2 hours late"), "Wednesday, 3 March 2027, 2:00 AM"),  # a later deadline
    )
    fill(export, files, LATE + "students: {S5: {extension: 2 days}}")
    assert list(scores(out).values()) == ["10", "10", "9", "8", "8", "10", "9"]
    assert "other days for S0; S2; S4; S5." in " ".join(fill.summary.notes)


def test_the_steps_put_the_marks_first(fill):
    fill(*worksheet(("Submitted for grading", FRIDAY)))
    marks, feedback = fill.summary.steps
    assert "Offline grading worksheet" in marks and "before the feedback" in marks
    assert "feedback.zip" in feedback


def test_canvas_may_deduct_again_and_its_students_learn_how_to_open_the_page(fill, out):
    fill(
        canvas_export("Points Possible,,,5,100", "Al Ng,2,A,,"), CANVAS_FILES, "penalty_per_day: 1"
    )
    assert any("late policy in Canvas" in warning for warning in fill.summary.warnings)
    assert "rename it to feedback.html" in (out / "feedback/ngal-2.html").read_text()[:250]
