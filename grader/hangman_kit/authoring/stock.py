"""The kit's own files for a course and for a release, made from assignment/templates/.

The templates are Jinja, with `${...}` for a value and `%` before a statement, which leaves `{{ }}`
to the notebook's own placeholders. In them `·` stands for the course's blank.
"""

import re
import textwrap
from functools import cache, partial
from pathlib import Path
from typing import Any

import jinja2

from hangman_kit.authoring.texts.handout import checked_examples
from hangman_kit.authoring.texts.notebook import plain_number
from hangman_kit.authoring.texts.presets import EXTENSIONS, PRESETS
from hangman_kit.authoring.texts.tie_cases import (
    tie_examples,
    tie_mistakes,
    tie_sentence,
    ties_by_step,
)
from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.base.yamlfile import flow
from hangman_kit.course.settings_file import DEFAULT_PARTS, read_settings
from hangman_kit.course.ties import KEY_CODE, kept
from hangman_kit.course.transcripts import transcript_files
from hangman_kit.reference import run_solution
from hangman_kit.spec.settings import Settings

TEMPLATES = KIT.settings.with_name("templates")
SOLUTION, STRATEGY = "solution/evil_hangman.py", "solution/strategy.py"
HANDOUT, MISTAKES = "handout.md", "solution/mistakes.yaml"


def stock_texts(settings: Settings) -> dict[str, str]:
    """Return every file that the kit writes for a course, by path from the course's root."""
    fill = partial(render, settings=settings)
    texts = {
        SOLUTION: fill("evil_hangman.py"),
        HANDOUT: fill("handout.md"),
        "families.svg": fill("families.svg"),
        "notebooks/assignment.md": fill("notebook.md"),
    }
    if PRESETS[settings.preset].has_arena:
        texts |= {"extra-credit.md": fill("extra-credit.md"), STRATEGY: fill("strategy.py")}
    if settings.written_points:
        texts["marking.yaml"] = fill("marking.yaml")
    # A transcript has a template only if the settings change its cases.
    for path in transcript_files(KIT.transcripts):
        name = f"transcripts/{path.name}"
        text = fill(name) if (TEMPLATES / f"{name}.jinja").exists() else read_text(path)
        if text:
            texts[name] = text
    texts |= {"rubric.yaml": fill("rubric.yaml"), MISTAKES: fill("mistakes.yaml")}
    if any(part.id in EXTENSIONS for part in settings.parts):
        texts["transcripts/8-extensions.yaml"] = fill("extension-cases.yaml")
    solution = run_solution(texts[SOLUTION], Path(SOLUTION))
    for name in (SOLUTION, HANDOUT):
        texts[name], _ = checked_examples(texts[name], Path(name), solution, settings)
    return texts


def render_folder(folder: str, settings: Settings) -> dict[str, bytes]:
    """Fill in a folder of templates, and return the files by their path in it."""
    paths = sorted((TEMPLATES / folder).rglob("*.jinja"))
    names = (path.relative_to(TEMPLATES / folder).with_suffix("").as_posix() for path in paths)
    return {name: render(f"{folder}/{name}", settings).encode() for name in names}


def render(template: str, settings: Settings) -> str:
    """Fill in one of the templates."""
    return _environment(settings.rules.blank).get_template(template).render(_values(settings))


def place(files: CourseFiles, name: str) -> Path:
    """Return where a course keeps a file. The kit's own course has a layout of its own."""
    folder = name.partition("/")[0]
    if folder in ("transcripts", "recorded"):
        return files.transcripts.parent / name
    if folder in ("solution", "notebooks"):
        return files.root / name
    return files.settings.parent / name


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


def _values(settings: Settings) -> dict[str, Any]:
    """Return the names that a template may use."""
    parts, rules = {part.id: part for part in settings.parts}, settings.rules
    preset = PRESETS[settings.preset]
    return settings.version.names | {
        "title": settings.title,
        "names": settings.names,
        "rules": rules,
        "parts": parts,
        "supplied": [part for part in settings.version.names if part not in parts],
        "preset": settings.preset,
        "hours": preset.hours,
        "price_scale": lambda part: preset.parts[part][1] / DEFAULT_PARTS[part][1],
        "heading": lambda part: f"## Part {parts[part].number}: {parts[part].title}",
        "kept": partial(kept, steps=rules.ties),
        "key_code": KEY_CODE,
        "ties": list(tie_examples(rules)),
        "tie_sentence": textwrap.fill(tie_sentence(rules), 82),
        "ties_by_step": ties_by_step,
        "flow": flow,
        "tie_mistakes": tie_mistakes,
    }


if __name__ == "__main__":  # after an edit to a template: rewrite the kit's own files
    for name, text in stock_texts(read_settings(KIT.settings)).items():
        write_atomic(place(KIT, name), text)
    print("The kit's own files were written. Now run `hangman record`.")
