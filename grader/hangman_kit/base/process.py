"""Looking after the kit's own process: its cycle collector, and Ctrl-C among its threads.

KeyboardInterrupt can be raised between any two steps of `threading` and `concurrent.futures`. A
thread that then needs the lock never ends, and nor does the command that waits for it.
"""

import atexit
import gc
import signal
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

Value = TypeVar("Value")
BRIEF_SECONDS = 0.1  # the longest that a wait postpones Ctrl-C


def collect_rarely() -> None:
    """A course is many small objects that last, and visiting them takes a seventh of a grading."""
    gc.set_threshold(50_000, 1, 1)  # old garbage must still go, or a large class piles it up
    atexit.register(gc.freeze)


@contextmanager
def ctrl_c_postponed() -> Iterator[None]:
    """Let Ctrl-C take effect only after this block, which must therefore be brief."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield  # no KeyboardInterrupt can be raised here
        return
    presses: list[int] = []
    signal.signal(signal.SIGINT, lambda number, frame: presses.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if presses:
            handler(signal.SIGINT, None)


def finished_among(futures: "Collection[Future[Value]]", *, block: bool) -> "set[Future[Value]]":
    """Return those that have finished. With `block`, wait until there is one."""
    from concurrent.futures import FIRST_COMPLETED, wait  # grading one file does without it

    while True:
        with ctrl_c_postponed():
            finished = wait(futures, BRIEF_SECONDS if block else 0, FIRST_COMPLETED).done
        if finished or not block:
            return finished
