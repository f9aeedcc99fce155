"""The vocabulary of a turn."""

from collections.abc import Callable

Families = dict[str, list[str]]  # each pattern, and the words that would show it
# (families, letter, lives before the guess, letters guessed with `letter`) -> the pattern to keep
Opponent = Callable[[Families, str, int, set[str]], str]
ChooseFamily = Callable[[Families, str], str]
