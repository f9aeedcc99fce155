"""A result for GitHub Actions: a step summary, and annotations on the student's lines."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.text import printable, shorten
from hangman_kit.spec.result import Check, Location, PartScore, Result
from hangman_kit.spec.settings import PART_NAMES
from hangman_kit.submission.outline import definitions

MAX_OF_A_LEVEL = 10  # GitHub drops the annotations past this
MAX_MESSAGE = 3_000  # and cuts one at 4,096 characters


def publish(result: Result) -> str:
    """Add to the step summary, and return the annotations, each to be printed on its own line."""
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with suppress(OSError), open(path, "a", encoding="utf-8") as file:
            file.write(summary(result))
    return "\n".join(annotations(result))


def summary(result: Result) -> str:
    """Return Markdown: the score table, then the first failure of each part."""
    if result.status != "graded":
        return f"## Not graded\n\n{_block(result.message)}\n"
    lines = [
        f"## Score: {result.score:g} / {result.max_score:g}\n",
        f"Checked {_inline(result.submission)}.\n",
        "| Part | Points | Verdict |",
        "|:--|--:|:--|",
    ]
    for part in result.parts:
        verdict = "❌ failed" if result.failures(part.id) else "✅ passed"
        lines.append(
            f"| {_inline(_name(part))} | {part.score:g} / {part.max_score:g} | {verdict} |"
        )
    for part, check in _first_failures(result):
        lines += [f"\n### {_inline(_name(part))}\n", _block(_explanation(result, check))]
    if result.warnings:
        lines += ["\n### Warnings\n", _block("\n".join(map(str, result.warnings)))]
    return "\n".join(lines) + "\n"


def annotations(result: Result) -> list[str]:
    """Return an error for each part that failed, and a warning for each notice."""
    if result.status != "graded":
        return [_command("error", "Not graded", result.message, None)]
    errors = [
        _command("error", _name(part), _explanation(result, check), _place(result, check))
        for part, check in _first_failures(result)
    ]
    notices = result.warnings[:MAX_OF_A_LEVEL]
    return errors + [_command("warning", "Warning", one.message, one.location) for one in notices]


def _name(part: PartScore) -> str:
    return f"{part.number}. {part.title}"


def _first_failures(result: Result) -> Iterator[tuple[PartScore, Check]]:
    return ((part, check) for part in result.parts for check in result.failures(part.id)[:1])


def _explanation(result: Result, check: Check) -> str:
    diagnoses = [f"{one.message} {one.hint}" for one in result.diagnoses if one.part == check.part]
    return "\n\n".join([*map(str.strip, diagnoses), f"{check.title}\n{check.message}"])


def _place(result: Result, check: Check) -> Location:
    """Return the line that raised, else the one where the part's definition starts."""
    if check.evidence and check.evidence.location:
        return check.evidence.location
    line = 1
    with suppress(KitError):
        for found in definitions(read_text(Path(result.submission))):
            line = found.lines.start + 1 if found.name == PART_NAMES[check.part] else line
    return Location(result.submission, line)


def _command(level: str, title: str, message: str, place: Location | None) -> str:
    properties = {"file": place.file, "line": str(place.line)} if place else {}
    if place and place.cell:  # a cell's line is not a line of the notebook's file
        properties["line"], message = "1", f"{place.cell}, line {place.line}: {message}"
    listed = ",".join(
        f"{key}={_escape(value).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in (properties | {"title": title}).items()
    )
    return f"::{level} {listed}::{_escape(message)}"


def _escape(text: str) -> str:
    """Keep the text on one line, and break the two marks that start a workflow command."""
    text = shorten(printable(text), MAX_MESSAGE).replace("##[", "## [")
    return re.sub(r":(?=:)", ": ", text).replace("%", "%25").replace("\n", "%0A")


def _inline(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$@#:!]", r"\\\g<0>", printable(text).replace("\n", " "))


def _block(text: str) -> str:
    """Fence the text with more backticks than it has in a row."""
    text = shorten(printable(text), MAX_MESSAGE)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 3)
    return f"{fence}text\n{text}\n{fence}"
