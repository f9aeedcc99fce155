"""The small inputs on which the growth of a submission's work is counted."""

from collections.abc import Callable
from itertools import islice, product

from hangman_kit.spec.cases import Call, Game, Turn, growth_of
from hangman_kit.spec.families import group

CONSONANTS = "bcdfghjklmnpqrstvwxyz"
WORDS_IN_FAMILIES = 256


def _strings(letters: str, length: int, count: int) -> list[str]:
    return list(map("".join, islice(product(letters, repeat=length), count)))


def _many_words(count: int) -> list[str]:
    """Interleave what is kept with what is dropped, so that `list.remove` has far to look."""
    forms = ("{}ae", "{}oo", "e{}o", "{}ie", "{}ies")
    return [form.format(stem) for stem in _strings(CONSONANTS, 2, count // 5) for form in forms]


def _many_families(count: int) -> list[str]:
    ends = _strings(CONSONANTS, 2, WORDS_IN_FAMILIES // count)
    return [shape + end for end in ends for shape in _strings("eo", 6, count)] + ["eeeeeeuu"]


def _long_words(length: int) -> list[str]:
    """Two families tie with the letter in half the places, and one word is nearly all letter."""
    half = length // 2
    tied = [shape for other in "ao" for shape in (other * half + "e" * half, f"{other}e" * half)]
    return [*tied, "e" * (length - 1) + "o", "ox"]


def _of_one_length(words: list[str]) -> list[str]:
    return [word for word in words if len(word) == len(words[0])]


def _load(words: list[str], blank: str) -> Call:
    lines = [line for word in words for line in (word, word.upper(), f"{word}'s")]
    return Call("load_words", {"text": "\n".join(lines) + "\n"}, None)


def _show(words: list[str], blank: str) -> Call:
    return Call("word_pattern", {"word": words[-2], "guessed": ["e"]}, None)


def _group(words: list[str], blank: str) -> Call:
    return Call("word_families", {"words": _of_one_length(words), "guessed": ["e"]}, None)


def _choose(words: list[str], blank: str) -> Call:
    families = group(_of_one_length(words), "e", blank)
    return Call("choose_family", {"families": families, "letter": "e"}, None)


def _guess(words: list[str], blank: str) -> Game:
    """The answer is not compared. It is there for a stand-in, and any largest family will do."""
    families = group(_of_one_length(words), "e", blank)
    kept = max(families, key=lambda pattern: len(families[pattern]))
    return Game(" ".join(words), len(words[0]), 6, (Turn("e", {"pattern": kept}),))


WORDS = {"many-words": _many_words, "many-families": _many_families, "long-words": _long_words}
VERBS: dict[str, Callable[[list[str], str], Call | Game]] = {
    "load": _load,
    "show": _show,
    "group": _group,
    "choose": _choose,
    "guess": _guess,
}
WORKLOADS = (
    *("load-many-words", "group-many-words", "choose-many-words", "guess-many-words"),
    *("group-many-families", "guess-many-families"),
    *("show-long-words", "group-long-words", "choose-long-words", "guess-long-words"),
)


def build(workload: str, blank: str) -> tuple[Call | Game, ...]:
    """Return a workload's small input and its large one."""
    verb, _, growth = workload.partition("-")
    return tuple(VERBS[verb](WORDS[growth](size), blank) for size in growth_of(workload).sizes)
