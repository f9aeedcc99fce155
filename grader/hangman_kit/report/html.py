"""Feedback as HTML, for a notebook or a page. It has no script and no ids."""

from hangman_kit.base.text import counted
from hangman_kit.report.losses import (
    NOT_WRITTEN,
    Loss,
    against,
    counted_points,
    example_rows,
    folded,
    general_diagnoses,
    is_unwritten,
    losses,
    next_step,
    part_name,
    place,
    points,
    price_of,
    rules_of,
    verdict,
    waiting,
    where_to_paste,
)
from hangman_kit.report.pictures import TRACE_STYLE, families_html, prose, table, tag, trace_html
from hangman_kit.spec.result import Evidence, Location, PartScore, Result, RuleScore

# Colours are translucent or inherited, so that they suit light and dark themes alike.
STYLE = (
    """
.hangman { font: 14px/1.5 system-ui, sans-serif; max-width: 52em; overflow-wrap: anywhere }
.hangman section { border-left: 4px solid #2e9e5b; margin: .8em 0; padding: .1em 0 .1em 1em }
.hangman section.failed { border-color: #d9483b } .hangman section.unwritten { border-color: #888 }
.hangman h3 { display: flex; font-size: 1.1em; gap: 1em; margin: .3em 0 }
.hangman h3 span:last-of-type { margin-left: auto; white-space: nowrap }
.hangman p, .hangman details, .hangman ul { margin: .4em 0 }
.hangman details > div { margin: 0 0 1em 1em }
.hangman .mistake, .hangman .warning, .hangman .next { border-radius: 4px; padding: .5em .8em }
.hangman .mistake { background: #d9483b1c } .hangman .warning { background: #e0a81f2b }
.hangman .next { background: #3b82d922 }
.hangman .quiet { opacity: .75 } .hangman summary { cursor: pointer; display: list-item }
.hangman table { border-collapse: collapse; margin: .4em 0; font-size: inherit; table-layout: auto }
.hangman table tbody tr { background: none !important }
.hangman table th, .hangman table td {
  padding: .15em 1em .15em 0; text-align: left !important; vertical-align: top }
.hangman table th { font-weight: 400; opacity: .75; white-space: nowrap }
.hangman code, .hangman pre { font: 13px/1.6 ui-monospace, monospace; white-space: pre-wrap }
.hangman code { background: none !important; padding: 0 !important }
.hangman pre { background: #8881 !important; border-radius: 4px; margin: .3em 0 !important;
  padding: .5em .8em !important }
"""
    + TRACE_STYLE
)


def fragment(result: Result) -> str:
    """Return the feedback as an element with its own styles."""
    lost = losses(result)
    general = [f"{found.message} {found.hint}" for found in general_diagnoses(result)]
    warnings = [verdict(result), *map(str, result.warnings), *general]
    body = "".join(prose("p", text, "warning") for text in warnings)
    body += "".join(_part(result, part, lost) for part in result.parts)
    if len(result.parts) > 1:
        body += _heading("Score", points(result))
    if lost:
        body += prose("p", f"Next: {next_step(result, lost[0])}", "next")
    body += prose("p", against(result), "quiet")
    return f'<div class="hangman"><style>{STYLE}</style>{body}</div>'


def page(result: Result, title: str) -> str:
    """Return a whole page that needs no network."""
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta name="color-scheme" content="light dark">{tag("title", title)}</head>'
        '<body style="font-family: system-ui, sans-serif; max-width: 46em; margin: 2em auto; '
        f'padding: 0 1em">{tag("h1", title)}{fragment(result)}</body></html>\n'
    )


def _heading(title: str, score: str) -> str:
    return f"<h3>{tag('span', title)}{tag('span', score)}</h3>"


def _part(result: Result, part: PartScore, lost: list[Loss]) -> str:
    if is_unwritten(result, part):
        heading = _heading(f"{part_name(part)} ({NOT_WRITTEN})", points(part))
        return f'<section class="unwritten">{heading}</section>'
    own = [loss for loss in lost if loss.rule.part == part.id]
    body = _heading(part_name(part), points(part))
    unwritten = [loss for loss in own if loss.rule.unwritten]
    alike = [loss for loss in folded(lost) if loss in own]
    body += "".join(_loss(loss, result, lost) for loss in own if loss not in alike + unwritten)
    if alike:
        summary = f"{counted(len(alike), 'more rule')}, with the same cause as an earlier one"
        body += _group(summary, alike, result, lost)
    if unwritten:
        body += _group(waiting(unwritten), unwritten, result, lost)
    body += _met([rule for rule in rules_of(result) if rule.met and rule.part == part.id])
    return f'<section class="{"failed" if own else "passed"}">{body}</section>'


def _group(summary: str, group: list[Loss], result: Result, lost: list[Loss]) -> str:
    summary = f"<b>&minus;{price_of(group):g}</b> {prose('span', summary)}"
    body = "".join(_loss(loss, result, lost) for loss in group)
    return f"<details><summary>{summary}</summary><div>{body}</div></details>"


def _met(rules: list[RuleScore]) -> str:
    items = "".join(
        prose("li", f"{rule.title} ({counted_points(rule.score)}). {rule.reason}") for rule in rules
    )
    summary = tag("summary", "Rules that cost you nothing", "quiet")
    return f"<details>{summary}<ul>{items}</ul></details>" if rules else ""


def _loss(loss: Loss, result: Result, lost: list[Loss]) -> str:
    summary = f"<b>&minus;{loss.price:g}</b> {prose('span', loss.rule.title)}"
    if loss.location:
        summary += " " + tag("span", f"({place(loss.location, result)})", "quiet")
    body = "".join(prose("p", sentence, "mistake") for sentence in loss.sentences)
    if loss.follows:
        cause = lost[loss.follows - 1].rule.title
        body += prose("p", f'This has the same cause as "{cause}".', "quiet")
    if loss.evidence:
        body += _example(loss.evidence, loss.location, with_trace=not loss.follows)
    body += prose("p", loss.hint and f"Hint: {loss.hint}")
    is_open = " open" if loss is lost[0] else ""
    return f"<details{is_open}><summary>{summary}</summary><div>{body}</div></details>"


def _example(evidence: Evidence, location: Location | None, with_trace: bool) -> str:
    rows = example_rows(evidence)
    if location:
        rows.append(("at", f"{location}\n{location.code}"))
    body = prose("p", evidence.problem) + table(rows) + families_html(evidence.families)
    body += prose("p", evidence.rule) + prose("p", evidence.note)
    if with_trace:
        body += trace_html(evidence.trace)
    if evidence.printed:
        body += tag("p", "Your code printed:", "quiet") + tag("pre", evidence.printed)
    if evidence.snippet:
        body += prose("p", where_to_paste(location), "quiet") + tag("pre", evidence.snippet)
    return body
