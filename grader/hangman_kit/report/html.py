"""Feedback as HTML, for a notebook or a page. It has no script and no ids."""

from hangman_kit.report import losses as told
from hangman_kit.report.losses import Loss
from hangman_kit.report.pictures import TRACE_STYLE, families_html, prose, table, tag, trace_html
from hangman_kit.spec.result import Evidence, PartScore, Result

# Colours are translucent or inherited, so that they suit light and dark themes alike.
STYLE = (
    """
.hangman { font: 14px/1.5 system-ui, sans-serif; max-width: 52em; overflow-wrap: anywhere }
.hangman section { border-left: 4px solid #2e9e5b; margin: .8em 0; padding: .1em 0 .1em 1em }
.hangman section.failed { border-color: #d9483b } .hangman section.unwritten { border-color: #888 }
.hangman h3 { display: flex; font-size: 1.1em; gap: 1em; margin: .3em 0 }
.hangman h3 span + span { margin-left: auto; white-space: nowrap }
.hangman p, .hangman details, .hangman ul { margin: .4em 0 }
.hangman details > div { margin: .5em 0 1em 1em }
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
    warnings = [told.verdict(result), *told.warnings_of(result)]
    body = "".join(prose("p", text, "warning") for text in warnings)
    body += "".join(_part(result, part) for part in result.parts)
    if len(result.parts) > 1:
        body += _heading("Score", told.points(result))
    if lost := told.listed(result):
        body += tag("h3", told.to_fix(lost)) + "".join(map(_loss, lost))
    for first in told.losses(result)[:1]:
        body += prose("p", f"Next: {told.next_step(result, first)}", "next")
    body += prose("p", told.against(result), "quiet")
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


def _part(result: Result, part: PartScore) -> str:
    name, rules = told.part_name(part), [r for r in told.rules_of(result) if r.part == part.id]
    if told.is_unwritten(result, part):
        heading = _heading(f"{name} ({told.NOT_WRITTEN})", told.points(part))
        return f'<section class="unwritten">{heading}</section>'
    met = [f"{r.title} ({told.counted_points(r.score)}). {r.reason}" for r in rules if r.met]
    body = _heading(name, told.points(part))
    if met:
        summary = tag("summary", "Rules that cost you nothing", "quiet")
        body += f"<details>{summary}{_list(met)}</details>"
    return f'<section class="{"passed" if len(met) == len(rules) else "failed"}">{body}</section>'


def _list(items: list[str]) -> str:
    return f"<ul>{''.join(prose('li', item) for item in items)}</ul>"


def _loss(loss: Loss) -> str:
    summary = f"<b>&minus;{loss.price:g}</b> {prose('span', loss.headline)}"
    body = _example(loss.example) if loss.example else ""
    if loss.hint and loss.number > 1:  # the next step gives the first one's
        body += prose("p", f"Hint: {loss.hint}")
    body += tag("p", "It holds back:", "quiet")
    body += _list([f"{r.title} ({told.counted_points(told.price_of(r))})" for r in loss.rules])
    is_open = " open" if loss.number == 1 and not loss.rule.unwritten else ""
    return (
        f'<details{is_open}><summary class="mistake">{summary}</summary><div>{body}</div></details>'
    )


def _example(evidence: Evidence) -> str:
    rows, location = told.example_rows(evidence), evidence.location
    if location:
        rows.append(("at", f"{location}\n{location.code}"))
    body = prose("p", evidence.problem) + table(rows) + families_html(evidence.families)
    body += prose("p", evidence.rule) + prose("p", evidence.note) + trace_html(evidence.trace)
    if evidence.printed:
        body += tag("p", "Your code printed:", "quiet") + tag("pre", evidence.printed)
    if evidence.snippet:
        body += prose("p", told.where_to_paste(location), "quiet") + tag("pre", evidence.snippet)
    return body
