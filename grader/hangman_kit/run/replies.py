"""What came back from a student's code. A reply is validated here, once, and trusted after."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from hangman_kit.base.messages import printable, shorten
from hangman_kit.run import Lost
from hangman_kit.run.executor.values import Foreign, written
from hangman_kit.spec.result import Location, Step
from hangman_kit.spec.source import Source

Read = TypeVar("Read")
UNSTEADY = re.compile(r"(?<= at )0x[0-9a-fA-F]+")
# What tells only of the grader: its scratch folder, a module's file, and its own code's names.
MAX_NAME = 500  # characters; a longer name of a definition is cut, and ends in dots
OURS = re.compile(
    r"[^\s'\"(]*hangman-\w{8}[/\\]*| \((/|\w:\\)[^()]*(\)|$)| from '(/|\w:\\)[^']*'"
    r"|\b(StandIns|Player|RecordedGame)\.(\w+\.<locals>\.)?"
)
HAPPENINGS = {
    "missing": "there is no `{text}` in the file",
    "unfinished": "it raised NotImplementedError",
    "refused": "it raised {type}{colon_text}",
    "error": "it raised {type}{colon_text}",
    "exit": "it called exit()",
    "memory": "it ran out of memory",
    "endless": "it did not finish, and was stopped",
    "timeout": "it did not finish in time",
    "input": "it tried to read from the keyboard",
    "breakpoint": "it stopped at `breakpoint()`",
    "crash": "it made Python stop, by a crash or a forced exit",
    "flood": "it produced far too much output",
    "skipped": "it was not run, as earlier checks had used up the time",
    "syntax": "Python cannot read it{colon_text}",
}


class MachineFault(RuntimeError):
    """Something such as a full disk, for which no student may lose a point."""


@dataclass(frozen=True)
class Fault:
    """Why there is no value. `kind` is a key of HAPPENINGS, and "refused" means a ValueError."""

    kind: str
    type: str = ""  # the exception's name, or the function that holds a syntax error
    text: str = ""
    location: Location | None = None

    @property
    def message(self) -> str:
        """A clause such as "it raised KeyError: 'e'"."""
        colon_text = f": {self.text}" if self.text else ""
        return HAPPENINGS[self.kind].format(type=self.type, text=self.text, colon_text=colon_text)

    @property
    def is_unwritten(self) -> bool:
        return self.kind in ("missing", "unfinished")

    @property
    def lost_the_worker(self) -> bool:
        return self.kind in ("timeout", "crash", "flood", "memory", "skipped")


@dataclass(frozen=True)
class Reply:
    """The value or the fault of one call."""

    value: Any = None
    fault: Fault | None = None


class GameState(NamedTuple):
    """What a game object holds."""

    pattern: str
    lives: int
    guessed: list[str]
    remaining: int
    candidates: list[str]  # the first few


class TypedLine(NamedTuple):
    """A line that was typed."""

    game: int
    question: str
    turn: int  # for a guess, its number in the game, from 0
    text: str


class Screen(NamedTuple):
    """What a console game showed before a read or its end, and how its object then stood."""

    text: str
    readers: tuple[Location, ...]  # the lines that then waited for input, the innermost first
    printers: tuple[Location, ...]
    typed: TypedLine | None
    calls: int  # of `guess`, so far in the session
    moves: int  # those of them that the object accepted
    is_over: bool
    state: str  # its pattern and its lives
    board: GameState | None  # before a game's first guess, and as the class left it after any other


@dataclass(slots=True)
class Work:
    """How much one line did: turns of a loop and calls, or items of a list looked at."""

    location: Location
    is_items: bool
    count: int


@dataclass(slots=True)
class Outcome:
    """All that one job brought to light."""

    readings: dict[str, Any] = field(default_factory=dict)  # each a plain value, or a Fault
    lost: Fault | None = None  # why there are none
    dialogue: tuple[Screen, ...] = ()
    printed: str = ""
    printer: Location | None = None
    work: tuple[Work, ...] = ()
    trace: tuple[Step, ...] = ()
    origin: Location | None = None
    used_stand_in: bool = False

    def reading(self, key: str = "value") -> Any:
        return self.readings[key] if key in self.readings else self.lost or Fault("crash")


@dataclass(frozen=True)
class Definition:
    """A function, class or method, under a name such as `EvilHangman.guess`."""

    name: str
    location: Location
    last_line: int

    def holds(self, place: Location) -> bool:
        start = self.location
        is_near = (start.file, start.cell) == (place.file, place.cell)
        return is_near and start.line <= place.line <= self.last_line


@dataclass(frozen=True)
class Slip:
    """Something in the code that looks like an ordinary slip."""

    id: str
    location: Location
    subject: str
    number: int  # by which a job asks for its repair


@dataclass(frozen=True)
class MendedLine:
    """A line that Python could not read, and how it was read in its place."""

    location: Location
    reading: str
    kind: str  # "slip" has a price, unlike "text" and "newer"


def show(value: Any) -> str:
    """Write a value as Python would, short and safe to print."""
    return shorten(printable(written(value)), 200)


class ReplyReader:
    """Turns replies about one source into the values above."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._places: dict[tuple[int, int], Location] = {}
        self._builders: dict[str, Callable[[Any], Any]] = {
            "tuple": tuple,
            "set": frozenset,
            "dict": dict,
            "bytes": bytes.fromhex,
            "complex": lambda parts: complex(*parts),
            "foreign": lambda name: Foreign(_line(name, 60)),
            "place": lambda place: self._place(*place),
            "fault": lambda fields: self._fault(*fields),
        }
        self._decoder = json.JSONDecoder(object_hook=self._untag)

    def read(self, reply: str, shape: Callable[[Any], Read]) -> Read:
        """Return a reply in its shape. One that does not fit was forged or damaged."""
        try:
            return shape(self._decoder.decode(reply))
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError, OverflowError):
            raise Lost("crash") from None

    def _untag(self, data: dict[str, Any]) -> Any:
        return self._builders[data["$"]](data["is"]) if "$" in data else data

    def _place(self, piece: int, line: int | None) -> Location:
        if (key := (int(piece), int(line or 1) % 10**7 or 1)) not in self._places:
            self._places[key] = self._source.locate(*key)
        return self._places[key]

    def _fault(self, kind: str, name: str, text: str, place: Any) -> Fault:
        if kind == "machine":
            raise MachineFault(_line(text, 200))
        if kind not in HAPPENINGS:
            raise KeyError(kind)
        return Fault(kind, _line(name, 60), _line(text, 200), place and _a(Location, place))


def as_outcome(data: dict[str, Any]) -> Outcome:
    if len(data) == 1:  # as most are
        return Outcome(_a(dict, data["readings"]))
    printed, printer = data.get("printed", ("", None))
    return Outcome(
        _a(dict, data["readings"]),
        dialogue=tuple(_screen(*fields) for fields in data.get("dialogue", ())),
        printed=OURS.sub("", _a(str, printed)),
        printer=_a(Location, printer) if printer else None,
        work=tuple(Work(_a(Location, a), bool(b), int(c)) for a, b, c in data.get("work", ())),
        trace=tuple(_step(*fields) for fields in data.get("trace", ())[:100]),
        origin=_a(Location, data["origin"]) if data.get("origin") else None,
        used_stand_in=bool(data.get("used_stand_in")),
    )


def as_loading(data: Any) -> tuple[tuple[Fault, ...], list[MendedLine], set[str], list[Definition]]:
    """Return the top level's faults, the lines mended, the callable names, and the outline."""
    repairs = [
        MendedLine(_a(Location, a), _line(b.rstrip(), 120), _a(str, c))
        for a, b, c in data["repairs"]
    ]
    outline = [
        Definition(_line(a, MAX_NAME), _a(Location, b), int(c)) for a, b, c in data["outline"]
    ]
    return _all(Fault, data["faults"]), repairs, set(_all(str, data["defined"])), outline


def as_slips(data: list[Any]) -> list[Slip]:
    return [Slip(_a(str, a), _a(Location, b), _line(c, 60), n) for n, (a, b, c) in enumerate(data)]


def _screen(text: str, readers: Any, printers: Any, line: Any, *game: Any) -> Screen:
    calls, moves, is_over, state, board = game
    return Screen(
        str(text),
        _all(Location, readers) if readers else (),
        _all(Location, printers) if printers else (),
        TypedLine(int(line[0]), str(line[1]), int(line[2]), str(line[3])) if line else None,
        int(calls),
        int(moves),
        bool(is_over),
        str(state),
        _board(*board) if board else None,
    )


def _board(pattern: str, lives: int, guessed: str, remaining: int, candidates: str) -> GameState:
    return GameState(
        str(pattern)[:200], int(lives), guessed.split(), int(remaining), candidates.split()
    )


def _step(place: Any, name: str, depth: int, changes: Any, outcome: str, skipped: int) -> Step:
    pairs = tuple((_line(key, 60), _line(text, 100)) for key, text in changes[:10])
    deep = max(0, min(int(depth), 20))
    return Step(
        _a(Location, place), _line(name, 60), deep, pairs, _line(outcome, 120), int(skipped)
    )


def _a(kind: type[Read], value: object) -> Read:
    if not isinstance(value, kind):
        raise TypeError(kind)
    return value


def _all(kind: type[Read], values: Any) -> tuple[Read, ...]:
    return tuple([_a(kind, value) for value in values])


def _line(text: str, limit: int) -> str:
    """Drop what differs from run to run, so that the same file gets the same result."""
    steady = OURS.sub("", UNSTEADY.sub("...", text[: 2 * limit]))
    return shorten(printable(steady).replace("\n", "\\n"), limit)
