"""How much work and time a submission may use, for each thing that is asked of it.

Counted turns decide every ordinary verdict. The clock is a backstop for what they cannot see,
such as code that blocks.
"""

from collections.abc import Callable
from dataclasses import dataclass

from hangman_kit.spec.settings import Limits

Turns = tuple[int, int]  # on one line in all, and by one `while` loop in a row
SMALL_CASE: Turns = 1_000_000, 10_000
GROWTH_CASE: Turns = 10_000_000, 100_000
REAL_RUN: Turns = 10**9, 5_000_000

BATCH_CHECKS = 2  # checks' worth of time for a batch, before its jobs are tried one by one
SHRINK = 4  # each time-out divides the next limit by this, as it is most likely the same cause
LEAST_SHARE = 1 / 10  # of a check's time, which is still a hundred times what one needs
LOADING_SHARE = 1 / 2  # of the total, for top-level code that takes the worker with it
REAL_RUN_SHARE = 1 / 2
EXPLAINING_SHARE = 3 / 4  # past this, what is left goes to the score and not to the feedback


@dataclass
class Budget:
    """The time limits of one submission. `clock` gives the seconds that it has used."""

    limits: Limits
    clock: Callable[[], float]
    timeouts: int = 0

    @property
    def check_seconds(self) -> float:
        return self.limits.check_seconds * max(float(SHRINK) ** -self.timeouts, LEAST_SHARE)

    @property
    def batch_seconds(self) -> float:
        return self.check_seconds * BATCH_CHECKS

    @property
    def load_seconds(self) -> float:
        return self.batch_seconds + self.limits.check_seconds / 2

    @property
    def long_seconds(self) -> float:
        """For a list of real size, or a run whose work is counted."""
        return self.limits.total_seconds * REAL_RUN_SHARE / float(SHRINK) ** min(self.timeouts, 2)

    @property
    def may_load(self) -> bool:
        return self.clock() < self.limits.total_seconds * LOADING_SHARE

    @property
    def may_explain(self) -> bool:
        return self.clock() < self.limits.total_seconds * EXPLAINING_SHARE

    @property
    def is_spent(self) -> bool:
        return self.clock() >= self.limits.total_seconds
