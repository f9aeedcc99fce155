"""The built-in opponents as games to play, in the terminal and in a notebook."""

from pathlib import Path
from typing import Any

from hangman_kit.playing import widget
from hangman_kit.playing.engines import InProcess, Rival
from hangman_kit.strategy.opponents import OPPONENTS, opponents_using
from hangman_kit.strategy.rules import course_solution

DEFAULT = "largest"


def built_in_rival(name: str = DEFAULT, course: Path | None = None) -> Rival:
    """Return the course's solution, else the kit's, with this opponent choosing the families."""
    solution: Any = course_solution(course)
    if name == DEFAULT:
        return Rival(InProcess(solution.EvilHangman))
    opponent = opponents_using(solution.choose_family)[name]

    def new_game(*arguments: Any) -> Any:
        game = solution.EvilHangman(*arguments)
        solution.choose_family = lambda families, letter: opponent(
            families, letter, game.lives, {*game.guessed, letter}
        )
        return game

    return Rival(InProcess(new_game), name, rule=(opponent.__doc__ or "").partition("\n")[0])


def play_widget(*, opponent: str = DEFAULT, **options: Any) -> Any:
    """Return the widget with a menu of all the opponents. See `playing.widget` for the options."""
    if opponent not in OPPONENTS:
        print(f"The opponent must be one of {', '.join(OPPONENTS)}.")
        return None
    rivals = {name: built_in_rival(name) for name in dict.fromkeys([opponent, *OPPONENTS])}
    return widget.play_widget(rivals=rivals, **options)
