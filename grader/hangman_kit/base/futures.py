"""Waiting for futures. It stands apart because grading one file need not import them."""

from collections.abc import Collection
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import TypeVar

from hangman_kit.base.interrupts import ctrl_c_postponed

Value = TypeVar("Value")
BRIEF_SECONDS = 0.1  # the longest that a wait postpones Ctrl-C


def finished_among(futures: Collection[Future[Value]], *, block: bool) -> set[Future[Value]]:
    """Return those that have finished. With `block`, wait until there is one."""
    while True:
        with ctrl_c_postponed():
            finished = wait(futures, BRIEF_SECONDS if block else 0, FIRST_COMPLETED).done
        if finished or not block:
            return finished
