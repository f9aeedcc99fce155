"""Drawing the families of a recorded turn, and saying what set the kept one apart.

Which family is kept always comes from the recording. Nothing here can decide it.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import methodcaller
from string import ascii_lowercase

from hangman_kit.base.text import counted
from hangman_kit.spec.cases import Game
from hangman_kit.spec.result import Family

MOST_FAMILIES, MOST_WORDS = 8, 6
Groups = dict[str, list[str]]


def stencil(letters: Iterable[str]) -> dict[int, str]:
    """Return a table for `str.translate` that lets only these letters show."""
    return _stencil(frozenset(letters))


@lru_cache(maxsize=1024)
def _stencil(letters: frozenset[str]) -> dict[int, str]:
    return dict.fromkeys(map(ord, set(ascii_lowercase) - letters), "-")


def families_at(game: Game, turn: int) -> Groups:
    """Return the families of a turn, counted from 1. There are none if no pattern is known."""
    kept = game.states[turn].get("pattern")
    before, after = stencil(game.letters(turn - 1)), stencil(game.letters(turn))
    if not kept or before == after:
        return {}
    board, key = kept.translate(before), methodcaller("translate", after)
    words = [w for w in game.words if len(w) == game.length and w.translate(before) == board]
    return {shown: list(group) for shown, group in groupby(sorted(words, key=key), key)}


def draw(groups: Groups, kept: str, chosen: object) -> tuple[Family, ...]:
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


def describe_choice(groups: Groups, kept: str, letter: str, chosen: object) -> str:
    """Say how the kept family differs from the student's choice, or from its nearest rival."""
    if kept not in groups:
        return ""
    size = len(groups[kept])
    tied = [shown for shown in groups if len(groups[shown]) == size and shown != kept]
    if size < max(map(len, groups.values())):
        return f"The transcript keeps {kept}, which is not the largest."
    if not tied:
        return "The largest family is kept."
    nearest = min(tied, key=lambda shown: abs(shown.count(letter) - kept.count(letter)))
    rival = next((shown for shown in tied if shown == chosen), nearest)
    difference = _difference(kept, rival, letter)
    return f"{len(tied) + 1} families tie at {counted(size, 'word')}. The one {difference} is kept."


def _difference(kept: str, rival: str, letter: str) -> str:
    ours, theirs = kept.count(letter), rival.count(letter)
    if not ours:
        return f"without '{letter}'"
    if ours != theirs:
        return f"that shows '{letter}' {'fewer' if ours < theirs else 'more'} times"
    first = next(shown for shown, other in zip(kept, rival, strict=False) if shown != other)
    return f"that shows '{letter}' {'earliest' if first == letter else 'latest'}"
