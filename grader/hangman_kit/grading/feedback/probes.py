"""Naming a known mistake by its probe: a few cases of one rule, which no other bug disturbs."""

import zlib
from collections.abc import Iterable, Mapping

from hangman_kit.grading.judges.trial import Failure
from hangman_kit.grading.scoring import Standing
from hangman_kit.spec.cases import Case, Signature
from hangman_kit.spec.result import ANOTHER_VERSION

MOST_PER_GROUP = 3


def stamp_of(case: Case, failure: Failure) -> str:
    """Stamp how a case failed, in a form that tells a student nothing.

    Only a case that tests one rule alone can go by the gist.
    """
    return f"{zlib.crc32(((case.rule and failure.gist) or failure.symptom).encode()):x}"


def symptoms_of(standings: Iterable[Standing]) -> dict[str, str]:
    """Return the stamp of each charged case, in the order of the rules."""
    return {
        charge.case.id: stamp_of(charge.case, charge.failure)
        for standing in standings
        for charge in sorted(standing.charges, key=lambda charge: charge.case.id)
    }


def matching(
    group: set[str], seen: Mapping[str, str], failed: set[str], known: Iterable[Signature]
) -> list[Signature]:
    """Return the mistakes that show in a group of cases, or none rather than a guess.

    `seen` holds the part's symptoms, and `failed` its failed cases, charged or not. A mistake with
    a probe needs just that to go alike. Any other must first show in this group, just as here,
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
            is_fit = next(iter(symptoms)) in group and own <= same and symptoms.keys() <= failed
        if is_fit:
            fits.append(((len(own), is_version, 2 * len(same) - len(symptoms)), own, signature))
    unexplained, found = group & seen.keys(), list[Signature]()
    for rank, own, signature in sorted(fits, key=lambda fit: fit[0], reverse=True):
        rivals = {one.diagnosis.id for other, same, one in fits if (other, same) == (rank, own)}
        if own <= unexplained and len(found) < MOST_PER_GROUP:
            found += [signature] * (len(rivals) == 1)
            unexplained -= own
    return [signature for signature in found if signature.is_probe or not unexplained]
