"""The blocks of a handout that other files decide. Each stands between two comments."""

import re

from hangman_kit.authoring.starter import description
from hangman_kit.spec.settings import STANDARD_PARTS, Settings

BLOCK = re.compile(
    r"(<!-- (heading|own parts|questions|rubric)\b[^\n]*?-->\n).*?(<!-- end \2 -->)", re.S
)
OWN_PARTS = "<!-- own parts: made from the solution's docstrings -->\n<!-- end own parts -->\n"


def filled(text: str, settings: Settings, questions: str, solution: str) -> str:
    """Write in the title and deadline, the instructor's own parts, the questions and the rubric."""
    text = emptied(text)
    heading = f"# {settings.title}"
    if due := settings.deadline:
        heading += f"\n\n**Due {due:%Y-%m-%d at %H:%M} ({due.tzinfo}).**"
    own = _own_parts(text, settings, solution)
    if own and "<!-- end own parts -->" not in text:
        text = re.sub(r"(?m)^(?=## Checking your work|<!-- questions)|\Z", OWN_PARTS, text, count=1)
    blocks = {"heading": heading, "own parts": own, "questions": questions}
    blocks["rubric"] = _rubric(settings)
    return BLOCK.sub(lambda at: at[1] + (blocks[at[2]] and blocks[at[2]] + "\n") + at[3], text)


def emptied(text: str) -> str:
    """Return the handout with nothing in its blocks: the part of it that people write."""
    return BLOCK.sub(r"\1\3", text)


def line_when_filled(text: str, line: int) -> int:
    """Return where a line of the emptied handout stands in the filled one."""
    for block in BLOCK.finditer(text):
        if text.count("\n", 0, block.start()) + 1 < line:
            line += block[0].count("\n") - 1
    return line


def _own_parts(text: str, settings: Settings, solution: str) -> str:
    """Give each part that the handout does not explain a section, from its docstring."""
    sections = []
    for part in settings.parts:
        if part.id not in STANDARD_PARTS and not re.search(rf"\b{part.symbol}\(", text):
            call, docstring = description(solution, part.symbol)
            sections.append(f"## Part {part.number}: {part.title}\n\nWrite `{call}`. {docstring}\n")
    return "\n".join(sections)


def _rubric(settings: Settings) -> str:
    has_rules = any(part.rules for part in settings.parts)
    bold = "**" if has_rules else ""
    rows = []
    for part in settings.parts:
        rows.append((f"{bold}{part.number}. {part.title}{bold}", f"{bold}{part.points:g}{bold}"))
        rows += [(rule.title, f"{rule.points:g}") for rule in part.rules]
        if has_rules and not part.rules:
            rows.append(("Each of its checks is worth the same", ""))
    rows.append(("**Checked automatically**", f"**{settings.max_score:g}**"))
    if settings.written_points:
        rows.append(("Written questions, marked by a person", f"{settings.written_points:g}"))
    lines = ["| {} | {} |".format(title.replace("|", r"\|"), points) for title, points in rows]
    return "\n".join([f"| {'Rule' if has_rules else 'Part'} | Points |", "|---|---|", *lines])
