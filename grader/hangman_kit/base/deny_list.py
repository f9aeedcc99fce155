"""The words that the kit keeps out of a classroom."""

import codecs
import re
from collections.abc import Iterable

from hangman_kit.base.wordlists import SHIPPED

SOURCES = SHIPPED / "sources"
ENDINGS = "s es ed ing ings er ers est y ies ier iest ily iness ish ly ness ism isms ist ists"


def denied_words(words: Iterable[str]) -> list[str]:
    """Return, in order, those of the words that the deny list names and the allow list does not."""
    given = set(words)
    deny = entries(codecs.decode((SOURCES / "deny.rot13").read_text("utf-8"), "rot13"))
    denied = _matching(given, (entry for entry in deny if "*" in entry))
    for entry in deny:
        denied |= given & ({entry[:-1]} if entry.endswith("$") else _inflections(entry))
    return sorted(denied - _matching(denied, entries((SOURCES / "allow.txt").read_text("utf-8"))))


def entries(text: str) -> list[str]:
    """Return the words of a file in `wordlists/sources`, without its comments."""
    return re.sub(r"#.*", "", text).split()


def _inflections(word: str) -> set[str]:
    """Return the word with every regular ending. Forms that are not English do no harm."""
    stems = {word, word + word[-1], word.removesuffix("e"), re.sub(r"y$", "i", word)}
    return {word} | {stem + ending for stem in stems for ending in ENDINGS.split()}


def _matching(words: set[str], patterns: Iterable[str]) -> set[str]:
    """Return the words that fit a pattern, in which `*` stands for any letters."""
    any_pattern = re.compile("|".join(patterns).replace("*", ".*"))
    return set(filter(any_pattern.fullmatch, words))
