"""Valuing a family by the misses that it can still force. Of equals, the earlier is kept."""

import heapq
import time
from contextlib import suppress

from hangman_kit.strategy.rules import Families
from hangman_kit.strategy.search import OutOfTime, Search, SearchLimit
from hangman_kit.strategy.weights import WIN, WeighedFamily, weigh
from hangman_kit.strategy.wordsets import Letter, WordIndex, WordSet

DEPTH = 2  # guesses after this one
LETTERS_TRIED = 3  # the commonest
FAMILIES_TRIED = 4  # the most promising
PROOF_STEPS = 6000
MANY_LIVES = 15  # with more, no early win cuts a proof short, and a long try seldom ends in one
PROOF_SECONDS = 0.8  # a safety net for slow machines: the steps usually run out first


def most_promising(families: Families, letter: str, lives: int) -> str:
    """Return the best pattern by minimax, over a few likely guesses and answers."""
    index, weighed = weigh(families, letter)
    likely = heapq.nlargest(FAMILIES_TRIED, weighed, key=lambda key: weighed[key].estimate(lives))
    return max(likely, key=lambda pattern: _value(index, weighed[pattern], lives, DEPTH))


def proved_best(families: Families, letter: str, lives: int) -> str:
    """Return the pattern that is proved to force the most misses, trying the heaviest first."""
    steps = PROOF_STEPS if lives <= MANY_LIVES else PROOF_STEPS // 12
    limit = SearchLimit(time.monotonic() + PROOF_SECONDS, steps)
    index, weighed = weigh(families, letter)
    ranked = sorted(weighed, key=lambda pattern: -weighed[pattern].weight(lives))
    best, forced = ranked[0], 0
    search = Search(index)
    with suppress(OutOfTime):
        for pattern in ranked:
            words, cost, _ = weighed[pattern]
            while forced < lives and search.find_trap(words, forced + 1 - cost, limit):
                best, forced = pattern, forced + 1
    return best


def _value(index: WordIndex, family: WeighedFamily, lives: int, depth: int) -> float:
    """Return the misses to come if the guesser goes for the fewest, and the opponent the most."""
    estimate = family.estimate(lives)
    if depth == 0 or estimate == WIN or family.words.bit_count() == 1:
        return estimate
    lives -= family.cost
    fewest = WIN
    for letter in _likely_guesses(index, family.words):
        most = 0.0
        for answer in _likely_answers(family, letter, lives):
            most = max(most, _value(index, answer, lives, depth - 1))
            if most >= fewest:  # the guesser already has a better letter
                break
        fewest = min(fewest, most)
    return family.cost + fewest


def _likely_guesses(index: WordIndex, words: WordSet) -> list[Letter]:
    telling = [
        letter
        for letter in index.letters.values()
        if (hits := words & letter.words) and (hits != words or letter.splits(words))
    ]
    return heapq.nlargest(LETTERS_TRIED, telling, key=lambda one: (words & one.words).bit_count())


def _likely_answers(family: WeighedFamily, letter: Letter, lives: int) -> list[WeighedFamily]:
    hits = family.words & letter.words
    answers = [WeighedFamily.of(words, 0, family.rhymes) for words in letter.families(hits)]
    if misses := family.words ^ hits:
        answers.append(WeighedFamily.of(misses, 1, family.rhymes))
    return heapq.nlargest(FAMILIES_TRIED, answers, key=lambda answer: answer.estimate(lives))
