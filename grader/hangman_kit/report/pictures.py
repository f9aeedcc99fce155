"""The pictures in a report: the families of a turn as bars, and a trace to step through."""

import re
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape

from hangman_kit.base.messages import counted, printable, shorten
from hangman_kit.spec.result import Family, Step


def tag(name: str, text: str, style: str = "") -> str:
    """Return an element that shows the text exactly."""
    # A notebook would typeset whatever stands between two dollar signs.
    if "$" in text or "\\" in text:
        style += " mathjax_ignore tex2jax_ignore"
    attribute = f' class="{style.strip()}"' if style else ""
    return f"<{name}{attribute}>{escape(printable(text))}</{name}>"


@lru_cache(256)  # every page of a class lists the same rules
def prose(name: str, text: str, style: str = "") -> str:
    """Return an element in which `backticks` mark code, or nothing for no text."""
    return re.sub(r"`([^`\n]+)`", r"<code>\1</code>", tag(name, text, style)) if text else ""


def table(rows: list[tuple[str, str]]) -> str:
    """Return labelled values."""
    cells = (f"<tr>{tag('th', label)}<td>{tag('code', text)}</td></tr>" for label, text in rows)
    return f"<table>{''.join(cells)}</table>" if rows else ""


MARKS = ("kept by the rules", "you kept")
BAR_CHARACTERS, BAR_PIXELS = 12, 150


def families_text(families: Sequence[Family], marks: tuple[str, str] = MARKS) -> str:
    """Return a line for each family. `marks` label the kept and the chosen one."""
    largest = max([1, *(family.size for family in families)])
    unit = min(1, BAR_CHARACTERS / largest)
    lines = []
    for family in families:
        bar, mark = "#" * max(1, round(family.size * unit)), _mark(family, marks)
        lines.append(
            f"{family.pattern}  {bar:{round(largest * unit)}}  {counted(family.size, 'word')}: "
            + _words(family, 3)
            + (f"  <- {mark}" if mark else "")
        )
    return "\n".join(lines)


def families_html(families: Sequence[Family], marks: tuple[str, str] = MARKS) -> str:
    """Return a table with a row for each family. It needs no style sheet."""
    unit = min(30, BAR_PIXELS / max([1, *(family.size for family in families)]))
    rows = []
    for family in families:
        kind = "kept" if family.kept else "chosen" if family.chosen else ""
        colour = {"kept": "#2e9e5b", "chosen": "#d9483b", "": "#8888"}[kind]
        bar = (
            f'<span class="bar" style="display: inline-block; height: .9em; border-radius: 2px; '
            f'background: {colour}; width: {max(2, round(family.size * unit))}px"></span>'
        )
        cells = (
            f'<span style="letter-spacing: .2em; white-space: nowrap">'
            f"{tag('code', family.pattern)}</span>",
            f'<span style="white-space: nowrap">{bar} {family.size:,}</span>',
            tag("span", _words(family, len(family.words))),
            tag("b", _mark(family, marks)),
        )
        row = "".join(f'<td style="padding-right: 1em; text-align: left">{c}</td>' for c in cells)
        rows.append(f'<tr class="{kind}">{row}</tr>')
    return f"<table>{''.join(rows)}</table>" if rows else ""


def _mark(family: Family, marks: tuple[str, str]) -> str:
    return marks[0] if family.kept else marks[1] if family.chosen else ""


def _words(family: Family, most: int) -> str:
    return " ".join(family.words[:most]) + (" ..." if family.size > most else "")


STEPS_AS_TEXT, CODE_WIDTH, LINE_WIDTH = 5, 44, 84
OWN_KEYS = "data-lm-suppress-shortcuts"  # or JupyterLab would take the arrow keys


def trace_text(steps: Sequence[Step]) -> str:
    """Return the last steps: the line, its code, and what it changed or returned."""
    last = steps[-STEPS_AS_TEXT:]
    width = max((len(_code(s)) for s in last if len(_code(s)) < CODE_WIDTH), default=0)
    lines: list[str] = []
    for step in last:
        if step.skipped or (not lines and len(steps) > len(last)):
            lines.append("...")
        effects = [*(f"{name} = {value}" for name, value in step.changes), step.outcome]
        code = f"{step.location.line:<3} {shorten(_code(step), LINE_WIDTH):{width}}"
        comment = shorten(", ".join(filter(None, effects)), LINE_WIDTH - 4)
        if comment and len(code + comment) > LINE_WIDTH:
            lines += [code.rstrip(), f"      # {comment}"]
        else:
            lines.append(f"{code}  # {comment}" if comment else code.rstrip())
    return "\n".join(lines)


def trace_html(steps: Sequence[Step]) -> str:
    """Return the steps, one in view at a time. The arrow keys move between them."""
    if not steps:
        return ""
    group = f"trace-{zlib.crc32(ascii(steps).encode()):x}"
    body = tag("p", "Step through your code: click a dot, then use the arrow keys.", "quiet")
    for number, (step, values) in enumerate(zip(steps, _values(steps), strict=True), 1):
        title = f"Step {number} of {len(steps)}"
        checked, hidden = (" checked", "") if number == 1 else ("", " hidden")
        body += (
            f'<input type="radio" name="{group}" aria-label="{title}" {OWN_KEYS}{checked}>'
            f'<div class="step"{hidden}>{_panel(title, step, steps, values)}</div>'
        )
    # The form keeps two showings of a trace apart.
    return f'<form><div class="trace">{body}</div></form>'


def _code(step: Step) -> str:
    return " " * step.location.indent + step.location.code


def _values(steps: Sequence[Step]) -> Iterator[dict[str, str]]:
    """Yield, for each step, the values that the names of its call are known to have."""
    calls: dict[tuple[int, str], dict[str, str]] = {}
    for step in steps:
        calls = {call: known for call, known in calls.items() if call[0] <= step.depth}
        if step.skipped:  # they may have changed anything
            calls.clear()
        call = step.depth, step.function
        calls[call] = calls.get(call, {}) | dict(step.changes)
        yield calls.pop(call) if step.outcome else calls[call]


def _panel(title: str, step: Step, steps: Sequence[Step], values: dict[str, str]) -> str:
    here = step.location
    lines = {
        one.location.line: _code(one)
        for one in steps
        if (one.function, one.location.file, one.location.cell)
        == (step.function, here.file, here.cell)
    }
    listing = "".join(
        tag("mark" if line == here.line else "span", f"{line:>3}  {code}")
        for line, code in sorted(lines.items())
    )
    later = f", {counted(step.skipped, 'step')} later" if step.skipped else ""
    changed = dict(step.changes)
    rows = "".join(
        f"<tr>{tag('th', name)}<td><code>{tag('mark' if name in changed else 'span', value)}"
        "</code></td></tr>"
        for name, value in values.items()
    )
    return (
        tag("p", f"{title}{later}: in {step.function} ({here.cell or here.file})", "quiet")
        + f"<pre>{listing}</pre><table>{rows}</table>"
        + (f"<p>This line {tag('code', step.outcome)}</p>" if step.outcome else "")
    )
