"""The game in a terminal, or through a pipe."""

import math
import os
import sys
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from random import Random

from hangman_kit.base.errors import KitError
from hangman_kit.base.text import counted, printable
from hangman_kit.base.wordlists import WordList
from hangman_kit.playing import figure
from hangman_kit.playing.choices import (
    TWO_PLAYER,
    Deal,
    GameChoices,
    deal_from,
    deal_typed,
    describe_list,
    spans,
)
from hangman_kit.playing.curtain import MARKS, Curtain, look_behind
from hangman_kit.playing.engines import Rival
from hangman_kit.playing.line_reader import LineReader
from hangman_kit.playing.live_game import LiveGame, OddInput
from hangman_kit.playing.saving import DEFAULT_NAME, save
from hangman_kit.report.pictures import families_text

HELP = "Type a letter and press Enter. You can also type curtain, save [FILE] or quit."
TICK = 0.25  # seconds between looks at the clock


@dataclass
class Terminal:
    """Plays one game through a pipe. At a keyboard, it then offers another."""

    rival: Rival
    wordlist: WordList
    choices: GameChoices
    random: Random
    curtain: bool = False
    save_to: Path | None = None
    reader: LineReader = field(default_factory=LineReader)

    def run(self) -> bool:
        """Play until the player leaves. Return False if the game's code failed."""
        is_sound = True
        try:
            while True:
                game = LiveGame(self.rival, self._deal(), self.choices)
                self._play(game)
                is_sound = not game.fault
                if not (self.reader.is_terminal and self._wants_another(game)):
                    break
        except (EOFError, KeyboardInterrupt):
            print("\nGoodbye.")
        return is_sound

    def _deal(self) -> Deal:
        if self.choices.mode != TWO_PLAYER:
            return deal_from(self.wordlist, self.choices, self.random)
        prompt = f"Second player, type a word of {spans(self.choices.typed_lengths)} letters: "
        while True:
            try:
                return deal_typed(self.reader.ask_unseen(prompt), self.choices)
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
                self._save(game, self.save_to, must=not self.reader.is_terminal)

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
        size = counted(game.deal.length, "letter")
        return f"{mode.capitalize()} hangman: a word of {size}.{source}\n{HELP}"

    def _show(self, game: LiveGame) -> None:
        if not game.fault:
            print("", *board_lines(game), sep="\n")
            if self.curtain:
                print("", *curtain_lines(look_behind(game)), sep="\n")
        print(f"\n{printable(game.news)}".rstrip())

    def _take_turn(self, game: LiveGame) -> None:
        while (line := self._read_in_time(game)) is not None:
            try:
                if not self._obey(line, game):
                    game.guess(line)
                    return
            except OddInput as error:
                print(error)

    def _read_in_time(self, game: LiveGame) -> str | None:
        """Prompt for a line. Return None if the clock runs out first."""
        if game.seconds_left is None:
            return self.reader.ask("Your guess? ")
        shown = _clock(game)
        print(f"{shown} Your guess? ", end="", flush=True)
        while (line := self.reader.line(min(TICK, game.seconds_left or 0))) is None:
            if game.check_clock():
                self.reader.forget_typing()
                break
            if shown != _clock(game) and _can_redraw():
                shown = _clock(game)
                print(f"\0337\r{shown}\0338", end="", flush=True)  # the cursor goes back after
        if line is None or not self.reader.is_terminal:
            print()
        return line

    def _obey(self, line: str, game: LiveGame) -> bool:
        """Carry out a command, and say whether the line was one."""
        command, _, argument = line.partition(" ")
        match command.lower():
            case "quit" | "exit":
                raise EOFError
            case "help" | "?":
                print(HELP)
            case "curtain":
                self.curtain = not self.curtain
                lines = (
                    curtain_lines(look_behind(game)) if self.curtain else ["The curtain is closed."]
                )
                print(*lines, sep="\n")
            case "save":
                self._save(game, Path(argument.strip(" \"'") or DEFAULT_NAME))
            case _:
                return False
        return True

    def _wants_another(self, game: LiveGame) -> bool:
        prompt = "Type again for another game, save [FILE] to keep this one, or Enter to leave: "
        while (line := self.reader.ask(prompt)).lower() not in ("", "n", "no"):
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
    rows = zip_longest(figure.as_text(lives - board.lives, lives), facts, fillvalue="")
    return [f"{drawing}    {fact}".rstrip() for drawing, fact in rows]


def curtain_lines(seen: Curtain) -> list[str]:
    """Return a row for each family, then the rule and the words that are left."""
    lines = [*families_text(seen.families, MARKS).splitlines(), *seen.sentences]
    return ["Behind the curtain:", *(f"  {line}" for line in lines)]


def _clock(game: LiveGame) -> str:
    width = len(str(math.ceil(game.choices.seconds)))
    return f"[{math.ceil(game.seconds_left or 0):{width}} s]"


def _can_redraw() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM", "dumb") != "dumb"
