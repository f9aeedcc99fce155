"""A course of one's own: init, edit and record."""

import re
import shutil

import pytest

from courses import change, contents, graded
from edits import SOLUTION
from hangman_kit import KitError, load_course, record
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.cli import main


def test_the_kits_recording_is_current(tmp_path):
    for name in ("assignment", "notebooks", "solution", "grader/transcripts", "grader/recorded"):
        shutil.copytree(KIT.root / name, tmp_path / name)
    shutil.copytree(KIT.root / "wordlists", tmp_path / "wordlists")
    before = contents(tmp_path)
    assert record(CourseFiles(tmp_path)) == []
    assert contents(tmp_path) == before


def test_init_gives_new_hidden_cases_and_overwrites_nothing(tmp_path, course, capsys, monkeypatch):
    # A random seed may draw a small case that the kit has too, such as a word of one letter.
    monkeypatch.setattr("secrets.token_hex", lambda size: "01" * size)
    assert main(["init", str(tmp_path)]) == 0
    own = load_course(tmp_path)
    assert graded(SOLUTION, own).full_marks
    assert len(own.hidden) == len(course.hidden)
    assert not [case for case in own.hidden if case in course.hidden]
    before = contents(tmp_path)
    assert main(["init", str(tmp_path)]) == 2
    assert "exists already" in capsys.readouterr().err
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("solution/evil_hangman.py", "len(places), places", "places"),
        ("assignment.yaml", "wordlist: general", "wordlist: animals"),
        ("transcripts/2-word-pattern.yaml", "word: echo", "word: each"),
        ("transcripts/2-word-pattern.yaml", "id: pattern-one-letter\n", "id: renamed\n"),
        ("solution/seed.txt", "\n", "more\n"),
    ],
)
def test_a_stale_course_is_refused_until_it_is_recorded(own, name, old, new):
    change(own.root / name, old, new)
    with pytest.raises(KitError, match=r"stale.*hangman record"):
        load_course(own.root)
    record(own)
    assert graded(own.solution.read_text(), load_course(own.root)).full_marks


def test_points_and_line_endings_need_no_recording(own):
    change(own.settings, "points: 40}", "points: 60}")
    change(own.settings, "console, points: 15}", "console, points: 15, enabled: no}")
    own.solution.write_bytes(SOLUTION.replace("\n", "\r\n").encode("utf-16"))
    result = graded(SOLUTION, load_course(own.root))
    assert (result.score, [part.number for part in result.parts]) == (105, [1, 2, 3, 4, 5, 7])


def test_a_solution_with_a_rule_of_its_own_is_recorded_and_warned_of(own, capsys):
    change(own.solution, "len(places), places", "len(places), pattern")
    assert main(["record", "--course", str(own.root)]) == 0
    said = capsys.readouterr().out
    assert re.search(r"4-ties.yaml:\d+: .*\n +- .*\n +\+ ", said)
    assert "evil_hangman.py: does not follow the settings" in said
    course = load_course(own.root)
    assert graded(own.solution.read_text(), course).full_marks
    assert not graded(SOLUTION, course).full_marks
    assert record(own) == []


def test_rules_that_do_not_add_up_are_scaled_aloud(own):
    change(own.rubric, "keep-the-largest, points: 10", "keep-the-largest, points: 15")
    record(own, (notes := []).append)
    assert "`choose_family` add up to 20, so they are scaled to the part's 15" in notes[0]


def test_a_solution_that_fails_is_reported_and_nothing_is_written(own):
    change(own.solution, "return min(families, key=rank)", "return {}[letter]")
    before = contents(own.root)
    with pytest.raises(KitError, match=r"evil_hangman.py:\d+: the solution fails .*KeyError"):
        record(own)
    assert contents(own.root) == before
