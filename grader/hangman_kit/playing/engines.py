"""Where a game object lives: in this process, or in the confined worker of a `Program`."""

import dis
import linecache
import os
import sys
import time
import traceback
import weakref
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from hangman_kit.base.messages import printable, shorten
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Fault, Reply
from hangman_kit.spec.result import Location
from hangman_kit.spec.settings import Settings

LIBRARIES = sys.stdlib_module_names | {"hangman_kit"}


class TooSlow(BaseException):
    """The time is up. `except Exception` cannot swallow this."""


def is_own_code(frame: FrameType) -> bool:
    """Tell a player's code from a library's, which must not be stopped halfway."""
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    return package not in LIBRARIES and "-packages" not in frame.f_code.co_filename


@lru_cache
def _spins_in_place(code: CodeType) -> bool:
    """Find `while True: pass`, for which Python before 3.12 never reports another line."""
    return any("JUMP" in op.opname and op.argval == op.offset for op in dis.get_instructions(code))


class TimeLimit:
    """In its `with` block, the first line of a player's code that runs too late raises TooSlow."""

    def __init__(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self._is_active = False

    def __enter__(self) -> None:
        self._earlier, self._is_active = sys.gettrace(), True
        sys.settrace(self._on_call)

    def __exit__(self, *details: object) -> None:
        self._is_active = False
        sys.settrace(self._earlier)

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        if not is_own_code(frame):
            return None
        frame.f_trace_opcodes = _spins_in_place(frame.f_code)
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        if time.monotonic() > self._deadline and event in ("line", "opcode"):
            raise self._too_slow(frame)
        return self._on_line

    def _too_slow(self, frame: FrameType) -> TooSlow:
        """Raising switches tracing off, so switch it on again if a bare `except` carries on."""
        error = TooSlow()
        weakref.finalize(error, self._trace_again, frame)
        return error

    def _trace_again(self, frame: FrameType) -> None:
        if self._is_active:
            sys.settrace(self._on_call)
            frame.f_trace = self._on_line


MOVE_SECONDS = 5  # that a student's code may take over one move
FAULT_KINDS = {NotImplementedError: "unfinished", SystemExit: "exit", TooSlow: "timeout"}


@dataclass(frozen=True)
class Rival:
    """The whole game that a player is up against, and the course for which it was written.

    Its `engine` holds one game object at a time, and returns whatever that raises as a fault.
    It has a `name` if one of the built-in opponents chooses its families, by that one's `rule`.
    """

    engine: "Program | InProcess"
    settings: Settings
    name: str = ""
    rule: str = ""  # a sentence


class InProcess:
    """An engine for code that is already loaded, such as a class from a notebook's cell."""

    def __init__(self, new_game: Callable[..., object], seconds: float | None = None) -> None:
        self._new_game, self._seconds = new_game, seconds
        self._game: object = None

    def create(self, name: str, *arguments: Any) -> Reply:
        reply = self._attempt(lambda: self._new_game(*arguments))
        self._game = reply.value
        return reply

    def method(self, name: str, *arguments: Any) -> Reply:
        return self._attempt(lambda: getattr(self._game, name)(*arguments))

    def attribute(self, name: str) -> Reply:
        return self._attempt(lambda: getattr(self._game, name))

    def _attempt(self, action: Callable[[], object]) -> Reply:
        try:
            with TimeLimit(self._seconds) if self._seconds else nullcontext():
                return Reply(action())
        except (Exception, SystemExit, TooSlow) as error:
            kind = FAULT_KINDS.get(type(error), "error")
            text = shorten(printable(str(error)), 200)
            if isinstance(error, NameError):
                text += ". If a cell defines it, run that cell"
            return Reply(fault=Fault(kind, type(error).__name__, text, _location(error)))


def _location(error: BaseException) -> Location | None:
    """Return the innermost line of the player's own code."""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if is_own_code(frame):
            file, number = frame.f_code.co_filename, line or frame.f_code.co_firstlineno
            return Location(_file_label(file), number, code=linecache.getline(file, number).strip())
    return None


def _file_label(file: str) -> str:
    """Return a file's name, or what a notebook calls the cell that it stands for."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    label = shell and shell.compile.format_code_name(file)
    return " ".join(label) if label else os.path.basename(file)
