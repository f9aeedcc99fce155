"""One file's bytes as a Source."""

import re
import textwrap
from collections.abc import Collection, Sequence
from dataclasses import replace

from hangman_kit.base.files import MEGABYTE
from hangman_kit.spec.result import Notice
from hangman_kit.spec.source import INTERFACE, Cell, Source
from hangman_kit.submission.archives import display_name, refuse
from hangman_kit.submission.notebooks import (
    SavedCell,
    plain_script,
    runnable,
    saved_cells,
    text_without_outputs,
    without_checker,
)
from hangman_kit.submission.outline import definitions, plain_spaces, statements

MAX_CODE_CHARACTERS = 2 * MEGABYTE  # saved outputs and a carried checker do not count

HEADER = re.compile(r"^[ \t]*(?:def|class) +(\w+)", re.MULTILINE)
ODD_SPACE = (
    "This line has a no-break or invisible space, probably from pasting. It was read as an "
    "ordinary one, but Python refuses it, so type the spaces again."
)


def parse_file(name: str, data: bytes, interface: Collection[str] = INTERFACE) -> Source:
    """Return the code in one file. Its content, not its name, tells a notebook from a .py."""
    text = text_without_outputs(data)
    is_json = re.match(r'\s*\{\s*"', text)
    if is_json or (name.lower().endswith(".ipynb") and not _is_script(text, interface)):
        source = notebook_source(name, saved_cells(name, text), interface)
    else:
        source = _with_plain_spaces(Source(display_name(name), (Cell(_script(name, text)),)))
    if not any(any(statements(cell.code)) for cell in source.cells):
        refuse(name, f"holds no code. {source.review}".rstrip(". "))
    return source


def parse_module(name: str, data: bytes) -> str:
    """Return the code of a file that the submission imports. It may be empty."""
    return plain_spaces(_script(name, text_without_outputs(data)))


def notebook_source(name: str, cells: Sequence[SavedCell], interface: Collection[str]) -> Source:
    """Return the code that is graded in a notebook with these cells."""
    typed = [Cell(without_checker(cell.text), cell.label) for cell in cells if cell.kind == "code"]
    _check_size(name, sum(len(cell.code) for cell in typed))
    source = _with_plain_spaces(Source(display_name(name), runnable(typed, interface)))
    return replace(source, review=_code_left_as_text(cells, source, interface))


def _script(name: str, text: str) -> str:
    if "\0" in text or text.startswith(("%PDF", "{\\rtf")):
        refuse(name, "is not plain text. Hand in the .py file or the notebook itself")
    text = without_checker(text)
    _check_size(name, len(text))
    return plain_script(text)


def _is_script(text: str, interface: Collection[str]) -> bool:
    return len(text) <= MAX_CODE_CHARACTERS and bool(definitions(text, interface))


def _check_size(name: str, characters: int) -> None:
    if characters > MAX_CODE_CHARACTERS:
        refuse(name, f"holds more than {MAX_CODE_CHARACTERS // MEGABYTE} MB of code")


def _with_plain_spaces(source: Source) -> Source:
    """Mend pasted spaces, and point at the first of them."""
    cells = tuple(replace(cell, code=plain_spaces(cell.code)) for cell in source.cells)
    mended = replace(source, cells=cells)
    for index, (typed, cell) in enumerate(zip(source.cells, cells, strict=True)):
        if typed != cell:
            pairs = enumerate(zip(typed.code.split("\n"), cell.code.split("\n"), strict=True), 1)
            line = next(number for number, (before, after) in pairs if before != after)
            return replace(mended, notices=(Notice(ODD_SPACE, mended.locate(index, line)),))
    return mended


def _code_left_as_text(
    cells: Sequence[SavedCell], source: Source, interface: Collection[str]
) -> str:
    """Name a definition that the code lacks, and that stands in a cell which does not run."""
    texts = [(cell.label, cell.text) for cell in cells if cell.kind != "code"]
    headers = [(at, found) for at, text in texts for found in HEADER.finditer(text[:50_000])][:100]
    if not headers:
        return ""
    code = "\n".join(cell.code for cell in source.cells)
    used = {word for _, text in statements(code) for word in re.findall(r"(?<![.\w])\w+", text)}
    wanted = {found[1] for _, found in headers} & {*interface, *used}
    gaps = {one.name: one.gaps for cell in source.cells for one in definitions(cell.code, wanted)}
    for label, found in headers:
        block = textwrap.dedent(plain_spaces(found.string[found.start() :].partition("```")[0]))
        for one in definitions(block, wanted & {found[1]})[:1]:
            if len(one.lines) > 1 and not one.is_stub and one.gaps < gaps.get(one.name, len(block)):
                return (
                    f"`{one.name}` is written in {label}, which is a text cell, so it was "
                    "not run. Make that a code cell, or have a person grade it."
                )
    return ""
