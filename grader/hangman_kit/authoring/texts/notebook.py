"""The assignment notebook, made from a course's notebooks/assignment.md and its solution.

A cell of the text may have a `part`, and is left out when that part is switched off, and a
`role`: `solution` (filled with the part's code), `check`, or `answer` (to a written question).
The code of a standard part that is off stays, so that the game runs.

Importing jupytext takes seconds where JupyterLab is installed, so its few marks are read here.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from hangman_kit.authoring.texts import fill, plain_number, starter
from hangman_kit.authoring.texts.starter import ANSWER_STUB, SETUP, answer_key, strip_solution
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.messages import KitError
from hangman_kit.course.loading import Course
from hangman_kit.spec.settings import STANDARD_PARTS, TESTS, Settings, shares

HEADER = re.compile(r"\A---\n.*?^---\n", re.S | re.M)
MARKED = re.compile(
    r"^<!-- *#(?P<region>region|markdown|md|raw)\b(?P<marks>[^\n]*)-->[ \t]*\n"
    r"(?P<text>.*?)^<!-- *#end(?P=region) *-->[ \t]*$"
    r"|^(?P<fence>`{3,})(?P<info>[^\n]*)\n(?P<code>.*?)^(?P=fence)[ \t]*$",
    re.S | re.M,
)
OPTION = re.compile(r"""(part|role)"?\s*[=:]\s*["']?([\w-]*)""")


@dataclass(frozen=True)
class TextCell:
    """A cell of notebooks/assignment.md."""

    kind: str
    text: str
    part: str = ""
    role: str = ""


def text_cells(text: str) -> Iterator[TextCell]:
    """Yield the cells: Python fences, regions between comments, and the Markdown around them."""
    text, position = HEADER.sub("", text), 0
    for found in MARKED.finditer(text):
        if found["region"]:
            kind = "raw" if found["region"] == "raw" else "markdown"
            body, options = found["text"], found["marks"]
        elif re.match(r"python\b", found["info"]):
            kind, body, options = "code", found["code"], found["info"]
        else:  # a fence of another language is shown, and not run
            continue
        yield from _markdown(text[position : found.start()])
        yield TextCell(kind, body.removesuffix("\n"), **dict(OPTION.findall(options)))
        position = found.end()
    yield from _markdown(text[position:])


def _markdown(text: str) -> Iterator[TextCell]:
    if text.strip():
        yield TextCell("markdown", text.strip("\n"))


WRITTEN = "written"  # a part of the notebook alone
SUPPLIED = "supplied"  # the role of a solution cell whose part is switched off
ROLES = ("", "solution", "check", "answer")
KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def student_notebook(course: Course) -> bytes:
    """Return the notebook that students start from."""
    return solved_notebook(course, strip_solution(answer_key(course.files, course.settings)))


def solved_notebook(course: Course, code: str) -> bytes:
    """Return the student's notebook, filled in with the code of an evil_hangman.py."""
    cells = _text_cells(course)
    blank = [replace(cell, text=ANSWER_STUB) if cell.role == "answer" else cell for cell in cells]
    return _notebook(blank, code, course.settings)


def source_notebook(course: Course) -> bytes:
    """Return the instructor's notebook: the solution with its markers, and the model answers."""
    code = answer_key(course.files, course.settings)
    return _notebook(_text_cells(course), code, course.settings)


def written_questions(files: CourseFiles, settings: Settings) -> list[str]:
    """Return the notebook's questions as Markdown, for students who work in the .py file."""
    return [cell.text for cell in _read(files, settings) if cell.part == WRITTEN and not cell.role]


def question_count(files: CourseFiles, settings: Settings) -> int:
    return len([cell for cell in _read(files, settings) if cell.role == "answer"])


def _text_cells(course: Course) -> list[TextCell]:
    """Return the cells, once sure that they give every point of the assignment a place."""
    path, settings = course.files.notebook, course.settings
    cells = list(_read(course.files, settings))
    for part in settings.parts:
        if part.id not in STANDARD_PARTS and not any(c.role and c.part == part.id for c in cells):
            checks = [number for number, cell in enumerate(cells, 1) if cell.role == "check"]
            later = {one.id for one in settings.parts if one.number > part.number}
            starts = [number for number, cell in enumerate(cells) if cell.part in later]
            place = min(starts, default=max(checks, default=len(cells)))
            task, _ = starter.description(read_text(course.files.solution), part.symbol)
            own = fill("blocks/own-cells.md", settings, part=part, task=task)
            cells[place:place] = text_cells(own)
    for name in [SETUP, *(part.id for part in settings.parts)]:
        roles = [cell.role for cell in cells if cell.part == name]
        needed = {"solution": name == SETUP or name in settings.names, "check": name != SETUP}
        for role, is_needed in needed.items():
            if roles.count(role) != (count := 1 if is_needed else 0):
                raise KitError(f'{path}: needs {count} cell with part="{name}" role="{role}".')
    if settings.written_points and not any(cell.role == "answer" for cell in cells):
        raise KitError(f'{path}: has no cell with role="answer", so set written_points to 0.')
    return cells


def _read(files: CourseFiles, settings: Settings) -> tuple[TextCell, ...]:
    return _parse(files.notebook, read_text(files.notebook), settings)


@cache
def _parse(path: Path, text: str, settings: Settings) -> tuple[TextCell, ...]:
    """Read the cells of the parts that are switched on, and fill in their placeholders."""
    known = ("", SETUP, WRITTEN, TESTS, *STANDARD_PARTS, *settings.names, *settings.switched_off)
    parts = {part.id: part for part in settings.parts}
    cells = []
    for cell in text_cells(text):
        part, role = cell.part, cell.role
        if part not in known or role not in ROLES:
            raise KitError(f'{path}: unknown part or role in part="{part}" role="{role}".')
        is_on = settings.written_points > 0 if part == WRITTEN else part in ("", SETUP, *parts)
        if not is_on:
            if role == "solution" and part in settings.names:
                cells.append(TextCell("code", "", part, SUPPLIED))
            continue
        try:
            template = jinja2.Template(
                cell.text, undefined=jinja2.StrictUndefined, finalize=plain_number
            )
            filled = template.render(course=settings, parts=parts)
        except jinja2.TemplateError as error:
            line = text.count("\n", 0, max(text.find(cell.text), 0)) + 1
            raise KitError(f"{path}:{line}: a placeholder in this cell fails: {error}.") from None
        cells.append(replace(cell, text=filled))
    return tuple(cells)


def _notebook(cells: list[TextCell], solution: str, settings: Settings) -> bytes:
    code = starter.split_code(solution, settings.names)
    points = {f"check-{part.id}": part.points for part in settings.parts}
    questions = sum(cell.role == "answer" for cell in cells)
    each = shares(settings.written_points, [1] * questions)
    points |= {f"answer-{number}": share for number, share in enumerate(each, 1)}
    built, answers = [], (name for name in points if name.startswith("answer-"))
    for number, cell in enumerate(cells, 1):
        name = f"{cell.role}-{cell.part}" if cell.role else f"text-{number}"
        if cell.role == "answer":
            name = next(answers)
        text = code.get(cell.part, "") if cell.role == "solution" else cell.text
        if cell.role == SUPPLIED:
            text = f"# This is written for you. Run it as it is.\n{code.get(cell.part, '')}"
        built.append(_cell(cell, name, text, points.get(name)))
    notebook = {
        "cells": built,
        "metadata": {"kernelspec": KERNEL, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return (json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


def _cell(cell: TextCell, name: str, text: str, points: float | None) -> dict[str, Any]:
    built: dict[str, Any] = {"cell_type": cell.kind, "id": name, "source": text.splitlines(True)}
    metadata: dict[str, Any] = {}
    if cell.role not in ("", SUPPLIED) and cell.part != SETUP:
        is_check = cell.role == "check"
        marks = {"grade": points is not None, "solution": not is_check, "locked": is_check}
        worth = {} if points is None else {"points": points}
        metadata = {
            "nbgrader": {"grade_id": name, "schema_version": 3, "task": False, **marks, **worth}
        }
        metadata |= {"deletable": False} | ({"editable": False} if is_check else {})
    elif cell.role:  # the parts need the code that is given
        metadata = {"deletable": False}
    if cell.kind == "code":
        built |= {"execution_count": None, "outputs": []}
    return built | {"metadata": metadata}
