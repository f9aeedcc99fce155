"""The built-in opponents. Each is given the families of one turn, and names the one to keep."""

from hangman_kit.strategy.lookahead import minimax, perfect
from hangman_kit.strategy.options import read_options
from hangman_kit.strategy.rules import Families, Opponent, Rule, kit_rule

__all__ = ["OPPONENTS", "Families", "Opponent", "opponents_using"]


class RuleFollowers:
    """The opponents that build on a course's own rule for sizes and ties."""

    def __init__(self, choose_family: Rule) -> None:
        self.choose_family = choose_family

    def largest(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the largest family, as the assignment asks."""
        return self.choose_family(families, letter)

    def gentle(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the second-best family on every fourth guess."""
        choose = self.choose_family if len(guessed) % 4 else self._second_best
        return choose(families, letter)

    def gentler(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the second-best family on every second guess."""
        choose = self.choose_family if len(guessed) % 2 else self._second_best
        return choose(families, letter)

    def last_life(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the largest family, but always takes a miss on the last life."""
        misses = [pattern for pattern in families if letter not in pattern]
        return misses[0] if lives == 1 and misses else self.choose_family(families, letter)

    def weighted(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        """Keeps the heaviest family, where words that differ in one place weigh far more."""
        _, options = read_options(families, letter)
        weights = {pattern: option.weight(lives) for pattern, option in options.items()}
        top = max(weights.values())
        heaviest = {key: families[key] for key in families if weights[key] == top}
        return self.choose_family(heaviest, letter)

    def _second_best(self, families: Families, letter: str) -> str:
        best = self.choose_family(families, letter)
        others = {pattern: words for pattern, words in families.items() if pattern != best}
        return self.choose_family(others, letter) if others else best


def opponents_using(choose_family: Rule) -> dict[str, Opponent]:
    """Return every built-in opponent by name, for a course with this rule."""
    followers = RuleFollowers(choose_family)
    return {
        "largest": followers.largest,
        "gentle": followers.gentle,
        "gentler": followers.gentler,
        "last-life": followers.last_life,
        "weighted": followers.weighted,
        "minimax": minimax,
        "perfect": perfect,
    }


OPPONENTS = opponents_using(kit_rule)
