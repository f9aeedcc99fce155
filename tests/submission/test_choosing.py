"""Which file of a submission is graded."""

import subprocess
import sys

import pytest

from edits import SOLUTION, STARTER, TIE_BUG
from hangman_kit import KitError, read_submission
from hangman_kit.base.messages import UnreadableSubmission
from hangman_kit.spec.source import INTERFACE
from hangman_kit.submission.reading import choose_submission, read_student_copy
from notebook_files import PARTIAL, notebook, write_files, zipped

PY, NB = "evil_hangman.py", "evil_hangman.ipynb"
KIT_FILES = {
    "conftest.py": SOLUTION,
    "strategy.py": SOLUTION,
    "test_mine.py": SOLUTION,
    "tests/helper.py": SOLUTION,
    "hangman_kit/playing/console.py": SOLUTION,
}
CLUTTER = {
    "__MACOSX/._evil_hangman.py": b"\0\5\26\7",
    ".ipynb_checkpoints/evil_hangman-checkpoint.ipynb": notebook(SOLUTION),
    ".git/hooks/x.py": SOLUTION,
    "my env/pyvenv.cfg": "",
    "my env/lib/x.py": SOLUTION,
}

# The files, the one that is graded, and words of the notice.
CHOICES = {
    "starter alone": ({PY: STARTER, NB: notebook(STARTER)}, PY, None),
    "work in the script": ({PY: PARTIAL, NB: notebook(STARTER)}, PY, None),
    "work in the notebook": ({PY: STARTER, NB: notebook(PARTIAL)}, NB, "is untouched"),
    "more in the notebook": ({PY: PARTIAL, NB: notebook(SOLUTION)}, NB, "also holds work"),
    "as much in both": ({PY: TIE_BUG, NB: notebook(SOLUTION)}, PY, "also holds work"),
    "another name": ({PY: STARTER, "mine.py": PARTIAL}, "mine.py", "is untouched"),
    "an old version": ({PY: SOLUTION, "old.py": TIE_BUG}, PY, "old.py also holds work"),
    "a backup below": ({PY: SOLUTION, f"a/{PY}": TIE_BUG}, PY, "also holds work"),
    "two copies": ({"a.py": SOLUTION, "b.py": SOLUTION.replace("\n", "\r\n")}, "a.py", None),
    "the kit's files": ({PY: STARTER, **KIT_FILES}, PY, None),
    "clutter": ({"x.py": PARTIAL, **CLUTTER}, "x.py", None),
    "a script that imports": ({"run.py": "from x import play", "x.py": TIE_BUG}, "x.py", None),
    "a syntax error": ({PY: "x = (\n" + SOLUTION, NB: notebook(STARTER)}, PY, None),
    "a damaged notebook": ({PY: SOLUTION, NB: '{"cells": ['}, PY, "Not checked"),
    "a browser's suffix": (
        {PY: STARTER, f"{NB}.txt": notebook(SOLUTION)},
        f"{NB}.txt",
        "untouched",
    ),
    "a zip inside": ({"w.zip": zipped({"a/x.py": SOLUTION})}, "w.zip/a/x.py", None),
}


@pytest.mark.parametrize("case", CHOICES)
def test_a_folder_a_zip_and_a_mapping_give_the_same_file(case, tmp_path):
    files, name, notice = CHOICES[case]
    folder = write_files(tmp_path / "folder", files)
    write_files(tmp_path, {"all.zip": zipped(files)})
    source = read_submission(folder)
    assert source.name == name
    assert [notice in one.message for one in source.notices] == ([True] if notice else [])
    assert read_submission(tmp_path / "all.zip") == source
    assert choose_submission({name: (folder / name).read_bytes() for name in files}) == source
    if name in (PY, NB):
        assert read_student_copy(folder, INTERFACE) == source


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.py": SOLUTION, "b.py": TIE_BUG}, r"several different solutions \(a.py, b.py\)"),
        ({f"a/{PY}": SOLUTION, f"b/{PY}": TIE_BUG}, "several different"),
        ({"essay.pdf": "%PDF"}, "no code in a .py file or a notebook"),
        ({"other.py": "print(1)"}, "none of the assignment's code"),
        ({PY: STARTER, NB: notebook(SOLUTION)[:-40]}, "damaged notebook"),
        ({PY: STARTER, "mine.py": "def pattern(word):\n    return word"}, "mine.py: holds none"),
    ],
)
def test_a_folder_with_no_winner_is_left_for_a_person(files, cause, tmp_path):
    with pytest.raises(UnreadableSubmission, match=cause):
        read_submission(write_files(tmp_path, files))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("x.py", "", "no code"),
        ("x.py", "# to do\n", "no code"),
        ("x.py", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not plain text"),
        ("x.py", "{\\rtf1 def play", "not plain text"),
        ("x.py", "x = 1\n" * 400_000, "more than 2 MB"),
        ("notes.txt", "I ran out of time.", "none of the assignment's code"),
        ("x.ipynb", "Sign in", "damaged notebook"),
        ("x.ipynb", "[" * 100_000, "not a notebook"),
        ("x.ipynb", '{"cells": [3]}', "not a notebook"),
        ("x.ipynb", notebook({"cell_type": "markdown", "source": SOLUTION}), "no code"),
        ("x.zip", "not a zip", "not a zip"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unreadable_file_is_named_with_the_cause(name, content, cause, tmp_path):
    with pytest.raises(UnreadableSubmission, match=f"{name}: .*{cause}"):
        read_submission(write_files(tmp_path, {name: content}) / name)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Mein Spiel (2).PY", "hangman.txt", "renamed.ipynb"])
def test_a_script_reads_the_same_under_any_name_and_encoding(name, encoding, tmp_path):
    code = "# café\n" + SOLUTION
    write_files(tmp_path, {name: code.replace("\n", "\r\n").encode(encoding)})
    assert [cell.code for cell in read_submission(tmp_path / name).cells] == [code]


def test_a_missing_path_is_a_wrong_call(tmp_path):
    with pytest.raises(KitError, match=r"absent\.py: No such file") as caught:
        read_submission(tmp_path / "absent.py")
    assert not isinstance(caught.value, UnreadableSubmission)


def test_the_students_copy_checks_its_own_files_and_says_where_the_work_is(tmp_path):
    files = {PY: STARTER, NB: notebook(STARTER), "mine.py": SOLUTION}
    source = read_student_copy(write_files(tmp_path, files), INTERFACE)
    assert source.name == PY
    assert "seems to be in mine.py" in source.notices[0].message


def test_the_students_copy_is_not_put_off_by_other_files(tmp_path):
    files = {PY: STARTER, NB: notebook(PARTIAL), "broken.zip": "?"}
    assert read_student_copy(write_files(tmp_path, files), INTERFACE).name == NB


def test_reading_one_file_imports_nothing_heavy():
    script = (
        "import sys, pathlib; before = set(sys.modules)\n"
        "from hangman_kit.checking import locations\n"
        "from hangman_kit.submission import reading\n"
        "reading.read_submission(locations.KIT.solution)\n"
        "heavy = {'zipfile', 'IPython', 'nbformat', 'charset_normalizer'}\n"
        "print(heavy & set(sys.modules) - before)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


@pytest.mark.parametrize("name", ["evil_hangman.ipynb", "evil_hangman.py"])
@pytest.mark.parametrize("top", ["\ufeff\r\n<!DOCTYPE html>", "<!-- saved from a site -->\n<HTML>"])
def test_a_web_page_under_the_works_name_is_called_one(tmp_path, name, top):
    (tmp_path / name).write_text(f"{top}<pre>\n{SOLUTION}</pre>", "utf-8")
    with pytest.raises(KitError, match=f"{name}: is a web page.*Download the file itself"):
        read_submission(tmp_path / name)
