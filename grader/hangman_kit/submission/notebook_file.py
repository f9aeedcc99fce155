"""The cells of an .ipynb, of any version and however little metadata it has."""

import json
import re
from dataclasses import dataclass
from typing import Any

from hangman_kit.base.files import MEGABYTE, decode
from hangman_kit.submission.archives import refuse

MAX_CELLS = 5_000
MAX_VALUES = 2_000_000  # in the JSON, outputs aside; parsed, each takes some sixty bytes
PADDING = "\0\x1a"  # that some programs leave at the end of a file

OUTPUTS = re.compile(rb'"outputs"\s*:\s*\[')
# Strings and flat lists, so many at a time that the pattern needs little memory.
UP_TO_A_BRACKET = re.compile(rb'(?:[^"\[\]]+|"[^"]*"|\[[^"\[\]]*\]){0,2000}')


@dataclass(frozen=True)
class SavedCell:
    """A cell of any kind as it was typed, without its outputs."""

    kind: str  # "code", "markdown" or "raw"
    text: str
    ids: tuple[object, ...]  # nbgrader's and Jupyter's, where they have survived
    label: str = ""  # what messages call it


def text_without_outputs(data: bytes) -> str:
    """Decode a file. A large notebook loses its outputs first: parsed, they grow tenfold."""
    if len(data) > MEGABYTE and b"\0" in data[:4]:  # UTF-16
        data = decode(data).encode()
    if len(data) > MEGABYTE and re.match(rb"(\xef\xbb\xbf)?\s*\{", data):
        data = _without_outputs(data)
    return decode(data).rstrip(PADDING)


def _without_outputs(data: bytes) -> bytes:
    # With the escapes masked, every quote starts or ends a string.
    masked = data.replace(b"\\\\", b"__").replace(b'\\"', b"__")
    kept, start = [], 0
    while (found := OUTPUTS.search(masked, start)) and (end := _end_of_list(masked, found.end())):
        kept.append(data[start : found.end()])
        start = end
    return b"".join([*kept, data[start:]])


def _end_of_list(masked: bytes, position: int) -> int | None:
    """Return the place of the bracket that closes the list, if the file has one."""
    depth = 1
    while skipped := UP_TO_A_BRACKET.match(masked, position):
        bracket = masked[skipped.end() : skipped.end() + 1]
        if bracket not in (b"[", b"]") and skipped.end() == position:
            break
        depth += (bracket == b"[") - (bracket == b"]")
        if not depth:
            return skipped.end()
        position = skipped.end() + (bracket in (b"[", b"]"))
    return None


def saved_cells(name: str, text: str) -> list[SavedCell]:
    """Return the cells of the notebook whose JSON is `text`."""
    if text.count(",") > MAX_VALUES:
        refuse(name, "is damaged, or too long for a notebook. Clear its outputs and save it again")
    try:
        notebook = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        refuse(name, f"is a damaged notebook (line {error.lineno}: {error.msg}). Save it again")
    except (RecursionError, ValueError):
        refuse(name, "is not a notebook")
    try:
        sheets = [notebook] if "cells" in notebook else notebook["worksheets"]  # as before 2015
        cells = [cell for sheet in sheets for cell in sheet["cells"]]
        if len(cells) > MAX_CELLS:
            refuse(name, f"has more than {MAX_CELLS:,} cells")
        return [_saved_cell(cell, number) for number, cell in enumerate(cells, 1)]
    except (AttributeError, KeyError, TypeError):
        refuse(name, "is JSON, but not a notebook with a list of cells")


def _saved_cell(cell: dict[str, Any], number: int) -> SavedCell:
    """The number counts every cell from the top, as JupyterLab's status bar does."""
    grade_id: Any = cell
    for key in ("metadata", "nbgrader", "grade_id"):
        grade_id = grade_id.get(key) if isinstance(grade_id, dict) else None
    text = "".join(cell.get("source") or cell.get("input") or "")
    # `compile` would refuse these with something other than a syntax error.
    text = text.encode("utf-8", "replace").decode().replace("\0", "?").lstrip("\ufeff")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    kind = str(cell.get("cell_type", "code"))
    return SavedCell(kind, text, (grade_id, cell.get("id")), f"cell {number}")
