"""The inputs on which the growth of a submission's cost is measured.

Words are many and short, so that even the cheapest quadratic step, copying a list, costs about
seven times the linear work. A narrower gap lets a change in the machine's speed hide it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice, product

from hangman_kit.spec.cases import Call, Game, Turn
from hangman_kit.spec.result import Diagnosis


@dataclass(frozen=True)
class Workload:
    """One input in two sizes. Linear code costs at most `factor` times as much on the larger."""

    part: str
    build: Callable[[int], Call | Game]
    sizes: tuple[int, int]
    factor: float
    grows: str
    diagnosis: Diagnosis


CONSONANTS = "bcdfghjklmnpqrstvwxyz"


def _strings(letters: str, length: int, count: int) -> list[str]:
    return list(map("".join, islice(product(letters, repeat=length), count)))


def _lines(count: int) -> Call:
    words = _strings(CONSONANTS, 4, count)
    return Call("load_words", {"text": "\n".join(words)}, words)


def _one_large_family_among_many(count: int) -> Call:
    loners = _strings("aeio", 4, count // 50)
    families = {"----": _strings(CONSONANTS, 4, count - len(loners))}
    families |= {word: [word] for word in loners}
    words = [word for family in families.values() for word in family]
    return Call("word_families", {"words": words, "guessed": list("aeio")}, families)


def _long_words(length: int) -> Call:
    families = {"-" * length: ["o" * length], "e-" * (length // 2): ["eo" * (length // 2)]}
    words = [word for (word,) in families.values()]
    return Call("word_families", {"words": words, "guessed": ["e"]}, families)


def _first_guess(words: list[str]) -> Game:
    return Game(" ".join(words), len(words[0]), 6, (Turn("e", {}),))


def _large_tie(count: int) -> Game:
    """Interleave what is kept with what is dropped, so that `list.remove` has far to look."""
    stems = _strings(CONSONANTS, 3, count // 3)
    return _first_guess([stem + end for stem in stems for end in ("e", "us", "o")])


def _many_families(count: int) -> Game:
    shapes = _strings("eo", 9, count)
    ends = _strings(CONSONANTS, 3, 6144 // count)
    return _first_guess([shape + end for end in ends for shape in shapes])


def _long_game(length: int) -> Game:
    return _first_guess(["o" * length, "a" * length, "eo" * (length // 2)])


def _slow(name: str, message: str, hint: str) -> Diagnosis:
    return Diagnosis(name, "speed", message, hint)


SEARCHES_A_LIST = _slow(
    "slow-with-many-words",
    "For each word, you go through or copy a whole list of words again.",
    "On a list, `in`, `remove`, `count` and `+` all visit every item. One pass is enough.",
)
RESCANS = _slow(
    "slow-with-many-families",
    "You go through all the words again for each family.",
    "One pass can put every word straight into its own family.",
)
TRIES_EVERY_PATTERN = _slow(
    "slow-with-long-words",
    "Your work multiplies with each extra letter, as when every possible pattern is tried.",
    "Start from the words that you have: only their patterns matter.",
)

WORDS, FAMILIES, LENGTH = "the number of words", "the number of families", "the word length"
WORKLOADS = {
    "load-many-words": Workload("load_words", _lines, (260, 52_000), 200, WORDS, SEARCHES_A_LIST),
    "group-many-words": Workload(
        "word_families", _one_large_family_among_many, (400, 12_800), 32, WORDS, SEARCHES_A_LIST
    ),
    "group-long-words": Workload(
        "word_families", _long_words, (8, 24), 9, LENGTH, TRIES_EVERY_PATTERN
    ),
    "guess-many-words": Workload("game", _large_tie, (750, 27_000), 36, WORDS, SEARCHES_A_LIST),
    "guess-many-families": Workload("game", _many_families, (2, 512), 1, FAMILIES, RESCANS),
    "guess-long-words": Workload("game", _long_game, (8, 24), 9, LENGTH, TRIES_EVERY_PATTERN),
}
