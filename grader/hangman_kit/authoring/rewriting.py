"""Putting new answers into a transcript file, and leaving its comments and layout alone."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any

import yaml

from hangman_kit.base.yamlfile import Value, parse_yaml
from hangman_kit.course.transcripts import from_text, with_blank
from hangman_kit.spec.cases import Case, Game, Turn

Edit = tuple[int, int, str]  # replace the text from one offset to another


def flow(value: Any) -> str:
    """Write plain data as YAML on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, str) and re.fullmatch(r"[-_]*[A-Za-z][A-Za-z_-]*", value):
        return value
    return json.dumps(value, ensure_ascii=False)


def _for_people(answer: str) -> Any:
    """Return a literal as YAML can show it best: a number or a word as itself."""
    value = from_text(answer)
    return (
        value
        if type(value) is int or (type(value) is str and from_text(value) == value)
        else answer
    )


def turn_data(turn: Turn) -> dict[str, Any]:
    move = {"time_out": True} if turn.guess is None else {"guess": turn.guess}
    return {**move, **({"refused": True} if turn.refused else {}), **turn.expect}


def _fields(value: Value) -> dict[str, Value]:
    return {key.lower(): item for key, item in value.mapping().items()}


class Rewriter:
    """Collects the edits to one file's text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._edits: set[Edit] = set()

    def update(self, value: Value, old: Case, new: Case) -> None:
        """Change what differs between the case as written and as answered."""
        fields = _fields(value)
        if old.kind == "call" and old.calls[0].expect != (answer := new.calls[0].expect):
            answer = _for_people(answer) if old.calls[0].code else answer
            self._edits.add(
                self._replace(fields["expect"], answer)
                if "expect" in fields
                else self._append(value, f"expect: {flow(answer)}")
            )
        elif old.kind in ("games", "play"):
            values = fields[old.kind].items() if old.kind in fields else [value]
            for item, before, after in zip(values, old.games, new.games, strict=True):
                self._edits.update(self._game_edits(_fields(item), before, after))

    def result(self) -> str:
        text = self._text
        for start, end, replacement in sorted(self._edits, reverse=True):
            text = text[:start] + replacement + text[end:]
        return text

    def _game_edits(self, fields: dict[str, Value], old: Game, new: Game) -> Iterator[Edit]:
        for key in ("length", "refused", "start"):
            if getattr(old, key) != getattr(new, key):
                yield self._replace(fields[key], getattr(new, key))
        if old.turns == new.turns:
            return
        items = fields["turns"].items()
        for item, before, after in zip(items, old.turns, new.turns, strict=False):
            if before != after:
                yield self._replace(item, turn_data(after))
        if len(old.turns) != len(new.turns):
            node = fields["turns"].node
            indent = " " * max(0, items[0].node.start_mark.column - 2)
            separator = ", " if getattr(node, "flow_style", False) else f"\n{indent}- "
            added = "".join(separator + flow(turn_data(turn)) for turn in new.turns[len(items) :])
            yield self._end(items[: len(new.turns)][-1].node), self._end(items[-1].node), added

    def _replace(self, value: Value, data: Any) -> Edit:
        start = self._offset(value.node.start_mark)
        anchor = re.match(r"&\S+", self._text[start : start + 100])
        return start, self._end(value.node), (f"{anchor[0]} " if anchor else "") + flow(data)

    def _append(self, value: Value, entry: str) -> Edit:
        node: Any = value.node
        end = self._end(node.value[-1][1])
        if node.flow_style:
            return end, end, f", {entry}"
        end = (self._text + "\n").index("\n", end - 1)  # past a comment on that line
        return end, end, f"\n{' ' * node.value[0][0].start_mark.column}{entry}"

    def redraw(self, value: Value, blank: str, is_pattern: bool = False) -> None:
        """Write the course's blank in every pattern of a case, or of a value inside one."""
        if value.is_list:
            for item in value.items():
                self.redraw(item, blank)
        elif value.is_mapping:
            keys = {key.value for key, _ in value.node.value}
            for key, node in value.node.value if "call" not in keys else ():
                self.redraw(Value(key, value.file), blank, is_pattern)
                holds = key.value.lower() in ("pattern", "expect", "families")
                self.redraw(Value(node, value.file), blank, holds)
        elif is_pattern and (drawn := with_blank(value.text(), blank)) != value.text():
            self._edits.add(self._replace(value, drawn))

    def _end(self, node: yaml.Node) -> int:
        """A block's own end lies past the comments that follow it, so use its last value's."""
        if isinstance(node, yaml.CollectionNode) and not node.flow_style:
            last = node.value[-1]
            return self._end(last[1] if isinstance(last, tuple) else last)
        return self._offset(node.end_mark)

    def _offset(self, mark: yaml.Mark) -> int:
        return self._line_starts[mark.line] + mark.column


def redrawn(text: str, path: Path, blank: str) -> str:
    """Return a transcript file's text with this blank in its patterns."""
    rewriter = Rewriter(text)
    rewriter.redraw(parse_yaml(text, path), blank)
    return rewriter.result()
