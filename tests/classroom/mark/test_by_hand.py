"""Marks that come back as files, and the instructor's other ways to change a mark."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import class_downloads
from class_downloads import course, grades, problems, scores, work
from edits import SOLUTION
from hangman_kit import KitError, grade_path
from hangman_kit.base.locations import CourseFiles
from hangman_kit.classroom.mark.by_hand import read_manual_rubric
from hangman_kit.classroom.pages.marking import deal
from notebook_files import write_files, zipped

BOTH = "ann,q1-full,,,\nann,q2-half,,,"


@pytest.fixture
def rubric(tmp_path, monkeypatch):
    """The path of a course's own marking.yaml, which does not exist yet."""
    own = replace(course(), files=CourseFiles(tmp_path))
    monkeypatch.setattr(class_downloads, "course", lambda: own)
    return tmp_path / "marking.yaml"


def test_the_kits_rubric_is_worth_the_written_points():
    rubric = read_manual_rubric(course().files.settings.with_name("marking.yaml"))
    assert rubric.best == course().settings.written_points


def test_a_mark_is_final_once_every_question_is_marked(regrade, out):
    regrade("out_of: 110", ta=f"{BOTH}\nBOB,Q1-example,,,")
    found = [(row["score"], row["final"]) for row in grades(out).values()]
    assert found == [("17", "yes"), ("12", "no"), ("", "")]
    assert "yet to mark Question 2" in (out / "feedback/bob.html").read_text()
    assert "not final" not in (out / "feedback/ann.html").read_text()


def test_a_class_that_is_out_of_the_automatic_points_waits_for_nobody(regrade, out):
    assert grades(out)["bob"]["final"] == "no"
    regrade("out_of: 100")
    assert grades(out)["bob"]["final"] == "yes"


def test_repricing_an_item_reprices_everyone_who_has_it(regrade, rubric):
    text = "- {id: style, title: Style, pick: any, items: [{id: long, title: Long, points: %s}]}"
    rubric.write_text(text % -1)
    regrade(ta="ann,long,,,1\nann,long,,,2\nbob,long,,,")
    rubric.write_text(text % -2.5)
    assert [(move.before, move.after) for move in regrade().moves] == [(9, 7.5)] * 2


def test_a_course_without_a_rubric_takes_adjustments(regrade, rubric, out):
    regrade("out_of: 110", ta="ann,adjustment,7,Written questions.,")
    assert (scores(out)["ann"], grades(out)["ann"]["final"]) == ("17", "yes")
    assert (out / "marking/instructor.html").is_file()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- {id: a, title: A, items: []}", "has no items"),
        ("- {id: a, title: A, items: [{id: adjustment, title: B, points: 1}]}", "is taken"),
        ("- {id: a, title: A, items: [{id: b, title: B, points: lots}]}", "must be a number"),
        ("- {id: a, title: A, items: [{id: 1-2, title: B, points: 1}]}", "start with a letter"),
    ],
)
def test_a_wrong_rubric_names_the_line_and_the_cause(tmp_path, text, cause):
    (tmp_path / "marking.yaml").write_text(text)
    with pytest.raises(KitError, match=f"marking.yaml:1: .*{cause}"):
        read_manual_rubric(tmp_path / "marking.yaml")


@pytest.mark.parametrize(
    ("one", "other", "score"),
    [
        ("ann,q1-full,,,", "ann,q2-half,,,", "17"),
        ("ann,q1-full,,Good.,", "ann,q1-full,,Neat.,", "15"),
        ("ann,adjustment,2,Good.,", "ann,adjustment,2,Good.,", "12"),
        ("ann,adjustment,-1,Slow.,2", "ann,adjustment,-2,Unclear.,3", "7"),
        ("ann,adjustment,-3,Slow.,", "ann,adjustment,1,Good tests.,", "8"),
        ("ann,style-names,,,", "ann,style-long,,,", "10"),
        ("ann,adjustment,1.5,,\nANN,adjustment,1.5,,", "ann,adjustment,,A comment.,", "13"),
    ],
)
def test_markers_who_agree_or_mark_different_things_all_count(regrade, out, one, other, score):
    assert not problems(regrade(one=one, other=other))
    assert scores(out)["ann"] == score


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ann,q1-full,,,", "ann,q1-none,,,"),
        ("ann,q1-full,,,", "ann,q1-full,3,,"),
        ("ann,adjustment,3,,", "ann,adjustment,5,,"),
    ],
)
def test_a_disagreement_is_held_back_until_the_instructor_settles_it(regrade, out, one, other):
    summary = regrade("out_of: 100", one=f"{one}\nann,q2-half,,,", other=other)
    assert re.search("Markers disagree.*one gave .*; other gave", problems(summary))
    assert "held back" in summary.warnings[0]
    assert (scores(out)["ann"], grades(out)["ann"]["final"]) == ("12", "no")
    ann, *_ = regrade(instructor=one).marks
    assert ann.score in (15, 17) and not ann.hand.problems
    assert "The instructor's mark counts" in (out / "report.html").read_text().replace("&#39;", "'")


def test_the_instructors_point_leaves_an_unrelated_mark_and_its_comment(regrade, out):
    regrade(ta="ann,adjustment,-3,'-' is the blank.,", instructor="ann,adjustment,1,Good tests.,")
    assert scores(out)["ann"] == "8"
    assert "&#39;-&#39; is the blank." in (out / "feedback/ann.html").read_text()


def test_held_back_marks_are_work_to_review(regrade):
    summary = regrade(one="ann,q1-full,,,", other="ann,q1-none,,,")
    assert [mark.member.label for mark in summary.to_review] == ["ann", "cy"]


@pytest.mark.parametrize(
    ("edited", "score"),
    [("-1,Slow.", 9), ("-1,Very slow.", 9), ("-2,Slow.", 10)],
    ids=["a copy", "another comment", "other points"],
)
def test_two_copies_of_a_saved_row_never_both_count(regrade, out, edited, score):
    for name, cells in (("saved", "-1,Slow."), ("copy", edited)):
        text = f"student,points,comment,marker,saved,id\nann,{cells},TA,2027-03-02T10:00Z,e1\n"
        (out / f"marks/{name}.csv").write_text(text)
    ann, *_ = regrade().marks
    assert (ann.score, bool(ann.hand.problems)) == (score, score == 10)


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_points_typed_into_a_copy_of_a_comment_are_not_passed_over(regrade, out, order):
    for name, points in zip(order, ("", "-2"), strict=True):
        text = f"student,points,comment,marker,saved,id\nann,{points},Slow.,TA,2027-03-02,e1\n"
        (out / f"marks/{name}.csv").write_text(text)
    assert "does not count yet" in problems(regrade())


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Bob,\nann,3\nstudent,points\nbob,1", "a row for ann is above the headings"),
        ("Week 3,marks\nstudent,item,points,Comments\nbob,,1,Good.", "Did you mean comment?"),
    ],
    ids=["sorted with the headings", "a misspelt heading"],
)
def test_marking_that_is_under_no_heading_is_reported(regrade, out, text, told):
    (out / "marks/ta.csv").write_text(text)
    (warning,) = regrade().warnings
    assert told in warning and scores(out)["bob"] == "11"


def test_a_wider_table_pasted_below_does_not_hide_the_first(regrade, out):
    (out / "marks/ta.csv").write_text("student,points\nann,3\nstudent,item,points\nbob,,1")
    with pytest.raises(KitError, match=r"ta\.csv: .* more cells"):
        regrade()


@pytest.mark.parametrize("named", [["Team A"], ["team-a"], ["Jo Doe"], ["1.0"], ["1", "2"]])
def test_a_row_for_a_group_or_a_member_reaches_the_group_once(fill, out, named):
    (out / "marks").mkdir(parents=True)
    rows = "".join(f"{name},-2,Slow.\n" for name in named)
    (out / "marks/ta.csv").write_text(f"student,points,comment\n{rows}")
    worksheet = (
        "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 1,Al Ng,Team A,,100\n"
        "Participant 2,Jo Doe,Team A,,100\nParticipant 3,Cy Ox,Team B,,100\n"
    )
    fill(worksheet, {f"Team {n}_assignsubmission_file/game.py": work() for n in ("A_7", "B_8")})
    assert list(scores(out).values()) == ["8", "8", "10"]


def test_two_answers_to_one_question_do_not_add_up(regrade, out):
    assert "marked twice" in problems(regrade(ta="ann,q1-full,,,\nann,q1-example,,,"))
    assert scores(out)["ann"] == "10"


def test_the_arenas_points_add_and_outlast_new_work(regrade, out, tmp_path):
    regrade(arena="ann,adjustment,4,Second place.,", ta="ann,adjustment,1,,")
    assert scores(out)["ann"] == "15"
    (tmp_path / "download/ann.py").write_text(work("new"))
    assert regrade().marks[0].score == 14


@pytest.mark.parametrize("before", [BOTH, ""], ids=["marks first", "both at once"])
def test_marks_on_replaced_work_are_held_back_until_confirmed(regrade, out, tmp_path, before):
    regrade(ta=before)
    (tmp_path / "download/ann.py").write_text(work("new"))
    for _ in range(2):
        (new_work,) = re.findall(r"since been replaced.* put (\w+) in", problems(regrade(ta=BOTH)))
        assert scores(out)["ann"] == "10"
    (out / "marks/ta.csv").write_text(f"student,item,points,work\nann,q1-full,,{new_work}\n")
    assert regrade().marks[0].score == 15


@pytest.mark.parametrize(
    "data",
    [
        "Marks\r\n\r\nStudent;Item;Points;Comment\r\n Ann ;;\u22121,5;Café\r\n;;;\r\n".encode(),
        "line\tcomment\tpoints\titem\tstudent\n2.0\tCafé\t-1.50\t\tann\n".encode("utf-16"),
        'student,item,points,comment\nann,adjustment,"-1,5",Café'.encode("cp1252"),
    ],
)
def test_marks_are_read_as_spreadsheets_save_them(regrade, out, data):
    (out / "marks/TA.CSV").write_bytes(data)
    assert regrade().warnings == ()
    assert scores(out)["ann"] == "8.5"
    assert "Café" in (out / "feedback/ann.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("ann,q1-ful,,,", "no item q1-ful. Did you mean q1-full?"),
        ("ann,adjustment,nan,,", "not nan"),
        ("ann,adjustment,1.000,,", "not 1.000"),
        ("ann,adjustment,1,,3-4", "not 3-4"),
        ("anne,adjustment,1,,", "matches no student. Did you mean ann?"),
        (",adjustment,1,,", "names no student"),
        ("cy,adjustment,1,,", "do not count, as there is no score"),
    ],
)
def test_a_row_that_cannot_count_is_reported(regrade, row, told):
    summary = regrade(ta=row)
    assert told in problems(summary) + " ".join(summary.warnings)
    assert not summary.moves


@pytest.mark.parametrize("text", ["student,item\nann,q1-full", "Student,Points\nann,5"])
def test_a_file_of_marks_needs_only_the_columns_that_it_uses(regrade, out, text):
    (out / "marks/ta.csv").write_text(text)
    assert regrade().marks[0].score == 15


def test_a_file_that_cannot_be_read_is_never_passed_over_in_silence(regrade, out):
    (out / "marks/ta.xlsx").write_bytes(b"PK\x03\x04")
    assert "ta.xlsx: was not read" in regrade().warnings[0]
    with pytest.raises(KitError, match=r"ta\.csv: .* more cells"):
        regrade(ta="ann,adjustment,1,Good, but slow,3")
    (out / "marks/ta.csv").write_text("student,item,pts\nann,adjustment,3\n")
    with pytest.raises(KitError, match=r"ta\.csv: its headings are missing or misspelt"):
        regrade()


def test_everybody_can_be_credited_for_a_rule(regrade, out, tmp_path):
    rule = grade_path(tmp_path / "download/ann.py", course()).broken()[0]
    (warning,) = regrade(f"credit: [{rule.id}, {rule.id}x]").warnings
    assert f"there is no rule {rule.id}x" in warning
    assert {float(scores(out)[name]) for name in ("ann", "bob")} == {10 + rule.max_score}
    assert grades(out)["ann"]["raw_score"] == "10"


def test_a_corrected_file_is_graded_until_the_student_hands_in_another(regrade, out, tmp_path):
    (out / "fixed.py").write_text(SOLUTION)
    assert not regrade("students: {ann: {corrected: fixed.py, reason: I added a colon.}}").doubtful
    assert scores(out)["ann"] == "100"
    assert "I added a colon." in (out / "feedback/ann.html").read_text()
    (tmp_path / "download/ann.py").write_text(work("new"))
    assert "since the corrected file" in regrade().doubtful[0].doubts[0]
    with pytest.raises(KitError, match=r"policy\.yaml:1: there is nothing at"):
        regrade("students: {ann: {corrected: gone.py, reason: A colon.}}")


CORRECTED = "students: {ann: {corrected: fixed.py, reason: I added a colon.}}"


@pytest.mark.parametrize("answers", ["# Keep monk.\n", ""], ids=["copied", "left out"])
def test_marks_and_answers_outlast_a_correction_of_the_code(regrade, out, answers):
    regrade(ta=f"{BOTH}\nann,adjustment,-1,Short names.,2")
    (out / "fixed.py").write_text("import os\n\n" + work("By Ann") + answers)
    for _ in range(2):
        ann, *_ = regrade(CORRECTED).marks
        assert (ann.score, ann.is_marked, ann.hand.awards[-1].line) == (16, True, 4)
    assert (out / "answers/ann.txt").read_text() == "# Keep monk.\n"


def test_a_correction_with_other_answers_is_marked_again(regrade, out):
    regrade(ta=BOTH)
    (out / "fixed.py").write_text(work("By Ann") + "# Keep deal.\n")
    assert "since been replaced" in problems(regrade(CORRECTED))
    assert scores(out)["ann"] == "10"


@pytest.mark.parametrize("name", ["Bob.pdf", "hw.zip"])
def test_answers_in_another_file_are_not_called_missing(regrade, out, tmp_path, name):
    (tmp_path / "download/bob.py").unlink()
    given = {"README.md": "", "handout.md": "", "wordlists/general.txt": "", ".git/a.txt": ""}
    files = given | {"game.py": work("b"), name: zipped({"Bob.pdf": "%PDF"})}
    write_files(tmp_path / "download/bob", files)
    (bob,) = regrade("hide_names: true").doubtful
    assert re.fullmatch(r"The written answers may be in (hw.zip/)?Bob.pdf, which .*", *bob.doubts)
    assert "Bob.pdf" in (out / "answers/bob.txt").read_text()
    page = (out / "marking/instructor.html").read_text("utf-8")
    assert "not shown here: [file].pdf." in page and "No written answers" not in page
    assert not regrade(ta=BOTH.replace("ann", "bob")).doubtful


@given(st.integers(0, 40), st.integers(0, 10), st.integers(1, 8))
def test_a_deal_is_even_and_latecomers_move_nobody(on_time, late, markers):
    names = [f"TA {n}" for n in range(markers)]
    first = deal({f"b{n}": [] for n in range(on_time)}, names, {})
    second = deal({name: [] for name in (*first, *(f"a{n}" for n in range(late)))}, names, first)
    loads = [list(second.values()).count(name) for name in names]
    assert first.items() <= second.items()
    assert sum(loads) == on_time + late and max(loads) - min(loads) <= 1


def test_new_markers_share_only_what_is_unmarked(regrade):
    regrade("markers: [One]", one="bob,q1-full,,,")
    shares = regrade("markers: [One, Two]").shares
    dealt = {share.marker: sorted(mark.member.label for mark in share.marks) for share in shares}
    assert dealt == {"instructor": ["ann", "bob"], "One": ["bob"], "Two": ["ann"]}
