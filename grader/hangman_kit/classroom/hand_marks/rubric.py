"""A course's `marking.yaml`: the items that a marker can give, and their prices."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from hangman_kit.base.yamlfile import Value, read_yaml

ADJUSTMENT = "adjustment"  # in place of an item: points or a comment of the marker's own
MOST_POINTS = 10_000


@dataclass(frozen=True)
class RubricItem:
    """Something that a marker can say about a piece of work, and what it is worth."""

    id: str
    title: str
    points: float
    section: str


@dataclass(frozen=True)
class RubricSection:
    """Items about one question. With `pick_one`, a mark is not final until one is given."""

    id: str
    title: str
    guide: str  # for markers only
    pick_one: bool
    items: tuple[RubricItem, ...]

    @property
    def best(self) -> float:
        earned = [max(0, item.points) for item in self.items]
        return max(earned) if self.pick_one else sum(earned)


@dataclass(frozen=True)
class ManualRubric:
    """What people mark. Without sections, they can still comment and adjust."""

    path: Path
    sections: dict[str, RubricSection]

    @cached_property
    def items(self) -> dict[str, RubricItem]:
        return {item.id: item for section in self.sections.values() for item in section.items}

    @property
    def required(self) -> list[RubricSection]:
        return [section for section in self.sections.values() if section.pick_one]

    @property
    def best(self) -> float:
        return round(sum(section.best for section in self.sections.values()), 2)


def read_manual_rubric(path: Path) -> ManualRubric:
    """Read the rubric. A course may have none."""
    taken = {ADJUSTMENT}
    entries = read_yaml(path).items() if path.exists() else []
    sections = [_read_section(entry, taken) for entry in entries]
    return ManualRubric(path, {section.id: section for section in sections})


def _read_section(entry: Value, taken: set[str]) -> RubricSection:
    fields = entry.fields(("id", "title", "items"), ("guide", "pick"))
    name = _read_id(fields["id"], taken)
    items = tuple(_read_item(item, name, taken) for item in fields["items"].items())
    if not items:
        entry.fail(f"the section `{name}` has no items.")
    guide = fields["guide"].text().strip() if "guide" in fields else ""
    pick = fields["pick"].one_of(("one", "any")) if "pick" in fields else "one"
    return RubricSection(name, fields["title"].text(), guide, pick == "one", items)


def _read_item(entry: Value, section: str, taken: set[str]) -> RubricItem:
    fields = entry.fields(("id", "title", "points"), ())
    points = round(fields["points"].number(-MOST_POINTS, MOST_POINTS), 2)
    return RubricItem(_read_id(fields["id"], taken), fields["title"].text(), points, section)


def _read_id(value: Value, taken: set[str]) -> str:
    name = value.text().strip().lower()
    if not re.fullmatch(r"[^\W\d][\w.-]*", name):
        value.fail("an id must start with a letter, and have only letters, digits and - _ or .")
    if name in taken:
        value.fail(f"the id `{name}` is taken.")
    taken.add(name)
    return name
