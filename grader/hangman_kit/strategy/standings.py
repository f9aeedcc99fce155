"""From games to a ranking, with 95% confidence intervals, and to points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, stdev

from hangman_kit.strategy.arena import GameEnd
from hangman_kit.strategy.opponents import BASELINE

Z = NormalDist().inv_cdf(0.975)
MIN_GAMES = 30  # with fewer, an interval from the normal curve would be too narrow
PAR = "weighted"  # earns full points, so that nobody's mark depends on a classmate's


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


def ranking_table(standings: list[RankingRow], unranked: list[Record]) -> str:
    lines = [f"Rank  Misses forced  {'Games won':15}  {'Over ' + BASELINE:15}  Strategy"]
    lines += map(_row, standings)
    lines.append(
        f"\nMisses are per game. Ranges are 95% intervals. * Differs from {BASELINE} beyond chance."
    )
    if unranked:
        lines.append("\nNot ranked:")
        lines += [f"  {record.name}: {record.problem}" for record in unranked]
    return "\n".join(lines)


def _row(row: RankingRow) -> str:
    misses = f"{row.misses.value:.2f} +/- {row.misses.margin:.2f}"
    won = f"{row.won.value:4.0%} ({100 * row.won.low:.0f}-{row.won.high:.0%})"
    mark = "" if row.gain.low <= 0 <= row.gain.high else "*"
    gain = f"{row.gain.value:+.2f} +/- {row.gain.margin:.2f}{mark}"
    name = f"{row.name} (built in)" if row.built_in else row.name
    return f"{row.rank or '':>4} {misses:>14}  {won:15}  {gain:15}  {name}"


def marks(
    points: float, standings: list[RankingRow], unranked: list[Record]
) -> list[tuple[str, float, str]]:
    """Return each student's name, share of `points` and comment."""
    par = next(row for row in standings if row.built_in and row.name == PAR)
    rows = [
        (
            row.name,
            round(points * credit(row, par), 1),
            f"In the arena, your strategy forced {row.misses.value:.2f} misses a game. Points "
            f"start above the largest family's {row.misses.value - row.gain.value:.2f}, "
            f"and are full at {par.misses.value:.2f}.",
        )
        for row in standings
        if not row.built_in
    ]
    rows += [(one.name, 0, f"Your strategy was not ranked. {one.problem}") for one in unranked]
    return sorted(rows)
