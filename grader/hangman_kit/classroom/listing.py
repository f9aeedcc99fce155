"""A student's code as one run of numbered lines, which people read, mark and compare."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property, lru_cache
from html import escape

from hangman_kit.base.text import printable
from hangman_kit.classroom.tokens import CACHED, KEYWORDS, STRETCH, TOKEN
from hangman_kit.spec.source import Source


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

    def line_in(self, other: "Listing", line: int) -> int:
        """Return where a line of this code stands in an edited copy of it."""
        matcher = SequenceMatcher(None, self.text.split("\n"), other.text.split("\n"))
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            if start < line <= end:
                return max(1, min(new_start + line - start, new_end))
        return line

    @cached_property
    def lines(self) -> list[str]:
        """Each line as HTML, numbered as the student sees it: from the top of its cell."""
        text = "".join(map(_highlighted, STRETCH.findall(self.text.rstrip())))
        headings, top, lines = set(self.headings), 0, []
        for line, markup in enumerate(text.split("\n"), 1):
            top = line if line in headings else top
            lines.append(f'<div data-number="{line - top or ""}">{markup}</div>')
        return lines


@lru_cache(CACHED)
def _highlighted(stretch: str) -> str:
    """Return the code as HTML in which no element spans two lines."""
    text, done = printable(stretch.expandtabs(4)), 0
    pieces: list[str] = []
    for token in TOKEN.finditer(text):
        kind = token.lastgroup
        if kind != "sign" and (kind != "name" or token[0] in KEYWORDS):
            opening = f'<span class="{"keyword" if kind == "name" else kind}">'
            inside = escape(token[0], quote=False).replace("\n", f"</span>\n{opening}")
            pieces += escape(text[done : token.start()], quote=False), opening, inside, "</span>"
            done = token.end()
    return "".join(pieces) + escape(text[done:], quote=False)
