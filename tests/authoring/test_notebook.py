"""The assignment notebook, as made from its text and the solution."""

import shutil
from dataclasses import astuple, replace

import jupytext
import nbformat
import pytest

from edits import SOLUTION, TIE_BUG, edited
from hangman_kit import KitError, grade
from hangman_kit.authoring.texts.notebook import (
    solved_notebook,
    source_notebook,
    student_notebook,
    text_cells,
)
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.submission.reading import parse_file
from notebook_files import PARTIAL, code_cell, notebook


def graded(data, course, name="x.ipynb"):
    return grade(parse_file(name, data), course)


def cells(data):
    read = nbformat.reads(data.decode(), as_version=4)
    nbformat.validate(read)
    return read.cells


def points(data):
    marks = [cell.metadata.get("nbgrader", {}) for cell in cells(data)]
    return {mark["grade_id"]: mark["points"] for mark in marks if "points" in mark}


def with_settings(course, **changes):
    return replace(course, settings=replace(course.settings, **changes))


def test_the_students_notebook_scores_nothing_and_raises_no_warning(course):
    result = graded(student_notebook(course), course)
    assert (result.status, result.score, result.warnings) == ("graded", 0, ())


def test_the_text_is_read_as_jupytext_reads_it():
    extra = "\n```\nls\n```\n\n<!-- #region -->\n```python\nshown\n```\n<!-- #endregion -->\n"
    text = KIT.notebook.read_text("utf-8") + extra
    assert [astuple(cell) for cell in text_cells(text)] == [
        (cell.cell_type, cell.source, cell.metadata.get("part", ""), cell.metadata.get("role", ""))
        for cell in jupytext.reads(text, fmt="md").cells
    ]


def test_only_the_instructors_notebook_has_the_answers(course):
    for secret in (b"key=rank", b"def ask_number", b"SOLUTION", b"500 million"):
        assert secret in source_notebook(course)
        assert secret not in student_notebook(course)


REORDERED = edited("def load_words", "def read") + "\nload_words = read\n"


@pytest.mark.parametrize("code", [SOLUTION, TIE_BUG, PARTIAL, REORDERED], ids=range(4))
def test_a_filled_notebook_scores_what_its_code_does(code, course):
    result = graded(solved_notebook(course, code), course)
    assert result.parts == graded(code.encode(), course, "x.py").parts
    assert result.warnings == ()


def test_correct_code_gets_full_marks_in_the_untidiest_notebook(course):
    given = [cell.source for cell in cells(student_notebook(course)) if cell.cell_type == "code"]
    untidy = notebook(
        "from google.colab import drive\ndrive.mount('/content')\n!pip install rich\n%cd work",
        TIE_BUG,
        code_cell(f"%%time\n{SOLUTION}", outputs=[{"text": "x" * 1_000_000}]),
        "import asyncio\nawait asyncio.sleep(60)",
        "play(['cool'])",
        "def broken(:",
        "while True: pass",
        *given,
    )
    result = graded(untidy, course)
    assert result.score == 100
    assert {"cell 5", "cell 6", "cell 7"} <= {notice.location.cell for notice in result.warnings}


def test_an_error_points_to_a_cell_and_a_line(course):
    broken = "%%time\ndef word_pattern(word, guessed):\n    return 1 / 0"
    [first, *_] = graded(notebook(SOLUTION, broken), course).failures("word_pattern")
    assert str(first.evidence.location) == "x.ipynb, cell 2, line 3"


def test_points_and_parts_follow_the_settings(course):
    parts = tuple(part for part in course.settings.parts if part.id != "play")
    data = student_notebook(with_settings(course, parts=parts, written_points=7.25))
    assert b"def ask_number" in data and b"Part 6" not in data and b"Part 7" in data
    assert points(data) == {f"check-{part.id}": part.points for part in parts} | {
        "answer-1": 3.62,
        "answer-2": 3.63,
    }
    assert b"Question" not in student_notebook(with_settings(course, written_points=0))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("course.title", "course.titel", r"assignment\.md:13: a placeholder"),
        ('part="play" role="check"', 'part="play"', 'needs 1 cell with part="play" role="check"'),
        ('part="speed"', 'part="sped"', "unknown part"),
        (' role="answer"', "", "set written_points to 0"),
    ],
)
def test_a_mistake_in_the_text_is_explained(old, new, cause, course, tmp_path):
    files = CourseFiles(tmp_path)
    shutil.copytree(KIT.notebook.parent, files.notebook.parent)
    shutil.copy(KIT.settings, files.settings)
    text = KIT.notebook.read_text("utf-8")
    assert old in text
    files.notebook.write_text(text.replace(old, new), "utf-8")
    with pytest.raises(KitError, match=cause):
        solved_notebook(replace(course, files=files), SOLUTION)
