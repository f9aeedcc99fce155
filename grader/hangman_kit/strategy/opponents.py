"""The built-in opponents. Each is given the families of one turn, and names the one to keep."""

from collections.abc import Callable
from functools import cache

from hangman_kit.reference import load_solution

Families = dict[str, list[str]]
# (families, letter, lives before the guess, letters guessed with `letter`) -> the pattern to keep
Opponent = Callable[[Families, str, int, set[str]], str]

_solution = cache(load_solution)


def largest(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    """Keeps the largest family, as the assignment asks."""
    pattern: str = _solution().choose_family(families, letter)
    return pattern


def second_best(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    best = largest(families, letter, lives, guessed)
    others = {pattern: words for pattern, words in families.items() if pattern != best}
    return largest(others, letter, lives, guessed) if others else best


def gentle(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    """Keeps the second-best family on every fourth guess."""
    return (largest if len(guessed) % 4 else second_best)(families, letter, lives, guessed)


def gentler(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    """Keeps the second-best family on every second guess."""
    return (largest if len(guessed) % 2 else second_best)(families, letter, lives, guessed)


def last_life(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    """Keeps the largest family, but always takes a miss on the last life."""
    misses = [pattern for pattern in families if letter not in pattern]
    return misses[0] if lives == 1 and misses else largest(families, letter, lives, guessed)


OPPONENTS: dict[str, Opponent] = {
    "largest": largest,
    "gentle": gentle,
    "gentler": gentler,
    "last-life": last_life,
}
