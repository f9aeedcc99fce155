"""Keeping one grading on one processor."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

PROCESSOR_FIELD = 36  # of /proc/self/stat, counted from the state


@contextmanager
def on_one_processor() -> Iterator[None]:
    """Pin this thread, and the workers that it starts, where the system allows it.

    Grader and worker take turns some 300 times. In a virtual machine, waking an idle processor
    for each turn costs more than most checks do.
    """
    if sys.platform != "linux":
        yield
        return
    allowed = os.sched_getaffinity(0)
    with suppress(OSError), open("/proc/self/stat", "rb") as stat:
        current = int(stat.read().rpartition(b") ")[2].split()[PROCESSOR_FIELD])
        os.sched_setaffinity(0, {current})
    try:
        yield
    finally:
        with suppress(OSError):
            os.sched_setaffinity(0, allowed)
