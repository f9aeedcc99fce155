"""evil_hangman_standalone.ipynb, run by a real kernel in a folder that holds nothing else."""

import json

import nbformat
import pytest

from hangman_kit import grade, read_submission
from hangman_kit.authoring.texts.notebook import solved_notebook
from hangman_kit.base.locations import KIT

nbclient = pytest.importorskip("nbclient")
NAME = "evil_hangman_standalone.ipynb"
# The kit is installed where the tests run, so the kernel must show whose checker it used.
PROBE = "import hangman_kit; print(hangman_kit.__file__, len(load_words(WORD_LIST)))"


@pytest.fixture(scope="module")
def finished(released, course, tmp_path_factory):
    """The path of the notebook, after a student has filled it in, run it and saved it."""
    folder = tmp_path_factory.mktemp("hub")
    (folder / "strategy.py").write_text("# mine")
    notebook = nbformat.read(released / NAME, 4)
    nbformat.validate(notebook)
    solved = json.loads(solved_notebook(course, KIT.solution.read_text()))["cells"]
    code = {cell["id"]: "".join(cell["source"]) for cell in solved}
    for cell in notebook.cells:
        cell.source = code.get(cell.id, cell.source)
    notebook.cells.append(nbformat.v4.new_code_cell(PROBE))
    nbformat.write(notebook, folder / NAME)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        nbclient.NotebookClient(notebook, store_widget_state=False).execute(cwd=str(folder))
    nbformat.write(notebook, folder / NAME)
    return folder / NAME


def outputs(path):
    return [output for cell in nbformat.read(path, 4).cells for output in cell.get("outputs", ())]


def test_it_checks_itself_with_what_it_carries(finished):
    *shown, probe = outputs(finished)
    assert {"100", "100.0"} & {one.data["text/plain"] for one in shown if "execution_count" in one}
    checker, words = probe.text.split()
    assert "evil-hangman" in checker and not checker.startswith(str(KIT.root))
    assert int(words) > 30_000


def test_a_jupyterhub_can_save_it_once_it_has_run(finished):
    assert finished.stat().st_size < 0.8 * 2**20


def test_it_keeps_out_of_the_students_way(finished):
    assert (finished.parent / "strategy.py").read_text() == "# mine"
    assert not list(finished.parent.glob("hangman_*"))
    assert not (finished.parent / "evil_hangman.py").exists()


def test_the_grader_sees_only_the_students_code(finished, course):
    source = read_submission(finished)
    assert sum(len(cell.code) for cell in source.cells) < 20_000
    assert not any("unpack" in cell.code for cell in source.cells)
    assert grade(source, course).full_marks


def test_it_shows_the_handout_and_its_contents_work(finished, tab, tmp_path):
    (tmp_path / "output.html").write_text(outputs(finished)[0].data["text/html"], "utf-8-sig")
    tab.goto((tmp_path / "output.html").as_uri())
    tab.click("text=Show the handout")
    handout = tab.frame_locator("iframe")
    handout.get_by_role("link", name="The rules", exact=True).click()
    assert handout.locator(":target").inner_text() == "The rules"
