"""Courses that kit 1.0 and kit 2.0 made."""

import shutil
import zipfile
from pathlib import Path

import pytest

from courses import (
    add_settings,
    append,
    change,
    contents,
    graded,
    hangman,
    with_few_mistakes,
    written_apart,
)
from edits import TIE_BUG
from hangman_kit import __version__, load_course
from hangman_kit.base.locations import CourseFiles

MY_CASE = "\n- id: mine\n  title: Mine\n  word_pattern: {word: ox, guessed: [x]}\n  expect: -x\n"
SECOND_ANSWER = written_apart(
    {"ties": ["fewer", "alphabetical"], "blank": "_"}, {"game": "Hangman"}
)
LETTERS_LEFT = """
def letters_left(guessed):
    return "".join(sorted(set(map(chr, range(97, 123))) - guessed))
"""


def unpacked(release, tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / release / "course.zip", tmp_path / "old")
    return CourseFiles(tmp_path / "old")


@pytest.fixture
def old(tmp_path):
    return unpacked("first_release", tmp_path)


@pytest.fixture
def second(tmp_path):
    """It has its own rules, names, prose and part, and no speed."""
    return unpacked("second_release", tmp_path)


def test_without_an_upgrade_it_keeps_its_prose_and_its_prices(old, tmp_path):
    with_few_mistakes(old)
    prose = {path: path.read_bytes() for path in (old.handout, old.solution, old.notebook)}
    assert hangman("record", "--course", old.root) == 0
    assert hangman("release", "--course", old.root, "--out", tmp_path / "out") == 0
    assert {path: path.read_bytes() for path in prose} == prose
    assert "| 4. Choosing a family | 20 |" in (tmp_path / "out/student/handout.md").read_text(
        "utf-8"
    )
    assert graded(TIE_BUG, load_course(old.root)).score == 87.88


def test_an_upgrade_keeps_edits_and_backs_up_first(old, capsys):
    change(
        old.handout, "The assignment is by", "Office hours are on Fridays.\n\nThe assignment is by"
    )
    change(old.handout, "One bug costs once:", "One bug costs just once:")
    change(old.solution, "You win!", "Well done, you win!")
    change(old.mistakes, "The file has no header.", "Our files have no header.")
    append(old.transcripts / "2-word-pattern.yaml", MY_CASE)
    before = contents(old.root)
    assert hangman("upgrade", "--course", old.root) == 0
    said = capsys.readouterr().out
    for text in ("rubric.yaml: new", "Prices have moved", "The game: 25 to 40", "your text stays"):
        assert text in said
    with zipfile.ZipFile(old.root / "backups" / "before-upgrade-1.zip") as backup:
        assert {Path(name): backup.read(name) for name in backup.namelist()} == before

    handout = old.handout.read_text(encoding="utf-8")
    assert all(text in handout for text in ("Fridays", "just once", "`raise`", "| Rule | Points |"))
    assert "Well done" in old.solution.read_text() and "Our files" in old.mistakes.read_text()
    course = load_course(old.root)
    assert "mine" in [case.id for case in course.cases]
    assert graded(written_apart(), course).full_marks
    assert 90 <= graded(TIE_BUG, course).score <= 96

    after = contents(old.root)
    assert hangman("upgrade", "--course", old.root) == 0
    assert contents(old.root) == after


def test_new_settings_ask_for_an_upgrade_which_then_follows_them(old, capsys):
    rules, names = {"ties": ["alphabetical"], "blank": "_"}, {"game": "Game"}
    add_settings(with_few_mistakes(old), rules=rules, names=names)
    change(old.settings, "points: 25}", "points: 30}")
    before = contents(old.root)
    assert hangman("record", "--course", old.root) == 2
    assert "Run `hangman upgrade`" in capsys.readouterr().err
    assert contents(old.root) == before
    assert hangman("upgrade", "--course", old.root) == 0
    assert "your text stays" not in capsys.readouterr().out
    assert graded(written_apart(rules, names), load_course(old.root)).score == 105


def test_a_course_of_kit_2_grades_and_is_released_with_no_command(second, tmp_path):
    before, course = contents(second.root), load_course(second.root)
    assert graded(SECOND_ANSWER + LETTERS_LEFT, course).score == 100
    assert graded(SECOND_ANSWER, course).score == 90
    assert hangman("release", "--course", second.root, "--out", tmp_path / "out") == 0
    assert contents(second.root) == before


def test_a_course_of_kit_2_is_upgraded_around_its_edits(second, capsys):
    assert hangman("upgrade", "--course", second.root) == 0
    said = capsys.readouterr().out
    assert f"from kit 2.0.0 to {__version__}" in said and "Warning" not in said
    handout = second.handout.read_text(encoding="utf-8")
    assert "Fridays" in handout and "between the triple quotes" in handout
    assert "Well done" in second.solution.read_text()
    course = load_course(second.root)
    assert graded(SECOND_ANSWER + LETTERS_LEFT, course).score == 100
    assert graded(SECOND_ANSWER, course).score == 90
