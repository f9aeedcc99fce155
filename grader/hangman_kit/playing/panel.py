"""The widget itself: controls, a board and a key for each letter, over one game at a time."""

import asyncio
import math
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from string import ascii_lowercase
from threading import RLock

import ipywidgets as ui  # type: ignore[import-untyped]

from hangman_kit.base.errors import KitError
from hangman_kit.base.wordlists import read_wordlist
from hangman_kit.playing import markup
from hangman_kit.playing.choices import TWO_PLAYER, deal_from, deal_typed, describe_list
from hangman_kit.playing.controls import Controls, box, row
from hangman_kit.playing.curtain import look_behind
from hangman_kit.playing.engines import Rival
from hangman_kit.playing.live_game import LiveGame
from hangman_kit.playing.saving import DEFAULT_NAME, save

TICK = 0.1  # seconds between looks at the clock
Action = Callable[[], str | None]  # returns what it has to say, in place of the game's news


class Panel:
    """Starts a game at once. Show its `view`."""

    def __init__(
        self, rivals: Mapping[str, Rival], controls: Controls, curtain: bool, random: Random
    ) -> None:
        self.controls, self._rivals, self._random = controls, rivals, random
        self.game: LiveGame | None = None
        self._lock = RLock()  # a kernel may handle clicks in a thread apart from the clock's
        self.board, self.message, self.families, self.clock = (ui.HTML() for _ in range(4))
        self.keys = {
            letter: self._button(letter, partial(self._guess, letter), width="38px", padding="0")
            for letter in ascii_lowercase
        }
        for key in self.keys.values():
            key.add_class("hangman-key")
        self.new_game = self._button("New game", self._start)
        self.new_game.button_style = "primary"
        self.curtain = ui.Checkbox(curtain, description="See behind the curtain", indent=False)
        self.curtain.observe(lambda change: self._act(lambda: None), "value")
        self.file = box(ui.Text, "Save as", DEFAULT_NAME)
        self.save = self._button("Save", self._save)
        self.view = ui.VBox(
            [
                ui.HTML(markup.HEAD, layout=ui.Layout(display="none")),
                controls.view,
                row(self.new_game, self.curtain),
                self.board,
                row(self.clock, self.message),
                row(*self.keys.values(), max_width="550px"),
                self.families,
                row(self.file, self.save),
            ]
        ).add_class("hangman-game")
        self._act(self._start)

    def _button(self, label: str, action: Action, **layout: str) -> ui.Button:
        button = ui.Button(description=label, layout=ui.Layout(**layout))
        button.on_click(lambda _: self._act(action))
        return button

    def _act(self, action: Action) -> None:
        """Do one thing, then draw the game with what the action had to say."""
        with self._lock:
            try:
                said = action()
            except (KitError, OSError) as error:
                said = str(error)
            self._draw(said)

    def _start(self) -> str:
        choices = self.controls.choices
        if choices.mode == TWO_PLAYER:
            typed, self.controls.secret.value = self.controls.secret.value, ""
            if not typed:
                return "Second player: type a secret word above, then press New game."
            deal, source = deal_typed(typed, choices), "The secret word is set."
        else:
            wordlist = read_wordlist(self.controls.wordlist)
            deal, source = deal_from(wordlist, choices, self._random), describe_list(wordlist)
        self.game = LiveGame(self._rivals[self.controls.opponent.value], deal, choices)
        self._keep_time(self.game)
        return self.game.fault or f"{source} Click a letter, or click the board and type."

    def _guess(self, letter: str) -> None:
        if self.game and not self.game.is_over:
            self.game.guess(letter)

    def _save(self) -> str | None:
        name = self.file.value.strip() or DEFAULT_NAME
        return f"Saved as {save(self.game, name)}." if self.game else None

    def _keep_time(self, game: LiveGame) -> None:
        """Count down on the kernel's event loop. Without one, a guess is timed when it comes."""
        with self._lock:
            if game is not self.game:
                return
            if game.check_clock():
                self._draw()
            if (left := game.seconds_left) is None:
                self.clock.value = ""
                return
            try:
                asyncio.get_running_loop().call_later(TICK, self._keep_time, game)
            except RuntimeError:
                self.clock.value = f"{game.choices.seconds:g} s for each guess&emsp;"
            else:
                self.clock.value = f"{math.ceil(left)} s left&emsp;"

    def _draw(self, said: str | None = None) -> None:
        game = self.game
        self.message.value = markup.message(said or (game.news if game else ""))
        self.save.disabled = not game
        for letter, key in self.keys.items():
            is_used = bool(game and letter in game.guessed)
            is_shown = bool(game and letter in game.board.pattern)
            key.disabled = not game or game.is_over or not game.accepts(letter)
            key.button_style = "success" if is_shown else "danger" if is_used else ""
        if game:
            self.board.value = markup.board(game)
            self.families.value = markup.curtain(look_behind(game)) if self.curtain.value else ""
