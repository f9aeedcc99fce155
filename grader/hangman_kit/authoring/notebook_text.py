"""Reading a notebook in jupytext's Markdown format.

Importing jupytext takes seconds where JupyterLab is installed, so its few marks are read here.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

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
