"""The families of a turn, drawn as bars."""

from collections.abc import Sequence

from hangman_kit.base.text import counted
from hangman_kit.report.markup import tag
from hangman_kit.spec.result import Family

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
