"""What students read: the handout, the starter and the notebook, and the templates behind them.

The templates are Jinja, with `${...}` for a value and `%` before a statement, which leaves `{{ }}`
to the notebook's own placeholders. In them `·` stands for the course's blank.
"""

import re
from functools import cache

import jinja2

from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT
from hangman_kit.spec.settings import Settings

TEMPLATES = KIT.settings.with_name("templates")


def fill(template: str, settings: Settings, **values: object) -> str:
    """Fill in one of the templates with the settings and these values."""
    found = _environment(settings.rules.blank).get_template(template)
    return found.render(values, settings=settings)


def plain_number(value: object) -> object:
    return f"{value:g}" if isinstance(value, float) else value


@cache
def _environment(blank: str) -> jinja2.Environment:
    def source(template: str) -> str:
        text = read_text(TEMPLATES / f"{template}.jinja").replace("·", blank)
        # Jinja's own line statements would swallow the blank lines after them.
        return re.sub(r"(?m)^% (.*)", r"<% \1 %>", text)

    return jinja2.Environment(
        loader=jinja2.FunctionLoader(source),
        undefined=jinja2.StrictUndefined,
        variable_start_string="${",
        variable_end_string="}",
        block_start_string="<%",
        block_end_string="%>",
        trim_blocks=True,
        keep_trailing_newline=True,
        finalize=plain_number,
    )
