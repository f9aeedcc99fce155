"""Feedback as plain text, for a terminal or a CI log. It is meant to fit one screen."""

import re
import textwrap
from dataclasses import replace

from hangman_kit.base.errors import KitError
from hangman_kit.base.text import counted, printable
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
    place,
    price_of,
    rules_of,
    verdict,
    waiting,
    where_to_paste,
)
from hangman_kit.report.pictures import MARKS, families_text, trace_text
from hangman_kit.spec.result import Evidence, PartScore, Result

WIDTH, LABEL_WIDTH = 100, 10
MOST_RULES, MOST_WARNINGS, MOST_PRINTED = 12, 4, 4


def inert(text: str) -> str:
    """Defuse control characters, and what a CI runner would take for a command."""
    return re.sub(r"(?m)^(\s*):(?=:)", r"\1: ", printable(text)).replace("##[", "## [")


def render(result: Result, rule: str | None = None, command: str = "") -> str:
    """Return the scores with each broken rule, one of those in full, and what to do next.

    The one in full is the first to fix, unless `rule` gives another's number or id. `command` is
    what the reader types, followed by such a number, to see another.
    """
    if not result.parts:
        return inert(f"{verdict(result)}\n{against(result)}".strip())
    lost = losses(result)
    shown = _asked_for(result, lost, rule) if rule else next(iter(lost), None)
    warnings = [_wrap(f"Warning: {notice}") for notice in result.warnings[:MOST_WARNINGS]]
    if len(result.warnings) > MOST_WARNINGS:
        warnings.append(f"And {counted(len(result.warnings) - MOST_WARNINGS, 'more warning')}.")
    general = [_wrap(f"{found.message} {found.hint}") for found in general_diagnoses(result)]
    heading = _wrap(verdict(result)) or f"Checked {result.submission}"
    if result.release:
        heading += f" (release {result.release})"
    sections = ["\n".join([heading, *warnings, *general]), _scores(result, lost, shown)]
    if shown and not shown.rule.unwritten:
        title = f"[{shown.number}] {shown.rule.title}"
        sections.append(f"{title if rule else f'Fix this first: {title}'}\n{_details(shown)}")
    step = next_step(result, lost[shown.follows - 1] if shown and shown.follows else shown)
    ending = [_wrap(f"Next: {step}" if shown else step)]
    others = [loss for loss in lost if loss is not shown and not loss.rule.unwritten]
    if command and others:
        ending.insert(0, f"To see another rule in full: {command} {others[0].number}")
    return inert("\n\n".join([*sections, "\n".join(ending)]))


def explain(loss: Loss) -> str:
    """Return all that is known of one broken rule, for a report that gives each its own place."""
    where = f" ({loss.location})" if loss.location else ""
    heading = f"{loss.rule.title}{where}: {counted_points(loss.price)} lost."
    hint = _wrap(f"Hint: {loss.hint}") if loss.hint else ""
    return inert("\n".join(filter(None, [heading, _details(loss), hint])))


def describe(evidence: Evidence, marks: tuple[str, str] = MARKS) -> str:
    """Say what went wrong in one check. `marks` label the expected and the actual family."""
    rows = example_rows(evidence)
    rows += [("families", families_text(evidence.families, marks)), ("rule", evidence.rule)]
    location = evidence.location
    if location and location not in [step.location for step in evidence.trace[-1:]]:
        rows.append(("at", f"{location}\n{location.code}"))
    printed = evidence.printed.rstrip().split("\n")
    printed = ["...", *printed[-MOST_PRINTED:]] if len(printed) > MOST_PRINTED else printed
    rows += [("it ran", trace_text(evidence.trace)), ("printed", "\n".join(printed))]
    lines = [_wrap(evidence.problem), *(_row(label, text) for label, text in rows if text)]
    if evidence.note:
        lines.append(_wrap(evidence.note))
    if evidence.snippet:  # not indented, so that it runs as it is copied
        lines += [where_to_paste(location), evidence.snippet]
    return inert("\n".join(lines))


def _details(loss: Loss) -> str:
    lines = list(map(_wrap, loss.sentences))
    if loss.evidence:
        lines.append(describe(replace(loss.evidence, location=loss.location)))
    return "\n".join(lines)


def _asked_for(result: Result, lost: list[Loss], asked: str) -> Loss | None:
    for loss in lost:
        if asked in (str(loss.number), loss.rule.id):
            return loss
    if asked.isdigit() or asked in [rule.id for rule in rules_of(result)]:  # mended since
        return next(iter(lost), None)
    raise KitError(f"There is no rule {asked!r}. Give the number in brackets of a broken rule.")


def _scores(result: Result, lost: list[Loss], shown: Loss | None) -> str:
    """Return a line for each part, with its broken rules below it."""
    width = max(len(part.title) for part in result.parts) + 3
    written = [loss for loss in lost if not loss.rule.unwritten]
    # On a long list, the rules that add nothing to an earlier one share a line.
    alike = folded(written)
    listed = [loss for loss in written if loss not in alike][:MOST_RULES]
    lines = []
    for part in result.parts:
        line = _score_line(f"{part.number}. {part.title}", part, width)
        if is_unwritten(result, part):
            lines.append(f"{line}  {NOT_WRITTEN}")
            continue
        lines.append(line.rstrip())
        own = [loss for loss in lost if loss.rule.part == part.id]
        lines += [_rule_line(loss, result, loss is shown) for loss in own if loss in listed]
        lines += _together([loss for loss in own if loss in written and loss not in listed])
        lines += _together([loss for loss in own if loss.rule.unwritten])
    return "\n".join([*lines, _score_line("Score", result, width).rstrip()])


def _score_line(title: str, scored: PartScore | Result, width: int) -> str:
    return f"{title:{width}} {scored.score:6g} / {scored.max_score:<3g}"


def _rule_line(loss: Loss, result: Result, is_shown: bool) -> str:
    notes = [place(loss.location, result), f"same cause as [{loss.follows}]" * bool(loss.follows)]
    line = f"[{loss.number}] {loss.rule.title}"
    line += f" ({', '.join(filter(None, notes))})" if any(notes) else ""
    return _priced(loss.price, line if is_shown or loss.follows else f"{line}. {loss.why}")


def _together(lost: list[Loss]) -> list[str]:
    """Return one line for rules that get none of their own."""
    if not lost:
        return []
    if lost[0].rule.unwritten:
        text = waiting(lost)
    else:
        numbers = " ".join(f"[{loss.number}]" for loss in lost)
        causes = " or ".join(dict.fromkeys(f"[{loss.follows}]" for loss in lost))
        why = f", with the same cause as {causes}" if all(loss.follows for loss in lost) else ""
        text = f"{counted(len(lost), 'more rule')}{why}: {numbers}"
    return [_priced(price_of(lost), text)]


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
