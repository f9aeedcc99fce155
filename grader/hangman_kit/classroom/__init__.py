"""Grading a class in four steps: `read`, `grade`, `mark` and `pages`. `grading_day` runs them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


def grouped(pairs: Iterable[tuple[Key, Value]]) -> dict[Key, list[Value]]:
    """Return the values of each key, in their order. Any other key gives an empty list."""
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups
