"""`play_widget(...)`: the game inside a notebook.

ipywidgets is imported late: a notebook imports this module first, and may lack that package.
"""

import asyncio
import math
import os
import sys
from collections.abc import Callable, Mapping
from functools import partial
from html import escape
from importlib.util import find_spec
from pathlib import Path
from random import Random
from string import ascii_lowercase
from threading import RLock
from typing import Any

from hangman_kit.base.files import read_text
from hangman_kit.base.messages import KitError
from hangman_kit.base.wordlists import find_wordlist, read_wordlist, shipped_names
from hangman_kit.course.loading import load_course
from hangman_kit.playing.engines import MOVE_SECONDS, InProcess, Rival
from hangman_kit.playing.game import (
    DEFAULT_NAME,
    EVIL,
    FIGURE_STROKES,
    LENGTHS,
    MARKS,
    MODES,
    TWO_PLAYER,
    TYPED_LENGTHS,
    Curtain,
    GameChoices,
    LiveGame,
    deal_from,
    deal_typed,
    describe_list,
    look_behind,
    plainest_turn,
    save,
    strokes_drawn,
)
from hangman_kit.report.pictures import families_html

HEAD, FIGURE = Path(__file__).with_name("widget.html"), Path(__file__).with_name("figure.svg")


def figure_svg(misses: int, lives: int) -> str:
    """Return the figure in the colour of the text around it."""
    drawn = strokes_drawn(misses, lives)
    shares = [min(max(drawn - stroke, 0), 1) for stroke in range(FIGURE_STROKES)]
    return read_text(FIGURE).format(shares=shares, misses=misses, lives=lives)


def board_html(game: LiveGame) -> str:
    """Return the figure, with the state of the game beside it."""
    now, lives = game.board, game.choices.lives
    return (
        f'<div class="hangman-board">{figure_svg(lives - now.lives, lives)}<div>'
        f'<div class="hangman-pattern">{now.pattern}</div>'
        f"<div>Lives: {now.lives} of {lives}</div>"
        f"<div>Guessed: {' '.join(sorted(game.guessed))}</div></div></div>"
    )


def message_html(text: str) -> str:
    return f'<div role="status" class="hangman-news tex2jax_ignore">{escape(text)}</div>'


def curtain_html(seen: Curtain) -> str:
    """Return the families as the feedback draws them, then the rule and the words that are left."""
    lines = "".join(f"<div>{escape(sentence)}</div>" for sentence in seen.sentences)
    return f"<b>{escape(seen.heading)}</b>{families_html(seen.families, MARKS)}{lines}"


OWN_FILE = "a file..."
ROW, FIELD = {"flex_flow": "row wrap"}, {"width": "220px"}
# A box sends its text whole, when it is left. Sent key by key, the text would queue in the
# browser, and a click could overtake it.
BOX = {"continuous_update": False, "layout": FIELD}


class Controls:
    """The choices for the next game. `words` is a key of `lists`, or else a path."""

    def __init__(
        self,
        choices: GameChoices,
        lists: Mapping[str, Path],
        words: str,
        opponents: list[str],
        has_clock: bool,
    ) -> None:
        import ipywidgets as ui  # type: ignore[import-untyped]

        menu = partial(ui.Dropdown, layout=FIELD)
        lengths = dict.fromkeys([*LENGTHS, *map(str, range(2, TYPED_LENGTHS.stop)), choices.length])
        self.mode = menu(description="Mode", options=MODES, value=choices.mode)
        listed, path = (words, "") if words in lists else (OWN_FILE, words)
        self.words = menu(description="Words", options=[*lists, OWN_FILE], value=listed)
        self.file = ui.Text(path, description="File", **BOX)
        self.secret = ui.Password(description="Secret word", **BOX)
        self.length = menu(description="Length", options=list(lengths), value=choices.length)
        self.lives = ui.IntText(choices.lives, description="Lives", **BOX)
        self.seconds = ui.FloatText(choices.seconds, description="Clock (s)", **BOX)
        self.opponent = menu(description="Opponent", options=opponents)
        self.view = ui.HBox([*vars(self).values()], layout=ROW)
        self._lists, self._has_clock = lists, has_clock
        for control in (self.mode, self.words):
            control.observe(lambda change: self._show_what_applies(), "value")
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


TICK = 0.1  # seconds between looks at the clock
Action = Callable[[], str | None]  # returns what it has to say, in place of the game's news


class Panel:
    """Starts a game at once. Show its `view`."""

    def __init__(
        self, rivals: Mapping[str, Rival], controls: Controls, curtain: bool, random: Random
    ) -> None:
        import ipywidgets as ui

        def button(label: str, action: Action, **layout: str) -> Any:
            made = ui.Button(description=label, layout=layout)
            made.on_click(lambda _: self._act(action))
            return made

        self.controls, self._rivals, self._random = controls, rivals, random
        self.game: LiveGame | None = None
        self._lock = RLock()  # a kernel may handle clicks in a thread apart from the clock's
        self.board, self.message, self.families, self.clock = (ui.HTML() for _ in range(4))
        self.keys = {
            letter: button(letter, partial(self._guess, letter), width="38px", padding="0")
            for letter in ascii_lowercase
        }
        for key in self.keys.values():
            key.add_class("hangman-key")
        self.new_game = button("New game", self._start)
        self.new_game.button_style = "primary"
        self.curtain = ui.Checkbox(curtain, description="See behind the curtain", indent=False)
        self.turn = ui.IntSlider(description="Turn", max=0)
        self.curtain.observe(self._move_curtain, "value")
        self.turn.observe(self._draw_curtain, "value")
        self.file = ui.Text(DEFAULT_NAME, description="Save as", **BOX)
        self.save = button("Save", self._save)
        self.view = ui.VBox(
            [
                ui.HTML(read_text(HEAD), layout=ui.Layout(display="none")),
                controls.view,
                ui.HBox([self.new_game, self.curtain], layout=ROW),
                self.board,
                ui.HBox([self.clock, self.message], layout=ROW),
                ui.HBox([*self.keys.values()], layout=ROW | {"max_width": "550px"}),
                self.turn,
                self.families,
                ui.HBox([self.file, self.save], layout=ROW),
            ]
        ).add_class("hangman-game")
        self._act(self._start)

    def _act(self, action: Action) -> None:
        """Do one thing, then draw the game with what the action had to say."""
        with self._lock:
            try:
                said = action()
            except (KitError, OSError) as error:
                said = str(error)
            self._draw(said)

    def _start(self) -> str:
        choices, path = self.controls.choices, None
        if choices.mode == TWO_PLAYER:
            typed, self.controls.secret.value = self.controls.secret.value, ""
            if not typed:
                return "Second player: type a secret word above, then press New game."
            words, source = deal_typed(typed, choices), "The secret word is set."
        else:
            wordlist = read_wordlist(path := self.controls.wordlist)
            words, source = deal_from(wordlist, choices, self._random), describe_list(wordlist)
        self.game = LiveGame(self._rivals[self.controls.opponent.value], words, choices, path)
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
        self.message.value = message_html(said or (game.news if game else ""))
        self.save.disabled = not game
        for letter, key in self.keys.items():
            is_used = bool(game and letter in game.guessed)
            is_shown = bool(game and letter in game.board.pattern)
            key.disabled = not game or game.is_over or not game.accepts(letter)
            key.button_style = "success" if is_shown else "danger" if is_used else ""
        if game:
            self.board.value = board_html(game)
            self.turn.max = self.turn.value = len(game.moves)
        self._draw_curtain()

    def _move_curtain(self, change: object) -> None:
        self.turn.value = plainest_turn(self.game) if self.game else 0
        self._draw_curtain()

    def _draw_curtain(self, change: object = None) -> None:
        with self._lock:
            game = self.game if self.curtain.value else None
            self.turn.layout.display = None if game else "none"
            self.families.value = curtain_html(look_behind(game, self.turn.value)) if game else ""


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
