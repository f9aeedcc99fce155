"""Feedback as plain text, for a terminal or a CI log. It is meant to fit one screen."""

import re
import textwrap
from dataclasses import replace

from hangman_kit.base.messages import KitError, counted, printable
from hangman_kit.report import losses as told
from hangman_kit.report.losses import Loss
from hangman_kit.report.pictures import MARKS, families_text, trace_text
from hangman_kit.spec.result import Evidence, PartScore, Result

WIDTH, LABEL_WIDTH = 100, 10
MOST_ENTRIES, MOST_RULES, MOST_WARNINGS, MOST_PRINTED = 12, 4, 4, 4


def inert(text: str) -> str:
    """Defuse control characters, and what a CI runner would take for a command."""
    return re.sub(r"(?m)^(\s*):(?=:)", r"\1: ", printable(text)).replace("##[", "## [")


def render(result: Result, rule: str | None = None, command: str = "") -> str:
    """Return the scores, the things to fix, one of those in full, and what to do next.

    The one in full is the first, unless `rule` gives another's number, or the id of a rule that it
    breaks. `command` is what the reader types, followed by such a number, to see another.
    """
    if not result.parts:
        return inert(f"{told.verdict(result)}\n{told.against(result)}".strip())
    lost, shown = told.listed(result), _asked_for(result, rule)
    heading = _wrap(told.verdict(result)) or f"Checked {result.submission}"
    if versions := told.versions(result):
        heading += f" ({versions})"
    warnings = [_wrap(f"Warning: {text}") for text in told.warnings_of(result)]
    sections = ["\n".join([heading, *_first(warnings, MOST_WARNINGS, "warning")]), _scores(result)]
    is_in_full = shown and not shown.rule.unwritten
    if len(lost) > 1 or (lost and not is_in_full):
        entries = [_priced(loss.price, f"[{loss.number}] {loss.headline}") for loss in lost]
        sections.append(
            "\n".join([f"{told.to_fix(lost)}:", *_first(entries, MOST_ENTRIES, "thing")])
        )
    if shown and is_in_full:
        lead = "" if rule else "Fix this first: "
        most = len(shown.rules) if rule else MOST_RULES
        sections.append(_in_full(shown, f"{lead}[{shown.number}] ", most))
    step = told.next_step(result, shown)
    ending = [_wrap(f"Next: {step}" if shown else step)]
    others = [loss.number for loss in lost if not loss.rule.unwritten]
    others = [number for number in others if not shown or number != shown.number]
    if command and others:
        ending.insert(0, f"To see another in full: {command} {others[0]}")
    return inert("\n\n".join([*sections, "\n".join(ending)]))


def explain(loss: Loss) -> str:
    """Return all that is known of one thing to fix, for a report that gives each its own place."""
    hint = f"\n{_wrap(f'Hint: {loss.hint}')}" if loss.hint else ""
    return inert(_in_full(loss, "", len(loss.rules)) + hint)


def by_rule(result: Result) -> dict[str, str]:
    """Return a text for each broken rule. Only the first of a cause has all of it."""
    texts = {}
    for loss in told.losses(result):
        texts[loss.rule.id] = explain(loss)
        for rule in loss.rules[1:]:
            same = f'{rule.title}: this has the same cause as "{loss.rule.title}".'
            texts[rule.id] = inert(f"{_wrap(same)}\n{_wrap(loss.headline)}")
    return texts


def describe(evidence: Evidence, marks: tuple[str, str] = MARKS) -> str:
    """Say what went wrong in one check. `marks` label the expected and the actual family."""
    rows = told.example_rows(evidence)
    rows += [("families", families_text(evidence.families, marks)), ("rule", evidence.rule)]
    location = evidence.location
    if location and location not in [step.location for step in evidence.trace[-1:]]:
        rows.append(("at", f"{location}\n{location.code}"))
    printed = evidence.printed.rstrip().split("\n")
    printed = ["...", *printed[-MOST_PRINTED:]] if len(printed) > MOST_PRINTED else printed
    rows += [("it ran", trace_text(evidence.trace)), ("printed", "\n".join(printed))]
    lines = [_wrap(evidence.problem), *(_row(label, text) for label, text in rows if text)]
    lines.append(_wrap(evidence.note))
    if evidence.snippet:  # not indented, so that it runs as it is copied
        lines += [told.where_to_paste(location), evidence.snippet]
    return inert("\n".join(filter(None, lines)))


def _in_full(loss: Loss, lead: str, most_rules: int) -> str:
    rules = [_priced(told.price_of(rule), rule.title) for rule in loss.rules]
    lines = [
        _wrap(lead + loss.headline),
        f"It holds back {told.counted_points(loss.price)}:",
        *_first(rules, most_rules, "rule"),
    ]
    return "\n".join([*lines, describe(loss.example)] if loss.example else lines)


def _first(lines: list[str], most: int, noun: str) -> list[str]:
    if len(lines) <= most + 1:
        return lines
    return [*lines[:most], f"   And {counted(len(lines) - most, f'more {noun}')}."]


def _asked_for(result: Result, asked: str | None) -> Loss | None:
    """A rule that is asked for by its id is shown with its own example."""
    lost = told.losses(result)
    for loss in lost:
        if asked in (str(loss.number), loss.rule.id):
            return loss
        for rule in (one for one in loss.rules if one.id == asked):
            return replace(loss, evidence=told.example_of(rule, result) or loss.evidence)
    if not asked or asked.isdigit() or asked in [rule.id for rule in told.rules_of(result)]:
        return next(iter(lost), None)  # it may have been mended since
    raise KitError(f"There is no rule {asked!r}. Give the number in brackets of a thing to fix.")


def _scores(result: Result) -> str:
    width = max(len(part.title) for part in result.parts) + 3
    lines = []
    for part in result.parts:
        line = _score_line(f"{part.number}. {part.title}", part, width)
        is_stub = told.is_unwritten(result, part)
        lines.append(f"{line}  {told.NOT_WRITTEN}" if is_stub else line.rstrip())
    return "\n".join([*lines, _score_line("Score", result, width).rstrip()])


def _score_line(title: str, scored: PartScore | Result, width: int) -> str:
    return f"{title:{width}} {scored.score:6g} / {scored.max_score:<3g}"


def _priced(price: float, text: str) -> str:
    return _wrap(text, f"   {f'-{price:g}':5} ")


def _row(label: str, text: str) -> str:
    return f"  {label:{LABEL_WIDTH - 1}} " + text.replace("\n", "\n" + " " * (LABEL_WIDTH + 2))


def _wrap(text: str, lead: str = "") -> str:
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_on_hyphens=False,
        break_long_words=False,
    )
