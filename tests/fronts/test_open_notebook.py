"""What `check` reads: the saved file, with the cells that have been run since."""

import os
from types import SimpleNamespace

import pytest

from hangman_kit.fronts.notebook import OpenNotebook
from notebook_files import code_cell, notebook

PART = "def word_pattern(word, guessed):\n    return helper(word)"
STUB = "def word_pattern(word, guessed):\n    raise NotImplementedError"
FILE = {"setup": "import re", "part": PART, "check": "check()", "scratch": "list = [1]"}


class Session:
    """Stands in for IPython's shell, and sends what a front end would."""

    def __init__(self):
        self.user_ns, self.hooks, self.saves = {}, {}, 0
        self.history_manager = SimpleNamespace(input_hist_raw=[""])
        self.events = SimpleNamespace(register=self.hooks.__setitem__)
        self.notebook = OpenNotebook(self)

    def save(self, cells=FILE):
        with open("work.ipynb", "wb") as file:
            file.write(notebook(*(code_cell(text, id=name) for name, text in cells.items())))
        self.saves += 1
        os.utime("work.ipynb", (self.saves, self.saves))
        return self

    def run(self, code, cell_id="", **details):
        self.parent_header = {"metadata": {"cellId": cell_id, **details}}
        self.hooks["pre_run_cell"](SimpleNamespace(raw_cell=code, store_history=True))
        return self

    def cells(self):
        source, self.origin = self.notebook.read(["word_pattern"])
        return {cell.code.strip(): cell.label for cell in source.cells}


@pytest.fixture
def unsaved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Session()


@pytest.fixture
def session(unsaved):
    return unsaved.save().run("import re", "setup").run("check()", "check")


def test_cells_that_have_not_run_count_and_the_check_says_what_it_read(session):
    assert list(session.cells()) == list(FILE.values())
    assert "work.ipynb as it was last saved" in session.origin


@pytest.mark.parametrize("start", ["session", "unsaved"])
@pytest.mark.parametrize("cell_id", ["part", "unknown to the file", ""])
@pytest.mark.parametrize("edit", [PART + "(", STUB, PART + "  # new"])
def test_an_edit_leaves_nothing_of_the_earlier_draft(request, start, cell_id, edit):
    cells = request.getfixturevalue(start).run(PART, cell_id).run(edit, cell_id).cells()
    assert [text for text in cells if "guessed" in text] == [edit]


@pytest.mark.parametrize("edit", [PART.replace("pattern", "patern"), "d" + PART])
def test_an_edit_replaces_its_cell_whatever_it_defines(session, edit):
    assert [text for text in session.run(edit, "part").cells() if "guessed" in text] == [edit]


def test_a_later_save_overrules_a_run(session):
    session.run(STUB, "part").run("gone = 1", "deleted").save()
    assert list(session.cells()) == list(FILE.values())


def test_a_deleted_cell_is_gone_and_a_restored_one_is_back_in_its_place_once_run(session):
    assert PART not in session.run("check()", "check", deletedCells=["part"]).cells()
    assert list(session.run(PART, "part").cells()) == list(FILE.values())


def test_a_new_draft_that_is_deleted_leaves_the_saved_one(session):
    session.run(STUB, "new").run("check()", "check", deletedCells=["new"])
    assert list(session.cells()) == list(FILE.values())


def test_new_imports_stand_above_the_cells_that_need_them(session):
    assert list(session.run("import os", "new").cells())[:3] == ["import os", "import re", PART]


def test_with_no_file_the_runs_are_read_and_the_check_says_so(unsaved):
    cells = ["TABLE = {}\ndef fill(): TABLE[1] = 2", "fill()", PART]
    for cell in cells:
        unsaved.run(cell)
    assert list(unsaved.cells()) == cells
    assert "only the cells that you have run" in unsaved.origin


def test_a_cell_goes_by_its_prompt_which_a_deletion_does_not_advance(session):
    session.run("x = 1", "new").run(PART, "part", deletedCells=["check"])
    labels = {"import re": "cell In[1]", "x = 1": "cell In[3]", PART: "cell In[4]"}
    assert session.cells() == {**labels, "list = [1]": "cell 4"}


@pytest.mark.parametrize(
    ("name", "is_explained"),
    [("word_pattern", True), ("list", True), ("re", False), ("helper", False)],
)
def test_a_name_from_a_cell_that_has_not_run_is_explained(session, capsys, name, is_explained):
    session.hooks["post_run_cell"](SimpleNamespace(error_in_exec=NameError(name=name)))
    assert ("has not been run since Python started" in capsys.readouterr().out) == is_explained
