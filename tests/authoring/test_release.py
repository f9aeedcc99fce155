"""What a release proves and writes, and correcting one that students have begun."""

import base64
import json
import os
import re
import shutil
import zipfile

import pytest

from courses import add_settings, change, contents, graded, hangman
from edits import SOLUTION, TIE_BUG, run_module
from hangman_kit import KitError, Result, load_course, record, release, render
from hangman_kit.authoring.release.proofs import find_leak
from hangman_kit.base.files import write_folder
from hangman_kit.base.locations import CourseFiles
from hangman_kit.report import github, gradescope, html
from notebook_files import write_files, zipped

GIVEN_AWAY = 'word_pattern = lambda w, g: "".join(c if c in g else "-" for c in w)\n'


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
def test_release_writes_nothing_unless_all_is_proved(term, tmp_path, name, old, new, cause):
    own = CourseFiles(shutil.copytree(term.files.root, tmp_path / "course"))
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


def check_in(folder, code):
    """Run the student's checker, where nothing is UTF-8 by default."""
    (folder / "evil_hangman.py").write_text(code, encoding="utf-8")
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    plain["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    return run_module("pytest", cwd=folder, env=os.environ | plain)


def test_a_release_repeats_itself(term, tmp_path):
    assert (
        run_module("hangman_kit", "release", "--out", tmp_path, cwd=term.files.root).returncode == 0
    )
    assert contents(tmp_path) == contents(term.out)


def test_a_released_file_that_a_person_changed_is_not_overwritten(term, tmp_path):
    out = write_files(shutil.copytree(term.out, tmp_path / "out"), {"student/README.md": "mine"})
    with pytest.raises(KitError, match="has been changed"):
        write_folder(out, {"student/README.md": b"new"})
    assert (out / "student/README.md").read_text() == "mine"


def test_a_students_copy_of_an_edited_course_works_anywhere(term, tmp_path):
    folder = tmp_path / "my homework"
    shutil.unpack_archive(term.out / "student.zip", folder)
    assert contents(folder) == contents(term.out / "student")
    handout = (folder / "handout.html").read_text(encoding="utf-8")
    for text in ("Böse · Wicht", "2027-03-02 at 23:59", "written for you", "data:image/svg+xml"):
        assert text in handout
    assert "Böse · Wicht" in (folder / "README.md").read_text(encoding="utf-8")
    starter = (folder / "evil_hangman.py").read_text()
    assert 'WORD_LIST = "wordlists/course.txt"' in starter

    blank, name = check_in(folder, starter), load_course(term.files.root).release
    assert blank.returncode == 1 and f"This is release {name}." in term.said
    assert re.search(rf"Checked evil_hangman.py.*{name}.*Score +0 / 91.67", blank.stdout, re.S)
    faulty = check_in(folder, SOLUTION.replace("line.isascii() and ", ""))
    assert "You keep words with accented letters." in faulty.stdout


def test_a_correction_reaches_a_student_who_has_begun_and_spares_all_work(term, tmp_path):
    files = CourseFiles(shutil.copytree(term.files.root, tmp_path / "course"))
    out = write_files(shutil.copytree(term.out, tmp_path / "out"), {"student/notes.txt": "mine"})
    work = dict.fromkeys(("evil_hangman.py", "evil_hangman.ipynb", "strategy.py"), "my work")
    folder = write_files(shutil.copytree(out / "student", tmp_path / "work"), work)
    change(files.settings, "points: 16.667}", "points: 10}")
    change(files.handout, "A hit costs none.", "A hit costs none, the first time or the next.")
    add_settings(files, rules={"repeat": "costs-a-life"})
    change(files.handout, "## Handing in", "Speed is now worth less.\n\n## Handing in")
    files.extra_credit.unlink()
    files.solution.with_name("strategy.py").unlink()
    record(files)
    release(files.root, out, (said := []).append)
    assert any("the first time or the next" in line and "second time" in line for line in said)
    assert any(line.startswith("The starter has changed") for line in said)
    assert (out / "student/notes.txt").exists() and not (out / "student/strategy.py").exists()

    shutil.unpack_archive(out / "update.zip", folder)
    assert {name: (folder / name).read_text() for name in work} == work
    assert "Speed is now worth less." in (folder / "handout.html").read_text(encoding="utf-8")
    checked, name = check_in(folder, files.solution.read_text()), load_course(files.root).release
    assert checked.returncode == 0 and re.search(rf"{name}.*Score +85 / 85", checked.stdout, re.S)
    assert name != load_course(term.files.root).release


def test_an_update_is_the_students_copy_without_the_files_that_they_write_in(term):
    whole, update = (
        set(zipfile.ZipFile(term.out / name).namelist()) for name in ("student.zip", "update.zip")
    )
    assert whole ^ update == {"evil_hangman.py", "evil_hangman.ipynb", "strategy.py"}


def test_the_starters_place_for_an_answer_counts_only_when_filled(term, tmp_path, capsys):
    starter = (term.out / "student/evil_hangman.py").read_text()
    assert re.findall(r"Question (\d):", starter) == ["1", "2"]
    answer = r"It takes \N steps, in C:\users."  # which is an error in a plain string
    work = {
        "silent/game.py": starter,
        "answered/game.py": starter.replace("YOUR ANSWER HERE", answer, 1),
    }
    options = ("--course", term.files.root, "--out", tmp_path / "out", "--jobs", 1)
    assert hangman("grade-class", write_files(tmp_path / "class", work), *options) == 0
    [shown] = (tmp_path / "out/answers").glob("answered*")
    assert answer in shown.read_text("utf-8")
    assert "No written answers:\n  silent\n\n" in capsys.readouterr().out
    compile(work["answered/game.py"], "game.py", "exec")


def test_every_report_names_the_release_that_the_students_checker_has(term):
    name = load_course(term.files.root).release
    result = graded(TIE_BUG, load_course(term.out / "nbgrader/grading/hangman_kit/_data"))
    assert Result.from_json(result.to_json()).release == name != ""
    reports = (render, html.fragment, github.summary, gradescope.results)
    assert [
        report for report in reports if f"release {name}" not in json.dumps(report(result))
    ] == []


def test_the_page_shows_maths_and_footnotes_and_folds_the_rubric(term, page):
    page.goto((term.out / "student/handout.html").as_uri())
    assert page.locator("math msup").text_content() == "2n"
    assert page.locator("math[display=block] mtr").count() == 2
    assert page.locator("math mtext").text_content() == "<b>"
    assert "costs $5 or $10, and is not $\\nonsense{x}$." in page.inner_text("body")
    [unread] = (line for line in term.said if "typeset" in line)
    assert "nonsense" in unread
    page.click(".footnote-ref a")
    assert page.inner_text(":target").startswith("At most.")

    parts = load_course(term.files.root).settings.parts
    rules = page.locator("details tr:visible")
    assert (page.locator("summary").count(), rules.count()) == (len(parts), 0)
    page.locator("summary", has_text="2. Patterns").click()
    assert rules.count() == len(parts[1].rules)
    assert page.get_by_text("Written questions, marked by a person").is_visible()
    page.emulate_media(media="print")
    printed = page.inner_text("body")
    assert [rule for part in parts for rule in part.rules if rule.title not in printed] == []
