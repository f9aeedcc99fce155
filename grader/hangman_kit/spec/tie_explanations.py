"""Saying why one family is kept and not another, in feedback and in the game.

Students receive this module. The caller says which family is kept, and nothing here decides it.
"""

from hangman_kit.base.messages import counted
from hangman_kit.spec.families import Groups
from hangman_kit.spec.game import TIE_STEPS, GameRules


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
