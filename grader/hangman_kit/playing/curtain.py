"""Behind the curtain: the families of the last guess, and what decided among them."""

from dataclasses import dataclass

from hangman_kit.base.text import counted
from hangman_kit.grading.judging.families import Groups, describe_choice, draw, families_at
from hangman_kit.playing.engines import Rival
from hangman_kit.playing.session import Session
from hangman_kit.spec.cases import Game, Turn
from hangman_kit.spec.result import Family

MOST_WORDS = 8


@dataclass(frozen=True)
class Peek:
    """What the guesser is not meant to see. Only a guess has families and a rule."""

    words_left: str
    families: tuple[Family, ...] = ()  # the largest, and the kept one
    others: str = ""  # a phrase for the rest
    rule: str = ""


def peek(session: Session) -> Peek:
    """Describe the present moment of a game."""
    words, kept = session.board.candidates, session.board.pattern
    left = f"{counted(len(words), 'word')} left: {sample(words[:MOST_WORDS], len(words))}"
    last = session.turns[-1] if session.turns else None
    if not (last and last.letter and last.after):
        return Peek(left)
    turns = tuple(Turn(letter, {"pattern": kept}) for letter in session.guessed)
    game = Game(" ".join(last.before.candidates), session.deal.length, None, turns)
    groups = families_at(game, len(turns))
    families = draw(groups, kept, None)
    rest = len(groups) - len(families)
    others = f"and {counted(rest, 'more family', 'more families')}" if rest else ""
    return Peek(left, families, others, _rule(groups, kept, last.letter, session.rival))


def sample(words: list[str] | tuple[str, ...], total: int) -> str:
    """Return the first few of `total` words as a phrase."""
    return " ".join(words) + (" ..." if total > len(words) else "")


def _rule(groups: Groups, kept: str, letter: str, rival: Rival) -> str:
    if kept not in groups:
        return f"The game shows {kept}, which fits none of the words that were left."
    if len(groups) == 1:
        return "There is only one family, so there is no choice."
    is_largest = len(groups[kept]) == max(map(len, groups.values()))
    if rival.name:
        size = "none is larger" if is_largest else "it is not the largest"
        return f"{kept} is kept, and {size}. The rule of {rival.name}: {rival.rule}"
    if not is_largest:
        return f"{kept} is kept, although it is not the largest."
    return describe_choice(groups, kept, letter, None)
