"""Text as HTML. Everything is escaped."""

import re
from functools import lru_cache
from html import escape

from hangman_kit.base.text import printable


def tag(name: str, text: str, style: str = "") -> str:
    """Return an element that shows the text exactly."""
    # A notebook would typeset whatever stands between two dollar signs.
    if "$" in text or "\\" in text:
        style += " mathjax_ignore tex2jax_ignore"
    attribute = f' class="{style.strip()}"' if style else ""
    return f"<{name}{attribute}>{escape(printable(text))}</{name}>"


@lru_cache(256)  # every page of a class lists the same rules
def prose(name: str, text: str, style: str = "") -> str:
    """Return an element in which `backticks` mark code, or nothing for no text."""
    return re.sub(r"`([^`\n]+)`", r"<code>\1</code>", tag(name, text, style)) if text else ""


def table(rows: list[tuple[str, str]]) -> str:
    """Return labelled values."""
    cells = (f"<tr>{tag('th', label)}<td>{tag('code', text)}</td></tr>" for label, text in rows)
    return f"<table>{''.join(cells)}</table>" if rows else ""
