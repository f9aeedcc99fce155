"""The vocabulary of a turn, and the solution's own rules, which are not written twice."""

from collections.abc import Callable
from functools import cache

from hangman_kit.reference import load_solution

Families = dict[str, list[str]]  # each pattern, and the words that would show it
# (families, letter, lives before the guess, letters guessed with `letter`) -> the pattern to keep
Opponent = Callable[[Families, str, int, set[str]], str]

_solution = cache(load_solution)


def word_pattern(word: str, guessed: set[str]) -> str:
    pattern: str = _solution().word_pattern(word, guessed)
    return pattern


def choose_family(families: Families, letter: str) -> str:
    pattern: str = _solution().choose_family(families, letter)
    return pattern
