"""A course of one's own: init, edit, record, release."""

import base64
import os
import re
import shutil
import zipfile

import pytest

from courses import change, contents
from edits import SOLUTION, graded, run_module
from hangman_kit import KitError, load_course, record, release
from hangman_kit.authoring.release.proofs import find_leak
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.cli import main
from notebook_files import zipped

GIVEN_AWAY = 'word_pattern = lambda w, g: "".join(c if c in g else "-" for c in w)\n'


def test_the_kits_recording_is_current(tmp_path):
    for name in ("assignment", "notebooks", "solution", "grader/transcripts", "grader/recorded"):
        shutil.copytree(KIT.root / name, tmp_path / name)
    shutil.copytree(KIT.root / "wordlists", tmp_path / "wordlists")
    before = contents(tmp_path)
    assert record(CourseFiles(tmp_path)) == []
    assert contents(tmp_path) == before


def test_init_gives_new_hidden_cases_and_overwrites_nothing(tmp_path, course, capsys):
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


def test_a_solution_with_a_rule_of_its_own_is_recorded_and_warned_of(own, tmp_path, capsys):
    change(own.solution, "len(places), places", "len(places), pattern")
    assert main(["record", "--course", str(own.root)]) == 0
    said = capsys.readouterr().out
    assert re.search(r"4-ties.yaml:\d+: .*\n +- .*\n +\+ ", said)
    assert "evil_hangman.py: does not follow the settings" in said
    course = load_course(own.root)
    assert graded(own.solution.read_text(), course).full_marks
    assert not graded(SOLUTION, course).full_marks
    assert record(own) == []
    assert main(["release", "--course", str(own.root), "--out", str(tmp_path / "out")]) == 0
    assert "does not follow the settings" in capsys.readouterr().out


def test_rules_that_do_not_add_up_are_scaled_aloud(own):
    change(own.rubric, "keep-the-largest, points: 9", "keep-the-largest, points: 14")
    record(own, (notes := []).append)
    assert "`choose_family` add up to 20, so they are scaled to the part's 15" in notes[0]


def test_a_solution_that_fails_is_reported_and_nothing_is_written(own):
    change(own.solution, "return min(families, key=rank)", "return {}[letter]")
    before = contents(own.root)
    with pytest.raises(KitError, match=r"evil_hangman.py:\d+: the solution fails .*KeyError"):
        record(own)
    assert contents(own.root) == before


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("handout.md", "## Handing in", f"```\n{SOLUTION.replace('>>>', '')}```", "the solution"),
        ("handout.md", "'-a-a-a'", "'-a----'", r"handout.md:\d+: shows"),
        (
            "solution/evil_hangman.py",
            'BLANK = "-"',
            'import yaml\nBLANK = yaml and "-"',
            "full marks",
        ),
        ("solution/evil_hangman.py", "if __name__", f"{GIVEN_AWAY}if __name__", "starter earns"),
    ],
    ids=["leak", "example", "reference", "starter"],
)
def test_release_writes_nothing_unless_all_is_proved(own, tmp_path, name, old, new, cause):
    change(own.root / name, old, new)
    if name != "handout.md":
        record(own)
    with pytest.raises(KitError, match=cause):
        release(own.root, tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_secrets_are_found_in_zips_and_in_zips_that_a_text_carries(new_course):
    course = load_course(new_course.root)
    word = next(w for case in course.hidden for g in case.games for w in g.words if len(w) > 8)
    secrets = {"the private seed": new_course.seed.read_text(), "a hidden case": word}
    for cause, secret in (secrets | {"part of the solution": SOLUTION}).items():
        packed = zipped({"inner.zip": zipped({"notes.md": f"see {secret}".encode("utf-16")})})
        for data in (packed, b'cell = "' + base64.b64encode(packed) + b'"'):
            assert find_leak(course, {"x": data}) == f"x/inner.zip/notes.md: holds {cause}"


def test_a_release_repeats_itself_and_spares_a_persons_work(own, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    release(own.root, first)
    assert run_module("hangman_kit", "release", "--out", second, cwd=own.root).returncode == 0
    assert contents(first) == contents(second)
    (first / "student" / "notes.txt").write_text("mine")
    own.extra_credit.unlink()
    own.solution.with_name("strategy.py").unlink()
    release(own.root, first)
    assert (first / "student" / "notes.txt").exists()
    assert not (first / "student" / "strategy.py").exists()
    (first / "student" / "evil_hangman.py").write_text("my work")
    with pytest.raises(KitError, match="has been changed"):
        release(own.root, first)


def test_a_students_copy_of_an_edited_course_works_anywhere(own, tmp_path):
    (own.root / "Our Words.txt").write_bytes("Word list\r\nCat\r\ndog\r\nbat\r\n".encode("utf-16"))
    change(own.settings, "wordlist: general", "wordlist: Our Words.txt")
    change(own.settings, "title: Evil Hangman", "title: Bösewicht")
    change(own.settings, "deadline:", "deadline: 2027-03-02 23:59 Europe/Oslo")
    change(own.settings, "console, points: 15}", "console, points: 15, enabled: false}")
    record(own)
    release(own.root, tmp_path / "out")
    folder = tmp_path / "my homework"
    zipfile.ZipFile(tmp_path / "out" / "student.zip").extractall(folder)
    assert contents(folder) == contents(tmp_path / "out" / "student")
    handout = (folder / "handout.html").read_text(encoding="utf-8")
    for text in ("Bösewicht", "2027-03-02 at 23:59", "written for you", "data:image/svg+xml"):
        assert text in handout
    assert 'WORD_LIST = "wordlists/course.txt"' in (folder / "evil_hangman.py").read_text()

    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    options = {"cwd": folder, "env": os.environ | plain}
    blank = run_module("pytest", **options)
    assert blank.returncode == 1
    assert re.search(r"Checked evil_hangman.py.*Score +0 / 85", blank.stdout, re.S)
    (folder / "evil_hangman.py").write_text(SOLUTION)
    assert run_module("pytest", **options).returncode == 0
    (folder / "evil_hangman.py").write_text(SOLUTION.replace("line.isascii() and ", ""))
    assert "You keep words with accented letters." in run_module("pytest", **options).stdout
