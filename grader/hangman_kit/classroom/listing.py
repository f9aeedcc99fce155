"""A student's code as one run of numbered lines, which people read, mark and compare."""

import keyword
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from html import escape

from hangman_kit.base.text import printable
from hangman_kit.spec.source import Source

# Pygments takes longer over a file than all the rest of its marking, and `tokenize` gives up at
# a syntax error. No alternative below can fail once it has begun, so the time is linear.
TOKEN = re.compile(
    r"""(?P<comment>\#.*)
    |(?P<string>[rRbBfFuU]{0,2}(?:
        (?P<triple>\"\"\"|''')(?:[^"'\\]+|\\[\s\S]?|(?!(?P=triple))["'])*(?P=triple)?
        |"(?:[^"\\\n]+|\\[\s\S]?)*"?
        |'(?:[^'\\\n]+|\\[\s\S]?)*'?))
    |(?P<number>\d[\w.]*)
    |(?P<name>\w+)
    |(?P<sign>\S|\n)""",
    re.VERBOSE,
)
KEYWORDS = frozenset(keyword.kwlist)


@dataclass(frozen=True)
class Listing:
    """The text of `code/<student>.py`. A marker's comment names a line of it."""

    text: str
    headings: tuple[int, ...] = ()  # the lines that name a cell or a further file

    @classmethod
    def of(cls, source: Source) -> "Listing":
        if len(source.pieces) == 1:
            return cls(source.cells[0].code)
        blocks, headings, line = [], [], 1
        for piece in source.pieces:
            blocks.append(
                f"# %% {piece.label or piece.file or 'main file'}\n{piece.code.rstrip()}\n"
            )
            headings.append(line)
            line += blocks[-1].count("\n") + 2
        return cls("\n\n".join(blocks), tuple(headings))

    @property
    def length(self) -> int:
        return self.text.rstrip().count("\n") + 1

    @cached_property
    def lines(self) -> list[tuple[str, str]]:
        """Each line's number as the student sees it, from the top of its cell, and its HTML."""
        text = printable(self.text.rstrip().expandtabs(4))
        headings, top, lines = set(self.headings), 0, []
        for line, markup in enumerate("".join(_highlighted(text)).split("\n"), 1):
            top = line if line in headings else top
            lines.append((str(line - top or ""), markup))
        return lines


def _highlighted(text: str) -> Iterator[str]:
    """Yield the text as HTML in which no element spans two lines."""
    done = 0
    for token in TOKEN.finditer(text):
        kind = token.lastgroup
        if kind != "sign" and (kind != "name" or token[0] in KEYWORDS):
            opening = f'<span class="{"keyword" if kind == "name" else kind}">'
            inside = escape(token[0], quote=False).replace("\n", f"</span>\n{opening}")
            yield f"{escape(text[done : token.start()], quote=False)}{opening}{inside}</span>"
            done = token.end()
    yield escape(text[done:], quote=False)
