"""Describing what a student's code raised."""

from __future__ import annotations

CELL_PREFIX = "<student cell "


class Overslept(BaseException):
    """The code asked to sleep for longer than its check may take."""


class WantsInput(BaseException):
    """The code read the keyboard outside `play`. `except Exception` cannot swallow this."""


class Missing(Exception):
    """The student's file does not define a name."""


KINDS = (
    (Missing, "missing"),
    (NotImplementedError, "unfinished"),
    (ValueError, "refused"),
    (SystemExit, "exit"),
    (MemoryError, "memory"),
    (Overslept, "timeout"),
    (WantsInput, "input"),
    (BaseException, "error"),
)


def describe(error: BaseException) -> dict[str, object]:
    """Return the error's kind and text, and the innermost line that is the student's own."""
    place = None
    trace = error.__traceback__
    while trace:
        file = trace.tb_frame.f_code.co_filename
        if file.startswith(CELL_PREFIX):
            place = [int(file[len(CELL_PREFIX) : -1]), trace.tb_lineno]
        trace = trace.tb_next
    try:
        text = str.__str__(str(error))[:300]
    except BaseException:
        text = ""
    kind = next(kind for family, kind in KINDS if isinstance(error, family))
    return {"kind": kind, "type": type(error).__name__, "text": text, "place": place}
