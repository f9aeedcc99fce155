"""The assignment notebook, made from a course's notebooks/assignment.md and its solution.

A cell of the text may have a `part`, and is left out when that part is switched off, and a
`role`: `solution` (filled with the part's code), `check`, or `answer` (to a written question).
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from hangman_kit.authoring.strip import ANSWER_STUB, strip_solution
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.course.loading import Course
from hangman_kit.spec.settings import PART_NAMES, Settings
from hangman_kit.spec.source import INTERFACE
from hangman_kit.submission.outline import definitions, statements

SETUP, WRITTEN = "setup", "written"  # parts of the notebook alone
ROLES = ("", "solution", "check", "answer")
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


@dataclass(frozen=True)
class TextCell:
    """A cell of notebooks/assignment.md."""

    kind: str
    text: str
    part: str
    role: str


def student_notebook(course: Course) -> bytes:
    """Return the notebook that students start from."""
    return solved_notebook(course, strip_solution(read_text(course.files.solution)))


def solved_notebook(course: Course, code: str) -> bytes:
    """Return the student's notebook, filled in with the code of an evil_hangman.py."""
    cells = _text_cells(course.files.notebook, course.settings)
    blank = [replace(cell, text=ANSWER_STUB) if cell.role == "answer" else cell for cell in cells]
    return _notebook(blank, split_code(code), course.settings)


def source_notebook(course: Course) -> bytes:
    """Return the instructor's notebook: the solution with its markers, and the model answers."""
    code = split_code(read_text(course.files.solution))
    return _notebook(_text_cells(course.files.notebook, course.settings), code, course.settings)


def written_questions(path: Path, settings: Settings) -> str:
    """Return the notebook's questions as Markdown, for students who work in the .py file."""
    cells = _parse(path, read_text(path), settings)
    return "\n\n".join(cell.text for cell in cells if cell.part == WRITTEN and not cell.role)


def split_code(code: str) -> dict[str, str]:
    """Divide a module among the parts. A helper goes with the definition that follows it."""
    lines = _without_frame(code)
    found = definitions("\n".join(lines))
    names = [definition.name for definition in found]
    if not names or names != [name for name in INTERFACE if name in names]:
        return {SETUP: "\n".join(lines).strip()}  # dividing it could change what it does
    cuts = [0, found[0].lines.start, *(_end(lines, one.lines.stop) for one in found[:-1]), None]
    part_of = {name: part for part, name in PART_NAMES.items()}
    parts = [SETUP, *(part_of[name] for name in names)]
    return {
        part: "\n".join(lines[start:stop]).strip("\n")
        for part, start, stop in zip(parts, cuts, cuts[1:], strict=False)
    }


def _without_frame(code: str) -> list[str]:
    """Return the lines without the module's docstring and `if __name__ == "__main__":` block."""
    dropped: set[int] = set()
    in_frame = False
    for number, (span, text) in enumerate(statements(code)):
        if not text[0].isspace():
            in_frame = text.startswith("if __name__") or (number == 0 and text == '""')
        if in_frame:
            dropped.update(span)
    return [line for number, line in enumerate(code.split("\n")) if number not in dropped]


def _end(lines: list[str], stop: int) -> int:
    """Extend a definition over the indented comments that close it."""
    while stop < len(lines) and lines[stop][:1] in ("", " ", "\t"):
        stop += 1
    return stop


def _text_cells(path: Path, settings: Settings) -> list[TextCell]:
    """Return the cells, once sure that they give every point of the assignment a place."""
    kept = list(_parse(path, read_text(path), settings))
    for part in [SETUP, *(part.id for part in settings.parts)]:
        roles = [cell.role for cell in kept if cell.part == part]
        counts = {"solution": bool(PART_NAMES.get(part, SETUP)), "check": part != SETUP}
        for role, count in counts.items():
            if roles.count(role) != count:
                raise KitError(f'{path}: needs {count:d} cell with part="{part}" role="{role}".')
    if settings.written_points and not any(cell.role == "answer" for cell in kept):
        raise KitError(f'{path}: has no cell with role="answer", so set written_points to 0.')
    return kept


@cache
def _parse(path: Path, text: str, settings: Settings) -> tuple[TextCell, ...]:
    """Read the cells of the parts that are switched on, and fill in their placeholders."""
    import jinja2
    import jupytext

    parts = {part.id: part for part in settings.parts}
    environment = jinja2.Environment(undefined=jinja2.StrictUndefined, finalize=_plain_number)
    try:
        read = jupytext.reads(text, fmt="md").cells
    except Exception as error:  # jupytext passes on the errors of several parsers
        raise KitError(f"{path}: is not a jupytext notebook: {error}") from None
    cells = []
    for cell in read:
        part, role = (str(cell.metadata.get(key, "")) for key in ("part", "role"))
        if part not in ("", SETUP, WRITTEN, *PART_NAMES) or role not in ROLES:
            raise KitError(f'{path}: unknown part or role in part="{part}" role="{role}".')
        if part in PART_NAMES.keys() - parts or (part == WRITTEN and not settings.written_points):
            continue
        try:
            filled = environment.from_string(cell.source).render(course=settings, parts=parts)
        except jinja2.TemplateError as error:
            line = text.count("\n", 0, max(text.find(cell.source), 0)) + 1
            raise KitError(f"{path}:{line}: a placeholder in this cell fails: {error}.") from None
        cells.append(TextCell(cell.cell_type, filled, part, role))
    return tuple(cells)


def _plain_number(value: object) -> object:
    return f"{value:g}" if isinstance(value, float) else value


def _notebook(cells: list[TextCell], code: Mapping[str, str], settings: Settings) -> bytes:
    points = {f"check-{part.id}": part.points for part in settings.parts}
    questions = sum(cell.role == "answer" for cell in cells)
    points |= _shares(settings.written_points, questions)
    built, answers = [], 0
    for number, cell in enumerate(cells, 1):
        answers += cell.role == "answer"
        name = f"{cell.role}-{answers if cell.role == 'answer' else cell.part}"
        name = name if cell.role else f"text-{number}"
        text = code.get(cell.part, "") if cell.role == "solution" else cell.text
        built.append(_cell(cell, name, text, points.get(name)))
    notebook = {
        "cells": built,
        "metadata": {"kernelspec": KERNEL, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return (json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


def _shares(total: float, count: int) -> dict[str, float]:
    """Divide the written points so that they add up exactly."""
    marks = [round(total * number / (count or 1), 2) for number in range(count + 1)]
    return {f"answer-{n}": round(marks[n] - marks[n - 1], 2) for n in range(1, count + 1)}


def _cell(cell: TextCell, name: str, text: str, points: float | None) -> dict[str, Any]:
    built: dict[str, Any] = {"cell_type": cell.kind, "id": name, "source": text.splitlines(True)}
    metadata: dict[str, Any] = {}
    if cell.role and cell.part != SETUP:
        is_check = cell.role == "check"
        marks = {"grade": points is not None, "solution": not is_check, "locked": is_check}
        worth = {} if points is None else {"points": points}
        metadata = {
            "nbgrader": {"grade_id": name, "schema_version": 3, "task": False, **marks, **worth}
        }
        metadata |= {"deletable": False} | ({"editable": False} if is_check else {})
    if cell.kind == "code":
        built |= {"execution_count": None, "outputs": []}
    return built | {"metadata": metadata}
