"""`play_widget(...)`: the game inside a notebook."""

import os
import sys
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from random import Random
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.base.wordlists import find_wordlist, shipped_names
from hangman_kit.course.loading import load_course
from hangman_kit.playing.choices import EVIL, GameChoices
from hangman_kit.playing.engines import MOVE_SECONDS, InProcess, Rival

GameClass = Callable[..., object]
NO_CLASS = (
    "There is no class to play against. Run the cell that defines {0}, then play_widget({0}). "
    "With the whole kit installed, hangman_kit.strategy.play.play_widget() plays the reference."
)


def play_widget(
    game_class: GameClass | None = None,
    *,
    mode: str = EVIL,
    words: str | os.PathLike[str] | None = None,
    length: int | str = "any",
    lives: int | None = None,
    seconds: float | None = None,
    curtain: bool = False,
    seed: int | None = None,
    rivals: Mapping[str, Rival] | None = None,
) -> Any:
    """Return the game as a widget, to play against `game_class` (default: your notebook's).

    `mode` is "evil", "standard" or "two-player". `words` is a list's name or a file. `length` is
    a number, "any", "short", "medium" or "long". `seconds` is the time for each guess. `curtain`
    shows the families. `seed` fixes the random choices. `rivals` fills a menu of opponents.
    The rules, and the default words and lives, are the course's.
    """
    try:
        if not find_spec("ipywidgets"):
            raise KitError("The game needs ipywidgets. Run `%pip install ipywidgets`, then reload.")
        from hangman_kit.playing.controls import Controls
        from hangman_kit.playing.panel import Panel

        course = load_course()
        rules = course.settings.rules
        if game_class or not rivals:
            new_game = _latest(game_class, course.settings.names["game"])
            rivals = {"your code": Rival(InProcess(new_game, MOVE_SECONDS), course.settings)}
        lives = rules.lives if lives is None else lives
        choices = GameChoices(mode, str(length), lives, seconds or 0).under(rules)
        lists = {name: find_wordlist(name, course=course.files) for name in shipped_names()}
        lists[course.wordlist.stem] = course.wordlist
        chosen = os.fspath(words or course.wordlist.stem)
        controls = Controls(choices, lists, chosen, list(rivals), rules.clock)
    except KitError as error:
        print(error)
        return None
    return Panel(rivals, controls, bool(curtain), Random(seed)).view


def _latest(game_class: GameClass | None, usual_name: str) -> GameClass:
    """Follow a notebook's class by its name, so that each new game has the latest edit."""
    notebook = vars(sys.modules["__main__"])
    name = getattr(game_class, "__name__", usual_name)
    if game_class and notebook.get(name) is not game_class:
        return game_class
    if not (first := notebook.get(name)):
        raise KitError(NO_CLASS.format(name))
    return lambda *arguments: notebook.get(name, first)(*arguments)
