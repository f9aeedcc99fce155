"""The cells of a notebook or a script as plain Python, and their outline. Lines keep their numbers.

This runs in the grader's own process, on text that may be broken or hostile, so it does not use
Python's parser, which such text can crash. Every pattern here takes linear time.
"""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from hangman_kit.base.files import MEGABYTE, decode
from hangman_kit.spec.source import Cell
from hangman_kit.submission.archives import refuse

TOKEN = re.compile(
    r"""(?P<text>[^\n\\#'"()\[\]{}]+) | (?P<open>[(\[{]) | (?P<close>[)\]}]) | (?P<end>\n)
    | (?P<quote>'''|\"\"\"|'|") | \#[^\n]* | \\\n?""",
    re.VERBOSE,
)
NESTING = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}
STRING_STOP = {
    quote: re.compile(rf"\\.|{quote}" + (r"|(?=\n)" if len(quote) == 1 else ""), re.DOTALL)
    for quote in ("'''", '"""', "'", '"')
}
ODD_SPACES = dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " ")
ODD_SPACES |= dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF], "")
DEFINITION = re.compile(r"(?:def|class)\s+(\w+)|(\w+)\s*=(?!=)")
DEFINITION_AHEAD = re.compile(r"(?:def|class) +\w")
UNFINISHED = re.compile(r"\s*raise NotImplementedError\b")
# What else a stub consists of: headers, docstrings and the annotations of attributes.
SCAFFOLD = re.compile(r'\s*(?:(?:def|class)\s.*:|r?""|\w+:[^=]*)$')


@dataclass(frozen=True)
class WrittenPart:
    """A top-level definition of one of the assignment's names."""

    name: str
    lines: range  # counted from 0
    gaps: int  # how many of its bodies still raise NotImplementedError
    is_stub: bool


def scan_statement(code: str, start: int) -> tuple[int, str]:
    """Return where the logical line at `start` ends, and its text without comments or strings."""
    position, depth, kept = start, 0, []
    while token := TOKEN.match(code, position):
        position, kind = token.end(), token.lastgroup
        if kind == "end":
            # An unclosed bracket must not hide the definitions after it.
            if depth <= 0 or DEFINITION_AHEAD.match(code, position):
                break
        elif kind == "quote":
            position = _end_of_string(code, position, token[0])
            kept.append('""')
        elif kind:
            depth += NESTING.get(token[0], 0)
            kept.append(token[0])
    return position, "".join(kept).rstrip()


def _end_of_string(code: str, start: int, quote: str) -> int:
    stops = STRING_STOP[quote].finditer(code, start)
    return next((stop.end() for stop in stops if not stop[0].startswith("\\")), len(code))


def plain_spaces(code: str) -> str:
    """Replace the odd spaces of pasted text, other than in strings and comments."""
    if code.translate(ODD_SPACES) == code:
        return code
    position, kept = 0, []
    while token := TOKEN.match(code, position):
        is_quote = token.lastgroup == "quote"
        position = _end_of_string(code, token.end(), token[0]) if is_quote else token.end()
        text = code[token.start() : position]
        kept.append(text.translate(ODD_SPACES) if token.lastgroup == "text" else text)
    return "".join(kept)


def statements(code: str) -> Iterator[tuple[range, str]]:
    """Yield the lines and the bare text of each logical line that is not empty."""
    position = line = 0
    while position < len(code):
        end, text = scan_statement(code, position)
        after = line + code.count("\n", position, end - 1) + 1
        if text:
            yield range(line, after), text
        position, line = end, after


def definitions(code: str, interface: Collection[str]) -> list[WrittenPart]:
    """Return the top-level definitions of the assignment's names, in order."""
    if not any(name in code for name in interface):
        return []
    blocks: list[list[tuple[range, str]]] = []
    for lines, text in statements(code):
        if blocks and (text[0].isspace() or blocks[-1][-1][1].startswith("@")):
            blocks[-1].append((lines, text))
        else:
            blocks.append([(lines, text)])
    return [found for found in map(_definition, blocks) if found and found.name in interface]


def _definition(block: list[tuple[range, str]]) -> WrittenPart | None:
    texts = [text for _, text in block if not text.startswith("@")]
    found = DEFINITION.match(texts[0]) if texts else None
    if not found:
        return None
    name = found[1] or found[2]
    gaps = sum(bool(UNFINISHED.match(text)) for text in texts)
    is_stub = gaps > 0 and all(UNFINISHED.match(text) or SCAFFOLD.match(text) for text in texts)
    return WrittenPart(name, range(block[0][0].start, block[-1][0].stop), gaps, is_stub)


FIRST_LINE = "# @title Run this cell first: it unpacks the checker"
LAST_LINE = "# End of what the notebook carries."


def without_checker(code: str) -> str:
    """Blank the checker that a notebook carries, so that every other line keeps its number."""
    before, begins, rest = f"\n{code}".partition(f"\n{FIRST_LINE}")
    checker, ends, after = rest.partition(f"\n{LAST_LINE}")
    return (before + "\n" * (checker.count("\n") + 2) + after)[1:] if begins and ends else code


MAX_CELLS = 5_000
MAX_VALUES = 2_000_000  # in the JSON, outputs aside; parsed, each takes some sixty bytes
PADDING = "\0\x1a"  # that some programs leave at the end of a file

OUTPUTS = re.compile(rb'"outputs"\s*:\s*\[')
# Strings and flat lists, so many at a time that the pattern needs little memory, then any bracket.
NEXT_BRACKET = re.compile(rb'(?:[^"\[\]]+|"[^"]*"|\[[^"\[\]]*\]){0,2000}([\[\]]?)')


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
    for found in NEXT_BRACKET.finditer(masked, position):
        depth += NESTING.get(found[1].decode(), 0)
        if depth == 0:
            return found.start(1)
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


# Cell magics whose body runs in the notebook as if they were not there.
TRANSPARENT = {"time", "capture", "prun", "debug", "snakeviz", "ipytest"}
# Their body is Python, but a kernel keeps none of it, so it counts only as a last resort.
ASIDE = {"timeit", "writefile", "file"}

CELL_MAGIC = re.compile(r"\s*%%(\w*)")
ESCAPE = re.compile(
    r"""^ (?P<indent>[ \t]*) (?![ \t])
    (?: (?P<target>\w[\w.,\[\] ]{0,200}=[ \t]*)? (?: (?P<timed>%time[ \t]+(?=\w)) | [%!] )
      | \? | [\w.*]{1,200}\?\??[ \t]*$ | (?:pip|conda)[ ]install[ ] )""",
    re.VERBOSE | re.MULTILINE,
)
# In a .py file, an indented `done = !found` or a stray `?` is a mistake that its author should see.
SCRIPT_ESCAPE = re.compile(
    r"""^ (?P<indent>[ \t]*) (?P<target>^\w{1,200}[ ]?=[ ]?)?
    (?: (?P<timed>%time[ \t]+(?=\w)) | (?:%%?|![ ]?)(?=[\w./]) | (?:pip|conda)[ ]install[ ] )""",
    re.VERBOSE | re.MULTILINE,
)
# Colab comments out the whole of a cell that starts with a cell magic.
COMMENTED_CELL = re.compile(
    rf"^# Commented out IPython magic.*\n# %%(?:{'|'.join(TRANSPARENT)})\b.*\n((?:#.*\n)+)",
    re.MULTILINE,
)
END_OF_ESCAPE = re.compile(r"(?<!\\)\n|\Z")
PROMPT = re.compile(r"(?:>>>|\.\.\.|In \[\d+\]:| +\.\.\.:)(?: |$)")


def plain_script(code: str) -> str:
    """Undo what exporting a notebook leaves in a .py file: `!pip`, magics, cells commented out."""
    code = COMMENTED_CELL.sub(lambda cell: "\n\n" + re.sub(r"(?m)^# ?", "", cell[1]), code)
    return _without_escapes(code, SCRIPT_ESCAPE)


def runnable(typed: Iterable[Cell], interface: Collection[str]) -> tuple[Cell, ...]:
    """Turn cells as typed into the Python that is graded."""
    cells = [(cell.label, *_split_magics(cell.code)) for cell in typed]
    cells = [
        (label, magics, _without_escapes(_unindented(body), ESCAPE))
        for label, magics, body in cells
        if magics <= TRANSPARENT | ASIDE
    ]
    if any(magics & ASIDE for _, magics, _ in cells):
        kept = _work("\n".join(code for _, magics, code in cells if not magics & ASIDE), interface)
        cells = [cell for cell in cells if not cell[1] & ASIDE or _work(cell[2], interface) - kept]
    filled = tuple(Cell(code, label) for label, _, code in cells if code.strip())
    has_stubs = any("raise NotImplementedError" in cell.code for cell in filled)
    return tuple(_without_late_stubs(filled, interface)) if has_stubs else filled


def _work(code: str, interface: Collection[str]) -> set[str]:
    return {found.name for found in definitions(code, interface) if not found.is_stub}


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


def _without_escapes(code: str, escapes: re.Pattern[str]) -> str:
    return "".join(_plain_statements(code, escapes)) if escapes.search(code) else code


def _plain_statements(code: str, escapes: re.Pattern[str]) -> Iterator[str]:
    """Yield the statements, with one that does nothing for each magic, `!command` and `help?`."""
    position = 0
    while position < len(code):
        escape = escapes.match(code, position)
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


def _without_late_stubs(cells: Iterable[Cell], interface: Collection[str]) -> Iterator[Cell]:
    """Blank each untouched stub that would replace the student's own definition."""
    written: set[str] = set()
    for cell in cells:
        late = []
        for found in definitions(cell.code, interface):
            if not found.is_stub:
                written.add(found.name)
            elif found.name in written:
                late.append(found)
        yield Cell(blanked(cell.code, late), cell.label)


def blanked(code: str, parts: Iterable[WrittenPart]) -> str:
    """Return the code with the lines of these definitions left empty."""
    gone = {number for part in parts for number in part.lines}
    return "\n".join("" if at in gone else line for at, line in enumerate(code.split("\n")))
