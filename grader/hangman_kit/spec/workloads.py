"""The ways in which an input can grow, and how much more work linear code then does."""

from dataclasses import dataclass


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
