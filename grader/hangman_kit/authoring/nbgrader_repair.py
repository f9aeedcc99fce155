"""A submitted notebook, rebuilt so that nbgrader finds each of its graded cells exactly once."""

import copy
import re
from collections.abc import Sequence
from typing import Any

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from hangman_kit.authoring.strip import ANSWER_STUB
from hangman_kit.submission.notebooks import SavedCell

LOST_ANSWER = "*This answer's own cell was not found. If there is an answer, it is further up.*"

Node = Any  # a notebook, or one of its cells


def repaired(cells: Sequence[SavedCell], source: Node) -> Node:
    """Return the student's cells with the metadata of the instructor's notebook, `source`.

    The cells keep their order, so "cell 4" in the feedback is the student's cell 4. Graded cells
    that were deleted come back at the end. No text is taken from a solution cell of `source`.
    """
    given = {cell.source for cell in source.cells}
    built = [_plain(cell, is_given=cell.text in given) for cell in cells]
    for before, wanted in zip([None, *source.cells], source.cells, strict=False):
        marks = wanted.metadata.get("nbgrader")
        if not marks:
            continue
        places = _places(cells, wanted, before)
        if marks["grade"] and marks["solution"]:
            places = _answered(cells, places, given)
        free = [place for place in places if not built[place].metadata]
        if free:
            built[free[-1]].metadata = copy.deepcopy(wanted.metadata)
        elif marks["grade"]:
            built.append(copy.deepcopy(wanted))
            built[-1].source = LOST_ANSWER if marks["solution"] else wanted.source
    for number, cell in enumerate(built, 1):
        cell.id = f"cell-{number}"
    return new_notebook(cells=built, metadata=source.metadata)


def _plain(cell: SavedCell, is_given: bool) -> Node:
    if cell.kind == "code":
        return new_code_cell(cell.text)
    # nbgrader puts Markdown into the marker's page as it is. An invisible joiner disarms tags.
    text = cell.text if is_given else re.sub(r"<(?=[A-Za-z/!?])", "<\u2060", cell.text)
    return new_markdown_cell(text)


def _places(cells: Sequence[SavedCell], wanted: Node, before: Node) -> list[int]:
    """Return where `wanted` may be: by its id, else by its text or that of the cell before it."""
    marks = wanted.metadata.nbgrader
    alike = [place for place, cell in enumerate(cells) if cell.kind == wanted.cell_type]
    if not marks["solution"]:  # nbgrader would overwrite a check cell that holds a student's code
        return [place for place in alike if cells[place].text.strip() == wanted.source.strip()]
    return [place for place in alike if marks["grade_id"] in cells[place].ids] or [
        place for place in alike if place and before and cells[place - 1].text == before.source
    ]


def _answered(cells: Sequence[SavedCell], places: list[int], given: set[str]) -> list[int]:
    """nbgrader gives an untouched answer 0 unseen, so prefer a filled copy, or text just below."""
    written = [place for place in places if cells[place].text.strip() != ANSWER_STUB]
    below = [
        place + 1
        for place in places
        for cell in cells[place + 1 : place + 2]
        if cell.kind == "markdown" and cell.text.strip() not in {"", ANSWER_STUB, *given}
    ]
    return written or below or places
