"""The families of a turn: grouping the words, and picking the families to show.

Students receive this module. The caller says which family is kept, and nothing here decides it.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import methodcaller
from string import ascii_lowercase

from hangman_kit.spec.game import GameRules
from hangman_kit.spec.result import Family

MOST_FAMILIES, MOST_WORDS = 8, 6
Groups = Mapping[str, Sequence[str]]  # each pattern, and the words that would show it


def stencil(letters: Iterable[str], blank: str = GameRules.blank) -> dict[int, str]:
    """Return a table for `str.translate` that lets only these letters show."""
    return dict.fromkeys(map(ord, set(ascii_lowercase).difference(letters)), blank)


def group(words: Iterable[str], letters: Iterable[str], blank: str) -> dict[str, list[str]]:
    """Return the words by the pattern that they show, in the order of the patterns."""
    pattern = methodcaller("translate", stencil(letters, blank))
    return {shown: list(same) for shown, same in groupby(sorted(words, key=pattern), pattern)}


def draw(groups: Groups, kept: str, chosen: object = None) -> tuple[Family, ...]:
    """Return the largest families, and in any event the kept and the chosen one."""
    ranked = sorted(groups, key=lambda shown: (-len(groups[shown]), shown != kept, shown))
    return tuple(
        Family(
            shown,
            len(groups[shown]),
            tuple(groups[shown][:MOST_WORDS]),
            kept=shown == kept,
            chosen=shown == chosen,
        )
        for place, shown in enumerate(ranked)
        if place < MOST_FAMILIES or shown in (kept, chosen)
    )
