"""The lecture notebook runs from top to bottom."""

import re
from pathlib import Path

import jupytext
import pytest


def test_the_notebook_draws_its_four_plots_and_the_game(tmp_path):
    pytest.importorskip("matplotlib")
    nbclient = pytest.importorskip("nbclient")
    pytest.importorskip("ipykernel")
    text = (Path(__file__).parents[2] / "notebooks" / "exploration.md").read_text(encoding="utf-8")
    shortened, changes = re.subn(r"(?m)^(SECONDS|GAMES) = \d+$", r"\1 = 2", text)
    assert changes == 2
    notebook = jupytext.reads(shortened, "md")
    nbclient.execute(notebook, cwd=str(tmp_path), timeout=300)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert sum("image/png" in output.get("data", ()) for output in outputs) == 4
    # Any cell after the game would keep it from answering.
    assert [one for one in outputs if "widget-view" in str(one.get("data"))] == outputs[-1:]
    assert "Text(" not in str(outputs)  # what a cell shows if it ends by setting a title
