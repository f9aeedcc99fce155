"""Feedback as HTML, for a notebook or a page. It has no script and no ids."""

from pathlib import Path

from hangman_kit.report import losses as told
from hangman_kit.report.losses import Loss
from hangman_kit.report.pictures import families_html, prose, table, tag, trace_html
from hangman_kit.spec.result import Evidence, PartScore, Result

STYLE = Path(__file__).with_name("style.css").read_text("utf-8")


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
