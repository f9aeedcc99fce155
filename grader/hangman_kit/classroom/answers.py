"""A student's written answers, which a person marks."""

import re
from contextlib import suppress
from itertools import takewhile

from hangman_kit.base.errors import UnreadableSubmission
from hangman_kit.base.text import printable
from hangman_kit.classroom.lms.submissions import Work
from hangman_kit.submission.notebooks import (
    SavedCell,
    saved_cells,
    text_without_outputs,
)

CONTROL = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]"
)  # prose keeps its tabs and joiners
RELEASED_TEXT = re.compile(r"text-\d+")  # the id of a cell of the assignment's own prose


def written_answers(work: Work) -> str:
    """Return the text cells that a student wrote, or the comments at the end of their .py.

    A corrected file without answers has those of the work that it corrects.
    """
    first = work.source.cells[0]
    answers = "\n\n".join(_text_cells(work) if first.label else _closing_comments(first.code))
    answers = CONTROL.sub(lambda found: printable(found[0]), answers.strip())
    return answers or (written_answers(work.original) if work.original else "")


def _text_cells(work: Work) -> list[str]:
    with suppress(UnreadableSubmission):
        cells = saved_cells(work.source.name, text_without_outputs(work.data))
        return [f"[cell {n}]\n{cell.text}" for n, cell in enumerate(cells, 1) if _is_answer(cell)]
    return []


def _closing_comments(code: str) -> list[str]:
    """The end of the file may mean above its main block, or below it."""
    halves = (half.split("\n") for half in code.rsplit("\nif __name__", 1))
    endings = (list(takewhile(_is_comment_or_blank, reversed(lines))) for lines in halves)
    return ["\n".join(reversed(ending)).strip() for ending in endings]


def _is_answer(cell: SavedCell) -> bool:
    is_released = any(isinstance(name, str) and RELEASED_TEXT.fullmatch(name) for name in cell.ids)
    return cell.kind != "code" and not is_released


def _is_comment_or_blank(line: str) -> bool:
    return line.lstrip()[:1] in ("#", "")
