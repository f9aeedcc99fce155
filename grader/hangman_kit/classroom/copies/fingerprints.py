"""Fingerprints of code that survive renaming, new comments and a new order of functions.

The engine is copydetect, which fingerprints each run of tokens as MOSS does.
"""

import builtins
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from hangman_kit.classroom.listing import KEYWORDS, TOKEN

RUN = 12  # tokens in a fingerprint
PYTHONS_OWN = {name for owner in (builtins, str, list, dict, set) for name in dir(owner)}
KEPT = [*KEYWORDS, *(f"{name}(" for name in PYTHONS_OWN), "name", "string", "number"]
CODES = {word: crc32(word.encode()) for word in KEPT}  # unlike `hash`, the same in every run
Numbers = NDArray[np.uint32]


def _load_engine() -> ModuleType:
    """Import copydetect's algorithms alone: its package takes a second to import matplotlib."""
    spec = find_spec("copydetect")
    package = sys.modules["_copydetect"] = ModuleType("_copydetect")
    package.__path__ = list((spec and spec.submodule_search_locations) or ())
    return import_module("_copydetect.utils")


engine = _load_engine()


@dataclass(frozen=True)
class Fingerprints:
    """The distinct fingerprints of some code, and the lines that each one spans."""

    hashes: Numbers
    spans: Numbers  # a row for each: its first and last line

    def passages_in(self, other: "Fingerprints") -> list[list[int]]:
        """Return the first and last line of each passage that the other has too."""
        spans = self.spans[np.isin(self.hashes, other.hashes, assume_unique=True)]
        edges = np.sort(spans, axis=0)
        gaps = np.flatnonzero(edges[1:, 0] > edges[:-1, 1] + 1)
        passages = np.column_stack([edges[[0, *gaps + 1], 0], edges[[*gaps, -1], 1]])
        return list(passages.tolist())


def fingerprint(code: str, ignored: Numbers | None = None) -> Fingerprints:
    """Fingerprint each function by itself, so that their order makes no difference."""
    hashes, firsts, lasts = [np.empty(0, np.int64)], [], []
    for tokens, lines in _blocks(code):
        if len(tokens) >= RUN:
            hashes.append(engine.hashed_kgrams(tuple(tokens), RUN))
            firsts += lines[: 1 - RUN]
            lasts += lines[RUN - 1 :]
    distinct, places = engine.winnow(np.concatenate(hashes).astype(np.uint32), window_size=1)
    spans = np.array([firsts, lasts], np.uint32).T[places]
    own = ~np.isin(distinct, () if ignored is None else ignored, assume_unique=True)
    return Fingerprints(distinct[own], spans[own])


def hashes_of(codes: Iterable[str]) -> Numbers:
    """Return every fingerprint that any of these has."""
    return np.unique(np.concatenate([fingerprint(code).hashes for code in ("", *codes)]))


def _blocks(code: str) -> Iterator[tuple[list[int], list[int]]]:
    """Yield the tokens, and their lines, of each function's body and each top-level statement."""
    tokens: list[int] = []
    lines: list[int] = []
    for is_indented, words, places in _statements(code):
        is_heading = words[0] in ("def", "class", "@")
        if is_heading or not is_indented:
            yield tokens, lines
            tokens, lines = [], []
        if not is_heading and words != ["string"]:  # a docstring is a comment
            tokens += [CODES.get(word) or ord(word) for word in words]
            lines += places
    yield tokens, lines


def _statements(code: str) -> Iterator[tuple[bool, list[str], list[int]]]:
    """Yield each statement without what a copier changes freely: names, texts and layout."""
    words: list[str] = []
    lines: list[int] = []
    line, depth, line_start, is_indented = 1, 0, 0, False
    for token in TOKEN.finditer(code + "\n"):
        word, kind = token[0], token.lastgroup
        if kind == "comment" or word == "\\":
            continue
        starts_afresh = word == "def"  # even if a bracket was left open above
        if words and (starts_afresh or (word == "\n" and depth <= 0)):
            yield is_indented, words, lines
            words, lines, depth = [], [], 0
        if word == "\n":
            line, line_start = line + 1, token.end()
            continue
        if not words:
            is_indented = token.start() > line_start
        if kind == "name" and word not in KEYWORDS:
            is_called = code.startswith("(", token.end())
            word = f"{word}(" if is_called and word in PYTHONS_OWN else kind
        elif kind == "string" or kind == "number":
            line, word = line + word.count("\n"), kind
        elif word in "([{":
            depth += 1
        elif word in ")]}":
            depth -= 1
            if words[-1:] == [","]:  # which formatters add and remove
                del words[-1], lines[-1]
        words.append(word)
        lines.append(line)
