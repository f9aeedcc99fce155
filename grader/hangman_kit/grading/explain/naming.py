"""Naming a mistake: by how a known one fails its cases, or by a repair that mends one."""

import zlib
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from hangman_kit.grading.examiner import Attempt, Examiner
from hangman_kit.grading.judges.trial import Code, Dialect, Failure, Trial
from hangman_kit.grading.scoring import Verdict
from hangman_kit.run.executor.slips import SLIPS, VAGUE
from hangman_kit.run.replies import Slip
from hangman_kit.spec.cases import Case, Signature
from hangman_kit.spec.result import ANOTHER_VERSION

MOST_PER_GROUP, SEEDS = 3, 6
AT_A_TIME, MOST_COMPARED = 20, 4  # of the edits
REPAIR_TURNS = 20_000, 100  # an edit may well make a loop endless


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
    group: set[str], seen: Mapping[str, str], known: Iterable[Signature], spare: int = 0
) -> list[Signature]:
    """Return the mistakes that show in a group of cases, or none rather than a guess.

    `seen` holds the part's symptoms. A mistake with a probe needs just that to go alike.
    Any other must first show in this group, just as here,
    and the code must fail all else that it fails, but for `spare` cases if it fails nothing more.
    Then it must explain the whole group.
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
            lacking = len(symptoms.keys() - seen.keys())
            is_whole = lacking <= (spare if len(same) == len(seen) > spare else 0)
            is_fit = next(iter(symptoms)) in group and own & seen.keys() <= same and is_whole
        if is_fit:
            fits.append(((len(own), is_version, 2 * len(same) - len(symptoms)), own, signature))
    unexplained, found = group & seen.keys(), list[Signature]()
    for rank, own, signature in sorted(fits, key=lambda fit: fit[0], reverse=True):
        rivals = {one.diagnosis.id for other, same, one in fits if (other, same) == (rank, own)}
        if own & seen.keys() <= unexplained and len(found) < MOST_PER_GROUP:
            found += [signature] if len(rivals) == 1 else []
            unexplained -= own
    return [signature for signature in found if signature.is_probe or not unexplained]


class SlipRepair(NamedTuple):
    """An edit that mends a failing case, and spoils no case of its part."""

    slip: Slip
    mends: set[str]  # the ids of the cases that it mends


def find_repair(
    examiner: Examiner, verdict: Verdict, part: list[Verdict], trusted: list[str], near: int
) -> SlipRepair | None:
    """Try small edits to the lines that a rule's example runs, and return the one that does most.

    Evident slips come first, and then any edit that is `near` the likeliest line.
    """

    def trial(old: Attempt, slip: Slip) -> Trial:
        # A console that seems to ask its questions otherwise must ask the handout's once mended.
        setup = old.trial.setup._replace(alone=True)
        setup = setup._replace(dialect=Dialect()) if verdict.rule.covers == "questions" else setup
        new = copy(examiner.trial(old.case, setup))
        extras = {"repair": slip.number, "turns": REPAIR_TURNS, "sort": ("repair", 0)}
        vars(new)["plan"] = [replace(job, extras=job.extras | extras) for job in new.plan]
        return new

    def run(slips: list[Slip], attempts: list[Attempt]) -> list[tuple[Attempt, Attempt, Slip]]:
        pairs = list(product(attempts, slips))
        new = examiner.attempt([trial(*pair) for pair in pairs])
        return [(old, one, slip) for (old, slip), one in zip(pairs, new, strict=True)]

    example, program = verdict.failed[0], examiner.program
    failed = [a for one in part for a in one.failed if a is one.failed[0] or not a.case.draw]
    own = {one.case.id for one in verdict.failed if not one.case.draw}
    passed = [a for one in part for a in one.attempts if not a.failures and not a.case.draw]
    slips = program.slips(example.trial.plan[-1], trusted, near)
    before = program.seconds
    run(slips[:1], [example])
    is_quick = program.seconds - before < program.budget.limits.check_seconds / AT_A_TIME
    for start in range(0, len(slips), AT_A_TIME):
        if not is_quick or not program.budget.may_explain:  # the hidden cases need time too
            break
        tried = run(slips[start : start + AT_A_TIME], [example])
        hopeful = [
            replace(slip, id="") if new.failures and _vagueness(slip) else slip  # it shows a line
            for old, new, slip in tried
            if _is_mended(old, new, slip)
        ]
        repairs = [
            SlipRepair(slip, {one[0].case.id for one in run([slip], failed) if _is_mended(*one)})
            for slip in sorted(hopeful, key=_vagueness)[:MOST_COMPARED]
        ]
        for slip, mends in sorted(repairs, key=lambda one: -len(one.mends)):
            if slip.id == "depends-on-chance":  # another order may well spoil another case
                return SlipRepair(slip, own | {one.case.id for one in failed})
            is_enough = own <= mends or not _vagueness(slip)
            if is_enough and not any(new.failures for _, new, _ in run([slip], passed)):
                return SlipRepair(slip, mends)
    return None


def _vagueness(slip: Slip) -> int:
    return 0 if slip.id in SLIPS else [*VAGUE, slip.id].index(slip.id) + 1


def _is_mended(failed: Attempt, attempt: Attempt, slip: Slip) -> bool:
    """It is if the failure has gone, and no new one has come in its place."""
    before = {(failure.kind, failure.reading) for failure in failed.failures}
    after = {(failure.kind, failure.reading) for failure in attempt.failures}
    gone = (failed.failure.kind, failed.failure.reading) not in after
    if slip.id == "needless-call" and not failed.failure.fault:
        return False
    if failed.failure.fault and slip.id in SLIPS:  # whatever fails further on is new to us
        return gone and not any(failure.fault for failure in attempt.failures)
    return gone and after <= before


def depends_on_chance(examiner: Examiner, failed: Attempt) -> bool:
    """Tell whether other seeds for `random` give other answers."""
    if not any(
        "random" in one.code or "secrets" in one.code for one in examiner.program.source.pieces
    ):
        return False
    again = [examiner.attempt([failed.trial], seed=seed)[0] for seed in range(SEEDS)]
    return not all(one.fails_like(failed) for one in again)
