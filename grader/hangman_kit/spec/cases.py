"""What the grader checks, as plain data."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from hangman_kit.spec.result import Diagnosis


@dataclass(frozen=True)
class Growth:
    """A line is too slow if its work grows more than `allowed` times, and passes `floor`."""

    unit: str
    sizes: tuple[int, int]
    allowed: int
    floor: int
    diagnosis: str


MANY_WORDS = Growth("words", (100, 400), 8, 5000, "slow-with-many-words")
MANY_FAMILIES = Growth("families", (4, 64), 4, 10_000, "slow-with-many-families")
LONG_WORDS = Growth("letters", (6, 14), 15, 3000, "slow-with-long-words")
GROWTHS = {"many-words": MANY_WORDS, "many-families": MANY_FAMILIES, "long-words": LONG_WORDS}


def growth_of(workload: str) -> Growth:
    """A workload's name is a verb and a kind of growth, such as `group-many-words`."""
    return GROWTHS[workload.partition("-")[2]]


Kind = Literal["call", "session", "games", "play", "growth"]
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
    """One call of a part's function, with its arguments in order under their names.

    A statement of a session is written out as `code`, and its values are Python literals.
    """

    function: str  # the part's id
    arguments: dict[str, Any]
    expect: Any
    one_of: tuple[Any, ...] = ()  # every right answer, if there are several
    code: str = ""
    wordlist: str = ""  # the list that fills the file, for `load_words` at real size
    raises: str = ""  # the name of an error's class
    prints: tuple[str, ...] = ()
    changes: dict[str, str] = field(default_factory=dict)  # what becomes of some arguments

    @property
    def has_effects(self) -> bool:
        return bool(self.raises or self.prints or self.changes)

    @property
    def has_answer(self) -> bool:
        return self.expect is not None or bool(self.one_of) or self.has_effects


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

    @cached_property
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
    """One check of one rule. A growth case holds a small call or game, then a large one."""

    id: str
    title: str
    kind: Kind
    part: str
    calls: tuple[Call, ...] = ()
    games: tuple[Game, ...] = ()
    unchanged: bool = False  # the caller's list must be left as it was
    together: bool = False  # all the games are started first, and then take their turns in turn
    free_repeats: bool = False  # a repeated letter may be refused or not
    finds_a_limit: bool = False  # it is so long that it runs only on code with a large number
    must_return: bool = False  # `play` may not end by calling exit()
    opponent: str = ""  # if named, the turns' patterns decide which family is kept
    workload: str = ""
    draw: str = ""  # the kind of input that `record` draws from the seed
    where: str = ""  # file and line
    rule: str = ""
    hidden: bool = False  # as its transcript says; the cases that `record` draws are hidden too
    extra: bool = False  # it tests no one rule, so it counts only in a part that is otherwise right

    @cached_property
    def size(self) -> int:
        """Roughly how much there is to read, so that the smallest failure can lead."""
        calls = sum(
            call.expect[1] if call.wordlist else len(call.code or str(call.arguments))
            for call in self.calls
        )
        return calls + sum(len(game.word_text) + 8 * len(game.turns) for game in self.games)

    @property
    def words(self) -> int:
        """How many words its longest list has."""
        listed = [call.expect[0] for call in self.calls if call.wordlist]
        return max([*listed, *(game.word_text.count(" ") + 1 for game in self.games)], default=0)

    @cached_property
    def steps(self) -> list[tuple[int, int]]:
        """The number of each game and turn, in the order of play. Turn 0 is the start."""
        steps = [(n, turn) for n, game in enumerate(self.games) for turn in range(len(game.states))]
        return sorted(steps, key=lambda step: step[1]) if self.together else steps

    @property
    def is_idle(self) -> bool:
        """Whether code that does nothing at all would pass."""
        return self.kind == "session" and all(
            "None" in (call.one_of or (call.expect or "None",)) and not call.has_effects
            for call in self.calls
        )

    @property
    def subject(self) -> str:
        """The part whose code runs. It differs from `part` for a case about speed."""
        if self.part != "speed":
            return self.part
        return self.calls[0].function if self.calls else "game"


@dataclass(frozen=True)
class PlantedBug:
    """The solution with one known mistake in it, for a student's own tests to catch."""

    part: str
    nudge: str  # for a student whose tests let it through
    code: str


@dataclass(frozen=True)
class Signature:
    """How one known mistake fails the public cases of one part, in the order of the rules."""

    diagnosis: Diagnosis
    symptoms: dict[str, str]  # for each failed case's id, a stamp of how it failed
    is_probe: bool = False  # these cases alone prove it; one with an empty stamp must pass
