"""The catalogue of known mistakes, each a small edit to the solution."""

from dataclasses import dataclass
from pathlib import Path

from hangman_kit.base.yamlfile import Value, read_yaml
from hangman_kit.spec.game import REPEATS, GameRules

Edits = dict[str, str]  # text that stands once in the solution, and what replaces it


@dataclass(frozen=True)
class Mistake:
    """A misconception, and the ways of writing it. Without a message, the grader has its own."""

    id: str
    part: str
    message: str
    hint: str
    any_rule: bool  # the message stays true if the solution is edited to choose otherwise
    variants: tuple[Edits, ...]
    where: str
    when: str = ""  # the setting under which it is a mistake: clock, or a kind of repeat
    probe: tuple[str, ...] = ()  # the ids of the few cases that prove its message

    def applies_under(self, rules: GameRules) -> bool:
        return self.when in ("", rules.repeat, "clock" * rules.clock)

    def versions(self, solution: str) -> list[str]:
        """Return the solution with this mistake in it, in each way whose text is still there."""
        return list(filter(None, (_edited(solution, edits) for edits in self.variants)))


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
    fields = value.fields(("id", "part", "edits"), ("message", "hint", "any_rule", "when", "probe"))
    message, hint = (fields[key].text() if key in fields else "" for key in ("message", "hint"))
    variants = tuple(
        {old: new.text() for old, new in variant.mapping().items()}
        for variant in fields["edits"].items() or fields["edits"].fail("there is no edit here.")
    )
    part = fields["part"].text()
    any_rule = "any_rule" in fields and fields["any_rule"].flag()
    when = fields["when"].one_of(("clock", *REPEATS)) if "when" in fields else ""
    probe = tuple(item.text() for item in fields["probe"].items()) if "probe" in fields else ()
    name = fields["id"].text()
    return Mistake(name, part, message, hint, any_rule, variants, value.where, when, probe)


def _edited(code: str, edits: Edits) -> str | None:
    """Further lines of a replacement take the indentation of the line that it starts in."""
    for old, new in edits.items():
        if code.count(old) != 1:
            return None
        line = code[: code.index(old)].rpartition("\n")[2] + old
        indent = " " * (len(line) - len(line.lstrip(" ")))
        code = code.replace(old, new.rstrip("\n").replace("\n", "\n" + indent))
    return code
