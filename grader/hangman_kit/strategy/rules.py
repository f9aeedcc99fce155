"""The vocabulary of a turn, and the solution's own rules, which are not written twice."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType

from hangman_kit.base.locations import KIT, find_course
from hangman_kit.reference import load_solution

Families = dict[str, list[str]]  # each pattern, and the words that would show it
# (families, letter, lives before the guess, letters guessed with `letter`) -> the pattern to keep
Opponent = Callable[[Families, str, int, set[str]], str]
Rule = Callable[[Families, str], str]  # a solution's `choose_family`

_kit_solution = cache(load_solution)


def course_solution(course: Path | None) -> ModuleType:
    """Return a new copy of the course's solution, or of the kit's where the course has none."""
    path = find_course(course).solution
    return load_solution(path if path.exists() else KIT.solution)


def word_pattern(word: str, guessed: set[str]) -> str:
    pattern: str = _kit_solution().word_pattern(word, guessed)
    return pattern


def kit_rule(families: Families, letter: str) -> str:
    pattern: str = _kit_solution().choose_family(families, letter)
    return pattern
