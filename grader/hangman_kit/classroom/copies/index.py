"""The pairs that are worth a look, found in time that grows only as fast as the class."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hangman_kit.classroom.copies.fingerprints import Numbers

WORTH_A_LOOK = 0.6
LEAST_SHARED = 150  # fingerprints: the shortest parts of the task have only a few solutions
HOLDERS_ASKED = 8  # for each fingerprint, however many have it
CLOSEST = 4  # others with whom each student is compared in full


class Index:
    """Which works have each fingerprint. A work is known by its place in the sequence."""

    def __init__(self, works: Sequence[Numbers]) -> None:
        self._works = works
        hashes = np.concatenate(works)
        order = hashes.argsort(kind="stable")
        self._holders = np.arange(len(works), dtype=np.uint32).repeat(list(map(len, works)))[order]
        self._hashes = hashes[order]

    def matches(self, work: int, always: Sequence[int]) -> dict[int, float]:
        """Return the works much like this one, among its closest and those `always` compared."""
        own = self._works[work]
        if len(own) < LEAST_SHARED:
            return {}
        others = dict.fromkeys([*always, *self._closest(work)])
        scores = {other: self.similarity(own, self._works[other]) for other in others}
        return {other: score for other, score in scores.items() if score >= WORTH_A_LOOK}

    def similarity(self, one: Numbers, other: Numbers) -> float:
        """Return the share of the smaller work that is in the other, so padding hides nothing."""
        shared = np.intersect1d(one, other, assume_unique=True)
        if len(shared) < LEAST_SHARED:
            return 0
        return self._weight(shared) / min(self._weight(one), self._weight(other))

    def _weight(self, hashes: Numbers) -> float:
        """What many have written says less than what only two have."""
        _, counts = self._look_up(hashes)
        return float((1 / np.log2(counts.clip(2))).sum())

    def _closest(self, work: int) -> list[int]:
        starts, counts = self._look_up(self._works[work])
        rows, steps = np.nonzero(np.arange(HOLDERS_ASKED) < counts[:, None])
        others, places = np.unique(self._holders[starts[rows] + steps], return_inverse=True)
        votes = np.bincount(places, weights=1 / counts[rows])
        ranked = others[np.argsort(-votes, kind="stable")]
        return [int(other) for other in ranked[ranked != work][:CLOSEST]]

    def _look_up(self, hashes: Numbers) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Return where each fingerprint's holders start, and how many they are."""
        starts = self._hashes.searchsorted(hashes)
        return starts, self._hashes.searchsorted(hashes, side="right") - starts
