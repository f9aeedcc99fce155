"""Strict YAML, in which every value knows its file and line.

A scalar is text until it is asked for as something else, so `no`, `on` and `null` stay words.
"""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import yaml

from hangman_kit.base.files import MEGABYTE, read_text
from hangman_kit.base.messages import KitError, printable, shorten

MAX_BYTES = 2 * MEGABYTE
MAX_VALUES = 500_000  # with every alias expanded
MAX_DEPTH = 30
NO_LIMIT = 10**9
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class Value:
    """One value of a YAML file, read as the type that the caller expects."""

    node: yaml.Node
    file: Path
    name: str = "the file"

    @property
    def where(self) -> str:
        return f"{self.file}:{self.node.start_mark.line + 1}"

    @property
    def is_list(self) -> bool:
        return isinstance(self.node, yaml.SequenceNode)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    @property
    def is_empty(self) -> bool:
        return bool(self.node.value == "")

    @property
    def is_null(self) -> bool:
        """Whether a setting is left open. In a list of words, `null` is a word."""
        is_plain = isinstance(self.node, yaml.ScalarNode) and not self.node.style
        return self.is_empty or (is_plain and self.node.value.lower() in ("null", "~", "none"))

    def fail(self, problem: str) -> NoReturn:
        """Raise an error that names this value's file and line."""
        raise KitError(f"{self.where}: {printable(problem)}")

    def _expected(self, kind: str) -> NoReturn:
        found = "a list" if self.is_list else "a mapping" if self.is_mapping else self.node.value
        self.fail(f"{self.name} must be {kind}, not {shorten(found, 40) or 'empty'}.")

    def text(self, kind: str = "text") -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            self._expected(kind)
        return str(self.node.value)

    def one_of(self, choices: Collection[str]) -> str:
        if (text := self.text().lower()) not in choices:
            self._expected("one of " + ", ".join(choices))
        return text

    def flag(self) -> bool:
        if (text := self.text("true or false").lower()) not in FLAGS:
            self._expected("true or false")
        return FLAGS[text]

    def integer(self, least: int = 0, most: int = NO_LIMIT) -> int:
        return self._between(least, most, int, "a whole number")

    def number(self, least: float = 0, most: float = NO_LIMIT) -> float:
        return self._between(least, most, float, "a number")

    def _between(self, least: float, most: float, read: type[Number], noun: str) -> Number:
        kind = f"{noun} from {least:g}" + (" up" if most == NO_LIMIT else f" to {most:g}")
        with suppress(ValueError):
            if least <= (number := read(self.text(kind))) <= most:
                return number
        return self._expected(kind)

    def items(self) -> list["Value"]:
        if not self.is_list:
            self._expected("a list")
        return [Value(node, self.file, f"an item of {self.name}") for node in self.node.value]

    def mapping(self, allowed: Collection[str] | None = None) -> dict[str, "Value"]:
        """Return the entries. Without `allowed`, any key will do."""
        if not self.is_mapping:
            self._expected("a mapping of `key: value`")
        merged: dict[str, Value] = {}
        entries: dict[str, Value] = {}
        for key_node, node in self.node.value:
            key = Value(key_node, self.file, "a key")
            name = key.text() if allowed is None else key.text().lower()
            value = Value(node, self.file, f"`{name}`")
            if name == "<<":
                for other in value.items() if value.is_list else [value]:
                    merged = other.mapping(allowed) | merged
            elif name in entries:
                key.fail(f"duplicate key `{name}`.")
            elif allowed is not None and name not in allowed:
                key.fail(f"unknown key `{shorten(name, 40)}`. Known here: {', '.join(allowed)}.")
            else:
                entries[name] = value
        return merged | entries

    def fields(self, required: Collection[str], optional: Collection[str]) -> dict[str, "Value"]:
        """Return the entries of a mapping with fixed keys."""
        entries = self.mapping([*required, *optional])
        for name in required:
            if name not in entries:
                self.fail(f"the key `{name}` is missing.")
        return entries


def read_yaml(path: Path) -> Value:
    """Read a file that holds one YAML document."""
    return parse_yaml(read_text(path, MAX_BYTES), path)


def parse_yaml(text: str, path: Path) -> Value:
    """Parse the text of `path`."""
    text = text.replace("\xa0", " ")  # as pasted from a web page
    try:
        _refuse_bombs(text, path)
        node = yaml.compose(text, Loader=LOADER)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        problem = ", ".join(filter(None, (error.context, error.problem)))
        if "".join(text.split("\n")[line - 1 : line]).lstrip(" ").startswith("\t"):
            problem = "the line is indented with a tab. Use spaces"
        raise KitError(f"{path}:{line}: is not valid YAML: {printable(problem)}.") from None
    except (yaml.YAMLError, UnicodeError):
        raise KitError(f"{path}: is not YAML: it holds control characters.") from None
    if node is None:
        raise KitError(f"{path}: is empty.")
    return Value(node, path)


def _refuse_bombs(text: str, path: Path) -> None:
    """Measure the document from its events, since composing deep nesting overflows the stack."""
    total = 0
    sizes: dict[str | None, int] = {}
    unfinished: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, Loader=LOADER):
        problem = ""
        if isinstance(event, yaml.ScalarEvent):
            total += 1
        elif isinstance(event, yaml.CollectionStartEvent):
            unfinished.append((event.anchor, total))
            sizes[event.anchor] = MAX_VALUES  # an alias inside its own anchor never ends
            total += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = unfinished.pop()
            sizes[anchor] = total - start
        elif isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor, 1)
        if total > MAX_VALUES:
            problem = f"with its aliases expanded, it has more than {MAX_VALUES:,} values"
        elif len(unfinished) > MAX_DEPTH:
            problem = f"it is nested more than {MAX_DEPTH} deep"
        if problem and event.start_mark:
            raise KitError(f"{path}:{event.start_mark.line + 1}: is refused: {problem}.")


def flow(value: Any) -> str:
    """Write plain data as YAML on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, str) and re.fullmatch(r"[-_]*[A-Za-z]( ?[A-Za-z_-])*", value):
        return value
    return json.dumps(value, ensure_ascii=not str(value).isprintable())
