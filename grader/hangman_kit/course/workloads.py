"""The small inputs on which the growth of a submission's work is counted."""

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


def _input(verb: str, words: list[str], blank: str) -> Call | Game:
    """Return the call or the game that does this with the words."""
    same_length = [word for word in words if len(word) == len(words[0])]
    families = group(same_length, "e", blank)
    if verb == "load":
        lines = [line for word in words for line in (word, word.upper(), f"{word}'s")]
        return Call("load_words", {"text": "\n".join(lines) + "\n"}, None)
    if verb == "show":
        return Call("word_pattern", {"word": words[-2], "guessed": ["e"]}, None)
    if verb == "group":
        return Call("word_families", {"words": same_length, "guessed": ["e"]}, None)
    if verb == "choose":
        return Call("choose_family", {"families": families, "letter": "e"}, None)
    # The answer is not compared. It is there for a stand-in, and any largest family will do.
    kept = max(families, key=lambda pattern: len(families[pattern]))
    return Game(" ".join(words), len(words[0]), 6, (Turn("e", {"pattern": kept}),))


WORDS = {"many-words": _many_words, "many-families": _many_families, "long-words": _long_words}
WORKLOADS = (
    *("load-many-words", "group-many-words", "choose-many-words", "guess-many-words"),
    *("group-many-families", "guess-many-families"),
    *("show-long-words", "group-long-words", "choose-long-words", "guess-long-words"),
)


def build(workload: str, blank: str) -> tuple[Call | Game, ...]:
    """Return a workload's small input and its large one."""
    verb, _, growth = workload.partition("-")
    return tuple(_input(verb, WORDS[growth](size), blank) for size in growth_of(workload).sizes)
