"""The notebook that `check` makes of the saved file and the cells run since."""

import pytest

from hangman_kit.submission.history import Run, experiments, history_source
from hangman_kit.submission.notebooks import SavedCell

PART = "def word_pattern(word, guessed):\n    return helper(word)"
STUB = "def word_pattern(word, guessed):\n    raise NotImplementedError"
FILE = {"setup": "import re", "part": PART, "check": "check()", "scratch": "list = [1]"}


def source(runs, file=FILE):
    cells = enumerate(file.items(), 1)
    saved = [SavedCell("code", text, (None, name), f"cell {n}") for n, (name, text) in cells]
    return history_source([Run(*run) for run in runs], ["word_pattern"], saved)


def code(runs, file=FILE):
    return [cell.code.strip() for cell in source(runs, file).cells]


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
    [notice] = source([(PART, "part"), ("check()", "check")]).notices
    assert notice.location.cell == "cell 1" and "`import re` has not been run" in notice.message


def test_a_cell_goes_by_its_prompt_which_a_deletion_does_not_advance():
    runs = [("x = 1", "new"), (None, "check"), (PART, "part")]
    assert {cell.code: cell.label for cell in source(runs).cells} == {
        "import re": "cell 1",
        "x = 1": "cell In[1]",
        PART: "cell In[2]",
        "list = [1]": "cell 4",
    }


def test_only_a_cell_that_ran_and_defines_nothing_is_an_experiment():
    runs = ["import numpy", "def helper(:", "words = load()\nprint(words)", PART]
    assert experiments(source([(text, f"new {text}") for text in runs])) == {"cell In[3]"}
