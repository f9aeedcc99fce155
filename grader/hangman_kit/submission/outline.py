"""The outline of a piece of code: its statements, and which of the assignment's names it defines.

This runs in the grader's own process, on text that may be broken or hostile, so it does not use
Python's parser, which such text can crash. Every pattern here takes linear time.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

TOKEN = re.compile(
    r"""(?P<text>[^\n\\#'"()\[\]{}]+) | (?P<open>[(\[{]) | (?P<close>[)\]}]) | (?P<end>\n)
    | (?P<quote>'''|\"\"\"|'|") | \#[^\n]* | \\\n?""",
    re.VERBOSE,
)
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
class Definition:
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
            depth += (kind == "open") - (kind == "close")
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


def definitions(code: str, interface: Collection[str]) -> list[Definition]:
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


def _definition(block: list[tuple[range, str]]) -> Definition | None:
    texts = [text for _, text in block if not text.startswith("@")]
    found = DEFINITION.match(texts[0]) if texts else None
    if not found:
        return None
    name = found[1] or found[2]
    gaps = sum(bool(UNFINISHED.match(text)) for text in texts)
    is_stub = gaps > 0 and all(UNFINISHED.match(text) or SCAFFOLD.match(text) for text in texts)
    return Definition(name, range(block[0][0].start, block[-1][0].stop), gaps, is_stub)
