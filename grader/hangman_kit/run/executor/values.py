"""What a student's code returned or raised, as plain data.

None of a student's methods takes part in grading.
"""

import errno
import sys
from collections.abc import Collection, Iterator, Mapping, Set
from itertools import islice
from types import FrameType
from typing import Any

PIECE_PREFIX = "<student piece "
Place = tuple[int, int]  # the index of a cell or module, and a line in it
Tagged = dict[str, object]  # a value for which JSON has no form


class Stop(BaseException):
    """The executor ends the code. `except Exception` cannot swallow this."""

    def __init__(self, kind: str, text: str = "", place: Place | None = None) -> None:
        super().__init__(text)
        self.kind, self.place = kind, place


MACHINE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.ENFILE, errno.EIO)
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


def fault(kind: str, name: str, text: str, place: Place | None) -> Tagged:
    return tagged("fault", [kind, name, text, at(place)])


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
        return fault(error.kind, "", text, place or error.place or innermost)
    if isinstance(error, OSError) and error.errno in MACHINE_FAULTS:
        return fault("machine", "", text, None)
    kind = next(kind for family, kind in KINDS if isinstance(error, family))
    return fault(kind, type(error).__name__, text, place or innermost)


MAX_ITEMS, MAX_DEPTH, MAX_BITS = 200_000, 12, 10_000
SHOWN_ITEMS, SHOWN_DEPTH = 40, 4


class Foreign:
    """What is left of a value that is not plain data: the name of its type. It equals nothing."""

    def __init__(self, name: str) -> None:
        self.name = name


def encode(value: Any, most_items: int = MAX_ITEMS) -> object:
    """Copy a value for JSON. Tuples, sets, dictionaries and bytes are tagged with their type."""
    kind = type(value)
    if kind is str or kind is bool or value is None or (kind is int and value.bit_length() < 64):
        return value
    if kind is list and len(value) < most_items and set(map(type, value)) <= {str}:
        return value[:]
    return _encode(value, MAX_DEPTH, [most_items])


def _encode(value: object, depth: int, room: list[int]) -> object:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int) and int.bit_length(value) < MAX_BITS:
        return int.__int__(value)
    if isinstance(value, float):
        return float.__float__(value)
    if isinstance(value, complex):
        return tagged("complex", [value.real, value.imag])
    if isinstance(value, bytes):
        return tagged("bytes", bytes.hex(value))
    if not isinstance(value, Collection) or isinstance(value, range) or not depth or room[0] < 0:
        return tagged("foreign", type(value).__name__)
    items = list(islice(value.items() if isinstance(value, Mapping) else value, room[0] + 1))
    room[0] -= len(items)
    if isinstance(value, Mapping):
        return tagged("dict", [[_encode(half, depth - 1, room) for half in pair] for pair in items])
    if not set(map(type, items)) <= {str}:
        items = [_encode(item, depth - 1, room) for item in items]
    if isinstance(value, Set | tuple):
        return tagged("tuple" if isinstance(value, tuple) else "set", items)
    return items


def written(value: object, limit: int = 200) -> str:
    """Write a value as Python would, but short, and with each set in order."""
    text = _written(value, SHOWN_DEPTH)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def _written(value: object, depth: int) -> str:
    if isinstance(value, str):
        return repr(str.__str__(value)[:200])
    if value is None or type(value) in (bool, float, complex, bytes, range):
        return repr(value)[:200]
    if isinstance(value, int) and int.bit_length(value) < MAX_BITS:
        return int.__repr__(value)
    if not isinstance(value, list | tuple | set | frozenset | dict):
        return f"<{value.name if isinstance(value, Foreign) else type(value).__name__}>"
    if not depth:
        return "..."
    items = [_written(item, depth - 1) for item in islice(value, SHOWN_ITEMS)]
    if isinstance(value, dict):
        pairs = zip(items, value.values(), strict=False)
        return "{" + ", ".join(f"{key}: {_written(item, depth - 1)}" for key, item in pairs) + "}"
    if isinstance(value, list):
        return f"[{', '.join(items)}]"
    if isinstance(value, tuple):
        return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
    return "{" + ", ".join(sorted(items)) + "}" if items else "set()"
