"""Changing a setting in the text of `assignment.yaml`, and leaving the rest as it was typed."""

import re
from dataclasses import asdict
from typing import Any

import yaml

from hangman_kit.authoring.presets import PRESETS, Preset, PriceList
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import STANDARD_PARTS, Settings, Version

VALUE = (
    r".*\n(?:(?:\s*\n|#.*\n)*[ -].*\n)*"  # the rest of the line, and the lines that belong to it
)


def with_setting(text: str, key: str, value: str) -> str:
    """Replace a top-level key's value, or add the key. A value in lines starts with a newline."""
    text = text.rstrip("\n") + "\n"
    entry = f"{key}:{'' if value.startswith(chr(10)) else ' '}{value}\n"
    # A key that is not set may be shown in a comment, which the setting then replaces.
    for pattern in (rf"^{key}\s*:{VALUE}", rf"^# {key}:.*\n(?:#   .*\n)*"):
        if found := re.search(pattern, text, re.I | re.M):
            return text[: found.start()] + entry + text[found.end() :]
    return f"{text}\n{entry}"


def with_ties(text: str, rules: GameRules, ties: tuple[str, ...]) -> str:
    """Set the tie steps, and spell out the other rules beside them."""
    return with_setting(text, "rules", _lines(asdict(rules) | {"ties": list(ties)}))


def with_version(text: str, rules: GameRules, version: Version) -> str:
    """Set the tie steps and the names."""
    return with_setting(
        with_ties(text, rules, version.ties), "names", _lines(dict(version.renamed))
    )


def with_ancestors(text: str, versions: list[Version]) -> str:
    """Set `copied_from`."""
    listed = [{"ties": list(one.ties), "names": dict(one.renamed)} for one in versions]
    return with_setting(text, "copied_from", "".join(f"\n  - {flow(one)}" for one in listed))


def with_preset(text: str, settings: Settings, old: Preset, name: str) -> tuple[str, list[str]]:
    """Move to another preset what still stands as the old one had it. Also return what did not."""
    new, kept = PRESETS[name], []
    text = with_setting(text, "preset", name)
    known = {*STANDARD_PARTS, *old.parts, *new.parts}
    parts = {part.id: (part.title, part.points) for part in settings.parts}
    own = {part: entry for part, entry in parts.items() if part not in known}
    if parts == old.parts | own:
        text = with_parts(text, new.parts | own)
    elif parts != new.parts | own:
        kept.append("parts")
    if settings.written_points == old.written_points:
        text = with_setting(text, "written_points", f"{new.written_points:g}")
    if settings.rules.ties == old.ties != new.ties:
        text = with_ties(text, settings.rules, new.ties)
    elif new.ties not in (old.ties, settings.rules.ties):
        kept.append("ties")
    return text, kept


def with_parts(text: str, parts: PriceList) -> str:
    """Set the list of parts."""
    listed = [
        {"id": part, "title": title, "points": int(points) if points == int(points) else points}
        for part, (title, points) in parts.items()
    ]
    return with_setting(text, "parts", "".join(f"\n  - {flow(one)}" for one in listed))


def flow(value: Any) -> str:
    """Write a value as one line of YAML."""
    line = yaml.safe_dump(
        [value], default_flow_style=True, sort_keys=False, allow_unicode=True, width=10_000
    )
    return line.strip()[1:-1]


def _lines(entries: dict[str, Any]) -> str:
    return "".join(f"\n  {key}: {flow(value)}" for key, value in entries.items())
