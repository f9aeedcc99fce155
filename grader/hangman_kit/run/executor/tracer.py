"""Following a student's code line by line: what changed, and where a value came from."""

import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from opcode import opname
from types import FrameType
from typing import Any, NamedTuple

from hangman_kit.run.executor.surroundings import Console
from hangman_kit.run.executor.values import Place, at, piece_of, written

MOST_FOLLOWED = 3000  # lines, after which the code runs on unwatched
FIRST_KEPT, LAST_KEPT = 12, 48
VALUE_WIDTH, MOST_CHANGES, CALLERS = 80, 6, 5
LEAVES = ("RETURN", "YIELD", "RESUME")  # the instructions at which a frame hands back a value


class TracedLine:
    """One line that ran. It is no dataclass, as that import would slow every worker's start."""

    def __init__(self, place: Place, function: str, depth: int) -> None:
        self.place, self.function, self.depth = place, function, depth
        self.changes: dict[str, str] = {}
        self.outcome = ""


class Return(NamedTuple):
    """A value that one of the student's functions handed back."""

    value: object
    place: Place
    caller: Place | None


class Tracer:
    """Use it in `with` blocks. It steps over the functions in `trusted`, which are right.

    It stops following once the console has been read more than `until` times.
    """

    def __init__(self, trusted: Collection[str], console: Console, until: int) -> None:
        self._trusted, self._console, self._until = trusted, console, until
        self._lines: list[TracedLine] = []
        self._returns: list[Return] = []
        self._stack: list[
            tuple[TracedLine, dict[str, str]]
        ] = []  # each call's line, and its values
        self._setters: dict[str, Place] = {}  # the line that last changed each attribute

    def __enter__(self) -> None:
        self._before = sys.gettrace()
        self._returns, self._stack = [], []
        sys.settrace(self._on_call)

    def __exit__(self, *details: object) -> None:
        sys.settrace(self._before)

    @property
    def last_return(self) -> Place | None:
        return self._returns[-1].place if self._returns else None

    def returned_from(self) -> Place | None:
        """Return the line that made the latest result, followed into the student's helpers."""
        if not self._returns:
            return None
        last = self._returns[-1]
        return self._follow(last.value, last.place, self._returns[:-1])

    def setter_of(self, attribute: str, value: object) -> Place | None:
        """Return the line that last changed an attribute, followed into helpers, if any did."""
        place = self._setters.get(attribute)
        return place and self._follow(value, place, self._returns)

    def steps(self) -> list[list[object]]:
        """Return the first and the last lines that ran."""
        skipped = max(0, len(self._lines) - FIRST_KEPT - LAST_KEPT)
        kept = self._lines[:FIRST_KEPT] + self._lines[FIRST_KEPT + skipped :]
        return [
            [
                *(at(line.place), line.function, line.depth),
                list(line.changes.items())[:MOST_CHANGES],
                line.outcome,
                skipped if number == FIRST_KEPT else 0,
            ]
            for number, line in enumerate(kept)
        ]

    def _follow(self, value: object, place: Place, earlier: list[Return]) -> Place:
        is_distinct = not (value is None or isinstance(value, int))  # every 0 is the same object
        for index, one in reversed(list(enumerate(earlier))):
            if one.value is value and (is_distinct or one.caller == place):
                return self._follow(value, one.place, earlier[:index])
        return place

    def _has_enough(self) -> bool:
        return len(self._lines) > MOST_FOLLOWED or self._console.reads > self._until

    def _on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        name, piece = frame.f_code.co_name, piece_of(frame)
        if piece is None or name[0] == "<" or self._has_enough():
            return None
        if self._console.is_muted or _is_trusted(frame, self._trusted):
            return None
        values = _values(frame)
        line = TracedLine((piece, frame.f_code.co_firstlineno), name, len(self._stack))
        line.changes = {name: text for name, text in values.items() if "." not in name}
        self._lines.append(line)
        self._stack.append((line, values))
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if not self._stack or self._has_enough():
            self._stack = []
            return None
        line, before = self._stack[-1]
        values = _values(frame)
        for name, text in values.items():
            if before.get(name) != text:
                line.changes[name] = text
                if "." in name and not self._was_set_by_a_callee(name, text, line):
                    self._setters[name.partition(".")[2]] = line.place
        if event == "exception" and not line.outcome:
            line.outcome = f"raises {argument[0].__name__}".replace("raises Stop", "is stopped")
        elif event == "line" and frame.f_lineno != line.place[1]:
            line = TracedLine((line.place[0], frame.f_lineno), line.function, line.depth)
            self._lines.append(line)
        self._stack[-1] = line, values
        if event == "return":
            self._stack.pop()
            # A frame that an exception ends is said to return too.
            if not line.outcome and opname[frame.f_code.co_code[frame.f_lasti]].startswith(LEAVES):
                line.outcome = f"returns {written(argument, VALUE_WIDTH)}"
                caller = self._stack[-1][0].place if self._stack else None
                self._returns.append(Return(argument, line.place, caller))
        return self._on_event

    def _was_set_by_a_callee(self, name: str, text: str, line: TracedLine) -> bool:
        attribute = name[name.index(".") :]
        for later in reversed(self._lines):
            if later is line:
                break
            if any(key.endswith(attribute) and new == text for key, new in later.changes.items()):
                return True
        return False


@contextmanager
def lines_run(trusted: Collection[str], console: Console) -> Iterator[set[Place]]:
    """Collect the lines that run in the student's functions, but for those in `trusted`."""
    places: set[Place] = set()

    def on_event(frame: FrameType, event: str, argument: object) -> Any:
        piece = piece_of(frame)
        if piece is None or frame.f_code.co_name == "<module>" or console.is_muted:
            return None
        if event == "call" and _is_trusted(frame, trusted):
            return None
        places.add((piece, frame.f_lineno))
        return on_event

    before = sys.gettrace()
    sys.settrace(on_event)
    try:
        yield places
    finally:
        sys.settrace(before)


def _is_trusted(frame: FrameType | None, trusted: Collection[str]) -> bool:
    """What a trusted function calls is trusted too."""
    for _ in range(CALLERS):
        if frame and piece_of(frame) is not None and frame.f_code.co_name in trusted:
            return True
        frame = frame and frame.f_back
    return False


def _values(frame: FrameType) -> dict[str, str]:
    """Write down a frame's variables, and the attributes of the student's own objects."""
    values: dict[str, str] = {}
    for name, value in frame.f_locals.items():
        if type(value).__module__ == frame.f_globals.get("__name__") and hasattr(value, "__dict__"):
            own = vars(value).items()
            values |= {f"{name}.{key}": written(item, VALUE_WIDTH) for key, item in own}
        elif not (text := written(value, VALUE_WIDTH)).startswith("<"):
            values[name] = text
    return values
