"""Work that a group handed in, and the zip that takes feedback back."""

import zipfile

import pytest

from class_downloads import grade_into, grades, scores, work, write_zip

CANVAS = "Student,ID,Section,Evil Hangman (6)\nAl Ng,1,A,\nJo Doe,2,A,\nCy Ox,3,A,\nDi Po,4,A,\n"
TEAMS = {"team1_1_10_game.py": work(), "oxcy_3_11_game.py": work()}
CANVAS_GROUPS = (
    "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"
    '"Ng, Al",1,s4,al,A,Team 1,7,\n"Doe, Jo",2,s3,jo,A,Team 1,7,\n'
    '"Ox, Cy",3,s2,cy,A,Team 2,8,\n"Po, Di",4,s1,di,A,Team 2,8,\n'
)
OWN_GROUPS = "Name,Group\nAl Ng,Team 1\nJo Doe,Team 1\nCy Ox,Team 2\nDi Po,Team 2\n"


def feedback(out):
    with zipfile.ZipFile(out / "feedback.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def moodle_worksheet(groups, title="Group"):
    rows = (f"Participant {n},S{n} X,{group},,100.00" for n, group in enumerate(groups, 1))
    return "\n".join([f"Identifier,Full name,{title},Grade,Maximum grade", *rows])


@pytest.mark.parametrize("groups", [CANVAS_GROUPS, OWN_GROUPS])
def test_a_roster_gives_canvas_its_groups_but_own_work_is_not_shared(fill, tmp_path, out, groups):
    (tmp_path / "groups.csv").write_text(groups)
    upload = fill(CANVAS, TEAMS, roster=tmp_path / "groups.csv")
    assert upload.split("\r\n")[1:] == ["Al Ng,1,A,10", "Jo Doe,2,A,10", "Cy Ox,3,A,10", ""]
    assert set(feedback(out)) == {"team1_1_10_feedback.html", "oxcy_3_11_feedback.html"}


def test_without_the_groups_the_instructor_is_told_how_to_give_them(fill, out):
    fill(CANVAS, TEAMS)
    assert "give a --roster that has a column `group`" in grades(out)["team1"]["note"]
    assert grades(out)["oxcy"]["note"] == ""


def test_a_page_for_one_member_is_not_sent_to_the_whole_canvas_group(fill, tmp_path, out):
    (tmp_path / "groups.csv").write_text(OWN_GROUPS)
    policy = "students: {Al Ng: {score: 5, reason: A private matter.}}"
    fill(CANVAS, TEAMS, policy, roster=tmp_path / "groups.csv")
    assert list(feedback(out)) == ["oxcy_3_11_feedback.html"]
    assert "send their pages: Al Ng; Jo Doe" in " ".join(fill.summary.steps)


@pytest.mark.parametrize("title", ["Group", "Gruppe"])
def test_moodle_groups_by_the_names_of_their_folders(fill, out, title):
    groups = ["Lab 2: Pair A", "Lab 2: Pair A", "Ed & Flo", "T 1.1", "T 11", "Idle", "S7 X", "S7 X"]
    folders = ["Lab 2 Pair A_6", "Ed amp; Flo_1", "T 11_4", "Renamed_9", "S7 X_2"]
    files = {f"{name}_assignsubmission_file/game.py": work() for name in folders}
    upload = fill(moodle_worksheet(groups, title), files)
    marks = [row.split(",")[3] for row in upload.splitlines()[1:]]
    assert marks == ["10", "10", "10", "", "10", "", "10", "10"]
    assert scores(out)["Renamed"] == "needs_review"
    assert sorted(name.split("_")[:2] for name in feedback(out)) == [
        ["Ed amp Flo", "1"],
        ["Lab 2 Pair A", "6"],
        ["Renamed", "9"],
        ["S7 X", "2"],
        ["T 11", "4"],
    ]
    assert b"S1 X" not in feedback(out)["Lab 2 Pair A_6_assignsubmission_file_feedback.html"]
    assert "Moodle 4.5 goes by groups" in fill.summary.steps[-1]


def test_no_page_goes_to_a_moodle_group_by_a_members_number(fill, out):
    policy = "students: {S2 X: {reason: Come and see me.}}"
    fill(moodle_worksheet(["Red", "Idle"]), {"Red_2_assignsubmission_file/game.py": work()}, policy)
    assert list(feedback(out)) == ["Red_2_assignsubmission_file_feedback.html"]
    assert "send their pages: S2 X." in fill.summary.steps[-1]


@pytest.mark.parametrize(
    "name", ["hangman-team-1/game.py", "HW_Team 1_attempt_2027-03-02-21-05-00_game.py"]
)
def test_groups_in_other_downloads(tmp_path, out, name):
    (tmp_path / "groups.csv").write_text(OWN_GROUPS)
    grade_into(out, write_zip(tmp_path, {name: work()}), roster=tmp_path / "groups.csv")
    assert scores(out) == {"Al Ng": "10", "Jo Doe": "10", "Cy Ox": "missing", "Di Po": "missing"}


@pytest.mark.parametrize(
    ("sent", "returned"),
    [
        (["ngal_1_10_a.py", "ngal_LATE_1_12_a-1.py"], "ngal_LATE_1_12_feedback.html"),
        (["anon_x7Yq_34_my_link.py", "anon_x7Yq_text.html"], "anon_x7Yq_34_feedback.html"),
        (
            ["Zoë O'Ng_7_assignsubmission_file/a.py"],
            "Zoë O Ng_7_assignsubmission_file_feedback.html",
        ),
    ],
)
def test_feedback_is_named_as_the_importer_requires(tmp_path, out, sent, returned):
    download = write_zip(tmp_path, dict.fromkeys(sent, work()))
    grade_into(out, download)
    (page,) = (out / "feedback").iterdir()
    assert feedback(out) == {returned: page.read_bytes()}
    first = (out / "feedback.zip").read_bytes()
    grade_into(out, download)
    assert (out / "feedback.zip").read_bytes() == first


def test_a_students_number_is_no_groups_name(tmp_path, out):
    (tmp_path / "groups.csv").write_text("id,group\nx1,x2\nx2,x2\nx3,x2\n")
    download = write_zip(tmp_path, {"hw-x2.py": work(), "hw-x3.py": work()})
    grade_into(out, download, roster=tmp_path / "groups.csv")
    assert scores(out) == {"hw-x2": "10", "hw-x3": "10", "x1": "missing"}
