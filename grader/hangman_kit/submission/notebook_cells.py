"""A notebook's cells as plain Python, without IPython. Every line keeps its number."""

import re
from collections.abc import Collection, Iterable, Iterator

from hangman_kit.spec.source import Cell
from hangman_kit.submission.outline import definitions, scan_statement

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
        lines = cell.code.split("\n")
        for found in definitions(cell.code, interface):
            if not found.is_stub:
                written.add(found.name)
            elif found.name in written:
                lines[found.lines.start : found.lines.stop] = [""] * len(found.lines)
        yield Cell("\n".join(lines), cell.label)
