"""Where a game object lives: in this process, or in the confined worker of a `Program`."""

import ctypes
import linecache
import os
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from typing import Any, Protocol

from hangman_kit.run.program import Program
from hangman_kit.run.replies import Fault, Reply, read_fault
from hangman_kit.run.worker.channel import plain
from hangman_kit.run.worker.faults import Overslept, describe
from hangman_kit.spec.result import Location
from hangman_kit.spec.source import Source

PATIENCE = 5  # seconds that a student's code may take over one move


class Engine(Protocol):
    """Holds one game object at a time. Whatever its code raises comes back as a fault."""

    def create(self, name: str, *arguments: Any) -> Reply: ...
    def method(self, name: str, *arguments: Any) -> Reply: ...
    def attribute(self, name: str) -> Reply: ...


@dataclass(frozen=True)
class Rival:
    """The code that a player is up against. One with a `name` has a rule of its own."""

    engine: Engine
    name: str = ""
    rule: str = ""  # a sentence


@dataclass(frozen=True)
class Confined:
    """An engine for a student's file. A move gets more time than a check: the list may be large."""

    program: Program

    def create(self, name: str, *arguments: Any) -> Reply:
        return self.program.create(name, *arguments, seconds=PATIENCE)

    def method(self, name: str, *arguments: Any) -> Reply:
        return self.program.method(name, *arguments, seconds=PATIENCE)

    def attribute(self, name: str) -> Reply:
        return self.program.attribute(name, seconds=PATIENCE)


class InProcess:
    """An engine for a class that is already loaded, such as one from a notebook's cell."""

    def __init__(self, game_class: Callable[..., object], seconds: float | None = None) -> None:
        self._class, self._seconds = game_class, seconds
        self._game: object = None

    def create(self, name: str, *arguments: Any) -> Reply:
        def create() -> None:
            self._game = self._class(*arguments)

        return self._attempt(create)

    def method(self, name: str, *arguments: Any) -> Reply:
        return self._attempt(lambda: getattr(self._game, name)(*arguments))

    def attribute(self, name: str) -> Reply:
        return self._attempt(lambda: getattr(self._game, name))

    def _attempt(self, action: Callable[[], object]) -> Reply:
        try:
            with time_limit(self._seconds) if self._seconds else nullcontext():
                value = action()
            return Reply(plain(value))
        except (Exception, SystemExit, Overslept) as error:
            return Reply(fault=self._fault(error))

    def _fault(self, error: BaseException) -> Fault:
        """Describe an error, with the innermost line in the class's own module."""
        fault = read_fault(describe(error), Source("", ()))
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_globals.get("__name__") == getattr(self._class, "__module__", ""):
                file, number = frame.f_code.co_filename, line or frame.f_code.co_firstlineno
                code = linecache.getline(file, number).strip()
                fault = replace(fault, location=Location(_file_label(file), number, code=code))
        return fault


def _file_label(file: str) -> str:
    """Return a file's name, or what a notebook calls the cell that it stands for."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    label = shell and shell.compile.format_code_name(file)
    return " ".join(label) if label else os.path.basename(file)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Stop an endless loop. A signal could not, as Jupyter may handle a click in any thread."""
    raise_in_thread = ctypes.pythonapi.PyThreadState_SetAsyncExc
    thread = ctypes.c_ulong(threading.get_ident())
    timer = threading.Timer(seconds, raise_in_thread, [thread, ctypes.py_object(Overslept)])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()  # so that it cannot strike after the block
