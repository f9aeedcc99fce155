"""A course's settings: its parts, the rules that carry their points, and its limits."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Literal

from hangman_kit.spec.game import GameRules

Kind = Literal["function", "class", "console", "speed"]
HELPERS = ("word_pattern", "word_families", "choose_family")
SHOWN = ("pattern", "lives", "guessed", "remaining", "final_word")
CONSOLE_KINDS = (
    *("questions", "ends-when-lost", "ends-when-won", "again"),
    *(f"shows-{key}" for key in SHOWN),
)
# What a rule may cover, besides a tie step.
COVERS = (
    *("end-line", "empty-word", "repeated-word", "size", "shared", "ends-early"),
    *("start-pattern", "start-lives", "start-candidates", "start-guessed", "start-status"),
    *("pattern", "candidates", "lives", "lives-after-a-hit", "lives-after-a-time-out"),
    *("shown", "guessed", "status", "final_word"),
    *("slow-with-many-words", "slow-with-many-families", "slow-with-long-words"),
    *CONSOLE_KINDS,
)
TESTS = "tests"  # the part that grades the student's own tests
STATUS = "status"  # a method that can be lent as a helper is, since the other methods ask it


@dataclass(frozen=True)
class StandardPart:
    """A part that the kit knows, and can lend or judge in a way of its own."""

    symbol: str  # the name in the student's file, unless the course renames it
    kind: Kind = "function"
    builds_on: tuple[str, ...] = ()


STANDARD_PARTS = {
    "load_words": StandardPart("load_words"),
    "word_pattern": StandardPart("word_pattern"),
    "word_families": StandardPart("word_families", builds_on=HELPERS[:1]),
    "choose_family": StandardPart("choose_family"),
    "game": StandardPart("EvilHangman", "class", HELPERS),
    "play": StandardPart("play", "console", (*HELPERS, "game")),
    "speed": StandardPart("", "speed", ("load_words", *HELPERS, "game")),
}
# Each standard part, and the name in the student's file that it is about by default.
PART_NAMES = {name: part.symbol for name, part in STANDARD_PARTS.items()}


@dataclass(frozen=True)
class Rule:
    """A sentence of the handout, and its price. It is met if all of its cases pass."""

    id: str
    title: str
    points: float
    hint: str = ""
    covers: str = ""  # the kind of failure that it is about; a console rule looks at no other
    unaided: bool = False  # its cases run on the student's own code, with nothing lent

    @property
    def tests_status(self) -> bool:
        return self.covers == "ends-early"


@dataclass(frozen=True)
class Part:
    """A numbered part. One without rules shares its points evenly among its cases."""

    id: str
    number: int
    title: str
    points: float
    symbol: str = ""  # the function or class that students write; `speed` and `tests` have none
    rules: tuple[Rule, ...] = ()

    @property
    def spellings(self) -> set[str]:
        """What a person may call it: its id, its number, or its function or class."""
        return {self.id, str(self.number), self.symbol or self.id}

    @property
    def is_own(self) -> bool:
        """Whether it is a function or a class of the instructor's."""
        return self.id not in (*STANDARD_PARTS, TESTS)

    @property
    def kind(self) -> Kind:
        return STANDARD_PARTS[self.id].kind if self.id in STANDARD_PARTS else "function"

    @property
    def builds_on(self) -> tuple[str, ...]:
        return STANDARD_PARTS[self.id].builds_on if self.id in STANDARD_PARTS else HELPERS


@dataclass(frozen=True)
class Limits:
    """What one submission may use. Seconds do not count waiting for a busy processor."""

    check_seconds: float = 1
    total_seconds: float = 12
    memory_mb: int = 512


@dataclass(frozen=True)
class Version:
    """What sets one version of the assignment apart from another."""

    ties: tuple[str, ...] = GameRules.ties
    renamed: tuple[tuple[str, str], ...] = ()  # a part's id, and the name of its function

    @property
    def names(self) -> dict[str, str]:
        """The name in the student's file for each standard part's id."""
        return {part: name for part, name in PART_NAMES.items() if name} | dict(self.renamed)


@dataclass(frozen=True)
class Settings:
    """The contents of `assignment.yaml` and `rubric.yaml`. `parts` are those switched on."""

    title: str
    deadline: datetime | None
    wordlist: str
    parts: tuple[Part, ...]
    written_points: float
    limits: Limits
    rules: GameRules = field(default_factory=GameRules)
    renamed: tuple[tuple[str, str], ...] = ()  # as in Version
    preset: str = "standard"
    copied_from: tuple[Version, ...] = ()  # the courses from which this one descends
    switched_off: tuple[str, ...] = ()  # the instructor's own parts that have `enabled: false`

    @property
    def max_score(self) -> float:
        return round(sum(part.points for part in self.parts), 2)

    @property
    def tests_part(self) -> Part | None:
        return next((part for part in self.parts if part.id == TESTS), None)

    @property
    def version(self) -> Version:
        return Version(self.rules.ties, self.renamed)

    @cached_property
    def names(self) -> dict[str, str]:
        """The name in the student's file for each part's id, also for parts switched off."""
        return self.version.names | {part.id: part.symbol for part in self.parts if part.symbol}

    @property
    def other_versions(self) -> tuple[Version, ...]:
        """The versions whose solutions may be in circulation: the kit's own and the ancestors."""
        versions = dict.fromkeys((Version(), *self.copied_from))
        return tuple(other for other in versions if other != self.version)

    @property
    def interface(self) -> tuple[str, ...]:
        """The names by which work on this assignment, or another version of it, is recognised."""
        others = (name for other in self.other_versions for name in other.names.values())
        return tuple(dict.fromkeys((*self.names.values(), *others)))


def shares(total: float, weights: Sequence[float]) -> list[float]:
    """Divide points in proportion to the weights, in hundredths that add up exactly."""
    weights = weights if any(weights) else [1] * len(weights)
    marks = [round(total * upto / sum(weights), 2) for upto in accumulate(weights)]
    return [round(after - before, 2) for before, after in pairwise([0, *marks])]
