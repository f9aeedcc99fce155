"""Which family the rules keep. Students do not receive this module."""

from collections.abc import Callable, Mapping, Sequence, Sized
from typing import Any

# Each step's key as Python, for a reference solution to show. The least key is kept.
KEY_CODE = {
    "miss": "letter in pattern",
    "fewer": "pattern.count(letter)",
    "more": "-pattern.count(letter)",
    "earliest": "[shown != letter for shown in pattern]",
    "latest": "[shown != letter for shown in reversed(pattern)]",
    "alphabetical": "[shown == letter for shown in pattern]",
    "any": "0",
}
KEYS: dict[str, Callable[[str, str], Any]] = {
    step: eval(f"lambda pattern, letter: {code}") for step, code in KEY_CODE.items()
}
SIZE = "size"


def kept(families: Mapping[str, Sized], letter: str, steps: Sequence[str]) -> list[str]:
    """Return the patterns that may be kept: one, unless the steps end in `any`."""
    return decide(families, letter, steps)[0]


def decide(
    families: Mapping[str, Sized], letter: str, steps: Sequence[str]
) -> tuple[list[str], str]:
    """Return the patterns that may be kept, and the step that settled it, or SIZE."""
    largest = max(map(len, families.values()))
    tied = [pattern for pattern, words in families.items() if len(words) == largest]
    deciding = SIZE
    for step in steps:
        if len(tied) > 1:
            least = min(KEYS[step](pattern, letter) for pattern in tied)
            tied, deciding = [one for one in tied if KEYS[step](one, letter) == least], step
    return tied, deciding
