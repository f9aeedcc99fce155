"""Turning one part's failures into diagnoses."""

import zlib
from collections.abc import Iterable

from hangman_kit.course.workloads import (
    RESCANS,
    SEARCHES_A_LIST,
    TRIES_EVERY_PATTERN,
    WORKLOADS,
)
from hangman_kit.grading.judging.examiner import LEAK
from hangman_kit.grading.judging.growth import GREW
from hangman_kit.grading.judging.trial import Failure
from hangman_kit.grading.scoring.diagnosis import Signature, diagnose
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Diagnosis

Failures = dict[str, Failure]

# What the grader sees directly, with no need of a recorded signature: (message, hint).
EVIDENT = {
    "syntax-error": (
        "Python cannot read your file, so none of it runs.",
        "Look at that line and the one before it: brackets, colons, quotes and indentation.",
    ),
    "returns-nothing": (
        "Your function gives back None. Perhaps it prints its answer, or has no `return`.",
        "The caller sees only what a function returns. Methods such as `sort` return None.",
    ),
    "wrong-on-long-lists": (
        "Your code is right on short lists, and wrong on long ones.",
        "Look for a limit on how much you read or keep, and for `is` between numbers.",
    ),
    "too-slow": (
        "Your code is too slow for a list of real size.",
        "Look for `remove`, `in` or `+` on a list inside a loop over the words, in `__init__` too.",
    ),
    "never-ends": (
        "Your code gets stuck: it loops or waits, and never gives an answer.",
        "Find the loop that the example reaches, and ask what changes to let it end.",
    ),
    "state-kept-between-calls": (
        "Something from one call or game is still there in the next.",
        "Look for a global, a class attribute or a default argument that you change.",
    ),
    "depends-on-chance": (
        "Your answer changes from run to run: it depends on `random` or on the order of a set.",
        "The rules name exactly one answer, also on a tie. A set has no order to rely on.",
    ),
    "fits-only-the-public-cases": (
        "Your code is right for the public cases, and wrong for the same cases in other letters.",
        "Work the answer out from the arguments, not from the examples.",
    ),
}


def evident(name: str, part: str) -> Diagnosis:
    return Diagnosis(name, part, *EVIDENT[name])


def symptoms_of(failures: Failures) -> dict[str, str]:
    """Stamp each failure, in a form that tells a student nothing."""
    return {
        name: failure.symptom
        if failure.is_unwritten
        else f"{zlib.crc32(failure.symptom.encode()):x}"
        for name, failure in failures.items()
    }


def find_mistakes(
    part: str, cases: list[Case], failures: Failures, signatures: Iterable[Signature]
) -> list[Diagnosis]:
    """Name what explains the failed public cases of a part."""
    if any(failure.symptom == LEAK for failure in failures.values()):
        return [evident("state-kept-between-calls", part)]
    if slow := _slowness(cases, failures):
        return slow
    if part == "speed" and all(f.did_the_work and not f.fault for f in failures.values()):
        return [evident("wrong-on-long-lists", part)]
    own = [signature for signature in signatures if signature.diagnosis.part == part]
    if found := diagnose(symptoms_of(failures), own):
        return found
    if all(failure.symptom == "None" for failure in failures.values()):
        return [evident("returns-nothing", part)]
    is_stuck = any(failure.timed_out for failure in failures.values())
    return [evident("too-slow" if part == "speed" else "never-ends", part)] if is_stuck else []


def _slowness(cases: list[Case], failures: Failures) -> list[Diagnosis]:
    """Name the most specific cause, since 2^n code and rescans slow the other workloads too."""
    grew = {
        WORKLOADS[case.workload].diagnosis
        for case in cases
        if case.id in failures and failures[case.id].symptom == GREW
    }
    return [cause for cause in (TRIES_EVERY_PATTERN, RESCANS, SEARCHES_A_LIST) if cause in grew][:1]
