"""Confirming a suspected slip: repair it in a copy of the code, and see whether a case mends."""

from collections.abc import Iterator
from functools import cached_property

from hangman_kit.grading.examiner import Attempt, Examiner
from hangman_kit.grading.scoring import Charge
from hangman_kit.run.replies import Slip

MOST_TRIED = 6  # for one rule


class Repairs:
    """Finds the suspects once, and tries those in the code that a failing case ran."""

    def __init__(self, examiner: Examiner) -> None:
        self._examiner = examiner

    @cached_property
    def _suspects(self) -> list[Slip]:
        return self._examiner.program.slips()

    def confirmed(self, charge: Charge, functions: set[str]) -> Iterator[Slip]:
        """Yield the slips in these functions whose repair undoes the charged failure."""
        ran = [d for d in self._examiner.program.outline if d.name.rpartition(".")[2] in functions]
        near = [slip for slip in self._suspects if any(one.holds(slip.location) for one in ran)]
        for slip in near[:MOST_TRIED]:
            (attempt,) = self._examiner.attempt([charge.attempt.trial], repair=list(slip.repair))
            if _is_mended(charge, attempt):
                yield slip

    def depends_on_chance(self, charge: Charge) -> bool:
        """Tell whether other seeds for `random` give other answers."""
        pieces = self._examiner.program.source.pieces
        if not any("random" in piece.code or "secrets" in piece.code for piece in pieces):
            return False
        trial, symptom = charge.attempt.trial, charge.attempt.failures[0].symptom
        again = [self._examiner.attempt([trial], seed=seed)[0] for seed in range(MOST_TRIED)]
        return any(not one.failures or one.failures[0].symptom != symptom for one in again)


def _is_mended(charge: Charge, attempt: Attempt) -> bool:
    """It is if the failure has gone, and no new one has come in its place."""
    before = {(failure.kind, failure.reading) for failure in charge.attempt.failures}
    after = {(failure.kind, failure.reading) for failure in attempt.failures}
    gone = (charge.failure.kind, charge.failure.reading) not in after
    if charge.failure.fault:  # it ended the case, so whatever fails further on is new to us
        return gone and not any(failure.fault for failure in attempt.failures)
    return gone and after <= before
