"""A result for GitHub Actions: a step summary, and annotations on the student's lines."""

import os
import re
from contextlib import suppress

from hangman_kit.base.messages import printable, shorten
from hangman_kit.report import losses as told
from hangman_kit.report.text import explain
from hangman_kit.spec.result import Location, Result

MAX_OF_A_LEVEL = 10  # GitHub drops the annotations past this
MAX_MESSAGE = 3_000  # and cuts one at 4,096 characters


def publish(result: Result) -> str:
    """Add to the step summary, and return the annotations, each to be printed on its own line."""
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with suppress(OSError), open(path, "a", encoding="utf-8") as file:
            file.write(summary(result))
    return "\n".join(annotations(result))


def summary(result: Result) -> str:
    """Return Markdown: the parts, the things to fix, the first in full, and what to do."""
    lines = [f"## Not final\n\n{_block(told.verdict(result))}\n"] if told.verdict(result) else []
    if result.parts:
        lines += [f"## Score: {told.points(result)}\n", f"Checked {_inline(result.submission)}.\n"]
        lines += ["| Part | Points |", "|:--|--:|"]
    for part in result.parts:
        stub = f" ({told.NOT_WRITTEN})" if told.is_unwritten(result, part) else ""
        lines.append(_row(told.part_name(part) + stub, told.points(part)))
    if lost := told.listed(result):
        lines += [f"\n### {told.to_fix(lost)}\n", "| Points | Where | What | Rules |"]
        lines.append("|--:|:--|:--|:--|")
    for loss in lost:
        titles = "; ".join(rule.title for rule in loss.rules)
        lines.append(_row(f"-{loss.price:g}", loss.place, loss.why, titles))
    for first in told.losses(result)[:1]:
        lines += ["\n### Fix this first\n", _block(explain(first))]
        lines.append(f"\n**Next:** {_inline(told.next_step(result, first))}")
    if warnings := told.warnings_of(result):
        lines += ["\n### Warnings\n", _block("\n".join(warnings))]
    return "\n".join([*lines, "", _inline(told.against(result))]) + "\n"


def _row(*cells: str) -> str:
    return f"| {' | '.join(map(_inline, cells))} |"


def annotations(result: Result) -> list[str]:
    """Return an error for each cause of lost points, and a warning for each notice."""
    errors = [] if result.status == "graded" else [_command("error", "Not final", result.message)]
    errors += [
        _command("error", loss.rule.title, explain(loss), loss.location)
        for loss in told.losses(result)
        if not loss.rule.unwritten
    ]
    warnings = [
        _command("warning", "Warning", one.message, one.location) for one in result.warnings
    ]
    return errors[:MAX_OF_A_LEVEL] + warnings[:MAX_OF_A_LEVEL]


def _command(level: str, title: str, message: str, at: Location | None = None) -> str:
    properties = {"file": at.file, "line": str(at.line)} if at else {}
    if at and at.cell:  # a cell's line is not a line of the notebook's file
        properties["line"], message = "1", f"{at.cell}, line {at.line}: {message}"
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
    """Escape all markup but `code`. A table would split even that at a bar."""
    marks = r"(`[^`|\\]+`(?!`))|[\\`*_\[\]<>|&~$@#:!]"
    line = shorten(printable(text), MAX_MESSAGE).replace("\n", " ").replace("``", "` `")
    return re.sub(marks, lambda found: found[1] or f"\\{found[0]}", line)


def _block(text: str) -> str:
    """Fence the text with more backticks than it has in a row."""
    text = shorten(printable(text), MAX_MESSAGE)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 3)
    return f"{fence}text\n{text}\n{fence}"
