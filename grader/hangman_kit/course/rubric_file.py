"""Reading a course's `rubric.yaml`: the rules of each part, and their prices."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from hangman_kit.base.yamlfile import Value, read_yaml
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import Part, Rule, shares

TEXTS = ("hint", "covers")


def read_rubric(path: Path, game: GameRules) -> dict[str, tuple[Rule, ...]]:
    """Return the rules as written, by part. A course of the first format has no such file."""
    if not path.exists():
        return {}
    rubric: dict[str, tuple[Rule, ...]] = {}
    seen: set[str] = set()
    for part, listed in read_yaml(path).mapping().items():
        for item in [] if listed.is_null else listed.items():
            for rule in _read_rules(item, game):
                if rule.id in seen:
                    item.fail(f"duplicate rule `{rule.id}`.")
                seen.add(rule.id)
                rubric[part] = (*rubric.get(part, ()), rule)
    return rubric


def with_rules(part: Part, rules: Sequence[Rule]) -> Part:
    """Give a part its rules, scaled so that they add up to its points."""
    prices = shares(part.points, [rule.points for rule in rules])
    priced = (replace(rule, points=price) for rule, price in zip(rules, prices, strict=True))
    return replace(part, rules=tuple(priced))


def _read_rules(value: Value, game: GameRules) -> Iterator[Rule]:
    """An entry with `each_tie_step` stands for one rule a step, which share its points."""
    fields = value.fields(("id", "title", "points"), (*TEXTS, "unaided", "each_tie_step"))
    hint, covers = (fields[key].text() if key in fields else "" for key in TEXTS)
    unaided = "unaided" in fields and fields["unaided"].flag()
    name, title, points = fields["id"].text(), fields["title"].text(), fields["points"].number()
    if "each_tie_step" not in fields or not fields["each_tie_step"].flag():
        yield Rule(name, title, points, hint, covers, unaided)
        return
    for step in game.deciding_steps:
        share, sentence = points / len(game.deciding_steps), f"{title} {step.keeps}"
        yield Rule(f"{name}-{step.id}", sentence, share, hint, f"tie-{step.id}", unaided)
