"""The widget itself: controls, a board and a key for each letter, over one session at a time."""

import math
import threading
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase

import ipywidgets as ui  # type: ignore[import-untyped]

from hangman_kit.base.errors import KitError
from hangman_kit.base.wordlists import find_wordlist, read_wordlist, shipped_names
from hangman_kit.playing import markup
from hangman_kit.playing.curtain import peek
from hangman_kit.playing.engines import Rival
from hangman_kit.playing.options import (
    LENGTHS,
    MODES,
    TWO_PLAYER,
    TYPED_LENGTHS,
    Options,
    deal_from,
    deal_typed,
    describe_list,
)
from hangman_kit.playing.saving import DEFAULT_NAME, save
from hangman_kit.playing.session import Session

OWN_FILE = "a file..."
TICK = 0.1  # seconds between looks at the clock


class Controls:
    """The choices for the next game."""

    def __init__(self, opponents: list[str], words: str, options: Options) -> None:
        lists = shipped_names()
        is_shipped = words in lists
        lengths = dict.fromkeys([*LENGTHS, *map(str, range(2, TYPED_LENGTHS.stop)), options.length])
        self.mode = _menu("Mode", list(MODES), options.mode)
        self.words = _menu("Words", [*lists, OWN_FILE], words if is_shipped else OWN_FILE)
        self.file = ui.Text("" if is_shipped else words, description="File", layout=_field())
        self.secret = ui.Password(description="Secret word", layout=_field())
        self.length = _menu("Length", list(lengths), options.length)
        self.lives = ui.IntText(options.lives, description="Lives", layout=_field())
        self.seconds = ui.FloatText(options.seconds, description="Clock (s)", layout=_field())
        self.opponent = _menu("Opponent", opponents, opponents[0])
        self.view = _row(*vars(self).values())
        for menu in (self.mode, self.words):
            menu.observe(lambda change: self._show_what_applies(), "value")
        self._show_what_applies()

    @property
    def options(self) -> Options:
        return Options(self.mode.value, self.length.value, self.lives.value, self.seconds.value)

    @property
    def wordlist(self) -> Path:
        name = self.file.value.strip() if self.words.value == OWN_FILE else self.words.value
        if not name:
            raise KitError("Type the path of a word list under File.")
        return find_wordlist(name)

    def _show_what_applies(self) -> None:
        is_typed = self.mode.value == TWO_PLAYER
        for control, applies in (
            (self.secret, is_typed),
            (self.words, not is_typed),
            (self.file, not is_typed and self.words.value == OWN_FILE),
            (self.opponent, len(self.opponent.options) > 1),
        ):
            control.layout.display = None if applies else "none"


class Panel:
    """Starts a game at once. Show its `view`."""

    def __init__(
        self, rivals: Mapping[str, Rival], controls: Controls, curtain: bool, random: Random
    ) -> None:
        self.controls, self._rivals, self._random = controls, rivals, random
        self.session: Session | None = None
        self._lock = threading.Lock()  # the clock has a thread of its own
        self.board, self.message, self.peek, self.clock = (ui.HTML() for _ in range(4))
        self.keys = {
            letter: self._button(letter, partial(self._guess, letter), width="38px", padding="0")
            for letter in ascii_lowercase
        }
        self.new_game = self._button("New game", self._start)
        self.new_game.button_style = "primary"
        self.curtain = ui.Checkbox(curtain, description="See behind the curtain", indent=False)
        self.curtain.observe(lambda change: self._act(lambda: None), "value")
        self.file = ui.Text(DEFAULT_NAME, description="Save as", layout=_field())
        self.save = self._button("Save", self._save)
        self.view = ui.VBox(
            [
                controls.view,
                _row(self.new_game, self.curtain),
                self.board,
                _row(self.clock, self.message),
                _row(*self.keys.values(), max_width="550px"),
                self.peek,
                _row(self.file, self.save),
            ]
        )
        self._act(self._start)

    def _button(self, label: str, action: Callable[[], str | None], **layout: str) -> ui.Button:
        button = ui.Button(description=label, layout=ui.Layout(**layout))
        button.on_click(lambda _: self._act(action))
        return button

    def _act(self, action: Callable[[], str | None]) -> None:
        """Do one thing, then draw the game with what the action had to say."""
        with self._lock:
            try:
                said = action()
            except (KitError, OSError) as error:
                said = str(error)
            self._draw(said)

    def _start(self) -> str:
        options = self.controls.options
        if options.mode == TWO_PLAYER:
            typed, self.controls.secret.value = self.controls.secret.value, ""
            if not typed:
                return "Second player: type a secret word above, then press New game."
            deal, source = deal_typed(typed, options), "The secret word is set"
        else:
            wordlist = read_wordlist(self.controls.wordlist)
            deal, source = deal_from(wordlist, options, self._random), describe_list(wordlist)
        self.session = Session(self._rivals[self.controls.opponent.value], deal, options)
        if options.seconds:
            threading.Thread(target=self._keep_time, args=[self.session], daemon=True).start()
        return self.session.fault or f"{source}. Pick a letter."

    def _guess(self, letter: str) -> None:
        if self.session:
            self.session.guess(letter)

    def _save(self) -> str | None:
        name = self.file.value.strip() or DEFAULT_NAME
        return f"Saved as {save(self.session, name)}." if self.session else None

    def _keep_time(self, session: Session) -> None:
        while True:
            time.sleep(TICK)
            with self._lock:
                if session is not self.session or session.is_over:
                    return
                if session.check_clock():
                    self._draw()
                self._draw_clock()

    def _draw(self, said: str | None = None) -> None:
        session = self.session
        self.message.value = markup.message(said or (session.news if session else ""))
        self.save.disabled = not session
        for letter, key in self.keys.items():
            is_used = bool(session and letter in session.guessed)
            is_shown = bool(session and letter in session.board.pattern)
            key.disabled = not session or session.is_over or is_used
            key.button_style = "success" if is_shown else "danger" if is_used else ""
        if session:
            self.board.value = markup.board(session)
            self.peek.value = markup.curtain(peek(session)) if self.curtain.value else ""
        self._draw_clock()

    def _draw_clock(self) -> None:
        left = self.session.seconds_left if self.session else None
        self.clock.value = "" if left is None else f"{math.ceil(left)} s left&emsp;"


def _field() -> ui.Layout:
    return ui.Layout(width="220px")


def _menu(label: str, choices: list[str], chosen: str) -> ui.Dropdown:
    return ui.Dropdown(description=label, options=choices, value=chosen, layout=_field())


def _row(*children: ui.Widget, **layout: str) -> ui.HBox:
    return ui.HBox(children, layout=ui.Layout(flex_flow="row wrap", **layout))
