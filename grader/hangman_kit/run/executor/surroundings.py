"""What a student's code finds around it: a screen, a player at the keyboard, chance and pauses."""

import builtins
import io
import os
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice, pairwise
from typing import Any

from hangman_kit.run.executor.values import Place, Stop, at, student_stack

MAX_OUTPUT = 500_000
READS_PAST_THE_END = 4
FRAMES = 3  # that tell one question from another, when a helper asks them all


class Console:
    """Hands over one typed line at a time, and notes what was shown before each.

    `halt` stops code that goes on reading, since a bare `except` would swallow any error.
    """

    def __init__(self, halt: Callable[[], None]) -> None:
        self._halt = halt
        self.is_muted = False
        self.start(None)

    def start(self, keyboard: Iterator[str | None] | None, watching: bool = False) -> None:
        """Begin a job. Without a keyboard, it may not read. `watching` notes the lines of code."""
        self.output = bytearray()
        self.printers: list[tuple[int, Place]] = []  # how much had been shown, and by which line
        self._keyboard, self._watching = keyboard, watching
        self._pending = b""
        self._reads: list[tuple[int, list[Place]]] = []
        self._past_the_end = 0

    @property
    def reads(self) -> int:
        return len(self._reads)

    @contextmanager
    def muted(self) -> Iterator[None]:
        """Keep code that the kit runs for its own ends from printing or reading."""
        before, self.is_muted = self.is_muted, True
        try:
            yield
        finally:
            self.is_muted = before

    def read(self, size: int) -> bytes:
        if self._keyboard is None or self.is_muted:
            raise Stop("input")
        if not self._pending:
            if self._past_the_end > READS_PAST_THE_END:
                self._halt()
                raise Stop("input")
            stack = list(islice(student_stack(), FRAMES)) if self._watching else []
            self._reads.append((len(self.output), stack))
            if (line := next(self._keyboard)) is None:
                self._past_the_end += 1
            else:
                self._pending = f"{line}\n".encode()
        data, self._pending = self._pending[:size], self._pending[size:]
        return data

    def write(self, data: bytes) -> int:
        if self.is_muted:
            return len(data)
        if (self._watching or not self.output) and (place := next(student_stack(), None)):
            self.printers.append((len(self.output), place))
        if len(self.output) < MAX_OUTPUT:
            self.output += data
        elif self._keyboard is not None:
            raise Stop("flood")
        return len(data)

    def dialogue(self) -> list[list[object]]:
        """Return the output in pieces, each with the lines that read after it or printed it."""
        reads = [(0, []), *self._reads, (len(self.output), [])]
        return [
            [
                self.output[start:end].decode("utf-8", "replace"),
                list(map(at, stack)),
                [at(place) for shown, place in self.printers if start <= shown < end][-200:],
            ]
            for (start, _), (end, stack) in pairwise(reads)
        ]

    def stream(self, descriptor: int, binary: bool = False) -> Any:
        """Return a new file for the keyboard (0) or the screen (1 or 2)."""
        raw = _Terminal(self, descriptor)
        if binary:
            return raw
        buffer: Any = raw if descriptor else io.BufferedReader(raw)
        return io.TextIOWrapper(buffer, "utf-8", "replace", newline="\n", write_through=True)


class _Terminal(io.RawIOBase):
    def __init__(self, console: Console, descriptor: int) -> None:
        self._console, self._descriptor = console, descriptor

    def readable(self) -> bool:
        return not self._descriptor

    def writable(self) -> bool:
        return bool(self._descriptor)

    def fileno(self) -> int:
        return self._descriptor

    def close(self) -> None:
        """Stay open, since the next case needs the stream too."""

    def readinto(self, buffer: Any) -> int:
        data = self._console.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def write(self, data: Any) -> int:
        return self._console.write(data)


LONGEST_PAUSE = 10  # seconds; a game may pause for effect, but not for this long
STREAMS = ("stdin", "stdout", "stderr")
CLEARING = ("clear", "cls")
Patch = tuple[Any, str, object]


class Surroundings:
    """Inside a `with` block the patches are in force. Afterwards all is as it was."""

    def __init__(self, console: Console, code: str) -> None:
        self._console, self._uses_chance = console, "random" in code or "secrets" in code
        self._patches = [*_terminal(console), (sys, "argv", ["evil_hangman.py"])]
        self._patches += _chance() if self._uses_chance else []
        self._patches += _clearing_by_subprocess() if "subprocess" in code else []
        self._patches += [(sys, name, console.stream(n)) for n, name in enumerate(STREAMS)]
        self._patches += [(sys, f"__{name}__", stream) for _, name, stream in self._patches[-3:]]

    def __enter__(self) -> None:
        self._before = [(owner, name, getattr(owner, name)) for owner, name, _ in self._patches]
        self._random_state = random.getstate() if self._uses_chance else ()
        for patch in self._patches:
            setattr(*patch)

    def __exit__(self, *details: object) -> None:
        self._patches = [(owner, name, getattr(owner, name)) for owner, name, _ in self._patches]
        for patch in self._before:
            setattr(*patch)
        if self._uses_chance:
            random.setstate(self._random_state)

    def seed(self, seed: int) -> None:
        if self._uses_chance:
            random.seed(seed)

    def renew_keyboard(self) -> None:
        """Drop what an earlier session left in the keyboard's buffers."""
        sys.stdin = sys.__stdin__ = self._console.stream(0)  # type: ignore[misc]
        if "fileinput" in sys.modules:
            sys.modules["fileinput"].close()

    def own_builtins(self) -> dict[str, Any]:
        """Return the built-in names for the student's modules."""

        def open_(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
            if file in (0, 1, 2):
                return self._console.stream(file, "b" in mode)
            if "b" not in mode and len(arguments) < 2:
                options.setdefault("encoding", "utf-8")  # whatever this machine's default is
            return open(file, mode, *arguments, **options)

        changed = {"open": open_, "input": _input, "exit": sys.exit, "quit": sys.exit}
        return vars(builtins) | changed | {"breakpoint": _breakpoint}


def _input(prompt: object = "") -> str:
    sys.stdout.write(str(prompt))
    sys.stdout.flush()
    if not (line := sys.stdin.readline()):
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def _breakpoint(*arguments: object) -> None:
    raise Stop("breakpoint")


def _sleep(seconds: float, /) -> None:
    if seconds > LONGEST_PAUSE:
        raise Stop("timeout")


def _terminal(console: Console) -> list[Patch]:
    read, write, system = os.read, os.write, os.system
    return [
        (builtins, "input", _input),
        (time, "sleep", _sleep),
        (os, "read", lambda file, size: read(file, size) if file else console.read(size)),
        (os, "write", lambda fd, data: console.write(data) if fd in (1, 2) else write(fd, data)),
        (os, "system", lambda command: 0 if command.strip() in CLEARING else system(command)),
        (os, "get_terminal_size", lambda *file: os.terminal_size((80, 24))),
    ]


def _chance() -> list[Patch]:
    """Draw every seed from the main generator, which the executor seeds for each case."""
    real_seed = random.Random.seed

    def seed(generator: Any, a: Any = None, version: int = 2) -> None:
        real_seed(generator, random.getrandbits(64) if a is None else a, version)

    return [
        (random.Random, "seed", seed),
        (random, "seed", lambda *given: seed(random._inst, *given)),
        (random, "_urandom", random.randbytes),  # what SystemRandom and `secrets` draw from
    ]


def _clearing_by_subprocess() -> list[Patch]:
    import subprocess

    class Popen(subprocess.Popen):  # type: ignore[type-arg]
        def _execute_child(self, command: Any, *details: Any) -> None:
            words = command.split() if isinstance(command, str) else list(command)
            if words and words[-1] in CLEARING:
                self.returncode = 0
            else:
                super()._execute_child(command, *details)  # type: ignore[misc]

    return [(subprocess, "Popen", Popen)]


GUESS, AGAIN = "guess", "again"
TRIES = 3  # for a good guess, which a question of the game's own may swallow
MOST_CANDIDATES = 50
Typing = tuple[int, str, int, str]  # the number of its game, its question, its turn, and its text


class Player:
    """Plays one session. Each game of the script is its opening, its guesses and its ending.

    It watches the game object, so it knows which line is due. The grader judges from its notes.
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

    def _lines(self) -> Iterator[Typing]:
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

    def _note(self, line: Typing | None) -> None:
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
