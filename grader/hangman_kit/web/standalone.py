"""The notebook that works when it is uploaded alone, to Colab or a JupyterHub."""

import base64
import json

from hangman_kit.submission.notebooks import FIRST_LINE, LAST_LINE
from hangman_kit.web.cells import with_cells_on_top
from hangman_kit.web.templates import render

STANDALONE = "evil_hangman_standalone.ipynb"
ADVICE = """\
> **Run the folded cell below first**, and again each time that Python restarts. It unpacks the \
checker and the word lists, and shows the handout. You need no other file. Hand in this notebook."""
# Colab folds a cell by `cellView`, and Jupyter by `source_hidden`.
FOLDED = {
    "cellView": "form",
    "jupyter": {"source_hidden": True},
    "deletable": False,
    "editable": False,
}


def standalone_notebook(notebook: bytes, archive: bytes) -> bytes:
    """Return the notebook with a cell on top that unpacks `archive`, a zip of what it needs."""
    packed = base64.b64encode(archive).decode()
    code = render("unpacking.py.jinja", first_line=FIRST_LINE, last_line=LAST_LINE, packed=packed)
    return with_cells_on_top(
        json.loads(notebook),
        {"cell_type": "markdown", "id": "standing-alone", "source": ADVICE},
        {"cell_type": "code", "id": "unpack", "source": code.decode().strip(), "metadata": FOLDED},
    )
