"""The game in a terminal, or through a pipe."""

import getpass
import math
import os
import sys
from _thread import start_new_thread
from dataclasses import dataclass, field
from io import FileIO
from itertools import zip_longest
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random

from hangman_kit.base.messages import KitError, counted, printable
from hangman_kit.base.wordlists import WordList
from hangman_kit.playing.engines import Rival
from hangman_kit.playing.game import (
    DEFAULT_NAME,
    FIGURE_STROKES,
    MARKS,
    TWO_PLAYER,
    GameChoices,
    LiveGame,
    deal_from,
    deal_typed,
    describe_list,
    look_behind,
    plainest_turn,
    save,
    spans,
    strokes_drawn,
)
from hangman_kit.report.pictures import families_text

PICTURE = r"""
  +-------+
  |       |
  |       O
  |      /|\
  |       |
  |      / \
  |
=========
""".strip("\n")
# The stroke to which each character of the picture belongs.
STROKES = """
  122222222
  1       3
  1       4
  1      657
  1       5
  1      8 9
  1
000000000
""".strip("\n")


def figure_lines(misses: int, lives: int) -> list[str]:
    """Return the lines of the figure, all of one width."""
    places = sorted(
        (place for place, stroke in enumerate(STROKES) if stroke.isdigit()), key=STROKES.__getitem__
    )
    if lives <= FIGURE_STROKES:
        count = sum(int(STROKES[place]) < int(strokes_drawn(misses, lives)) for place in places)
    else:  # character by character, with the last one saved for the last life
        count = max(len(places) * misses // lives, min(misses, len(places) - 1))
    hidden = set(places[count:])
    drawn = "".join(" " if place in hidden else mark for place, mark in enumerate(PICTURE))
    width = max(map(len, PICTURE.split("\n")))
    return [line.ljust(width) for line in drawn.split("\n")]


STDIN = 0
TICK = 0.1  # seconds between looks at the clock. An endless wait could also miss a Ctrl-C.


class Keyboard:
    """Reads in a thread, since Windows cannot `select` on its standard input."""

    def __init__(self) -> None:
        self.is_terminal = os.isatty(STDIN)
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        self._is_reading = False

    def ask(self, prompt: str, game: LiveGame | None = None) -> str:
        """Return a line, or nothing once the clock of `game` runs out. The end is an EOFError."""
        shown = _clock(game)
        print(shown + prompt, end="", flush=True)
        while (line := self._next_line()) is None:
            if game and game.seconds_left == 0:
                self._forget_typing()
                print()
                return ""
            if shown != _clock(game) and _can_redraw():
                shown = _clock(game)
                print(f"\0337\r{shown}\0338", end="", flush=True)  # the cursor goes back after
        if not line:
            raise EOFError
        if not self.is_terminal:
            print()
        return line.decode("utf-8-sig", "replace").strip()

    def ask_unseen(self, prompt: str) -> str:
        """Wait for a line, and keep it off the screen."""
        try:
            return getpass.getpass(prompt) if self.is_terminal else self.ask(prompt)
        except UnicodeError:
            return ""

    def _forget_typing(self) -> None:
        """Drop a half-typed line, which would otherwise spoil the next guess."""
        if self.is_terminal and sys.platform != "win32":
            import termios

            termios.tcflush(STDIN, termios.TCIFLUSH)

    def _next_line(self) -> bytes | None:
        if not self._is_reading:
            self._is_reading = True
            # Not Thread.start, in which Ctrl-C can turn into a RuntimeError.
            start_new_thread(self._read, ())
        try:
            line = self._lines.get(timeout=TICK)
        except Empty:
            return None
        self._is_reading = False
        return line

    def _read(self) -> None:
        try:
            # Not sys.stdin, whose lock a waiting thread would hold as Python shuts down.
            self._lines.put(FileIO(STDIN, closefd=False).readline())
        except OSError:
            self._lines.put(b"")


HELP = "Type a letter and press Enter. You can also type curtain [TURN], save [FILE] or quit."


@dataclass
class Terminal:
    """Plays one game through a pipe. At a keyboard, it then offers another."""

    rival: Rival
    wordlist: WordList
    choices: GameChoices
    random: Random
    curtain: bool = False
    save_to: Path | None = None
    keyboard: Keyboard = field(default_factory=Keyboard)

    def run(self) -> bool:
        """Play until the player leaves. Return False if the game's code failed."""
        is_sound = True
        try:
            while True:
                game = LiveGame(self.rival, self._deal(), self.choices, self.wordlist.path)
                self._play(game)
                is_sound = not game.fault
                if not (self.keyboard.is_terminal and self._wants_another(game)):
                    break
        except (EOFError, KeyboardInterrupt):
            print("\nGoodbye.")
        return is_sound

    def _deal(self) -> list[str]:
        if self.choices.mode != TWO_PLAYER:
            return deal_from(self.wordlist, self.choices, self.random)
        prompt = f"Second player, type a word of {spans(self.choices.typed_lengths)} letters: "
        while True:
            try:
                return deal_typed(self.keyboard.ask_unseen(prompt), self.choices)
            except KitError as error:
                print(error)

    def _play(self, game: LiveGame) -> None:
        try:
            print(self._heading(game))
            self._show(game)
            while not game.is_over:
                self._take_turn(game)
                self._show(game)
        finally:
            if self.save_to:
                self._save(game, self.save_to, must=not self.keyboard.is_terminal)

    def _save(self, game: LiveGame, path: Path, must: bool = False) -> None:
        """A player who can still name another file does not lose the game to a bad path."""
        try:
            print(printable(f"\nSaved as {save(game, path)}. `hangman replay` plays it again."))
        except KitError as error:
            if must:
                raise
            print(printable(str(error)))

    def _heading(self, game: LiveGame) -> str:
        mode = self.choices.mode
        source = "" if mode == TWO_PLAYER else f" {describe_list(self.wordlist)}"
        size = counted(game.length, "letter")
        return f"{mode.capitalize()} hangman: a word of {size}.{source}\n{HELP}"

    def _show(self, game: LiveGame) -> None:
        if not game.fault:
            print("", *board_lines(game), sep="\n")
            if self.curtain:
                print("", *curtain_lines(game, len(game.moves)), sep="\n")
        print(f"\n{printable(game.news)}".rstrip())

    def _take_turn(self, game: LiveGame) -> None:
        while True:
            line = self.keyboard.ask("Your guess? ", game)
            try:
                if not self._obey(line, game):
                    game.guess(line)
                    return
            except KitError as error:
                print(error)

    def _obey(self, line: str, game: LiveGame) -> bool:
        """Carry out a command, and say whether the line was one."""
        command, _, argument = line.partition(" ")
        match command.lower():
            case "quit" | "exit":
                raise EOFError
            case "help" | "?":
                print(HELP)
            case "curtain":
                print(*self._move_curtain(game, argument.strip()), sep="\n")
            case "save":
                self._save(game, Path(argument.strip(" \"'") or DEFAULT_NAME))
            case _:
                return False
        return True

    def _move_curtain(self, game: LiveGame, turn: str) -> list[str]:
        if turn in map(str, range(len(game.moves) + 1)):
            return curtain_lines(game, int(turn))
        if turn:
            return [f"Choose a turn from 0, the start, to {len(game.moves)}."]
        self.curtain = not self.curtain
        if self.curtain:
            return curtain_lines(game, plainest_turn(game))
        return ["The curtain is closed."]

    def _wants_another(self, game: LiveGame) -> bool:
        prompt = "Type again for another game, curtain [TURN], save [FILE], or Enter to leave: "
        while (line := self.keyboard.ask(prompt)).lower() not in ("", "n", "no"):
            if line.lower() in ("again", "y", "yes"):
                return True
            self._obey(line, game)
        return False


def board_lines(game: LiveGame) -> list[str]:
    """Return the figure, with the state of the game beside it."""
    board, lives = game.board, game.choices.lives
    facts = [
        "",
        f"Word:    {board.pattern}",
        "",
        f"Lives:   {board.lives} of {lives}",
        f"Guessed: {' '.join(sorted(game.guessed))}",
    ]
    rows = zip_longest(figure_lines(lives - board.lives, lives), facts, fillvalue="")
    return [f"{drawing}    {fact}".rstrip() for drawing, fact in rows]


def curtain_lines(game: LiveGame, turn: int) -> list[str]:
    """Return a row for each family, then the rule and the words that are left."""
    seen = look_behind(game, turn)
    lines = [*families_text(seen.families, MARKS).splitlines(), *seen.sentences]
    return [f"Behind the curtain. {seen.heading}", *(f"  {line}" for line in lines)]


def _clock(game: LiveGame | None) -> str:
    if not game or (left := game.seconds_left) is None:
        return ""
    width = len(str(math.ceil(game.choices.seconds)))
    return f"[{math.ceil(left):{width}} s] "


def _can_redraw() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM", "dumb") != "dumb"
