"""A class keeps the results that an earlier kit gave it, until the instructor asks."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import class_downloads
from class_downloads import course, grade_into, grades, scores, work
from hangman_kit import KitError, __version__
from hangman_kit.classroom import grade
from hangman_kit.cli import main

FIRST_RELEASE = Path(__file__).parents[1] / "first_release"
AS_IT_WAS = {"ann": "12", "bob": "2", "cy": "5"}  # Ann's code earned 6 then, and earns 10 now


def test_no_mark_moves_until_the_regrade(old_class):
    out, download = old_class
    for _ in range(2):
        summary = grade_into(out, download)
        assert (scores(out), summary.moves, summary.reused) == (AS_IT_WAS, (), 3)
        assert "Kit 2.0.0 graded 3 students: ann; bob; cy." in summary.notes
    (move,) = grade_into(out, download, regrade=True).moves
    assert move.cause == f"automatic points 6 -> 10 (graded again by kit {__version__})"
    assert not any("earlier kit" in note for note in grade_into(out, download).notes)
    assert scores(out)["ann"] == "16" and not (out / "edited").exists()


def test_students_with_one_score_and_one_file_name_get_their_own_results(old_class):
    out, download = old_class
    (out / "grades.csv").write_text((out / "grades.csv").read_text().replace(",", ";"), "utf-16")
    grade_into(out, download)
    bob, cy = ((out / f"feedback/{name}.html").read_text() for name in ("bob", "cy"))
    assert "****" in bob and "????" not in bob
    assert "????" in cy and "****" not in cy


def test_new_work_is_graded_by_this_kit_and_nobody_else_is(old_class):
    out, download = old_class
    (download / "bob/evil_hangman.py").write_text(work())
    (download / "cy").rename(download.with_name("away"))
    summary = grade_into(out, download)
    assert "other work was graded" in summary.moves[0].cause
    assert f"This kit, {__version__}, graded 1 student: bob." in summary.notes
    download.with_name("away").rename(download / "cy")
    grade_into(out, download)
    assert [row["kit"] for row in grades(out).values()] == ["2.0.0", __version__, "2.0.0"]


def test_a_changed_course_is_told_and_another_maximum_is_refused(old_class, monkeypatch):
    out, download = old_class
    assert "course has changed" not in " ".join(grade_into(out, download).notes)
    changed = replace(course(), fingerprint="edited")
    monkeypatch.setattr(class_downloads, "course", lambda: changed)
    for _ in range(2):
        assert "The course has changed" in grade_into(out, download).notes[1]
    with pytest.raises(KitError, match=r"graded ann on other parts.*--regrade"):
        grade_into(out, download, parts="word_pattern")
    assert scores(out) == AS_IT_WAS


def test_a_result_that_cannot_be_found_is_not_replaced_unasked(old_class):
    out, download = old_class
    (out / "grades.csv").unlink()
    with pytest.raises(KitError, match=r"gave ann cannot be found.*--regrade"):
        grade_into(out, download)
    assert grade_into(out, download, regrade=True).marks[0].raw_score == 10


def test_a_later_kit_keeps_this_ones_results(regrade, monkeypatch):
    monkeypatch.setattr(grade, "kit_digest", lambda: "a later kit")
    summary = regrade()
    assert summary.reused == 2 and "earlier kit gave are kept" in summary.notes[0]


def test_new_rows_add_to_what_the_old_files_gave(old_class):
    out, download = old_class
    grade_into(out, download)
    with (out / "marks/instructor.csv").open("a") as file:
        file.write("ann,adjustment,0.5,Good names.,\n")
    assert grade_into(out, download).marks[0].score == 12.5


@pytest.fixture
def first_class(tmp_path):
    """A class that kit 1.0 marked out of 110, because one student had `points`."""
    shutil.unpack_archive(FIRST_RELEASE / "class.zip", tmp_path)
    return tmp_path / "graded", tmp_path / "download"


def test_a_class_of_kit_1_opens_whole_with_its_own_course(first_class, tmp_path, capsys):
    out, download = first_class
    shutil.unpack_archive(FIRST_RELEASE / "course.zip", tmp_path / "course")
    before, command = scores(out), ["grade-class", str(download), "--out", str(out)]
    assert main(command) == 2
    assert "Give its new place as --course" in capsys.readouterr().err
    assert main([*command, "--course", str(tmp_path / "course")]) == 0
    assert "Kit 1.0.0 graded 3 students" in capsys.readouterr().out
    assert scores(out) == before and not (out / "edited").exists()
    assert '"Example, Bo",4022,A,4\n' in (out / "upload.csv").read_text()
    assert "Syntax error" in (out / "feedback/examplecy-4023.html").read_text()
    assert main([*command, "--regrade"]) == 0
    assert grades(out)["examplecy"]["kit"] == __version__


def test_a_class_of_kit_1_keeps_its_maximum_until_it_is_set(first_class):
    out, download = first_class
    for _ in range(2):
        summary = grade_into(out, download)
        assert summary.whole == 110
        assert any("stay out of 110" in warning for warning in summary.warnings)
        assert '"Example, Ann",4021,A,50\n' in (out / "upload.csv").read_text()
        (out / "policy.yaml").write_text("")
    (out / "policy.yaml").write_text("out_of: 100")
    assert "now out of 100, in place of 110" in grade_into(out, download).warnings[0]


def test_a_class_of_kit_1_whose_first_points_come_now_stays_out_of_100(first_class):
    out, download = first_class
    (out / "grades.csv").write_text("student,score,manual_points\nexampleann,100,\n")
    assert grade_into(out, download, regrade=True).whole == 100


def test_a_mark_that_points_had_made_final_is_named_until_it_is_marked(first_class):
    out, download = first_class
    for _ in range(2):
        [told] = [one for one in grade_into(out, download).warnings if "`marked: true`" in one]
        assert "examplebo's mark is no longer final" in told
    (out / "policy.yaml").write_text("students: {examplebo: {points: 5, reason: x, marked: true}}")
    assert "no longer final" not in " ".join(grade_into(out, download).warnings)
