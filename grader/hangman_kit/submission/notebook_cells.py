"""A notebook's cells as plain Python, without IPython. Every line keeps its number."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from hangman_kit.base.files import MEGABYTE, decode
from hangman_kit.spec.source import Cell
from hangman_kit.submission.archives import refuse
from hangman_kit.submission.outline import definitions, scan_statement

MAX_CELLS = 5_000
PADDING = "\0\x1a"  # that some programs leave at the end of a file

# Cell magics whose body runs in the notebook as if they were not there.
TRANSPARENT = {"time", "capture", "prun", "debug", "snakeviz", "ipytest"}
# Their body is Python, but a kernel keeps none of it, so it counts only as a last resort.
ASIDE = {"timeit", "writefile", "file"}

OUTPUTS = re.compile(rb'(\n {1,16})"outputs": \[(?=\r?\n)')
CELL_MAGIC = re.compile(r"\s*%%(\w*)")
ESCAPE = re.compile(
    r"""(?P<indent>[ \t]*) (?![ \t])
    (?: (?P<target>\w[\w.,\[\] ]{0,200}=[ \t]*)? (?: (?P<timed>%time[ \t]+(?=\w)) | [%!] )
      | \? | [\w.*]{1,200}\?\??[ \t]*$ | (?:pip|conda)[ ]install[ ] )""",
    re.VERBOSE | re.MULTILINE,
)
END_OF_ESCAPE = re.compile(r"(?<!\\)\n|\Z")
PROMPT = re.compile(r"(?:>>>|\.\.\.|In \[\d+\]:| +\.\.\.:)(?: |$)")


@dataclass(frozen=True)
class SavedCell:
    """A cell of any kind as it was typed, without its outputs."""

    kind: str  # "code", "markdown" or "raw"
    text: str
    ids: tuple[object, ...]  # nbgrader's and Jupyter's, where they have survived


def text_without_outputs(data: bytes) -> str:
    """Decode a file. A large notebook loses its outputs first: parsed, they grow tenfold."""
    kept, start = [], 0
    if len(data) > MEGABYTE and data.startswith(b"{"):
        # No JSON string holds a raw line break, so a list ends where its indentation returns.
        while found := OUTPUTS.search(data, start):
            end = data.find(found[1] + b"]", found.end())
            if end < 0:
                break
            kept.append(data[start : found.end()])
            start = end
    return decode(b"".join([*kept, data[start:]])).rstrip(PADDING)


def saved_cells(name: str, text: str) -> list[SavedCell]:
    """Return the cells of an .ipynb, of any version and however little metadata it has."""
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
        return list(map(_saved_cell, cells))
    except (AttributeError, KeyError, TypeError):
        refuse(name, "is JSON, but not a notebook with a list of cells")


def _saved_cell(cell: dict[str, Any]) -> SavedCell:
    grade_id: Any = cell
    for key in ("metadata", "nbgrader", "grade_id"):
        grade_id = grade_id.get(key) if isinstance(grade_id, dict) else None
    text = _tidy("".join(cell.get("source") or cell.get("input") or ""))
    return SavedCell(str(cell.get("cell_type", "code")), text, (grade_id, cell.get("id")))


def code_cells(cells: Iterable[SavedCell]) -> list[Cell]:
    """Return the code as typed. Labels count every cell from the top, as JupyterLab does."""
    numbered = enumerate(cells, 1)
    return [Cell(cell.text, f"cell {number}") for number, cell in numbered if cell.kind == "code"]


def runnable(typed: Iterable[Cell]) -> tuple[Cell, ...]:
    """Turn cells as typed into the Python that is graded."""
    cells = [(cell.label, *_split_magics(cell.code)) for cell in typed]
    cells = [
        (label, magics, "".join(_without_escapes(_unindented(body))))
        for label, magics, body in cells
        if magics <= TRANSPARENT | ASIDE
    ]
    if any(magics & ASIDE for _, magics, _ in cells):
        kept = _work("\n".join(code for _, magics, code in cells if not magics & ASIDE))
        cells = [cell for cell in cells if not cell[1] & ASIDE or _work(cell[2]) - kept]
    return tuple(_without_late_stubs(Cell(code, label) for label, _, code in cells if code.strip()))


def _work(code: str) -> set[str]:
    return {found.name for found in definitions(code) if not found.is_stub}


def _tidy(code: str) -> str:
    """Remove what `compile` would refuse with something other than a syntax error."""
    code = code.encode("utf-8", "replace").decode().replace("\0", "?").lstrip("\ufeff")
    return code.replace("\r\n", "\n").replace("\r", "\n")


def _split_magics(code: str) -> tuple[set[str], str]:
    """Return the cell magics at the top, and the code with their lines left empty."""
    lines, magics = code.split("\n"), set()
    for number, line in enumerate(lines):
        if found := CELL_MAGIC.match(line):
            magics.add(found[1])
            lines[number] = ""
        elif line.strip() and not line.lstrip().startswith("#"):
            break
    return magics, "\n".join(lines)


def _unindented(code: str) -> str:
    """Drop the prompts or the margin of pasted code, as IPython does."""
    lines = code.split("\n")
    first = next((line for line in lines if line.strip()[:1] not in ("", "#")), "")
    if first.startswith((">>>", "In [")) and PROMPT.match(first):
        return "\n".join(line[m.end() :] if (m := PROMPT.match(line)) else line for line in lines)
    margin = first[: len(first) - len(first.lstrip(" \t"))]
    return "\n".join(line.removeprefix(margin) for line in lines)


def _without_escapes(code: str) -> Iterator[str]:
    """Yield the statements, with one that does nothing for each magic, `!command` and `help?`."""
    position = 0
    while position < len(code):
        escape = ESCAPE.match(code, position)
        start = escape.end() if escape else position
        if escape and not escape["timed"]:
            stop = END_OF_ESCAPE.search(code, start)
            position = stop.end() if stop else len(code)
            nothing = escape["target"] + "None" if escape["target"] else "pass"
            yield escape["indent"] + nothing + "\n" * code.count("\n", start, position)
        else:
            position, _ = scan_statement(code, start)
            lead = escape["indent"] + (escape["target"] or "") if escape else ""
            yield lead + code[start:position]


def _without_late_stubs(cells: Iterable[Cell]) -> Iterator[Cell]:
    """Blank each untouched stub that would replace the student's own definition."""
    written: set[str] = set()
    for cell in cells:
        lines = cell.code.split("\n")
        for found in definitions(cell.code):
            if not found.is_stub:
                written.add(found.name)
            elif found.name in written:
                lines[found.lines.start : found.lines.stop] = [""] * len(found.lines)
        yield Cell("\n".join(lines), cell.label)
