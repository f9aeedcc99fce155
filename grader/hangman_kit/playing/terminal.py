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
from hangman_kit.playing.curtain import Peek, peek, sample
from hangman_kit.playing.engines import Rival
from hangman_kit.playing.keyboard import Keyboard
from hangman_kit.playing.options import (
    TWO_PLAYER,
    Deal,
    Options,
    deal_from,
    deal_typed,
    describe_list,
    spans,
)
from hangman_kit.playing.saving import DEFAULT_NAME, save
from hangman_kit.playing.session import OddInput, Session

HELP = "Type a letter and press Enter. You can also type curtain, save [FILE] or quit."
TICK = 0.25  # seconds between looks at the clock


@dataclass
class Terminal:
    """Plays one game through a pipe. At a keyboard, it then offers another."""

    rival: Rival
    wordlist: WordList
    options: Options
    random: Random
    curtain: bool = False
    save_to: Path | None = None
    keyboard: Keyboard = field(default_factory=Keyboard)

    def run(self) -> bool:
        """Play until the player leaves. Return False if the game's code failed."""
        is_sound = True
        try:
            while True:
                session = Session(self.rival, self._deal(), self.options)
                self._play(session)
                is_sound = not session.fault
                if not (self.keyboard.is_terminal and self._wants_another(session)):
                    break
        except (EOFError, KeyboardInterrupt):
            print("\nGoodbye.")
        return is_sound

    def _deal(self) -> Deal:
        if self.options.mode != TWO_PLAYER:
            return deal_from(self.wordlist, self.options, self.random)
        prompt = f"Second player, type a word of {spans(self.options.typed_lengths)} letters: "
        while True:
            try:
                return deal_typed(self.keyboard.ask_unseen(prompt), self.options)
            except KitError as error:
                print(error)

    def _play(self, session: Session) -> None:
        try:
            print(self._heading(session))
            self._show(session)
            while not session.is_over:
                self._take_turn(session)
                self._show(session)
        finally:
            if self.save_to:
                self._save(session, self.save_to, must=not self.keyboard.is_terminal)

    def _save(self, session: Session, path: Path, must: bool = False) -> None:
        """A player who can still name another file does not lose the game to a bad path."""
        try:
            print(printable(f"\nSaved as {save(session, path)}. `hangman replay` plays it again."))
        except KitError as error:
            if must:
                raise
            print(printable(str(error)))

    def _heading(self, session: Session) -> str:
        mode = self.options.mode
        source = "" if mode == TWO_PLAYER else f" ({printable(describe_list(self.wordlist))})"
        size = counted(session.deal.length, "letter")
        return f"{mode.capitalize()} hangman: a word of {size}{source}.\n{HELP}"

    def _show(self, session: Session) -> None:
        if not session.fault:
            print("", *board_lines(session), sep="\n")
            if self.curtain:
                print("", *curtain_lines(peek(session)), sep="\n")
        print(f"\n{printable(session.news)}".rstrip())

    def _take_turn(self, session: Session) -> None:
        while (line := self._read_in_time(session)) is not None:
            try:
                if not self._obey(line, session):
                    session.guess(line)
                    return
            except OddInput as error:
                print(error)

    def _read_in_time(self, session: Session) -> str | None:
        """Prompt for a line. Return None if the clock runs out first."""
        if session.seconds_left is None:
            return self.keyboard.ask("Your guess? ")
        shown = _clock(session)
        print(f"{shown} Your guess? ", end="", flush=True)
        while (line := self.keyboard.line(min(TICK, session.seconds_left or 0))) is None:
            if session.check_clock():
                self.keyboard.forget_typing()
                break
            if shown != _clock(session) and _can_redraw():
                shown = _clock(session)
                print(f"\0337\r{shown}\0338", end="", flush=True)  # the cursor goes back after
        if line is None or not self.keyboard.is_terminal:
            print()
        return line

    def _obey(self, line: str, session: Session) -> bool:
        """Carry out a command, and say whether the line was one."""
        command, _, argument = line.partition(" ")
        match command.lower():
            case "quit" | "exit":
                raise EOFError
            case "help" | "?":
                print(HELP)
            case "curtain":
                self.curtain = not self.curtain
                lines = curtain_lines(peek(session)) if self.curtain else ["The curtain is closed."]
                print(*lines, sep="\n")
            case "save":
                self._save(session, Path(argument.strip(" \"'") or DEFAULT_NAME))
            case _:
                return False
        return True

    def _wants_another(self, session: Session) -> bool:
        prompt = "Type again for another game, save [FILE] to keep this one, or Enter to leave: "
        while (line := self.keyboard.ask(prompt)).lower() not in ("", "n", "no"):
            if line.lower() in ("again", "y", "yes"):
                return True
            self._obey(line, session)
        return False


def board_lines(session: Session) -> list[str]:
    """Return the figure, with the state of the game beside it."""
    board, lives = session.board, session.options.lives
    facts = [
        "",
        f"Word:    {board.pattern}",
        "",
        f"Lives:   {board.lives} of {lives}",
        f"Guessed: {' '.join(sorted(session.guessed))}",
    ]
    rows = zip_longest(figure.as_text(lives - board.lives, lives), facts, fillvalue="")
    return [f"{drawing}    {fact}".rstrip() for drawing, fact in rows]


def curtain_lines(seen: Peek) -> list[str]:
    """Return a row for each family, then the rule and the words that are left."""
    rows = [
        f"{'kept' if family.kept else '':4} {family.pattern} {family.size:6,}  "
        + sample(family.words[:4], family.size)
        for family in seen.families
    ]
    lines = [*rows, seen.others and f"     {seen.others}", seen.rule, seen.words_left]
    return ["Behind the curtain:", *(f"  {line}" for line in lines if line)]


def _clock(session: Session) -> str:
    width = len(str(math.ceil(session.options.seconds)))
    return f"[{math.ceil(session.seconds_left or 0):{width}} s]"


def _can_redraw() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM", "dumb") != "dumb"
