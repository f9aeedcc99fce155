"""Step 4: the pages. Each is one file, and loads nothing."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from markupsafe import Markup

from hangman_kit.base.files import html_templates
from hangman_kit.base.messages import counted, shorten
from hangman_kit.classroom.tables import figure, signed, some
from hangman_kit.report.pictures import prose

Shown = TypeVar("Shown")


def percent(count: int, total: int) -> str:
    """Round a share, but keep 0% for nobody and 100% for everybody."""
    share = round(100 * count / total)
    return f"{min(max(share, 1), 99) if 0 < count < total else share}%"


def with_code(text: str) -> Markup:
    """Return a course's sentence as HTML, with what stands between backticks as code."""
    return Markup(prose("span", text))


TEMPLATES = html_templates(Path(__file__).with_name("templates"))
TEMPLATES.optimized = False  # each run compiles them, which takes longer than filling them in
FILTERS = counted, figure, percent, shorten, signed, some, with_code
TEMPLATES.filters.update({function.__name__: function for function in FILTERS})


def render(template: str, **values: object) -> str:
    return TEMPLATES.get_template(f"{template}.jinja").render(values)


def paragraphs(template: str, **values: object) -> tuple[str, ...]:
    """Return each paragraph of a text on one line."""
    found = re.split(r"\n\n+", render(template, **values).strip())
    return tuple(paragraph.replace("\n", " ") for paragraph in found)


def paged(stem: str, items: Sequence[Shown], size: int) -> dict[str, Sequence[Shown]]:
    """Share the items among `stem.html`, `stem.2.html` and so on."""
    return {
        f"{stem}.{number}.html" if start else f"{stem}.html": items[start : start + size]
        for number, start in enumerate(range(0, len(items), size), 1)
    }
