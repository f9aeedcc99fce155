"""How far each opponent beats the largest-family rule, where, and its slowest answer.

    python benchmarks/opponents.py [--words FILE] [--games N] [--seed N]

The tables are Markdown. Each range is a 95% interval, and each gain is paired game by game.
"""

import argparse
import time
from collections.abc import Mapping, Sequence
from string import ascii_lowercase

from hangman_kit.base.wordlists import find_wordlist, read_wordlist
from hangman_kit.reference import load_solution
from hangman_kit.strategy.arena import LENGTHS, Arena, GameEnd
from hangman_kit.strategy.opponents import BASELINE, OPPONENTS, Families, Opponent
from hangman_kit.strategy.solver import by_length
from hangman_kit.strategy.standings import Estimate, Record, gain, mean, rank
from hangman_kit.strategy.tournament import remembering


class Timed:
    """An opponent that notes its slowest answer."""

    def __init__(self, opponent: Opponent) -> None:
        self.opponent, self.slowest = opponent, 0.0

    def __call__(self, families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        started = time.perf_counter()
        pattern = self.opponent(families, letter, lives, guessed)
        self.slowest = max(self.slowest, time.perf_counter() - started)
        return pattern


def ask_openings(groups: Mapping[int, list[str]], opponents: Sequence[Opponent]) -> None:
    """Pose the turns with the most words, and lives enough that no early win ends the search."""
    word_families = load_solution().word_families
    for words in groups.values():
        for letter in ascii_lowercase:
            families = word_families(words, {letter})
            for opponent in opponents:
                opponent(families, letter, 26, {letter})


def signed(estimate: Estimate, scale: float = 1, digits: int = 2) -> str:
    return f"{scale * estimate.value:+.{digits}f} ± {scale * estimate.margin:.{digits}f}"


def gains(outcomes: Sequence[GameEnd], baseline: Sequence[GameEnd]) -> str:
    wins = mean([own.won - other.won for own, other in zip(outcomes, baseline, strict=True)])
    return f"{signed(gain(outcomes, baseline))} | {signed(wins, 100, 1)}"


def show_where(best: Record, baseline: Record) -> None:
    print(f"\n| `{best.name}` over `{baseline.name}` | More misses | More games won, in points |")
    print("|---|---|---|")
    for setting in ("length", "lives", "guesser"):
        for value in sorted({getattr(game.fixture, setting) for game in best.outcomes}):
            own, other = (
                [game for game in record.outcomes if getattr(game.fixture, setting) == value]
                for record in (best, baseline)
            )
            print(f"| {setting}: {value} | {gains(own, other)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare the built-in opponents.")
    parser.add_argument("--words", default="general", help="a word list (default: general)")
    parser.add_argument("--games", type=int, default=960, help="for each opponent (default: 960)")
    parser.add_argument("--seed", type=int, default=1, help="fixes the games (default: 1)")
    arguments = parser.parse_args()
    groups = by_length(read_wordlist(find_wordlist(arguments.words)).words)
    played = {length: groups[length] for length in LENGTHS if length in groups} or groups
    arena = Arena(played, arguments.games, arguments.seed)
    timed = {name: Timed(opponent) for name, opponent in OPPONENTS.items()}
    records = {name: Record(name, arena.play_all(remembering(timed[name]))) for name in timed}
    ask_openings(groups, list(timed.values()))

    standings = rank(list(records.values()), records[BASELINE])
    print("| Opponent | Misses | Won | More misses | More games won, in points | Slowest answer |")
    print("|---|---|---|---|---|---|")
    for row in standings:
        print(
            f"| `{row.name}` | {row.misses.value:.2f} | {row.won.value:.1%} "
            f"| {gains(records[row.name].outcomes, records[BASELINE].outcomes)} "
            f"| {1000 * timed[row.name].slowest:.0f} ms |"
        )
    show_where(records[standings[0].name], records[BASELINE])


if __name__ == "__main__":
    main()
