"""Opponents that look ahead. Both value a family by the misses that it can still force."""

import heapq
import time
from contextlib import suppress

from hangman_kit.strategy.options import WIN, Option, read_options
from hangman_kit.strategy.rules import Families
from hangman_kit.strategy.search import Budget, OutOfTime, Search
from hangman_kit.strategy.wordsets import Letter, WordIndex, WordSet

DEPTH = 2  # guesses after this one
LETTERS_TRIED = 3  # the commonest
FAMILIES_TRIED = 4  # the most promising
PROOF_STEPS = 6000
PROOF_SECONDS = 0.8  # a safety net for slow machines: the steps usually run out first


def minimax(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    """Looks two guesses ahead, and keeps the family that promises the most misses."""
    index, options = read_options(families, letter)
    likely = heapq.nlargest(FAMILIES_TRIED, options, key=lambda key: options[key].estimate(lives))
    return max(likely, key=lambda pattern: _value(index, options[pattern], lives, DEPTH))


def perfect(families: Families, letter: str, lives: int, guessed: set[str]) -> str:
    """Plays perfectly wherever the solver can prove it in time, and goes by weight elsewhere."""
    budget = Budget(time.monotonic() + PROOF_SECONDS, PROOF_STEPS)
    index, options = read_options(families, letter)
    ranked = sorted(options, key=lambda pattern: -options[pattern].weight(lives))
    best, forced = ranked[0], 0
    search = Search(index)
    with suppress(OutOfTime):
        for pattern in ranked:
            words, cost, _ = options[pattern]
            while forced < lives and search.find_trap(words, forced + 1 - cost, budget):
                best, forced = pattern, forced + 1
    return best


def _value(index: WordIndex, option: Option, lives: int, depth: int) -> float:
    """Return the misses to come if the guesser goes for the fewest, and the opponent the most."""
    estimate = option.estimate(lives)
    if depth == 0 or estimate == WIN or option.words.bit_count() == 1:
        return estimate
    lives -= option.cost
    fewest = WIN
    for letter in _likely_guesses(index, option.words):
        most = 0.0
        for answer in _likely_answers(option, letter, lives):
            most = max(most, _value(index, answer, lives, depth - 1))
            if most >= fewest:  # the guesser already has a better letter
                break
        fewest = min(fewest, most)
    return option.cost + fewest


def _likely_guesses(index: WordIndex, words: WordSet) -> list[Letter]:
    telling = [
        letter
        for letter in index.letters.values()
        if (hits := words & letter.words) and (hits != words or letter.splits(words))
    ]
    return heapq.nlargest(LETTERS_TRIED, telling, key=lambda one: (words & one.words).bit_count())


def _likely_answers(option: Option, letter: Letter, lives: int) -> list[Option]:
    hits = option.words & letter.words
    answers = [Option.of(family, 0, option.rhymes) for family in letter.families(hits)]
    if misses := option.words ^ hits:
        answers.append(Option.of(misses, 1, option.rhymes))
    return heapq.nlargest(FAMILIES_TRIED, answers, key=lambda answer: answer.estimate(lives))
