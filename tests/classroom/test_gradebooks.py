"""Filling in an exported gradebook."""

import pytest

from class_downloads import grade_into, grades, scores, work, write_zip
from hangman_kit.base.errors import KitError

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


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def fill(tmp_path, out):
    def run(export, files, policy="", **options):
        (tmp_path / "export.csv").write_bytes(export.encode())
        out.mkdir(exist_ok=True)
        (out / "policy.yaml").write_text(policy)
        grade_into(out, write_zip(tmp_path, files), gradebook=tmp_path / "export.csv", **options)
        return (out / "upload.csv").read_bytes().decode()

    return run


def test_canvas_keeps_everything_but_the_marks(fill, out):
    upload = fill("\ufeff" + CANVAS.format("", "", ""), CANVAS_FILES, "penalty_per_day: 1")
    assert upload == "\ufeff" + CANVAS.format("", "4,5", "'")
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
    assert "ang2;A;;5;" in fill(export, CANVAS_FILES, column="project 2")


TWO_COLUMNS = "Student,ID,Section,Hangman Quiz (11),Project 2 (12)\nAl Ng,2,A,{},\n"


@pytest.mark.parametrize(("mark", "column"), [("7", None), ("0", None), ("7", "quiz")])
def test_a_loose_match_never_overwrites_marks(fill, mark, column):
    with pytest.raises(KitError, match=r"Hangman Quiz \(11\) already holds marks"):
        fill(TWO_COLUMNS.format(mark), CANVAS_FILES, column=column)


def test_an_empty_loose_match_is_filled_in_and_named(fill, out):
    assert "Al Ng,2,A,10,\r" in fill(TWO_COLUMNS.format(""), CANVAS_FILES)
    assert "in the column Hangman Quiz (11)" in (out / "report.html").read_text()


def test_a_wrong_column_is_said_to_be_wrong(fill):
    with pytest.raises(KitError, match=r"no column called Nope.*Quiz \(11\); Project 2"):
        fill(TWO_COLUMNS.format(""), CANVAS_FILES, column="Nope")


@pytest.mark.parametrize(("out_of", "uploaded"), [(11, 2), (100, 18.18), (110, 20)])
def test_written_points_are_part_of_the_whole(fill, out, out_of, uploaded):
    export = f"Student,ID,Section,Evil Hangman (6)\nPoints Possible,,,{out_of}\nAl Ng,2,A,\n"
    policy = "students: {ngal: {points: 10, reason: Written.}}"
    assert f"Al Ng,2,A,{uploaded}\r" in fill(export, {"ngal_2_10_game.py": work()}, policy)
    is_told = "from 110 (100 automatic and 10 written" in (out / "report.html").read_text()
    assert is_told == (out_of != 110)


def test_the_excused_and_the_test_student_are_not_missing(fill, out):
    rows = 'Al Ng,2,A,\nJo Doe,3,A,EX\nCy Ox,4,A,\n"Student, Test",5,A,\n'
    upload = fill("Student,ID,Section,Evil Hangman (6)\n" + rows, {"ngal_2_10_game.py": work()})
    assert scores(out) == {"ngal": "10", "Jo Doe": "excused", "Cy Ox": "missing"}
    assert upload.endswith('Jo Doe,3,A,EX\r\nCy Ox,4,A,\r\n"Student, Test",5,A,\r\n')


def test_a_gradebook_without_assignments_gains_a_column(fill):
    upload = fill("Student,ID,Section\nAl Ng,2,A\n", CANVAS_FILES)
    assert upload == "Student,ID,Section,Evil Hangman\r\nAl Ng,2,A,10\r\n"


def test_moodle_takes_its_times_from_the_worksheet(fill):
    files = {f"X_{n}_assignsubmission_file/game.py": work() for n in (7, 8)}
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
