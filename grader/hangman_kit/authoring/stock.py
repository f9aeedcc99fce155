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

from hangman_kit.authoring.texts.handout import with_right_examples
from hangman_kit.authoring.texts.presets import EXTENSIONS, PRESETS, PriceList
from hangman_kit.authoring.texts.ties import (
    tie_examples,
    tie_mistakes,
    tie_sentence,
    tie_transcripts,
)
from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.course.settings_file import DEFAULT_PARTS, read_settings
from hangman_kit.course.ties import KEY_CODE, kept
from hangman_kit.course.transcripts import transcript_files
from hangman_kit.reference import run_solution
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import PART_NAMES, Settings

TIES, CLOCK, REPEATS = "4-ties.yaml", "5-game-clock.yaml", "5-repeats.yaml"
TIE_MISTAKES = re.compile(
    r"(?s)(?<=# Ties: made from `ties` in assignment.yaml.\n\n).*?(?=\n# Part 5)"
)
COSTLY_REPEATS = {
    "A repeated letter is refused": "A repeated letter costs a life and changes nothing else",
    "A repeated letter is asked for again, at no cost": "A repeated letter costs a life",
    "refused: true, lives: 6}": "lives: 5, shown: 0}",
    "refused: true, lives: 5}": "lives: 4, shown: 0}",
    "[{guess: x}, {guess: x, refused: true}, {guess: q}]": "[{guess: x}, {guess: x}]",
    "a, refused: true}, {guess: A, refused: true}, {guess: x}, {guess: q}]": "a}, {guess: x}]",
}


def stock_cases(settings: Settings) -> dict[str, str]:
    """Return the texts by path from a course's root."""
    rules = settings.rules
    paths = [
        path for path in transcript_files(KIT.transcripts) if rules.clock or path.name != CLOCK
    ]
    transcripts = {path.name: read_text(path) for path in paths} | {TIES: tie_transcripts(rules)}
    texts = {f"transcripts/{name}": text for name, text in transcripts.items()}
    texts["rubric.yaml"] = _rubric(read_text(KIT.rubric), rules)
    texts["solution/mistakes.yaml"] = _mistakes(read_text(KIT.mistakes), settings)
    for name, text in texts.items():
        for old, new in COSTLY_REPEATS.items() if rules.repeat_costs_a_life else ():
            text = text.replace(old, new) if name.endswith((REPEATS, "rubric.yaml")) else text
        texts[name] = re.sub(r"\b6(?=\}  # the default|( lives)? unless)", str(rules.lives), text)
    return texts


def _rubric(text: str, rules: GameRules) -> str:
    """Without a clock, its point goes to the whole games."""
    if rules.clock:
        return text
    return re.sub(r".*id: time-out.*\n", "", text).replace("points: 12,", "points: 13,")


def _mistakes(text: str, settings: Settings) -> str:
    rules = settings.rules
    text = TIE_MISTAKES.sub(lambda found: tie_mistakes(rules), text)
    text = re.sub(
        r"(?<=lives: int = )\d+", lambda found: str(int(found[0]) - 6 + rules.lives), text
    )
    text = text.replace(f'else "{rules.blank}" for', 'else "-" for')
    for part, name in settings.renamed:
        if part != "play":  # which the mistakes use only as an English word
            text = re.sub(rf"(?<!part: )\b{PART_NAMES[part]}\b", name, text)
    return text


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


def place(files: CourseFiles, name: str) -> Path:
    """Return where a course keeps a file. The kit's own course has a layout of its own."""
    folder = name.partition("/")[0]
    if folder in ("transcripts", "recorded"):
        return files.transcripts.parent / name
    return (
        files.root / name if folder in ("solution", "notebooks") else files.settings.parent / name
    )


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
