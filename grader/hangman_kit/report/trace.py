"""A trace of the student's code: its last steps as text, or all of them to step through."""

import zlib
from collections.abc import Iterator, Sequence

from hangman_kit.base.text import counted, shorten
from hangman_kit.report.markup import tag
from hangman_kit.spec.result import Step

STEPS_AS_TEXT, CODE_WIDTH, LINE_WIDTH = 5, 44, 84
OWN_KEYS = "data-lm-suppress-shortcuts"  # or JupyterLab would take the arrow keys

# Each step is a radio button followed by its panel, so stepping needs no script.
TRACE_STYLE = """
.hangman .trace { align-items: center; border: 1px solid #8886; border-radius: 4px; display: flex;
  flex-wrap: wrap; gap: .3em; margin: .5em 0; padding: .5em .8em }
.hangman .trace > input { cursor: pointer; height: 1.2em; margin: 0; width: 1.2em }
.hangman .trace > p { flex: 0 0 100%; margin: 0 }
.hangman .trace > .step { display: none; flex: 0 0 100%; min-width: 0; order: 1 }
.hangman .trace > input:checked + .step { display: block }
.hangman .trace pre > * { display: block } .hangman .trace pre > span { opacity: .7 }
.hangman .trace mark { background: #e0a81f44; color: inherit }
"""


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
