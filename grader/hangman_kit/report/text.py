"""Feedback as plain text, for a terminal or a CI log."""

import re
import textwrap

from hangman_kit.base.text import counted, printable
from hangman_kit.spec.result import Check, Evidence, Family, PartScore, Result

WIDTH, LABEL_WIDTH, BAR_WIDTH = 100, 10, 12
MOST_OTHERS = 4
FAMILY_MARKS = ("kept by the rules", "you kept")


def inert(text: str) -> str:
    """Defuse control characters, and what a CI runner would take for a command."""
    return re.sub(r"(?m)^(\s*):(?=:)", r"\1: ", printable(text)).replace("##[", "## [")


def describe(evidence: Evidence, marks: tuple[str, str] = FAMILY_MARKS) -> str:
    """Say what went wrong in one check. `marks` label the expected and the actual family."""
    rows = [*evidence.given, ("expected", evidence.expected), ("actual", evidence.actual)]
    rows += [("families", _families(evidence.families, marks)), ("rule", evidence.rule)]
    if location := evidence.location:
        rows.append(("at", f"{location}\n{location.code}"))
    lines = [evidence.problem, *(_row(label, text) for label, text in rows if text)]
    if evidence.note:
        lines.append(evidence.note)
    if evidence.snippet:
        lines += [
            "To see it, paste this below your code:",
            textwrap.indent(evidence.snippet, "    "),
        ]
    return inert("\n".join(lines))


def render(result: Result, examples: bool = True) -> str:
    """Return the warnings, each failing part's mistake and smallest example, and the scores."""
    sections = [f"Checked {result.submission}"]
    if result.status != "graded":
        status = "needs a person's review" if result.status == "needs_review" else "was not graded"
        sections = [f"{result.submission} {status}. {result.message}"]
        if not result.checks:
            return inert(sections[0])
    sections += [_wrap(f"Warning: {notice}") for notice in result.warnings]
    told: set[str] = set()
    for part in result.parts:
        failures = result.failures(part.id)
        if failures and failures[0].message not in told:
            sections += _part(result, part, failures, examples)
            told.add(failures[0].message)
    return inert("\n\n".join([*sections, score_table(result)]))


def score_table(result: Result) -> str:
    rows: list[tuple[str, PartScore | Result, str]] = []
    for part in result.parts:
        public = [check for check in result.checks if check.part == part.id and not check.hidden]
        passed = sum(check.passed for check in public)
        mark = "FAILED" if result.failures(part.id) else "ok"
        tally = f"{mark:6}  {passed} of {len(public)} checks"
        if waived := sum(check.waived for check in public):
            tally += f", {waived} waiting for an earlier part"
        rows.append((f"{part.number}. {part.title}", part, tally))
    rows.append(("Score", result, ""))
    width = max(len(title) for title, _, _ in rows)
    lines = [
        f"{title:{width}}  {scored.score:6g} / {scored.max_score:<4g} {rest}".rstrip()
        for title, scored, rest in rows
    ]
    return "\n".join([*lines[:-1], "-" * max(map(len, lines)), lines[-1]])


def _part(result: Result, part: PartScore, failures: list[Check], examples: bool) -> list[str]:
    heading = f"Part {part.number}, {part.title}"
    sections = [
        _wrap(f"{found.message}") + "\n" + _wrap(f"Hint: {found.hint}")
        for found in result.diagnoses
        if found.part == part.id
    ]
    first, *others = failures
    if examples:
        is_example = first.hidden or (first.evidence and first.evidence.given)
        title = f"Failed: {first.title} ({first.id})\n" if is_example else ""
        sections.append(title + first.message)
        examples_left = [check for check in others if check.evidence and check.evidence.given]
        if examples_left:
            sections.append(_others(examples_left))
    if sections:
        sections[0] = f"{heading}\n{'=' * len(heading)}\n{sections[0]}"
    return sections


def _others(checks: list[Check]) -> str:
    lines = [f"  {check.title} ({check.id})" for check in checks]
    if len(lines) > MOST_OTHERS + 1:
        lines[MOST_OTHERS:] = [f"  and {len(lines) - MOST_OTHERS} more"]
    return "\n".join(["Also failed:", *lines])


def _families(families: tuple[Family, ...], marks: tuple[str, str]) -> str:
    largest = max((family.size for family in families), default=1)
    unit = min(1, BAR_WIDTH / largest)
    lines = []
    for family in families:
        bar = "#" * max(1, round(family.size * unit))
        words = " ".join(family.words[:3]) + (" ..." if family.size > 3 else "")
        mark = marks[0] if family.kept else marks[1] if family.chosen else ""
        size = counted(family.size, "word")
        lines.append(
            f"{family.pattern}  {bar:{round(largest * unit)}}  {size}: {words}"
            + (f"  <- {mark}" if mark else "")
        )
    return "\n".join(lines)


def _row(label: str, text: str) -> str:
    return f"  {label:{LABEL_WIDTH}}" + text.replace("\n", "\n" + " " * (LABEL_WIDTH + 2))


def _wrap(text: str) -> str:
    return textwrap.fill(text, WIDTH, break_on_hyphens=False, break_long_words=False)
