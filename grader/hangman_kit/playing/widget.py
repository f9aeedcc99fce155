"""`play_widget(...)`: the game inside a notebook."""

import os
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from random import Random
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.base.locations import find_course
from hangman_kit.base.wordlists import SHIPPED
from hangman_kit.course.loading import course_wordlist
from hangman_kit.course.settings_file import read_settings
from hangman_kit.playing.engines import PATIENCE, InProcess, Rival
from hangman_kit.playing.options import EVIL, Options

NO_CLASS = (
    "Pass the class to play against: play_widget(EvilHangman). With the whole kit installed, "
    "hangman_kit.strategy.play.play_widget() plays the reference."
)


def play_widget(
    game_class: Callable[..., object] | None = None,
    *,
    mode: str = EVIL,
    words: str | os.PathLike[str] | None = None,
    length: int | str = "any",
    lives: int = 6,
    seconds: float | None = None,
    curtain: bool = False,
    seed: int | None = None,
    rivals: Mapping[str, Rival] | None = None,
) -> Any:
    """Return the game as a widget, to play against `game_class` (default: your EvilHangman).

    `mode` is "evil", "standard" or "two-player". `words` is a list's name or a file. `length` is
    a number, "any", "short", "medium" or "long". `seconds` is the time for each guess. `curtain`
    shows the families. `seed` fixes the random choices. `rivals` fills a menu of opponents.
    """
    try:
        if not find_spec("ipywidgets"):
            raise KitError("The game needs ipywidgets. Run `%pip install ipywidgets`, then reload.")
        from hangman_kit.playing.panel import Controls, Panel

        if game_class or not rivals:
            rivals = {"your code": Rival(InProcess(game_class or _notebook_class(), PATIENCE))}
        options = Options(mode, str(length), lives, seconds or 0)
        controls = Controls(list(rivals), os.fspath(words or _course_words()), options)
    except KitError as error:
        print(error)
        return None
    return Panel(rivals, controls, bool(curtain), Random(seed)).view


def _notebook_class() -> Callable[..., object]:
    import __main__

    game_class: Callable[..., object] | None = getattr(__main__, "EvilHangman", None)
    if not game_class:
        raise KitError(NO_CLASS)
    return game_class


def _course_words() -> str:
    files = find_course()
    path = course_wordlist(files, read_settings(files.settings))
    return path.stem if path == SHIPPED / f"{path.stem}.txt" else str(path)
