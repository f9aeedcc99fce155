"""The catalogue of known mistakes, each a small edit to the solution."""

import ast
from dataclasses import dataclass
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import KIT
from hangman_kit.base.yamlfile import Value, read_yaml
from hangman_kit.spec.settings import PART_NAMES

Edits = dict[str, str]  # text that stands once in the solution, and what replaces it


@dataclass(frozen=True)
class Mistake:
    """A misconception, and the ways of writing it. Without a message, the grader has its own."""

    id: str
    part: str
    message: str
    hint: str
    any_rule: bool  # the message stays true under another tie rule
    variants: tuple[Edits, ...]
    where: str

    def apply(self, solution: str, variant: int = 0) -> str:
        """Return the solution with this mistake in it."""
        edits = self.variants[variant]
        if (edited := _edited(solution, edits)) is not None:
            return edited
        # The course has rewritten those lines, so bring in the kit's own definition, edited.
        original = read_text(KIT.solution)
        if (edited := _edited(original, edits)) is None:
            raise KitError(f"{self.where}: each text to replace must stand once in the solution.")
        known = _statements(original)
        changed = [statement for statement in _statements(edited) if statement not in known]
        return "\n\n".join([original, solution, *changed])

    def versions(self, solution: str) -> list[str]:
        return [self.apply(solution, variant) for variant in range(len(self.variants))]


def read_mistakes(path: Path) -> list[Mistake]:
    """Read a `mistakes.yaml`."""
    mistakes: dict[str, Mistake] = {}
    for item in read_yaml(path).items():
        mistake = _read_mistake(item)
        if mistake.id in mistakes:
            item.fail(f"duplicate id `{mistake.id}`.")
        mistakes[mistake.id] = mistake
    return list(mistakes.values())


def _read_mistake(value: Value) -> Mistake:
    fields = value.fields(("id", "part", "edits"), ("message", "hint", "any_rule"))
    message, hint = (fields[key].text() if key in fields else "" for key in ("message", "hint"))
    variants = tuple(
        {old: new.text() for old, new in variant.mapping().items()}
        for variant in fields["edits"].items() or fields["edits"].fail("there is no edit here.")
    )
    part = fields["part"].one_of(PART_NAMES)
    any_rule = "any_rule" in fields and fields["any_rule"].flag()
    return Mistake(fields["id"].text(), part, message, hint, any_rule, variants, value.where)


def _edited(code: str, edits: Edits) -> str | None:
    """Further lines of a replacement take the indentation of the line that it starts in."""
    for old, new in edits.items():
        if code.count(old) != 1:
            return None
        line = code[: code.index(old)].rpartition("\n")[2] + old
        indent = " " * (len(line) - len(line.lstrip(" ")))
        code = code.replace(old, new.rstrip("\n").replace("\n", "\n" + indent))
    return code


def _statements(code: str) -> list[str]:
    return [ast.unparse(statement) for statement in ast.parse(code).body]
