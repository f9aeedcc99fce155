"""Behind the curtain: the families of the last guess, and what decided among them."""

from dataclasses import dataclass

from hangman_kit.base.text import counted
from hangman_kit.playing.engines import Rival
from hangman_kit.playing.live_game import LiveGame
from hangman_kit.spec.families import Groups, describe_choice, draw, group
from hangman_kit.spec.result import Family

MOST_WORDS = 8
MARKS = ("kept", "")


@dataclass(frozen=True)
class Curtain:
    """What the guesser is not meant to see. Only a new letter has families."""

    families: tuple[Family, ...]  # the largest, and the kept one
    sentences: tuple[str, ...]


def look_behind(game: LiveGame) -> Curtain:
    """Describe the present moment of a game."""
    words, kept = game.board.candidates, game.board.pattern
    more = " ..." if len(words) > MOST_WORDS else ""
    left = f"{counted(len(words), 'word')} left: {' '.join(words[:MOST_WORDS])}{more}"
    last = game.moves[-1] if game.moves else None
    if not (last and last.letter and last.after) or last.is_repeat:
        return Curtain((), (left,))
    groups = group(last.before.candidates, game.guessed, game.rules.blank)
    families = draw(groups, kept)
    rest = len(groups) - len(families)
    others = [f"And {counted(rest, 'more family', 'more families')}."] if rest else []
    return Curtain(families, (*others, _reason(groups, kept, last.letter, game.rival), left))


def _reason(groups: Groups, kept: str, letter: str, rival: Rival) -> str:
    if kept not in groups:
        return f"The game shows {kept}, which fits none of the words that were left."
    if len(groups) == 1:
        return "There is only one family, so there is no choice."
    if not rival.name:
        return describe_choice(groups, kept, letter, None, rival.settings.rules)
    is_largest = len(groups[kept]) == max(map(len, groups.values()))
    size = "none is larger" if is_largest else "it is not the largest"
    return f"{kept} is kept, and {size}. The rule of {rival.name}: {rival.rule}"
