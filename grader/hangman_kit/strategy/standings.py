"""From games to a ranking, with 95% confidence intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, stdev

from hangman_kit.strategy.arena import GameEnd

Z = NormalDist().inv_cdf(0.975)
MIN_GAMES = 30  # with fewer, an interval from the normal curve would be too narrow


@dataclass(frozen=True)
class Record:
    """All the games of one strategy, or the reason why it is not ranked."""

    name: str
    outcomes: Sequence[GameEnd] = ()
    problem: str = ""
    built_in: bool = False


@dataclass(frozen=True)
class Estimate:
    """A value, and the interval around it."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


@dataclass(frozen=True)
class RankingRow:
    """One row of the ranking. Built-in opponents stand beside the students, but take no rank."""

    rank: int | None
    name: str
    built_in: bool
    misses: Estimate  # forced in a game
    won: Estimate  # the share of games
    gain: Estimate  # misses beyond the baseline's, game by game


def mean(values: Sequence[float]) -> Estimate:
    centre, margin = fmean(values), Z * stdev(values) / math.sqrt(len(values))
    return Estimate(centre, centre - margin, centre + margin)


def share(successes: int, trials: int) -> Estimate:
    """Return Wilson's interval, which stays sensible when every game is won or lost."""
    centre = (successes + Z**2 / 2) / (trials + Z**2)
    margin = Z * math.sqrt(successes * (1 - successes / trials) + Z**2 / 4) / (trials + Z**2)
    return Estimate(successes / trials, max(0, centre - margin), min(1, centre + margin))


def gain(outcomes: Sequence[GameEnd], baseline: Sequence[GameEnd]) -> Estimate:
    """Compare each game with the same fixture's, which takes out the luck of the draw."""
    return mean([own.misses - other.misses for own, other in zip(outcomes, baseline, strict=True)])


def rank(records: Sequence[Record], baseline: Record) -> list[RankingRow]:
    """Order by misses forced, then by games won. Students with equal totals share a rank."""
    played = sorted((record for record in records if record.outcomes), key=_totals, reverse=True)
    students = [_totals(record) for record in played if not record.built_in]
    return [
        RankingRow(
            rank=None if record.built_in else students.index(_totals(record)) + 1,
            name=record.name,
            built_in=record.built_in,
            misses=mean([outcome.misses for outcome in record.outcomes]),
            won=share(sum(outcome.won for outcome in record.outcomes), len(record.outcomes)),
            gain=gain(record.outcomes, baseline.outcomes),
        )
        for record in played
    ]


def credit(standing: RankingRow, par: RankingRow) -> float:
    """Return a share from 0, for no gain over the baseline, to 1, for as much as `par` gains."""
    gained = standing.gain.value
    return 0 if gained <= 0 else gained / max(gained, par.gain.value)


def _totals(record: Record) -> tuple[int, int]:
    return sum(game.misses for game in record.outcomes), sum(game.won for game in record.outcomes)
