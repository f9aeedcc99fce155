"""The handout: filling in what `assignment.yaml` decides, and making its page."""

import base64
import mimetypes
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import MEGABYTE, read_bytes
from hangman_kit.spec.settings import PART_NAMES, Settings

PICTURE = re.compile(r"!\[[^\]]*\]\(([^)\s:]+)\)")
STYLE = """
body { font: 17px/1.55 system-ui, sans-serif; margin: 2em auto; max-width: 46em; padding: 0 1em }
h2 { border-bottom: 1px solid #8885; margin-top: 1.8em }
code { font: .9em ui-monospace, monospace; font-variant-ligatures: none }
:not(pre) > code { background: #8882; border-radius: 3px; padding: 0 .25em; white-space: pre }
pre { background: #8882; border-radius: 6px; overflow-x: auto; padding: .7em 1em }
table { border-collapse: collapse } img { max-width: 100% }
th, td { border: 1px solid #8885; padding: .3em .7em; text-align: left }
"""


def filled(text: str, settings: Settings, questions: str) -> str:
    """Write the title, the deadline, the written questions and the rubric between their marks."""
    heading = f"# {settings.title}"
    if due := settings.deadline:
        heading += f"\n\n**Due {due:%Y-%m-%d at %H:%M} ({due.tzinfo}).**"
    blocks = {"heading": heading, "questions": questions, "rubric": _rubric(settings)}
    for name, content in blocks.items():
        if block := re.search(rf"<!-- {name}\b.*?-->\n(.*?)<!-- end {name} -->", text, re.S):
            text = f"{text[: block.start(1)]}{content}\n{text[block.end(1) :]}"
    return text


def for_students(text: str, settings: Settings) -> str:
    """Mark the parts that are switched off, and drop the comments."""
    text = re.sub(r"(?s)<!--.*?-->\n?", "", text)
    for number in set(range(1, len(PART_NAMES) + 1)) - {part.number for part in settings.parts}:
        note = "**This part is not graded in this course.**"
        text = re.sub(rf"(?m)^## Part {number}\b.*", rf"\g<0>\n\n{note}", text)
    return text


def pictures(text: str, handout: Path) -> dict[str, bytes]:
    """Return the pictures that the text shows, by the path that it gives."""
    for name in PICTURE.findall(text):
        if name.startswith("/") or ".." in Path(name).parts:
            raise KitError(f"{handout}: the picture {name} must be in the handout's folder.")
    return {name: read_bytes(handout.parent / name, 5 * MEGABYTE) for name in PICTURE.findall(text)}


def as_page(text: str, title: str, images: Mapping[str, bytes]) -> str:
    """Return one HTML file, with the pictures inside it."""
    from markdown_it import MarkdownIt

    body = MarkdownIt("commonmark").enable("table").render(text)
    for name, data in images.items():
        kind = "image/svg+xml" if name.endswith(".svg") else mimetypes.guess_type(name)[0]
        encoded = base64.b64encode(data).decode()
        body = body.replace(f'src="{name}"', f'src="data:{kind};base64,{encoded}"')
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark">'
        f"<title>{escape(title)}</title><style>{STYLE}</style></head>\n<body>\n{body}</body></html>\n"
    )


def _rubric(settings: Settings) -> str:
    rows = [(f"{part.number}. {part.title}", f"{part.points:g}") for part in settings.parts]
    rows.append(("**Checked automatically**", f"**{settings.max_score:g}**"))
    if settings.written_points:
        written = "Written questions, marked by a person"
        rows.append((written, f"{settings.written_points:g}"))
    return "\n".join(["| Part | Points |", "|---|---|", *(f"| {a} | {b} |" for a, b in rows)])
