"""Step 4: writing the pages and tables. Each page is one file, and loads nothing."""

from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from hangman_kit.base.output import html_templates
from hangman_kit.base.text import counted
from hangman_kit.classroom.tables import figure, signed
from hangman_kit.report.pictures import prose


def percent(count: int, total: int) -> str:
    """Round a share, but keep 0% for nobody and 100% for everybody."""
    share = round(100 * count / total)
    return f"{min(max(share, 1), 99) if 0 < count < total else share}%"


def with_code(text: str) -> Markup:
    """Return a course's sentence as HTML, with what stands between backticks as code."""
    return Markup(prose("span", text))


def render(template: str, **values: object) -> str:
    """Return a page, in which every value is escaped unless the template says otherwise."""
    return _environment().get_template(f"{template}.html.jinja").render(values)


@cache
def _environment() -> jinja2.Environment:
    environment = html_templates(Path(__file__).with_name("templates"))
    filters = (counted, figure, percent, signed, with_code)
    environment.filters.update({function.__name__: function for function in filters})
    return environment
