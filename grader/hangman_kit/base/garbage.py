"""Keeping Python's cycle collector out of the way, in a process that the kit owns."""

import atexit
import gc


def collect_rarely() -> None:
    """A course is many small objects that last, and visiting them takes a seventh of a grading."""
    gc.set_threshold(50_000, 1, 1)  # old garbage must still go, or a large class piles it up
    atexit.register(gc.freeze)
