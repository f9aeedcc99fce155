"""Putting values aside on disk, so that a large class's code is never in memory at once."""

import os
import pickle
from collections.abc import Callable
from typing import IO, TypeVar

Kept = TypeVar("Kept")


def put_aside(value: Kept, shelf: IO[bytes]) -> Callable[[], Kept]:
    """Write a value to a temporary file of this run's own, and return a way to fetch it."""
    place = shelf.seek(0, os.SEEK_END)
    pickle.dump(value, shelf)

    def fetch() -> Kept:
        shelf.seek(place)
        fetched: Kept = pickle.load(shelf)
        return fetched

    return fetch
