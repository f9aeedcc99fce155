"""The families of a turn: grouping them, picking those to show, and saying what set one apart.

Students receive this module. The caller says which family is kept, and nothing here decides it.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import methodcaller
from string import ascii_lowercase

from hangman_kit.base.messages import counted
from hangman_kit.spec.game import TIE_STEPS, GameRules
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


def describe_choice(
    groups: Groups, kept: str, letter: str, chosen: object, rules: GameRules
) -> str:
    """Say how the kept family differs from the chosen one, or else from its nearest rival."""
    if kept not in groups:
        return ""
    size = len(groups[kept])
    if size < max(map(len, groups.values())):
        return f"{kept} is kept, although it is not the largest."
    tied = [shown for shown in groups if len(groups[shown]) == size and shown != kept]
    if not tied:
        return "The largest family is kept."
    tie = f"{len(tied) + 1} families tie at {counted(size, 'word')}."
    if chosen != kept and chosen not in tied and chosen in list(groups):
        return f"{tie} One of those is kept, as they are the largest."

    steps = {rival: telling_step(kept, rival, letter, rules) for rival in tied}
    nearest = max(tied, key=lambda rival: rules.ties.index(steps[rival]))
    rival = str(chosen) if chosen in tied else nearest
    difference = _difference(steps[rival], kept, rival, letter)
    if not difference:
        return f"{tie} The rules allow {kept} as well as {rival}."
    one = "The one" if len(tied) == 1 else f"Of {kept} and {rival}, the one"
    return f"{tie} {one} {difference.replace('the letter', repr(letter))} is kept."


def telling_step(kept: str, rival: str, letter: str, rules: GameRules) -> str:
    """Return the first tie step that sees a difference between two patterns, else the last."""
    telling = (step for step in rules.ties if _difference(step, kept, rival, letter))
    return next(telling, rules.ties[-1])


def _difference(step: str, kept: str, rival: str, letter: str) -> str:
    """Describe `kept` beside `rival`, in the respect that a step looks at. It may be the same."""
    ours, theirs = kept.count(letter), rival.count(letter)
    shows = [one == letter for one, other in zip(kept, rival, strict=False) if one != other]
    if step == "miss" and bool(ours) != bool(theirs):
        return "with the letter" if ours else TIE_STEPS["miss"].keeps
    if step in ("fewer", "more") and ours != theirs:
        return TIE_STEPS["fewer" if ours < theirs else "more"].keeps
    if step in ("earliest", "alphabetical") and shows:
        return TIE_STEPS["earliest" if shows[0] else "alphabetical"].keeps
    if step == "latest" and shows:
        return TIE_STEPS[step].keeps if shows[-1] else "with a blank where the patterns last differ"
    return ""
