"""The pairs that are worth a look, found in time that grows only as fast as the class."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hangman_kit.classroom.copies.fingerprints import Numbers

WORTH_A_LOOK = 0.6
LEAST_SHARED = 120  # fingerprints: the shortest parts of the task have only a few solutions
HOLDERS_ASKED = 8  # for each fingerprint, however many have it
CLOSEST = 3  # others with whom each student is compared in full


class Index:
    """Which works have each fingerprint. A work is known by its place in the sequence."""

    def __init__(self, works: Sequence[Numbers]) -> None:
        self._works = works
        hashes = np.concatenate(works)
        owners = np.arange(len(works), dtype=np.uint32).repeat(list(map(len, works)))
        self._holders = owners[hashes.argsort(kind="stable")]
        self._hashes, self._counts = np.unique(hashes, return_counts=True)
        self._starts = self._counts.cumsum() - self._counts
        # What many have written says less than what only two have.
        self._weights = 1 / np.log2(self._counts.clip(2), dtype=np.float32)
        self._totals = [float(self._weights[self._places(work)].sum()) for work in works]

    def matches(self, work: int, always: Sequence[int]) -> dict[int, float]:
        """Return the works much like this one, among its closest and those `always` compared."""
        if len(self._works[work]) < LEAST_SHARED:
            return {}
        scores = {other: self.similarity(work, other) for other in (*always, *self._closest(work))}
        return {other: score for other, score in scores.items() if score >= WORTH_A_LOOK}

    def similarity(self, one: int, other: int) -> float:
        """Return the share of the smaller work that is in the other, so padding hides nothing."""
        shared = np.intersect1d(self._works[one], self._works[other], assume_unique=True)
        if len(shared) < LEAST_SHARED:
            return 0
        weight = float(self._weights[self._places(shared)].sum())
        return round(weight / min(self._totals[one], self._totals[other]), 2)

    def _closest(self, work: int) -> list[int]:
        """Each fingerprint votes for its holders, and a rare one's vote counts for more."""
        places = self._places(self._works[work])
        starts, counts = self._starts[places], self._counts[places]
        rows, steps = np.nonzero(np.arange(HOLDERS_ASKED) < counts[:, None])
        others, ballots = np.unique(self._holders[starts[rows] + steps], return_inverse=True)
        votes = np.bincount(ballots, weights=1 / counts[rows])
        ranked = others[np.argsort(-votes, kind="stable")]
        return [int(other) for other in ranked[ranked != work][:CLOSEST]]

    def _places(self, hashes: Numbers) -> NDArray[np.intp]:
        return self._hashes.searchsorted(hashes)
