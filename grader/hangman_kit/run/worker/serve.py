"""The worker's main loop. Each public method of `Server` answers one kind of request."""

from __future__ import annotations

import builtins
import gc
import os
import sys
import time
from _thread import _count as running_threads

from hangman_kit.run.worker.chance import Chance
from hangman_kit.run.worker.channel import Channel, packed, plain
from hangman_kit.run.worker.console import Console
from hangman_kit.run.worker.faults import Missing, describe
from hangman_kit.run.worker.loader import Loader, Statement, watch_imports
from hangman_kit.run.worker.lockdown import lock_down
from hangman_kit.run.worker.stand_ins import StandIns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Outcome = dict[str, object]

# Windows counts CPU time in steps of 16 ms, too coarse to compare two short runs.
clock = time.perf_counter if os.name == "nt" else time.process_time

READERS: dict[str, Callable[[Any], object]] = {
    "pattern": lambda game: game.pattern,
    "lives": lambda game: game.lives,
    "remaining": lambda game: len(game.candidates),
    "candidates": lambda game: game.candidates,
    "guessed": lambda game: game.guessed,
    "status": lambda game: game.status(),
    "final_word": lambda game: game.final_word(),
}


def attempt(function: Callable[..., object], *arguments: object) -> Outcome:
    """Call a student's code, and return its value or its fault."""
    try:
        return {"value": plain(function(*arguments))}
    except BaseException as error:
        return {"fault": describe(error)}


class Server:
    """Runs a student's code on the inputs that the grader sends."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._console = Console()
        self._chance = Chance()
        self._loader = Loader([], [], [])
        self._names: dict[str, Any] = {}
        self._object: Any = None
        self._cost = 0.0
        self._last_list: tuple[str, list[str]] = "", []

    def serve(self) -> None:
        while True:
            number, name, seed, sleep_allowance, arguments = self._channel.receive()
            self._channel.request_number = number
            self._console.sleep_allowance = sleep_allowance
            self._chance.seed(seed)
            self._cost = 0.0
            reply = getattr(self, name)(*arguments)
            self._channel.send(reply=reply, cost=self._cost, threads=running_threads())

    def confine(self, plan: dict[str, Any]) -> None:
        lock_down(plan)
        watch_imports(self._chance.notice_import, self._console.notice_import)
        sys.argv = ["evil_hangman.py"]
        # Python starts without `site`, which would have added these two.
        vars(builtins).update(exit=_exit, quit=_exit)
        sys.dont_write_bytecode = True
        sys.setswitchinterval(0.0002)  # a busy leftover thread must not stall every reply

    def compile(self, cells: list[str], interface: list[str], skipped: list[list[int]]) -> Outcome:
        """Load the code for the first time, saying what is about to run in case it never ends."""

        def announce(statement: Statement) -> None:
            self._channel.send(starting=statement.key, is_import=statement.is_import)

        self._console.reset()
        self._loader = Loader(cells, interface, skipped)
        self._names = self._loader.load({}, announce)
        defined = [str(name) for name, value in self._names.items() if callable(value)]
        return {"problems": self._loader.problems[:50], "defined": defined[:1000]}

    def reload(self, stand_ins: list[str], only_swap: bool) -> None:
        lent = StandIns(self._channel.ask)
        makers = {name: getattr(lent, name) for name in stand_ins}
        if only_swap:
            self._loader.swap(self._names, makers)
        else:
            self._console.reset()
            self._names = self._loader.load(makers)

    def call(self, name: str, arguments: list[Any], sets: list[int], file: bytes | None) -> Outcome:
        """Call a function. Sets travel as sorted lists, so that their order never varies."""
        if file is not None:
            self._console.write_file(arguments[0], file)
        for index in sets:
            arguments[index] = set(arguments[index])
        outcome = attempt(lambda: self._timed(self._find(name), *arguments))
        return {"value": packed(outcome["value"])} if "value" in outcome else outcome

    def create(self, name: str, arguments: list[Any]) -> Outcome:
        def create() -> None:
            self._object = self._timed(self._find(name), *arguments)

        return attempt(create)

    def method(self, name: str, arguments: list[Any]) -> Outcome:
        return attempt(lambda: self._timed(getattr(self._object, name), *arguments))

    def attribute(self, name: str) -> Outcome:
        return attempt(getattr, self._object, name)

    def games(self, games: list[tuple[Any, ...]], fields: list[str], watch_words: bool) -> Outcome:
        """Play games one after another, reading `fields` after every step."""
        lists = [self._split(text) for text, *_ in games]
        played, objects = [], []
        for words, (_, arguments, moves, ask_word) in zip(lists, games, strict=True):
            steps = [self.create("EvilHangman", [words, *arguments])]
            played.append(steps)
            game = None if "fault" in steps[0] else self._object
            objects.append(game)
            if game is None:
                continue
            steps[0]["state"] = _read(game, fields)
            for move in moves:
                step = self.method("time_out", []) if move is None else self.method("guess", [move])
                steps.append(step | {"state": _read(game, fields)})
            if ask_word:
                _read(game, ["final_word"])  # asking once must not spoil the game
                steps[-1]["state"] = _read(game, [*fields, "final_word"])
        self._object = None
        return {
            "games": played,
            "afterwards": [game is not None and _read(game, fields) for game in objects[:-1]],
            "words": watch_words and plain(lists[0]),
        }

    def play(self, words: str, typed: bytes) -> Outcome:
        self._console.start(typed)
        outcome = attempt(lambda: self._find("play")(words.split()))
        return outcome | self._console.finish()

    def _split(self, text: str) -> list[str]:
        """Return a new list of the words. Games in a row often have the same large list."""
        if text != self._last_list[0]:
            self._last_list = text, text.split()
        return self._last_list[1].copy()

    def _find(self, name: str) -> Any:
        if name not in self._names:
            raise Missing(name)
        return self._names[name]

    def _timed(self, function: Callable[..., object], *arguments: object) -> object:
        gc.disable()  # a collection would charge this call for older objects
        start = clock()
        try:
            return function(*arguments)
        finally:
            self._cost += clock() - start
            gc.enable()


def _exit(code: object = None) -> None:
    raise SystemExit(code)


def _read(game: object, fields: list[str]) -> dict[str, Outcome]:
    return {field: attempt(READERS[field], game) for field in fields}


def main() -> None:
    Server(Channel()).serve()
