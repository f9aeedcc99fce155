"""Feedback as HTML, inline in a notebook or as a page of its own. All text is escaped."""

from collections.abc import Iterable
from html import escape

from hangman_kit.base.text import counted, printable
from hangman_kit.spec.result import Check, Evidence, Family, PartScore, Result

MOST_EXAMPLES = 6  # for each part

# Colours are translucent or inherited, so that they suit light and dark themes alike.
STYLE = """
.hangman { font: 14px/1.5 system-ui, sans-serif; max-width: 52em; overflow-wrap: anywhere }
.hangman section { border-left: 4px solid #2e9e5b; margin: .8em 0; padding: .1em 1em }
.hangman section.failed { border-color: #d9483b }
.hangman h3 { display: flex; font-size: 1.1em; margin: .3em 0 }
.hangman h3 span:last-of-type { margin-left: auto }
.hangman p, .hangman details { margin: .4em 0 }
.hangman .mistake, .hangman .warning { border-radius: 4px; padding: .5em .8em }
.hangman .mistake { background: #d9483b1c } .hangman .warning { background: #e0a81f2b }
.hangman .quiet { opacity: .75 } .hangman summary { cursor: pointer; display: list-item }
.hangman table { border-collapse: collapse; margin: .4em 0; font-size: inherit; table-layout: auto }
.hangman table tbody tr { background: none !important }
.hangman table th, .hangman table td {
  padding: .15em 1em .15em 0; text-align: left !important; vertical-align: top }
.hangman table th { font-weight: 400; opacity: .75; white-space: nowrap }
.hangman code, .hangman pre { font: 13px/1.6 ui-monospace, monospace; white-space: pre-wrap }
.hangman pre { background: #8881; border-radius: 4px; margin: .3em 0; padding: .5em .8em }
.hangman .pattern { letter-spacing: .2em; white-space: nowrap }
.hangman .bar { background: #8888; border-radius: 2px; display: inline-block; height: .9em }
.hangman .kept .bar { background: #2e9e5b } .hangman .chosen .bar { background: #d9483b }
"""


def fragment(result: Result) -> str:
    """Return the feedback as an element with its own styles."""
    return _feedback(result, "Score", "was not graded")


def _feedback(result: Result, total: str, ungraded: str) -> str:
    if result.status != "graded":
        body = _tag("p", f"{result.submission} {ungraded}. {result.message}", "warning")
    else:
        body = "".join(_tag("p", str(notice), "warning") for notice in result.warnings)
        body += "".join(_part(result, part) for part in result.parts)
        if len(result.parts) > 1:
            body += _heading(total, result)
    return f'<div class="hangman"><style>{STYLE}</style>{body}</div>'


def page(result: Result, title: str, notes: Iterable[str] = ()) -> str:
    """Return a whole page that needs no network and runs no script."""
    summary = f"{result.submission}: {result.score:g} of {result.max_score:g} automatic points."
    lines = [summary, *notes] if result.status == "graded" else notes
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark">'
        f"{_tag('title', title)}</head>"
        '<body style="font-family: system-ui, sans-serif; max-width: 46em; margin: 2em auto; '
        f'padding: 0 1em">{_tag("h1", title)}'
        + "".join(_tag("p", line) for line in lines)
        + _feedback(result, "Automatic points", "could not be checked automatically")
        + "</body></html>\n"
    )


def _tag(name: str, text: str, style: str = "") -> str:
    # A notebook would typeset whatever stands between two dollar signs.
    styles = (
        f' class="{style} mathjax_ignore tex2jax_ignore"' if "$" in text or "\\" in text else ""
    )
    styles = styles or (f' class="{style}"' if style else "")
    return f"<{name}{styles}>{escape(printable(text))}</{name}>"


def _heading(title: str, scored: PartScore | Result) -> str:
    return f"<h3>{_tag('span', title)}<span>{scored.score:g} / {scored.max_score:g}</span></h3>"


def _part(result: Result, part: PartScore) -> str:
    failures = result.failures(part.id)
    public = [check for check in result.checks if check.part == part.id and not check.hidden]
    passed = sum(check.passed for check in public)
    body = _heading(f"Part {part.number}: {part.title}", part)
    body += _tag("p", f"{passed} of {counted(len(public), 'check')} passed.", "quiet")
    for found in result.diagnoses:
        if found.part == part.id:
            body += (
                f'<p class="mistake">{_tag("b", found.message)}<br>{_tag("span", found.hint)}</p>'
            )
    distinct = {check.message: check for check in reversed(failures) if not check.hidden}
    examples = [check for check in failures if distinct.get(check.message) is check] or failures
    body += "".join(_failure(check, check is examples[0]) for check in examples[:MOST_EXAMPLES])
    if len(examples) > MOST_EXAMPLES:
        body += _tag("p", f"And {len(examples) - MOST_EXAMPLES} more.", "quiet")
    return f'<section class="{"failed" if failures else "passed"}">{body}</section>'


def _failure(check: Check, is_open: bool) -> str:
    body = _evidence(check.evidence) if check.evidence else _tag("p", check.message)
    if check.evidence and not check.evidence.given:
        return body
    summary = _tag("summary", f"Failed: {check.title}")
    return f"<details{' open' if is_open else ''}>{summary}{body}</details>"


def _evidence(evidence: Evidence) -> str:
    rows = [*evidence.given, ("expected", evidence.expected), ("actual", evidence.actual)]
    if location := evidence.location:
        rows.append(("at", f"{location}\n{location.code}"))
    cells = [
        f"<tr>{_tag('th', label)}<td>{_tag('code', text)}</td></tr>" for label, text in rows if text
    ]
    body = _tag("p", evidence.problem) + f"<table>{''.join(cells)}</table>"
    if evidence.families:
        largest = max(family.size for family in evidence.families)
        body += (
            f"<table>{''.join(_family(family, largest) for family in evidence.families)}</table>"
        )
    body += "".join(_tag("p", text) for text in (evidence.rule, evidence.note) if text)
    if evidence.snippet:
        body += _tag("p", "To see it, paste this below your code:", "quiet")
        body += _tag("pre", evidence.snippet)
    return body


def _family(family: Family, largest: int) -> str:
    style = "kept" if family.kept else "chosen" if family.chosen else ""
    mark = {"kept": "kept by the rules", "chosen": "you kept", "": ""}[style]
    width = max(2, round(family.size * min(30, 150 / largest)))
    words = " ".join(family.words) + (" ..." if family.size > len(family.words) else "")
    return (
        f'<tr class="{style}"><td>{_tag("code", family.pattern, "pattern")}</td>'
        f'<td style="white-space: nowrap"><span class="bar" style="width: {width}px"></span> '
        f"{family.size:,}</td>{_tag('td', words)}<td>{_tag('b', mark)}</td></tr>"
    )
