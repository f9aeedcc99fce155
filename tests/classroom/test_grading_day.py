"""A class from download to outputs, and again after a change."""

import json
import os
import re
import sys
from dataclasses import replace

import pytest

from class_downloads import Remembering, course, grade_into, grades, scores, work, write_folder
from edits import SOLUTION, run_module
from hangman_kit import KitError, Workers, grade_class, grade_path, load_course
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.classroom import read as inputs
from hangman_kit.classroom.pages.report import ScoreChange
from hangman_kit.classroom.store import open_store
from hangman_kit.cli import main

EXAMPLES = KIT.root / "examples" / "class"


@pytest.fixture
def download(tmp_path):
    return write_folder(tmp_path, {"ann.py": work("a"), "bob.py": work("b"), "cy.pdf": "%PDF"})


def test_the_example_class_gets_the_scores_of_grade(out, capsys):
    assert main(["grade-class", str(EXAMPLES), "--out", str(out)]) == 0
    printed = capsys.readouterr().out
    assert str(out / "report.html") in printed
    assert "Course    the kit's own" in printed
    assert "example-student-02,example-student-08,1" in (out / "similar.csv").read_text()
    found = scores(out)
    assert found.pop("example-student-07") == "needs_review"
    assert found["example-student-01"] == "100"
    for student, score in found.items():
        assert float(score) == grade_path(next(EXAMPLES.glob(f"{student}*")), load_course()).score
        assert "def word_pattern" in (out / "code" / f"{student}.py").read_text()
        assert student in (out / "feedback" / f"{student}.html").read_text()


def test_a_mistake_that_explains_two_rules_is_listed_once(out, tmp_path):
    code = "def load_words(path):\n    with open(path) as f:\n        return f.read().split()\n"
    (mark,) = grade_into(out, write_folder(tmp_path, {"al.py": code})).marks
    mistake = "load-takes-lines-as-they-are"
    assert [diagnosis.id for diagnosis in mark.diagnoses].count(mistake) == 2
    assert grades(out)["al"]["misconceptions"].count(mistake) == 1
    assert (out / "report.html").read_text().count(mistake) == 1


def test_a_regrade_runs_what_changed_and_lists_who_moved(out, download):
    assert grade_into(out, download).reused == 0
    (download / "bob.py").write_text(SOLUTION)
    second, cause = grade_into(out, download), "automatic points 10 -> 100 (other work was graded)"
    assert (second.reused, second.moves) == (1, (ScoreChange("bob", 10, 100, cause),))
    (download / "ann.py").unlink()
    assert grade_into(out, download).moves == (
        ScoreChange("ann", 10, None, "no longer in the download"),
    )
    history = (out / "history.csv").read_text().splitlines()
    assert [row.split(",")[1:4] for row in history[1:]] == [["bob", "10", "100"], ["ann", "10", ""]]
    assert [path.name for path in (out / "code").iterdir()] == ["bob.py"]


@pytest.mark.parametrize(("fingerprint", "unguarded"), [("edited", False), ("repriced", True)])
def test_another_course_or_other_guards_mean_another_run(
    regrade, out, tmp_path, fingerprint, unguarded
):
    assert regrade().reused == 2
    workers, edited = (
        Workers(Remembering(), 1, unguarded),
        replace(course(), fingerprint=fingerprint),
    )
    assert grade_class(tmp_path / "download", out, edited, workers).reused == 0


def test_a_checkpoint_counts_and_speaks_of_its_parts_alone(out, download):
    grade_into(out, download, parts="word_pattern, word_families")
    (out / "policy.yaml").write_text("out_of: 110")
    summary = grade_into(out, download)
    whole = sum(part.points for part in course().settings.parts[1:3])
    ann, page = grades(out)["ann"], (out / "feedback/ann.html").read_text()
    assert (ann["score"], ann["final"], "game" in ann) == ("10", "yes", False)
    assert float(ann["max_score"]) == float(ann["out_of"]) == whole
    assert "word_families" in page and "choose_family" not in page and "written answers" not in page
    assert any("--parts all" in note for note in summary.notes)
    assert grade_into(out, download, parts="all").whole == 110


@pytest.mark.parametrize("parts", ["word_pattern,gaem", ","])
def test_an_unknown_part_is_refused_before_anything_is_written(out, download, capsys, parts):
    assert main(["grade-class", str(download), "--out", str(out), "--parts", parts]) == 2
    assert "The parts are load_words, " in capsys.readouterr().err and not out.exists()


def test_decisions_survive_and_the_raw_score_stays(out, download):
    grade_into(out, download)
    policy = """out_of: 100\nstudents:
      ANN: {points: 7.5, reason: Good answers.}
      cy: {score: 60, reason: Marked by hand.}
      bobb: {extension: 2 days}
    """
    (out / "policy.yaml").write_text(policy)
    for _ in range(2):
        (warning,) = grade_into(out, download).warnings
        assert "policy.yaml:5: bobb matches no student" in warning
        assert scores(out) == {"ann": "17.5", "bob": "10", "cy": "60"}
    assert grades(out)["ann"]["raw_score"] == "10"
    assert "Good answers." in (out / "feedback/ann.html").read_text()
    assert (out / "policy.yaml").read_text() == policy


def test_feedback_gives_one_final_mark_and_a_slip_is_noticed(out, download):
    out.mkdir()
    (out / "policy.yaml").write_text(
        "out_of: 110\n"
        "students: {ann: {points: 120, reason: Good.}, cy: {score: 60, reason: From the PDF.}}"
    )
    (warning,) = grade_into(out, download).warnings
    assert "ann gets 130 of 110" in warning
    ann, cy = ((out / f"feedback/{name}.html").read_text() for name in ("ann", "cy"))
    assert "mark so far is <b>130 of 110" in ann
    assert "final mark is <b>60 of 110" in cy and "not graded" not in cy


def test_a_regrade_keeps_the_course_or_stops(out, download, tmp_path, monkeypatch):
    own = CourseFiles(tmp_path / "course")
    own.root.mkdir()
    own.settings.touch()
    grade_class(download, out, replace(course(), files=own), Workers(Remembering(), 1))
    monkeypatch.setattr(inputs, "load_course", lambda folder: folder)
    assert inputs.course_for(out, None) == own.root
    own.settings.unlink()
    with pytest.raises(KitError, match="no longer there"):
        inputs.course_for(out, None)
    assert inputs.course_for(out, tmp_path) == tmp_path


def test_a_syntax_error_that_costs_everything_is_named_to_staff(out, tmp_path):
    (mark,) = grade_into(
        out, write_folder(tmp_path, {"al.py": work().replace("g):", "g) for (:")})
    ).doubtful
    assert "No check passed" in mark.doubts[0] and "line 2" in mark.doubts[0]


def test_written_answers_are_set_out_for_marking(out, tmp_path):
    cells = [
        {"cell_type": "code", "source": work()},
        {"cell_type": "markdown", "id": "text-2", "source": "Why?"},
        {"cell_type": "markdown", "id": "answer-1", "source": "Because."},
    ]
    script = work() + "# One.\nif __name__ == '__main__':\n    pass\n# Two.\n"
    files = {"al.ipynb": json.dumps({"cells": cells}), "bo.py": script}
    grade_into(out, write_folder(tmp_path, files))
    assert (out / "answers/al.txt").read_text() == "[cell 3]\nBecause.\n"
    assert (out / "answers/bo.txt").read_text() == "# One.\n\n# Two.\n"
    assert "Because" not in (out / "code/al.py").read_text()


@pytest.mark.parametrize(
    ("code", "is_answered"),
    [
        (work() + '"""\nKeep monk.\n"""\n', True),
        ("answer_1 = '''Keep monk.'''\n" + work(), True),
        (work() + 'r"""Question 1:\nKeep monk.\n"""\nif __name__ == "__main__":\n    pass\n', True),
        ('"""My game."""\n' + work() + 'def helper():\n    """Keep monk."""\n', False),
        ((KIT.root / "starter/evil_hangman.py").read_text("utf-8"), False),
    ],
    ids=["at the end", "named", "above the main block", "docstrings", "the starter"],
)
def test_answers_in_quotes_are_found_and_none_is_listed(out, tmp_path, code, is_answered):
    (mark,) = grade_into(out, write_folder(tmp_path, {"al.py": code})).marks
    assert ((out / "answers/al.txt").read_text().count("Keep monk.") == 1) == is_answered
    assert mark.is_unanswered != is_answered
    assert ('id="unanswered"' in (out / "report.html").read_text()) != is_answered


def test_untouched_places_for_answers_are_not_shown(out, tmp_path):
    script = work() + 'r"""Question 1:\nYOUR ANSWER HERE\n"""\n\n\nr"""Question 2:\n{}\n"""\n'
    cells = [
        {"cell_type": "code", "source": work()},
        {"cell_type": "markdown", "id": "answer-1", "source": "YOUR ANSWER HERE"},
    ]
    files = {
        "al.py": script.format("YOUR ANSWER HERE"),
        "bo.py": script.format("Keep monk."),
        "cy.ipynb": json.dumps({"cells": cells}),
    }
    grade_into(out, write_folder(tmp_path, files))
    al, bo, cy = (path.read_text() for path in sorted((out / "answers").iterdir()))
    assert al == cy == "No written answers were found.\n"
    assert bo == 'r"""Question 2:\nKeep monk.\n"""\n'


def test_the_policy_chooses_among_several_files(out, tmp_path):
    download = write_folder(tmp_path, {"ann/a.py": work(1), "ann/b.py": work(2), "bob/": ""})
    grade_into(out, download)
    assert scores(out)["ann"] == "needs_review"
    (out / "policy.yaml").write_text("students: {ann: {file: b.py}}")
    grade_into(out, download)
    assert (out / "code/ann.py").read_text() == work(2)


def test_the_roster_is_remembered_even_when_it_has_gone(out, download, tmp_path):
    roster = tmp_path / "roster.txt"
    roster.write_text("ann\ncy\ndi\n")
    grade_into(out, download, roster=roster)
    roster.unlink()
    grade_into(out, download)
    assert scores(out) == {
        "ann": "10",
        "bob": "needs_review",
        "cy": "needs_review",
        "di": "missing",
    }


def test_an_edited_file_is_never_lost(out, download):
    grade_into(out, download)
    for edit in ("first edit", "second edit"):
        (out / "grades.csv").write_text(edit)
        assert "You had edited grades.csv" in grade_into(out, download).warnings[0]
    assert {path.read_text() for path in (out / "edited").iterdir()} == {
        "first edit",
        "second edit",
    }
    assert scores(out)["ann"] == "10"


def test_somebody_elses_folder_is_refused(out, download):
    out.mkdir()
    (out / "grades.csv").write_text("mine")
    with pytest.raises(KitError, match="the grader did not write"):
        grade_into(out, download)
    assert [path.read_text() for path in out.iterdir()] == ["mine"]


def test_outputs_inside_the_download_are_no_students(download):
    for name in ("graded", "graded", "again"):
        assert len(grade_into(download / name, download).marks) == 3


def test_two_runs_cannot_share_a_folder(out, download):
    with open_store(out), pytest.raises(KitError, match="another run"):
        grade_into(out, download)


def test_a_receipt_is_not_taken_for_written_answers(out, tmp_path):
    start = "Hangman_al_attempt_2027-03-02-21-05-00"
    files = {f"{start}_game.py": work(), f"{start}.txt": "Name: Al Example (al)\n"}
    assert not grade_into(out, write_folder(tmp_path, files)).doubtful


def test_a_checkpoint_takes_a_parts_function_or_number_for_its_id(out, download):
    summary = grade_into(out, download, parts="EvilHangman,2")
    assert [part.id for part in summary.settings.parts] == ["word_pattern", "game"]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, names of files are always UTF-8")
def test_a_name_that_the_locale_cannot_write_gets_a_remedy(tmp_path, out):
    (policy := tmp_path / "policy.yaml").write_text("markers: [Zoë]", "utf-8")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    download = write_folder(tmp_path, {"ann.py": work()})
    command = ("grade-class", download, "--out", out, "--policy", policy)
    run = run_module("hangman_kit", *command, env=ascii_only)
    assert run.returncode == 2 and re.search(r"Zo.*\.html: .* Set PYTHONUTF8=1", run.stderr)
