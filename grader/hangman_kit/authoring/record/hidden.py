"""Hidden cases, drawn from a course's private seed. Their answers are filled in afterwards.

A twin is a public case in other letters. Honest code, right or wrong, does the same on both, so
the student's copy gives the final score. A table of the public answers fails every twin.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from string import ascii_lowercase
from typing import Any

from hangman_kit.spec.cases import Call, Case, Game, Turn
from hangman_kit.spec.families import group

FRESH_ROUNDS = 8
# Honest code can tell three letters from the rest: z ends a range, and y and n answer questions.
SWAPPED = [letter for letter in ascii_lowercase if letter not in "nyz"]


def hidden_cases(public: list[Case], seed: str, blank: str) -> list[Case]:
    """Return a twin of each small public case, then some fresh cases that are dense in ties.

    Nobody can say which letters of a written-out call may change, so such a case has no twin.
    """
    small = [case for case in public if case.part != "speed" and not case.opponent]
    small = [case for case in small if not any(call.code for call in case.calls)]
    twins = [_twin(case, Random(f"{seed} {case.id}")) for case in small]
    return twins + fresh_cases(Random(seed), blank, FRESH_ROUNDS)


def fresh_cases(rng: Random, blank: str, rounds: int) -> list[Case]:
    """Return one game and five calls for each round."""
    drawn = [item for _ in range(rounds) for item in _round(rng, blank)]
    return [
        Case(f"hidden-{number}", "", "call", item.function, calls=(item,), extra=True)
        if isinstance(item, Call)
        else Case(f"hidden-{number}", "", "games", "game", games=(item,), extra=True)
        for number, item in enumerate(drawn, 1)
    ]


def _twin(case: Case, rng: Random) -> Case:
    cycle = "".join(rng.sample(SWAPPED, len(SWAPPED)))  # so that none stays itself
    shifted = cycle[1:] + cycle[0]
    table = str.maketrans(cycle + cycle.upper(), shifted + shifted.upper())

    def swap(value: Any) -> Any:
        if isinstance(value, dict):
            return {swap(key): swap(item) for key, item in value.items()}
        return (
            list(map(swap, value)) if isinstance(value, list) else value and value.translate(table)
        )

    calls = tuple(
        Call(call.function, {name: swap(value) for name, value in call.arguments.items()}, None)
        for call in case.calls
    )
    games = tuple(
        replace(
            game,
            word_text=swap(game.word_text),
            wordlist="",
            turns=tuple(replace(turn, guess=swap(turn.guess)) for turn in game.turns),
        )
        for game in case.games
    )
    return replace(case, title="", where="", calls=calls, games=games)


def _round(rng: Random, blank: str) -> Iterator[Call | Game]:
    length = rng.randint(4, 12)
    letter, *others = rng.sample(SWAPPED, 4)
    words = _tied_words(rng, length, letter, others)
    yield Call("word_pattern", {"word": words[0], "guessed": sorted([letter, others[0]])}, None)
    yield Call("word_families", {"words": words, "guessed": [letter]}, None)
    checked = dict.fromkeys(("pattern", "remaining", "lives"), "-")
    turns = tuple(Turn(guess, checked) for guess in [letter, *others])
    yield Game(" ".join(words), length, 6, turns)
    for _ in range(3):
        groups = list(group(_tied_words(rng, length, letter, others), letter, blank).items())
        families = dict(rng.sample(groups, len(groups)))
        yield Call("choose_family", {"families": families, "letter": letter}, None)


def _tied_words(rng: Random, length: int, letter: str, others: list[str]) -> list[str]:
    """Return a few families, mostly of one size, that mostly show the letter equally often."""
    times, size = rng.randint(1, 3), rng.randint(1, 2)
    words = []
    for _ in range(rng.randint(2, 4)):
        places = rng.sample(range(length), rng.choice([times] * 5 + [0, times + 1]))
        for _ in range(rng.choice([size] * 4 + [1])):
            words.append(
                "".join(letter if i in places else rng.choice(others) for i in range(length))
            )
    distinct = list(dict.fromkeys(words))
    return rng.sample(distinct, len(distinct))
