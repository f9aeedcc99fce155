"""Stopping an endless loop by tracing it, since a browser's Python has no threads or signals."""

import dis
import sys
import time
from collections.abc import Callable
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

LIBRARIES = sys.stdlib_module_names | {"hangman_kit"}


class TooSlow(BaseException):
    """The time is up. `except Exception` cannot swallow this."""

    when_dropped: Callable[[], None]

    def __del__(self) -> None:
        self.when_dropped()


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

        def trace_again() -> None:
            if self._is_active:
                sys.settrace(self._on_call)
                frame.f_trace = self._on_line

        error = TooSlow()
        error.when_dropped = trace_again
        return error
