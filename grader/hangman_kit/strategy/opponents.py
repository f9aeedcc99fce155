"""The built-in opponents. Each is given the families of one turn, and names the one to keep."""

from collections.abc import Iterator
from itertools import islice

from hangman_kit.course.ties import kept
from hangman_kit.spec.game import GameRules
from hangman_kit.strategy import lookahead
from hangman_kit.strategy.rules import ChooseFamily, Families, Opponent
from hangman_kit.strategy.weights import weigh

BASELINE = "largest"


class BuiltIns:
    """The opponents of a course. Where their own rule leaves a choice, the course's decides."""

    def __init__(self, choose_family: ChooseFamily) -> None:
        self.choose_family = choose_family

    def largest(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the largest family, as the assignment asks."""
        return next(self._best_first(families, letter))

    def gentle(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the second-best family on every fourth guess."""
        return self._relenting(families, letter, len(guessed) % 4 == 0)

    def gentler(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the second-best family on every second guess."""
        return self._relenting(families, letter, len(guessed) % 2 == 0)

    def last_life(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the largest family, but always takes a miss on the last life."""
        misses = [pattern for pattern in families if letter not in pattern]
        return misses[0] if lives == 1 and misses else next(self._best_first(families, letter))

    def weighted(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the heaviest family, where words that differ in one place weigh far more."""
        _, weighed = weigh(self._ranked(families, letter), letter)
        return max(weighed, key=lambda pattern: weighed[pattern].weight(lives))

    def minimax(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Looks two guesses ahead, and keeps the family that promises the most misses."""
        return lookahead.most_promising(self._ranked(families, letter), letter, lives)

    def perfect(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Plays perfectly where the solver can prove it in time, and goes by weight elsewhere."""
        return lookahead.proved_best(self._ranked(families, letter), letter, lives)

    def _best_first(self, families: Families, letter: str) -> Iterator[str]:
        """Yield the patterns as the course's rule prefers them, whatever order they came in."""
        left = dict(sorted(families.items()))
        while left:
            yield (best := self.choose_family(left, letter))
            del left[best]

    def _ranked(self, families: Families, letter: str) -> Families:
        return {pattern: families[pattern] for pattern in self._best_first(families, letter)}

    def _relenting(self, families: Families, letter: str, relents: bool) -> str:
        first_two = list(islice(self._best_first(families, letter), 2))
        return first_two[-1 if relents else 0]


def opponents_using(choose_family: ChooseFamily) -> dict[str, Opponent]:
    """Return every built-in opponent by name, for a course with this rule."""
    names = (BASELINE, "gentle", "gentler", "last-life", "weighted", "minimax", "perfect")
    built_ins = BuiltIns(choose_family)
    return {name: getattr(built_ins, name.replace("-", "_")) for name in names}


OPPONENTS = opponents_using(lambda families, letter: kept(families, letter, GameRules.ties)[0])
