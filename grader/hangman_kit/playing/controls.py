"""The widget's menus and fields, which hold the choices for the next game."""

from collections.abc import Mapping
from pathlib import Path

import ipywidgets as ui  # type: ignore[import-untyped]

from hangman_kit.base.errors import KitError
from hangman_kit.base.wordlists import find_wordlist
from hangman_kit.playing.choices import LENGTHS, MODES, TWO_PLAYER, TYPED_LENGTHS, GameChoices

OWN_FILE = "a file..."
FIELD = {"width": "220px"}


class Controls:
    """Shows only the controls that apply. `words` is a key of `lists`, or else a path."""

    def __init__(
        self,
        choices: GameChoices,
        lists: Mapping[str, Path],
        words: str,
        opponents: list[str],
        has_clock: bool,
    ) -> None:
        is_listed = words in lists
        lengths = dict.fromkeys([*LENGTHS, *map(str, range(2, TYPED_LENGTHS.stop)), choices.length])
        self.mode = _menu("Mode", list(MODES), choices.mode)
        self.words = _menu("Words", [*lists, OWN_FILE], words if is_listed else OWN_FILE)
        self.file = box(ui.Text, "File", "" if is_listed else words)
        self.secret = box(ui.Password, "Secret word", "")
        self.length = _menu("Length", list(lengths), choices.length)
        self.lives = box(ui.IntText, "Lives", choices.lives)
        self.seconds = box(ui.FloatText, "Clock (s)", choices.seconds)
        self.opponent = _menu("Opponent", opponents, opponents[0])
        self.view = row(*vars(self).values())
        self._lists, self._has_clock = lists, has_clock
        for menu in (self.mode, self.words):
            menu.observe(lambda change: self._show_what_applies(), "value")
        self._show_what_applies()

    @property
    def choices(self) -> GameChoices:
        return GameChoices(self.mode.value, self.length.value, self.lives.value, self.seconds.value)

    @property
    def wordlist(self) -> Path:
        if self.words.value != OWN_FILE:
            return self._lists[self.words.value]
        if not (name := self.file.value.strip()):
            raise KitError("Type the path of a word list under File.")
        return find_wordlist(name)

    def _show_what_applies(self) -> None:
        is_typed = self.mode.value == TWO_PLAYER
        for control, applies in (
            (self.secret, is_typed),
            (self.words, not is_typed),
            (self.file, not is_typed and self.words.value == OWN_FILE),
            (self.seconds, self._has_clock),
            (self.opponent, len(self.opponent.options) > 1),
        ):
            control.layout.display = None if applies else "none"


def box(kind: type[ui.Widget], label: str, value: object) -> ui.Widget:
    """Return a box to type in, which sends its text whole, when it is left.

    Sent key by key, the text would queue in the browser, and a click could overtake it.
    """
    return kind(value=value, description=label, continuous_update=False, layout=FIELD)


def row(*children: ui.Widget, **layout: str) -> ui.HBox:
    return ui.HBox(children, layout=ui.Layout(flex_flow="row wrap", **layout))


def _menu(label: str, entries: list[str], chosen: str) -> ui.Dropdown:
    return ui.Dropdown(description=label, options=entries, value=chosen, layout=FIELD)
