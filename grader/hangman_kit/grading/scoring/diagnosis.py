"""Naming a misconception, by matching wrong answers against those of the known mistakes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from hangman_kit.spec.result import Diagnosis

ENOUGH = 0.75  # of a mistake's symptoms must be there, and of the failures must be explained
MOST_PER_PART = 4
UNWRITTEN = "unwritten"  # the symptom of a case that ran into a stub, which tells nothing

Symptoms = Mapping[str, str]  # for each failed case's id, a stamp of how it failed


@dataclass(frozen=True)
class Signature:
    """How one known mistake fails the public cases of one part."""

    diagnosis: Diagnosis
    symptoms: dict[str, str]

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Signature":
        return cls(Diagnosis(**data["diagnosis"]), data["symptoms"])

    def explains(self, seen: Symptoms) -> frozenset[str]:
        """Return the failures that this mistake accounts for: none, unless it fits clearly."""
        if not self.symptoms.keys() <= seen.keys():
            return frozenset()  # the submission gets right what this mistake gets wrong
        telling = [case for case in self.symptoms if seen[case] != UNWRITTEN]
        same = frozenset(case for case in telling if seen[case] == self.symptoms[case])
        return same if len(same) >= ENOUGH * len(telling) else frozenset()


def diagnose(seen: Symptoms, signatures: Iterable[Signature]) -> list[Diagnosis]:
    """Return the few mistakes that explain one part's failures, or none rather than a guess."""
    fits = [(signature.diagnosis, signature.explains(seen)) for signature in signatures]
    unexplained = {case for case, symptom in seen.items() if symptom != UNWRITTEN}
    allowed_rest = (1 - ENOUGH) * len(unexplained)
    found: list[Diagnosis] = []
    for diagnosis, cases in sorted(fits, key=lambda fit: -len(fit[1])):
        is_new = len(cases & unexplained) > len(cases) / 2
        has_rival = any(other.id != diagnosis.id and same == cases for other, same in fits)
        if is_new and has_rival:
            break
        if is_new and len(found) < MOST_PER_PART:
            found += [] if diagnosis in found else [diagnosis]
            unexplained -= cases
    return found if len(unexplained) <= allowed_rest else []
