"""Play every program that gets full marks against an independent oracle, on random games.

The programs are the correct solutions of the tests and of attempts/, and with --mutants (which
needs the `bench` extra) the solution's mutants. They are this project's own code, so they run here.
"""

import argparse
import io
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from random import Random
from string import ascii_lowercase
from types import ModuleType
from typing import Any
from unittest.mock import patch

from hangman_kit import Cell, Source, grade, load_course

ROOT = Path(__file__).parents[1]
Move = str | None  # None is a time-out


class Oracle:
    """The handout's rules, written without the kit or its solution."""

    def __init__(self, words: list[str], length: int, lives: int) -> None:
        self.words = [word for word in words if len(word) == length]
        self.board, self.lives, self.tried = ["-"] * length, lives, set[str]()

    @property
    def status(self) -> str:
        if "-" not in self.board:
            return "won"
        return "playing" if self.lives > 0 else "lost"

    def move(self, guess: Move) -> int | str:
        letter = (guess or "").lower()
        is_new = letter in set(ascii_lowercase) - self.tried
        if self.status != "playing" or not (guess is None or is_new):
            return "refused"
        places: tuple[int, ...] = ()
        if guess:
            self.tried.add(letter)
            groups: dict[tuple[int, ...], list[str]] = {}
            for word in self.words:
                groups.setdefault(tuple(n for n, c in enumerate(word) if c == letter), []).append(
                    word
                )
            places = min(groups, key=lambda one: (-len(groups[one]), len(one), one))
            self.words = groups[places]
        for place in places:
            self.board[place] = letter
        if not places:
            self.lives -= 1
        return len(places)


def first_difference(game_class: Any, rng: Random) -> str:
    """Play one random game on both, and say where they part."""
    letters, length = rng.sample(ascii_lowercase, rng.randint(2, 12)), rng.randint(1, 26)
    sizes = rng.choices((length, length, length + 1), k=rng.choice((1, 4, 30, 300, 3000)))
    words = list(dict.fromkeys("".join(rng.choices(letters, k=n)) for n in [length, *sizes]))
    lives = rng.randint(1, 30)
    oracle, game = Oracle(words, length, lives), game_class(list(words), length, lives)
    moves: list[Move] = [*letters * 3, *ascii_lowercase, "E", "Z", "", "ab", "7", None, None]
    for move in rng.choices(moves, k=45):
        expected = oracle.move(move)
        try:
            shown = (game.time_out() or 0) if move is None else game.guess(move)
        except ValueError:
            shown = "refused"
        ours = expected, "".join(oracle.board), oracle.lives, oracle.tried, set(oracle.words)
        theirs = shown, game.pattern, game.lives, set(game.guessed), set(game.candidates)
        if ours != theirs or game.status() != oracle.status:
            return f"after {move!r}, with {len(words)} words of about {length} letters"
    is_over = oracle.status != "playing"
    return "in the final word" if is_over and game.final_word() not in oracle.words else ""


def programs(with_mutants: bool) -> Iterator[tuple[str, str]]:
    paths = [*ROOT.glob("tests/grading/correct/*.py"), *ROOT.glob("benchmarks/attempts/**/*.py")]
    for path in sorted(paths):
        yield path.relative_to(ROOT).as_posix(), path.read_text("utf-8")
    if with_mutants:
        from mutation import LAUNCHER, by_cosmic_ray, by_mutmut, label

        code = (ROOT / "solution/evil_hangman.py").read_text("utf-8").partition(LAUNCHER)[0]
        for mutant in sorted({*by_cosmic_ray(code), *by_mutmut(code)} - {code}):
            yield label(mutant, code), mutant


def game_class_of(code: str) -> Any:
    """Some programs start a game as they are imported, which ends at its first question."""
    module = sys.modules["evil_hangman"] = ModuleType("evil_hangman")
    with patch("sys.stdin", io.StringIO()), suppress(EOFError, OSError, SystemExit):
        exec(code, vars(module))
    return module.EvilHangman


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each (default: 100)")
    parser.add_argument("--mutants", action="store_true")
    arguments, course = parser.parse_args(), load_course()
    graded = passed = wrong = 0
    for name, code in programs(arguments.mutants):
        graded += 1
        if not grade(Source("evil_hangman.py", (Cell(code),)), course).full_marks:
            continue
        passed += 1
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            game_class = game_class_of(code)
            games = (first_difference(game_class, Random(n)) for n in range(arguments.games))
            difference = next(filter(None, games), "")
        if difference:
            wrong += 1
            print(f"{name}: has full marks, but differs {difference}")
    print(f"{graded} programs, {passed} with full marks, {wrong} of those wrong")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
