"""The built-in opponents. Each is given the families of one turn, and names the one to keep."""

from hangman_kit.strategy.lookahead import minimax, perfect
from hangman_kit.strategy.options import read_options
from hangman_kit.strategy.rules import Families, Opponent, choose_family

__all__ = ["OPPONENTS", "Families", "Opponent"]


def largest(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    """Keeps the largest family, as the assignment asks."""
    return choose_family(families, letter)


def gentle(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    """Keeps the second-best family on every fourth guess."""
    return (choose_family if len(guessed) % 4 else _second_best)(families, letter)


def gentler(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    """Keeps the second-best family on every second guess."""
    return (choose_family if len(guessed) % 2 else _second_best)(families, letter)


def last_life(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    """Keeps the largest family, but always takes a miss on the last life."""
    misses = [pattern for pattern in families if letter not in pattern]
    return misses[0] if lives == 1 and misses else choose_family(families, letter)


def weighted(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    """Keeps the heaviest family, where words that differ in one place weigh far more."""
    _, options = read_options(families, letter)
    weights = {pattern: option.weight(lives) for pattern, option in options.items()}
    top = max(weights.values())
    return choose_family({key: families[key] for key in families if weights[key] == top}, letter)


def _second_best(families: Families, letter: str) -> str:
    best = choose_family(families, letter)
    others = {pattern: words for pattern, words in families.items() if pattern != best}
    return choose_family(others, letter) if others else best


OPPONENTS: dict[str, Opponent] = {
    "largest": largest,
    "gentle": gentle,
    "gentler": gentler,
    "last-life": last_life,
    "weighted": weighted,
    "minimax": minimax,
    "perfect": perfect,
}
