"""What the grader checks, as plain data."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from typing import Any, Literal

Kind = Literal["call", "games", "play", "growth"]
State = dict[str, Any]  # some of STATE_KEYS

# In the order in which they are compared: a wrong pattern explains whatever follows it.
STATE_KEYS = (
    "pattern",
    "remaining",
    "candidates",
    "lives",
    "shown",
    "guessed",
    "status",
    "final_word",
)
# A refused move, and a later game, must leave these as they were.
LASTING_KEYS = ("pattern", "candidates", "lives", "guessed")


@dataclass(frozen=True)
class Call:
    """One call of one of the four functions. The arguments are in order, under their names."""

    function: str
    arguments: dict[str, Any]
    expect: Any


@dataclass(frozen=True)
class Turn:
    """A guess, or a time-out if `guess` is None."""

    guess: str | None
    expect: State
    refused: bool = False


@dataclass(frozen=True)
class Game:
    """One game. The words are kept as one string, which is far cheaper to send and to pickle."""

    word_text: str
    length: int
    lives: int | None  # None leaves it to the default
    turns: tuple[Turn, ...] = ()
    start: State = field(default_factory=dict)
    refused: bool = False  # the game must not start
    wordlist: str = ""  # the name of the list, if the words came from one
    bad_lengths: tuple[str, ...] = ()  # typed at the console before the real answer
    bad_lives: tuple[str, ...] = ()
    count: bool = False  # the answer to "show how many words remain?"
    recorded: tuple[State, ...] = ()  # the reference's state at the start and after each turn

    @property
    def words(self) -> list[str]:
        return self.word_text.split()

    @property
    def expectations(self) -> tuple[State, ...]:
        """What is checked at the start and after each turn."""
        return (self.start, *(turn.expect for turn in self.turns))

    @property
    def states(self) -> tuple[State, ...]:
        """All that is known of the start and of each turn."""
        return self.recorded or self.expectations

    def letters(self, turns: int) -> set[str]:
        """Return the letters accepted in the first `turns` turns."""
        return {
            turn.guess.lower() for turn in self.turns[:turns] if turn.guess and not turn.refused
        }


@dataclass(frozen=True)
class Case:
    """One check. A growth case holds a small call or game, then a large one."""

    id: str
    title: str
    kind: Kind
    part: str
    calls: tuple[Call, ...] = ()
    games: tuple[Game, ...] = ()
    unchanged: bool = False  # the caller's list must be left as it was
    must_return: bool = False  # `play` may not end by calling exit()
    opponent: str = ""  # if named, the turns' patterns decide which family is kept
    workload: str = ""
    where: str = ""  # file and line

    @property
    def size(self) -> int:
        """Roughly how much there is to read, so that the smallest failure can lead."""
        calls = sum(len(str(call.arguments)) for call in self.calls)
        return calls + sum(len(game.word_text) + 8 * len(game.turns) for game in self.games)

    def digest(self) -> str:
        """Return a stamp that changes with anything but the case's title and place."""
        stamp = hashlib.sha256()
        games = tuple(replace(game, word_text="", recorded=()) for game in self.games)
        calls = () if self.workload else self.calls
        bare = replace(self, title="", where="", games=games, calls=calls)
        # Defaults are left out, so that a new optional key makes no recording stale.
        stamp.update(json.dumps(bare, default=_given_fields).encode())
        for game in self.games:
            stamp.update(game.word_text.encode())
        return stamp.hexdigest()[:16]

    def to_json(self) -> Any:
        return json.loads(json.dumps(self, default=vars))

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Case":
        calls = tuple(Call(**call) for call in data["calls"])
        games = tuple(_game_from_json(dict(game)) for game in data["games"])
        fields: dict[str, Any] = {**data, "calls": calls, "games": games}
        return cls(**fields)


def _given_fields(value: object) -> dict[str, Any]:
    return {key: item for key, item in vars(value).items() if item or type(item) is int}


def _game_from_json(data: dict[str, Any]) -> Game:
    data["turns"] = tuple(Turn(**turn) for turn in data["turns"])
    for key in ("bad_lengths", "bad_lives", "recorded"):
        data[key] = tuple(data[key])
    return Game(**data)
