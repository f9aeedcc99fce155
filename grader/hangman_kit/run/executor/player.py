"""The player at the console. It watches the game object, so it knows which line is due.

It is given only what to type. The grader judges from its notes.
"""

from collections.abc import Callable, Iterator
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
        self._board: list[object] | None = None  # as the class left it after a guess, until noted
        self._calls = self._moves = 0  # of `guess`: all of them, and those that it accepted

    def watching(self, own: Any) -> Any:
        """Return a subclass of the game's class that tells the player what reaches it."""

        def start(game: Any, *arguments: Any, **options: Any) -> None:
            own.__init__(game, *arguments, **options)
            self._game = game
            self._first_status = self._quietly(_status)

        def guess(game: Any, *arguments: Any, **options: Any) -> Any:
            if game is not self._game:
                return own.guess(game, *arguments, **options)
            self._calls += 1
            answer = own.guess(game, *arguments, **options)
            self._moves += 1
            self._board = self._quietly(_board)
            return answer

        members = {"__init__": start, "guess": guess, "__module__": "evil_hangman"}
        with suppress(Exception, Stop):
            return type(own.__name__, (own,), members)
        return own

    def keyboard(self) -> Iterator[str | None]:
        """Yield the text for each read, and then None for ever."""
        lines = self._lines()
        while True:
            self._look()
            line = next(lines, None)
            self._note(line)
            yield line[3] if line else None

    def finish(self) -> None:
        self._look()
        self._note(None)

    def _lines(self) -> Iterator[Line]:
        for number, (opening, guesses, spares, ending) in enumerate(self._script):
            for question, text in opening:
                yield number, question, 0, text
            turns = [*guesses, *((letter, False) for letter in spares if self._follows)]
            for turn, (text, is_bad) in enumerate(turns):
                if self._follows and turn and self._is_over:
                    break
                moves, state = self._moves, self._state
                for _ in range(TRIES):
                    if not turn:
                        self._board = self._quietly(_board)
                    yield number, GUESS, turn, text
                    # A game may take a life for a repeat without calling `guess`.
                    has_moved = self._moves > moves or (turn and self._state != state)
                    if is_bad or has_moved or not self._follows:
                        break
                else:
                    return
            for text in ending:
                yield number, AGAIN, 0, text

    def _look(self) -> None:
        """A class may have words of its own for its status."""
        self._state = self._quietly(_state)
        self._is_over = self._quietly(_status) not in ("playing", self._first_status)

    def _note(self, line: Line | None) -> None:
        game = self._calls, self._moves, self._is_over, self._state, self._board
        self.notes.append([line, *game])
        self._board = None

    def _quietly(self, read: Callable[[Any], Any]) -> Any:
        """Read from the game object, if there is one. Nothing that it does meanwhile counts."""
        if self._game is None:
            return None
        was_muted, self._console.is_muted = self._console.is_muted, True
        try:
            return read(self._game)
        except (Exception, Stop):
            return None
        finally:
            self._console.is_muted = was_muted


def _status(game: Any) -> str:
    return str(game.status())


def _state(game: Any) -> str:
    return f"{''.join(game.pattern)[:200]} {int(game.lives)}"


def _board(game: Any) -> list[object]:
    pattern, guessed = "".join(game.pattern)[:200], " ".join(sorted(game.guessed))[:200]
    candidates = " ".join(islice(game.candidates, MOST_CANDIDATES))[:2000]
    return [pattern, int(game.lives), guessed, len(game.candidates), candidates]
