"""Notebooks and zips for tests, and a half-done solution to put in them."""

import io
import json
import zipfile

from edits import SOLUTION, STARTER

PARTIAL = (
    SOLUTION[: SOLUTION.index("def choose_family")] + STARTER[STARTER.index("def choose_family") :]
)


def code_cell(source, **fields):
    return {"cell_type": "code", "source": source, "metadata": {}, "outputs": [], **fields}


def notebook(*cells):
    """Return an .ipynb. A string stands for a code cell."""
    cells = [code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
