"""Fingerprints of code that survive renaming, new comments and a new order of functions.

The engine is copydetect, which fingerprints each run of tokens as MOSS does.
"""

import builtins
import sys
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from itertools import chain
from types import ModuleType
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from hangman_kit.classroom.copies.pairs import Passages
from hangman_kit.classroom.tokens import CACHED, KEYWORDS, STRETCH, TOKEN

RUN = 10  # tokens in a fingerprint
PYTHONS_OWN = {name for owner in (builtins, str, list, dict, set) for name in dir(owner)}
KEPT = [*KEYWORDS, *(f"{name}(" for name in PYTHONS_OWN), "call", "name", "string", "number"]
CODES = {word: crc32(word.encode()) for word in KEPT}  # unlike `hash`, the same in every run
HEADINGS, DOCSTRING = (CODES["def"], CODES["class"], ord("@")), (CODES["string"],)
LAYOUT = set("(),\\")  # formatters add and remove these
BRACKETS = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
Numbers = NDArray[np.uint32]
NOTHING: Numbers = np.empty(0, np.uint32)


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

    def passages(self, places: NDArray[np.intp]) -> Passages:
        """Return the runs of lines that the fingerprints at these places cover."""
        firsts, lasts = np.sort(self.spans[places], axis=0).T
        is_apart = firsts[1:] > lasts[:-1] + 1
        starts, ends = firsts[1:][is_apart].tolist(), lasts[:-1][is_apart].tolist()
        between = chain.from_iterable(zip(ends, starts, strict=True))
        return array("I", [firsts[0], *between, lasts[-1]])


def alike(one: Fingerprints, other: Fingerprints) -> tuple[Passages, Passages]:
    """Return the passages of each that the other has too. There must be some."""
    _, here, there = np.intersect1d(one.hashes, other.hashes, True, return_indices=True)
    return one.passages(here), other.passages(there)


def fingerprint(code: str, ignored: Numbers = NOTHING) -> Fingerprints:
    """Fingerprint each function by itself, so that their order makes no difference."""
    hashes, firsts, lasts = [NOTHING], [], []
    for tokens, lines in _blocks(code):
        if len(tokens) >= RUN:
            hashes.append(_hashes(tuple(tokens)))
            firsts += lines[: 1 - RUN]
            lasts += lines[RUN - 1 :]
    distinct, places = engine.winnow(np.concatenate(hashes), window_size=1)
    spans = np.array([firsts, lasts], np.uint32).T[places]
    own = ~np.isin(distinct, ignored, assume_unique=True)
    return Fingerprints(distinct[own], spans[own])


def hashes_of(codes: Iterable[str]) -> Numbers:
    """Return every fingerprint that any of these has."""
    return np.unique(np.concatenate([NOTHING, *(fingerprint(code).hashes for code in codes)]))


@lru_cache(256)
def _hashes(tokens: tuple[int, ...]) -> Numbers:
    return np.asarray(engine.hashed_kgrams(tokens, RUN), np.int64).astype(np.uint32)


def _blocks(code: str) -> Iterator[tuple[list[int], list[int]]]:
    """Yield the tokens, and their lines, of each function's body and each top-level statement."""
    tokens: list[int] = []
    lines: list[int] = []
    line, depth, is_left_out = 1, 0, False
    for stretch in STRETCH.findall(code):
        codes, opened = _plain_tokens(stretch)
        if codes and (depth <= 0 or codes[0] == CODES["def"]):  # even if a bracket was left open
            is_heading = codes[0] in HEADINGS
            if is_heading or not stretch[0].isspace():
                yield tokens, lines
                tokens, lines = [], []
            depth, is_left_out = 0, is_heading or codes == DOCSTRING
        if not is_left_out:
            tokens += codes
            lines += [line] * len(codes)
        line, depth = line + stretch.count("\n"), depth + opened
    yield tokens, lines


@lru_cache(CACHED)
def _plain_tokens(stretch: str) -> tuple[tuple[int, ...], int]:
    """Return the tokens without what a copier changes freely, and the brackets left open."""
    words, opened = [], 0
    for token in TOKEN.finditer(stretch):
        word, kind = token[0], str(token.lastgroup)
        if kind == "name" and word not in KEYWORDS and stretch.startswith("(", token.end()):
            words.append(f"{word}(" if word in PYTHONS_OWN else "call")
        elif kind != "comment" and word not in LAYOUT:
            words.append(word if kind == "sign" or word in KEYWORDS else kind)
        opened += BRACKETS.get(word, 0)
    return tuple(CODES.get(word) or ord(word) for word in words), opened
