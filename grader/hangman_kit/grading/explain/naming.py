"""Naming a mistake: by how a known one fails its cases, or by a repair that mends one."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from hangman_kit.grading.examiner import Attempt, Examiner
from hangman_kit.grading.judges.trial import Code, Failure
from hangman_kit.grading.scoring import Verdict
from hangman_kit.run.replies import Slip
from hangman_kit.spec.cases import Case, Signature
from hangman_kit.spec.result import ANOTHER_VERSION

MOST_PER_GROUP = 3


def stamp_of(case: Case, failure: Failure) -> str:
    """Stamp how a case failed, in a form that tells a student nothing.

    Only a case that tests one rule alone can go by the gist.
    """
    return f"{zlib.crc32(((case.rule and failure.gist) or failure.symptom).encode()):x}"


def symptoms_of(verdicts: Iterable[Verdict]) -> dict[str, str]:
    """Return the stamp of each written case that failed, in the order of the rules."""
    return {
        attempt.case.id: stamp_of(attempt.case, attempt.failure)
        for verdict in verdicts
        for attempt in sorted(verdict.failed, key=lambda attempt: attempt.case.id)
        if not attempt.case.draw and attempt.failure.code != Code.NOT_RUN
    }


def matching(
    group: set[str], seen: Mapping[str, str], known: Iterable[Signature]
) -> list[Signature]:
    """Return the mistakes that show in a group of cases, or none rather than a guess.

    `seen` holds the part's symptoms. A mistake with a probe needs just that to go alike.
    Any other must first show in this group, just as here,
    and the code must fail all else that it fails; then it must explain the whole group.
    """
    fits = []
    for signature in known:
        symptoms, is_version = signature.symptoms, signature.diagnosis.id == ANOTHER_VERSION
        own = {case for case in symptoms if symptoms[case] and case in group}
        same = {case for case in symptoms if seen.get(case, "") == symptoms[case]}
        if signature.is_probe:
            is_fit = bool(own) and len(same) == len(symptoms)
        elif is_version:
            is_fit = bool(own) and symptoms == seen
        else:
            is_fit = (
                next(iter(symptoms)) in group and own <= same and symptoms.keys() <= seen.keys()
            )
        if is_fit:
            fits.append(((len(own), is_version, 2 * len(same) - len(symptoms)), own, signature))
    unexplained, found = group & seen.keys(), list[Signature]()
    for rank, own, signature in sorted(fits, key=lambda fit: fit[0], reverse=True):
        rivals = {one.diagnosis.id for other, same, one in fits if (other, same) == (rank, own)}
        if own <= unexplained and len(found) < MOST_PER_GROUP:
            found += [signature] * (len(rivals) == 1)
            unexplained -= own
    return [signature for signature in found if signature.is_probe or not unexplained]


MOST_TRIED = 6  # for one rule


class Repairs:
    """Finds the suspects once, and tries those in the code that a failing case ran."""

    def __init__(self, examiner: Examiner) -> None:
        self._examiner = examiner

    @cached_property
    def _suspects(self) -> list[Slip]:
        return self._examiner.program.slips()

    def confirmed(self, failed: Attempt, functions: set[str]) -> Iterator[Slip]:
        """Yield the slips in these functions whose repair undoes the failure."""
        ran = [d for d in self._examiner.program.outline if d.name.rpartition(".")[2] in functions]
        near = [slip for slip in self._suspects if any(one.holds(slip.location) for one in ran)]
        for slip in near[:MOST_TRIED]:
            (attempt,) = self._examiner.attempt([failed.trial], repair=list(slip.repair))
            if _is_mended(failed, attempt):
                yield slip

    def depends_on_chance(self, failed: Attempt) -> bool:
        """Tell whether other seeds for `random` give other answers."""
        pieces = self._examiner.program.source.pieces
        if not any("random" in piece.code or "secrets" in piece.code for piece in pieces):
            return False
        trial, symptom = failed.trial, failed.failures[0].symptom
        again = [self._examiner.attempt([trial], seed=seed)[0] for seed in range(MOST_TRIED)]
        return any(not one.failures or one.failures[0].symptom != symptom for one in again)


def _is_mended(failed: Attempt, attempt: Attempt) -> bool:
    """It is if the failure has gone, and no new one has come in its place."""
    before = {(failure.kind, failure.reading) for failure in failed.failures}
    after = {(failure.kind, failure.reading) for failure in attempt.failures}
    gone = (failed.failure.kind, failed.failure.reading) not in after
    if failed.failure.fault:  # it ended the case, so whatever fails further on is new to us
        return gone and not any(failure.fault for failure in attempt.failures)
    return gone and after <= before
