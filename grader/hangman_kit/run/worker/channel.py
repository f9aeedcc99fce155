"""The worker's line to the grader: marshalled requests in, lines of JSON out."""

from __future__ import annotations

import marshal
import os
from _collections_abc import Collection, Mapping
from _json import encode_basestring_ascii, make_encoder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_ITEMS = 200_000
FOREIGN = "\0"  # starts the description of a value that is not plain data
PACKED = FOREIGN + "words "  # starts a long list of words, written as one string
MIN_PACKED = 1000

# What `json.dumps` uses, without the slow import of `json`.
encode = make_encoder(None, repr, encode_basestring_ascii, None, ":", ",", False, False, True)


class Channel:
    """Takes over the standard streams' pipes, so that a student's prints cannot reach them."""

    def __init__(self) -> None:
        self._requests = open(os.dup(0), "rb")  # noqa: SIM115
        self._replies = open(os.dup(1), "wb")  # noqa: SIM115
        self.request_number = 0
        if hasattr(os, "register_at_fork"):  # a child must not keep the line open
            os.register_at_fork(after_in_child=self._replies.close)

    def receive(self) -> Any:
        size = self._requests.read(4)
        if not size:
            os._exit(0)
        return marshal.loads(self._requests.read(int.from_bytes(size, "big")))

    def send(self, **message: object) -> None:
        pieces = encode({"n": self.request_number, **message}, 0)
        self._replies.write("".join(pieces).encode() + b"\n")
        self._replies.flush()

    def ask(self, *question: object) -> Any:
        """Put a stand-in's question to the grader."""
        self.send(question=question)
        return self.receive()


def plain(value: object, depth: int = 3) -> object:
    """Copy a student's value as plain data, so that none of its methods takes part in grading."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int) and int.bit_length(value) < 64:
        return int.__int__(value)
    if isinstance(value, float) and float.is_integer(value) and abs(value) < 2**53:
        return int(value)
    if depth and isinstance(value, Mapping):
        return _plain_mapping(value, depth)
    if depth and isinstance(value, Collection) and not isinstance(value, bytes | range):
        items = list(value)
        if set(map(type, items)) <= {str}:
            return items
        return [plain(item, depth - 1) for item in items]
    if isinstance(value, float | bytes):
        return FOREIGN + repr(value)[:60]
    return f"{FOREIGN}<{type(value).__name__}>"


def _plain_mapping(mapping: Mapping[object, object], depth: int) -> dict[str, object]:
    """Stop at a size that no right answer has, as when all the families are one long list."""
    copy, size = {}, 0
    for key, item in mapping.items():
        entry = copy[_key(key)] = plain(item, depth - 1)
        size += len(entry) if isinstance(entry, list) else 1
        if size > MAX_ITEMS:
            break
    return copy


def _key(key: object) -> str:
    return str.__str__(key) if isinstance(key, str) else FOREIGN + repr(plain(key))[:60]


def packed(value: object) -> object:
    """Join each long list of words, since one string is far cheaper to send and to compare."""
    if isinstance(value, dict):
        return {key: packed(item) for key, item in value.items()}
    if not isinstance(value, list) or len(value) < MIN_PACKED:
        return value
    try:
        text = " ".join(value)
    except TypeError:
        return value
    return PACKED + text if text.count(" ") == len(value) - 1 else value


def unpacked(value: object) -> Any:
    """Undo `packed`."""
    if isinstance(value, dict):
        return {key: unpacked(item) for key, item in value.items()}
    if isinstance(value, str) and value.startswith(PACKED):
        return value.removeprefix(PACKED).split(" ")
    return value
