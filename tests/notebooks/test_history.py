"""The notebook that `check` makes of the saved file and the cells run since."""

import pytest

from hangman_kit.submission.history import Run, history_source
from hangman_kit.submission.notebook_file import SavedCell

PART = "def word_pattern(word, guessed):\n    return helper(word)"
STUB = "def word_pattern(word, guessed):\n    raise NotImplementedError"
FILE = {"setup": "import re", "part": PART, "check": "check()", "scratch": "list = [1]"}


def code(runs, file=FILE):
    saved = [SavedCell("code", text, (None, name)) for name, text in file.items()]
    source = history_source([Run(*run) for run in runs], saved=saved)
    return [cell.code.strip() for cell in source.cells]


def test_cells_below_the_check_count_though_they_have_not_run_yet():
    assert code([(text, name) for name, text in list(FILE.items())[:3]]) == list(FILE.values())


@pytest.mark.parametrize("file", [FILE, {}], ids=["saved", "never saved"])
@pytest.mark.parametrize("cell_id", ["part", "unknown to the file", ""])
@pytest.mark.parametrize(
    "edit", [PART + "(", PART.replace("pattern", "patern"), "d" + PART, STUB, PART + "  # new"]
)
def test_an_edit_leaves_nothing_of_the_earlier_draft(file, cell_id, edit):
    cells = code([(PART, cell_id), (edit, cell_id)], file)
    assert [text for text in cells if "guessed" in text] == [edit]


def test_a_later_save_overrules_a_run():
    assert code([(STUB, "part", True), ("gone = 1", "deleted", True)]) == list(FILE.values())


def test_a_deleted_cell_is_gone_before_the_next_save():
    assert "list = [1]" not in code([("list = [1]", "scratch"), (None, "scratch")])


def test_a_new_cell_stands_above_those_that_ran_after_it():
    assert code([("import os", "new"), (PART, "part")])[:3] == ["import re", "import os", PART]


def test_with_no_file_a_call_that_fills_a_constant_is_kept():
    cells = ["TABLE = {}\ndef fill(): TABLE[1] = 2", "fill()", PART]
    assert code([(text,) for text in cells], {}) == cells


def test_a_skipped_set_up_cell_is_named():
    saved = [SavedCell("code", text, (name,)) for name, text in FILE.items()]
    [notice] = history_source([Run(PART, "part"), Run("check()", "check")], saved=saved).notices
    assert (notice.location.cell, "has not been run" in notice.message) == ("cell 1", True)
