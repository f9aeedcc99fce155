"""The built-in opponents as games to play, in the terminal and in a notebook."""

from functools import partial
from types import ModuleType
from typing import Any

from hangman_kit.base.messages import KitError
from hangman_kit.course.loading import load_course
from hangman_kit.playing import widget
from hangman_kit.playing.engines import InProcess, Rival
from hangman_kit.reference import course_solution
from hangman_kit.spec.settings import Settings
from hangman_kit.strategy.opponents import BASELINE, OPPONENTS, Families, Opponent, opponents_using


def built_in_rivals(solution: ModuleType, settings: Settings) -> dict[str, Rival]:
    """Return the solution's game once for each opponent. Only one can be played at a time."""
    game_class = getattr(solution, settings.names["game"])
    rule_name = settings.names["choose_family"]

    def new_game(opponent: Opponent, *arguments: Any) -> Any:
        game = game_class(*arguments)

        def choose(families: Families, letter: str) -> str:
            return opponent(families, letter, game.lives, {*game.guessed, letter})

        setattr(solution, rule_name, choose)
        return game

    own_rule = getattr(solution, rule_name)
    rivals = {
        name: Rival(InProcess(partial(new_game, opponent)), settings, name, opponent.__doc__ or "")
        for name, opponent in opponents_using(own_rule).items()
    }
    # The solution just as `hangman replay` runs it, even where the rules leave a tie open.
    plain = partial(new_game, lambda families, letter, *_: own_rule(families, letter))
    return rivals | {BASELINE: Rival(InProcess(plain), settings)}


def play_widget(*, opponent: str = BASELINE, **options: Any) -> Any:
    """Return the widget with a menu of all the opponents. See `playing.widget` for the options."""
    try:
        if opponent not in OPPONENTS:
            raise KitError(f"The opponent must be one of {', '.join(OPPONENTS)}.")
        course = load_course()
        rivals = built_in_rivals(course_solution(course.files, course.settings), course.settings)
    except KitError as error:
        print(error)
        return None
    return widget.play_widget(rivals={opponent: rivals[opponent]} | rivals, **options)
