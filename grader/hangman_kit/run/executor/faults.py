"""What a student's code raised, and where."""

import sys
from collections.abc import Iterator
from types import FrameType

PIECE_PREFIX = "<student piece "
Place = tuple[int, int]  # the index of a cell or module, and a line in it
Tagged = dict[str, object]  # a value for which JSON has no form


class Stop(BaseException):
    """The executor ends the code. `except Exception` cannot swallow this."""

    def __init__(self, kind: str, text: str = "", place: Place | None = None) -> None:
        super().__init__(text)
        self.kind, self.place = kind, place


KINDS = (
    (NotImplementedError, "unfinished"),
    (ValueError, "refused"),
    (SystemExit, "exit"),
    (MemoryError, "memory"),
    (BaseException, "error"),
)


def tagged(tag: str, content: object) -> Tagged:
    return {"$": tag, "is": content}


def at(place: Place | None) -> Tagged | None:
    return place and tagged("place", place)


def piece_of(frame: FrameType) -> int | None:
    """Return the index of the student's piece that a frame runs, or None for other code."""
    file = frame.f_code.co_filename
    return int(file[len(PIECE_PREFIX) : -1]) if file.startswith(PIECE_PREFIX) else None


def student_stack() -> Iterator[Place]:
    """Yield the student's lines that are running now, the innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if (piece := piece_of(frame)) is not None:
            yield piece, frame.f_lineno
        frame = frame.f_back


def describe(error: BaseException, place: Place | None = None) -> Tagged:
    """Return the error's kind and text, with `place` or the student's innermost line."""
    innermost, trace = None, error.__traceback__
    while trace:
        if (piece := piece_of(trace.tb_frame)) is not None:
            innermost = piece, trace.tb_lineno
        trace = trace.tb_next
    try:
        text = str.__str__(str(error))[:300]
    except BaseException:
        text = ""
    if isinstance(error, Stop):
        return tagged("fault", [error.kind, "", text, at(place or error.place or innermost)])
    kind = next(kind for family, kind in KINDS if isinstance(error, family))
    return tagged("fault", [kind, type(error).__name__, text, at(place or innermost)])
