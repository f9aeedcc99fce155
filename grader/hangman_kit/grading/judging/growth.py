"""Judging speed by how the CPU cost grows from a small input to a large one."""

from dataclasses import replace

from hangman_kit.course.workloads import WORKLOADS
from hangman_kit.grading.judging.calls import judge_call
from hangman_kit.grading.judging.games import judge_games
from hangman_kit.grading.judging.trial import Failure, Trial, Verdict
from hangman_kit.spec.result import Evidence

SMALL, LARGE = 0, 1
PLAINLY_FAST = 0.02  # CPU seconds on the large input, below which nothing is compared
SLACK = 3  # how many times faster than linear the cost may grow
ATTEMPTS = 3  # noise only ever adds time, so the best attempt counts
GRACE = 0.15  # seconds, for sending the input and the answer
GREW = "grew"


def judge_growth(trial: Trial) -> Verdict:
    """Pass at once what is plainly fast. Otherwise compare the two sizes."""
    large = _measure(trial, LARGE, GRACE)
    if not _timed_out(large) and (large.cost <= PLAINLY_FAST or _faulted(large)):
        return large
    smalls = []
    for _ in range(ATTEMPTS):
        smalls.append(_measure(trial, SMALL, trial.seconds / ATTEMPTS))
        if _faulted(smalls[-1]):
            return smalls[-1]
    linear = WORKLOADS[trial.case.workload].factor * min(small.cost for small in smalls)
    allowed = max(PLAINLY_FAST, SLACK * linear)
    for _ in range(ATTEMPTS):
        if not _timed_out(large) and large.cost <= allowed:
            return large
        large = _measure(trial, LARGE, min(trial.seconds, 2 * allowed + GRACE))
        if _timed_out(large):
            return Verdict(_grew(trial))
    return large if large.cost <= allowed else Verdict(_grew(trial))


def _measure(trial: Trial, size: int, seconds: float) -> Verdict:
    trial.program.refresh(trial.stand_ins)  # or a cache would make the second run free
    trial = replace(trial, seconds=seconds)
    if trial.case.calls:
        return judge_call(trial, trial.case.calls[size])
    game = trial.case.games[size]
    start, after = game.recorded
    turn = replace(game.turns[0], expect={key: after[key] for key in ("pattern", "remaining")})
    game = replace(game, start={"remaining": start["remaining"]}, turns=(turn,))
    return judge_games(trial, (game,))


def _faulted(verdict: Verdict) -> bool:
    return bool(verdict.failure and verdict.failure.fault)


def _timed_out(verdict: Verdict) -> bool:
    fault = verdict.failure and verdict.failure.fault
    return bool(fault and fault.kind in ("timeout", "memory"))


def _grew(trial: Trial) -> Failure:
    """Give no measured figure, as it would differ from run to run."""
    workload = WORKLOADS[trial.case.workload]
    name = "Starting a game and guessing once" if trial.case.games else workload.part
    small, large = workload.sizes
    return Failure(
        GREW,
        Evidence(
            f"{name} slows down too much as {workload.grows} grows.",
            given=(("what grew", f"{workload.grows}, from {small:,} to {large:,}"),),
            expected=f"at most {SLACK * workload.factor:g} times the CPU time",
            actual="more than that, or it did not finish",
        ),
    )
