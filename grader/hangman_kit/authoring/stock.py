"""The kit's own texts for a course, written to fit its settings.

The templates are Jinja, with `${...}` for a value and `%` before a statement, which leaves `{{ }}`
to the notebook's own placeholders. In them `·` stands for the course's blank.
"""

import re
import textwrap
from collections.abc import Mapping, Sized
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from hangman_kit.authoring.drafts import place
from hangman_kit.authoring.examples import with_right_examples
from hangman_kit.authoring.presets import EXTENSIONS, PRESETS, PriceList
from hangman_kit.authoring.stock_cases import stock_cases
from hangman_kit.authoring.tie_examples import tie_examples, tie_sentence
from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import KIT
from hangman_kit.course.settings_file import DEFAULT_PARTS, read_settings
from hangman_kit.course.ties import KEY_CODE, kept
from hangman_kit.reference import run_solution
from hangman_kit.spec.settings import Settings

TEMPLATES = KIT.settings.with_name("templates")
SOLUTION, HANDOUT, RUBRIC = "solution/evil_hangman.py", "handout.md", "rubric.yaml"
CORE = {
    SOLUTION: "evil_hangman.py",
    HANDOUT: "handout.md",
    "families.svg": "families.svg",
    "notebooks/assignment.md": "notebook.md",
}
ARENA = {"extra-credit.md": "extra-credit.md", "solution/strategy.py": "strategy.py"}
EXTENSION_TEXTS = {
    RUBRIC: "extension-rubric.yaml",
    "transcripts/8-extensions.yaml": "extension-cases.yaml",
    "solution/mistakes.yaml": "extension-mistakes.yaml",
}


def stock_texts(settings: Settings) -> dict[str, str]:
    """Return every file that the kit writes for a course, by path from the course's root."""
    texts = stock_prose(settings) | stock_cases(settings)
    texts[RUBRIC] = _repriced(texts[RUBRIC], PRESETS[settings.preset].parts)
    if any(part.id in EXTENSIONS for part in settings.parts):
        for name, template in EXTENSION_TEXTS.items():
            texts[name] = texts.get(name, "") + render(template, settings)
    return texts


def stock_prose(settings: Settings) -> dict[str, str]:
    """Return the solution and the texts that students read, with the examples worked out."""
    templates = CORE | (ARENA if PRESETS[settings.preset].has_arena else {})
    templates |= {"marking.yaml": "marking.yaml"} if settings.written_points else {}
    texts = {name: render(template, settings) for name, template in templates.items()}
    solution = run_solution(texts[SOLUTION], Path(SOLUTION))
    for name in (SOLUTION, HANDOUT):
        texts[name] = with_right_examples(texts[name], Path(name), solution, settings)
    return texts


def render(template: str, settings: Settings) -> str:
    """Fill in one of the templates."""
    text = _environment().get_template(template).render(_values(settings))
    return text.replace("·", settings.rules.blank)


def _repriced(rubric: str, parts: PriceList) -> str:
    """Scale the rules of each part that a preset prices otherwise than the standard course."""
    lines, factor = [], 1.0
    for line in rubric.split("\n"):
        if (part := line.removesuffix(":")) in DEFAULT_PARTS:
            factor = parts.get(part, DEFAULT_PARTS[part])[1] / DEFAULT_PARTS[part][1]
        if price := re.search(r"(?<=points: )[\d.]+", line):
            line = f"{line[: price.start()]}{float(price[0]) * factor:g}{line[price.end() :]}"
        lines.append(line)
    return "\n".join(lines)


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FunctionLoader(_source),
        undefined=jinja2.StrictUndefined,
        variable_start_string="${",
        variable_end_string="}",
        block_start_string="<%",
        block_end_string="%>",
        trim_blocks=True,
        keep_trailing_newline=True,
    )


def _source(template: str) -> str:
    """Jinja's own line statements would swallow the blank lines after them."""
    return re.sub(r"(?m)^% (.*)", r"<% \1 %>", read_text(TEMPLATES / f"{template}.jinja"))


def _values(settings: Settings) -> dict[str, Any]:
    parts, names, rules = {part.id: part for part in settings.parts}, settings.names, settings.rules

    def heading(part: str) -> str:
        return f"## Part {parts[part].number}: {parts[part].title}"

    def kept_of(families: Mapping[str, Sized], letter: str) -> list[str]:
        return kept(families, letter, rules.ties)

    return settings.version.names | {
        "names": names,
        "rules": rules,
        "parts": parts,
        "supplied": [part for part in settings.version.names if part not in parts],
        "preset": settings.preset,
        "hours": PRESETS[settings.preset].hours,
        "ties": tie_examples(rules),
        "tie_sentence": textwrap.fill(tie_sentence(rules), 82),
        "key_code": KEY_CODE,
        "heading": heading,
        "kept": kept_of,
    }


if __name__ == "__main__":  # after an edit to a template: rewrite the kit's own files
    for name, text in stock_texts(read_settings(KIT.settings)).items():
        write_atomic(place(KIT, name), text)
