"""Extra credit: be more evil than "keep the largest family".

Write `strategy`. To try it, finish evil_hangman.py, then: python strategy.py
The arena loads this file alone, so `strategy` may use only the standard library.
"""

import random
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path

Families = dict[str, list[str]]  # {"-oo-": ["cool", "good"], "----": ["ally"]}
Strategy = Callable[[Families, str, int, set[str]], str]

GAMES, LIVES = 10, 26  # for each length, when you try it out: with so many lives, every miss counts


def strategy(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    """Return the pattern of the family to keep: any key of `families`.

    `letter` has just been guessed, and `guessed` includes it. `lives` is what the guesser
    had before this guess.

    >>> strategy({"-e--": ["deal"], "----": ["cool", "good"]}, "e", 8, {"e"})
    '----'
    """

    # BEGIN SOLUTION
    def promise(pattern: str) -> float:
        """Each guess divides a family, so each miss that a rhyme forces multiplies its worth."""
        words = families[pattern]
        forced = longest_rhyme(words) - 1
        lives_left = lives if letter in pattern else lives - 1
        return float("inf") if forced >= lives_left else len(words) * 1.5**forced

    return max(families, key=lambda pattern: (promise(pattern), letter not in pattern))
    # END SOLUTION


# BEGIN SOLUTION
def longest_rhyme(words: list[str]) -> int:
    """Count the most words that differ in one place only. Each guess rules out just one.

    >>> longest_rhyme(["bail", "boil", "fail", "hail"])
    3
    """
    frames = Counter(
        f"{word[:place]}-{word[place + 1 :]}"
        for word in words
        for place, letter in enumerate(word)
        if word.count(letter) == 1
    )
    return max(frames.values(), default=1)


# END SOLUTION
def misses_forced(opponent: Strategy, words: list[str], seed: int) -> int:
    """Play one game. The guesser opens by chance, then picks one of the two commonest letters."""
    from evil_hangman import word_families

    chance = random.Random(seed)
    opening = chance.sample("etaoinsrl", 2)
    guessed: set[str] = set()
    misses = 0
    while misses < LIVES and not guessed.issuperset(words[0]):
        counts = Counter(letter for word in words for letter in set(word) - guessed)
        commonest = sorted(counts, key=lambda letter: (counts[letter], letter))[-2:]
        letter = opening.pop() if opening else chance.choice(commonest)
        guessed.add(letter)
        families = word_families(words, guessed)
        pattern = opponent(families, letter, LIVES - misses, set(guessed))
        if pattern not in families:
            sys.exit(f"The strategy returned {pattern!r}, which is not a key of `families`.")
        words = list(families[pattern])
        misses += letter not in pattern
    return misses


def try_out() -> None:
    """Print the misses that `strategy` and your own `choose_family` force at each length."""
    from evil_hangman import WORD_LIST, choose_family, load_words

    def largest(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
        return choose_family(families, letter)

    nearby = [folder / WORD_LIST for folder in Path(__file__).resolve().parents[:2]]
    words = load_words(str(next(filter(Path.exists, nearby), WORD_LIST)))
    print(f"Misses forced in {GAMES} games\nLength  Largest  Yours")
    for length in range(4, 12):
        if fitting := [word for word in words if len(word) == length]:
            theirs = sum(misses_forced(largest, fitting, seed) for seed in range(GAMES))
            yours = sum(misses_forced(strategy, fitting, seed) for seed in range(GAMES))
            print(f"{length:6}  {theirs:7}  {yours:5}")


if __name__ == "__main__":
    try:
        try_out()
    except NotImplementedError:
        sys.exit("First write `strategy` here, and the functions in evil_hangman.py.")
