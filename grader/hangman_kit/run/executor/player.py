"""The player at the console. It watches the game object, so it knows which line is due.

It is given only what to type. The grader judges from its notes.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from hangman_kit.run.executor.surroundings import Console
from hangman_kit.run.executor.values import Stop

GUESS, AGAIN = "guess", "again"
TRIES = 3  # for a good guess, which a question of the game's own may swallow
MOST_CANDIDATES = 50
Line = tuple[int, str, int, str]  # the number of its game, its question, its turn, and its text


class Player:
    """Plays one session. Each game of the script is its opening, its guesses and its ending.

    One that `follows` types guesses for as long as the object is playing. Any other just types.
    """

    def __init__(self, console: Console, script: list[Any], follows: bool) -> None:
        self.notes: list[list[object]] = []  # for each read, and for the end
        self._console, self._script, self._follows = console, script, follows
        self._game: Any = None
        self._first_status: object = None
        self._board: list[object] | None = None  # as the class left it after the last guess
        self._calls = self._moves = 0  # of `guess`: all of them, and those that it accepted

    def watching(self, own: Any) -> Any:
        """Return a subclass of the game's class that tells the player what reaches it."""

        def start(game: Any, *arguments: Any, **options: Any) -> None:
            own.__init__(game, *arguments, **options)
            self._game = game
            self._first_status = self._status()

        def guess(game: Any, *arguments: Any, **options: Any) -> Any:
            self._calls += game is self._game
            answer = own.guess(game, *arguments, **options)
            if game is self._game:
                self._moves += 1
                self._board = self._look()
            return answer

        members = {"__init__": start, "guess": guess, "__module__": "evil_hangman"}
        with suppress(Exception, Stop):
            return type(own.__name__, (own,), members)
        return own

    def keyboard(self) -> Iterator[str | None]:
        """Yield the text for each read, and then None for ever."""
        lines = self._lines()
        while True:
            line = next(lines, None)
            self.note(line)
            yield line[3] if line else None

    def note(self, line: Line | None = None) -> None:
        """Write down how the game stands, at a read or at the end."""
        now = self._look() if self._game is not None else None
        self.notes.append(
            [line, self._calls, self._moves, self._is_over(), self._board or now, now]
        )

    def _lines(self) -> Iterator[Line]:
        for number, (opening, guesses, spares, ending) in enumerate(self._script):
            for question, text in opening:
                yield number, question, 0, text
            self._board = None
            turns = [*guesses, *((letter, False) for letter in spares if self._follows)]
            for turn, (text, is_bad) in enumerate(turns):
                if self._follows and turn and self._is_over():
                    break
                before = self._progress()
                for _ in range(TRIES):
                    yield number, GUESS, turn, text
                    if is_bad or not self._follows or self._progress() != before:
                        break
                else:
                    return
            for text in ending:
                yield number, AGAIN, 0, text

    def _progress(self) -> object:
        """A game may take a life for a repeat without calling `guess`."""
        with suppress(Exception, Stop):
            return self._moves, self._board and self._game.lives
        return self._moves, None

    def _status(self) -> object:
        with suppress(Exception, Stop), self._console.muted():
            return str(self._game.status())
        return None

    def _is_over(self) -> bool:
        """A class may have words of its own for its status."""
        return self._game is not None and self._status() not in ("playing", self._first_status)

    def _look(self) -> list[object] | None:
        game = self._game
        with suppress(Exception, Stop), self._console.muted():
            candidates = list(map(str, islice(game.candidates, MOST_CANDIDATES)))
            guessed = sorted(map(str, islice(game.guessed, 100)))
            pattern = "".join(game.pattern)[:200]
            return [pattern, int(game.lives), guessed, len(game.candidates), candidates]
        return None
