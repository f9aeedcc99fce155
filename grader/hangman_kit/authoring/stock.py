"""The kit's own files for a course and for a release, made from assignment/templates/."""

import textwrap
from functools import partial
from pathlib import Path
from typing import Any

from hangman_kit.authoring.texts import TEMPLATES, fill, tie_cases
from hangman_kit.authoring.texts.handout import checked_examples
from hangman_kit.authoring.texts.presets import EXTENSIONS, PRESETS
from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.base.yamlfile import flow
from hangman_kit.course.settings_file import DEFAULT_PARTS, read_settings
from hangman_kit.course.ties import KEY_CODE, kept
from hangman_kit.course.transcripts import transcript_files
from hangman_kit.reference import run_solution
from hangman_kit.spec.settings import Settings

SOLUTION, STRATEGY = "solution/evil_hangman.py", "solution/strategy.py"
HANDOUT = "handout.md"


def stock_texts(settings: Settings) -> dict[str, str]:
    """Return every file that the kit writes for a course, by path from the course's root."""
    templates = {
        SOLUTION: "evil_hangman.py",
        HANDOUT: "handout.md",
        "families.svg": "families.svg",
        "notebooks/assignment.md": "notebook.md",
        "rubric.yaml": "rubric.yaml",
        "solution/mistakes.yaml": "mistakes.yaml",
    }
    if PRESETS[settings.preset].has_arena:
        templates |= {"extra-credit.md": "extra-credit.md", STRATEGY: "strategy.py"}
    if settings.written_points:
        templates["marking.yaml"] = "marking.yaml"
    if any(part.id in EXTENSIONS for part in settings.parts):
        templates["transcripts/8-extensions.yaml"] = "extension-cases.yaml"
    texts = {name: render(template, settings) for name, template in templates.items()}
    # A transcript has a template only if the settings change its cases.
    for path in transcript_files(KIT.transcripts):
        name = f"transcripts/{path.name}"
        text = render(name, settings) if (TEMPLATES / f"{name}.jinja").exists() else read_text(path)
        if text:
            texts[name] = text
    solution = run_solution(texts[SOLUTION], Path(SOLUTION))
    for name in (SOLUTION, HANDOUT):
        texts[name], _ = checked_examples(texts[name], Path(name), solution, settings)
    return texts


def render_folder(folder: str, settings: Settings) -> dict[str, bytes]:
    """Fill in a folder of templates, and return the files by their path in it."""
    paths = sorted((TEMPLATES / folder).rglob("*.jinja"))
    names = (path.relative_to(TEMPLATES / folder).with_suffix("").as_posix() for path in paths)
    return {name: render(f"{folder}/{name}", settings).encode() for name in names}


def place(files: CourseFiles, name: str) -> Path:
    """Return where a course keeps a file. The kit's own course has a layout of its own."""
    folder = name.partition("/")[0]
    if folder in ("transcripts", "recorded"):
        return files.transcripts.parent / name
    if folder in ("solution", "notebooks"):
        return files.root / name
    return files.settings.parent / name


def render(template: str, settings: Settings) -> str:
    """Fill in one of the templates of a course's files, with all the names that those may use."""
    parts, rules = {part.id: part for part in settings.parts}, settings.rules
    preset = PRESETS[settings.preset]
    values: dict[str, Any] = {
        "rules": rules,
        "parts": parts,
        "supplied": [part for part in settings.version.names if part not in parts],
        "hours": preset.hours,
        "price_scale": lambda part: preset.parts[part][1] / DEFAULT_PARTS[part][1],
        "heading": lambda part: f"## Part {parts[part].number}: {parts[part].title}",
        "kept": partial(kept, steps=rules.ties),
        "key_code": KEY_CODE,
        "deciding_keys": [KEY_CODE[step.id] for step in rules.deciding_steps],
        "ties": list(tie_cases.tie_examples(rules)),
        "tie_sentence": textwrap.fill(tie_cases.tie_sentence(rules), 82),
        "ties_by_step": tie_cases.ties_by_step,
        "distinct_mistakes": tie_cases.distinct_mistakes,
        "flow": flow,
    }
    return fill(template, settings, **settings.version.names, **values)


if __name__ == "__main__":  # after an edit to a template: rewrite the kit's own files
    for name, text in stock_texts(read_settings(KIT.settings)).items():
        write_atomic(place(KIT, name), text)
    print("The kit's own files were written. Now run `hangman record`.")
