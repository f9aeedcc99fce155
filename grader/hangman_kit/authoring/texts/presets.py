"""The presets and variants that a course can start as, and writing them into its settings."""

import re
from dataclasses import asdict, dataclass
from random import Random
from typing import Any

import yaml

from hangman_kit.course.settings_file import DEFAULT_PARTS
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import STANDARD_PARTS, Settings, Version

PriceList = dict[str, tuple[str, float]]  # each part's title and points, by id


@dataclass(frozen=True)
class Preset:
    """A whole assignment. Standard parts that it does not list are supplied."""

    parts: PriceList
    hours: str
    written_points: float = 10
    ties: tuple[str, ...] = GameRules.ties
    has_arena: bool = True


def priced(**points: float) -> PriceList:
    """Return standard parts at other prices."""
    return {part: (DEFAULT_PARTS[part][0], price) for part, price in points.items()}


EXTENSIONS: PriceList = {
    "last_life": ("The last life", 6),
    "family_weight": ("Weighing a family", 8),
    "forced_misses": ("Looking ahead", 16),
}
PRESETS = {
    "lab": Preset(
        priced(load_words=16, word_pattern=18, word_families=21, choose_family=45),
        "two hours",
        written_points=0,
        ties=("any",),
        has_arena=False,
    ),
    "standard": Preset(dict(DEFAULT_PARTS), "five to seven hours"),
    "advanced": Preset({**DEFAULT_PARTS, **EXTENSIONS}, "nine to twelve hours"),
}

# No two of these choose alike, and each still gives a tie to the miss.
TIE_RULES = (
    ("miss", "fewer", "latest"),
    ("miss", "fewer", "alphabetical"),
    ("miss", "more", "earliest"),
    ("miss", "more", "latest"),
    ("miss", "more", "alphabetical"),
    ("miss", "earliest"),
    ("miss", "latest"),
    ("miss", "alphabetical"),
)
NAMES = {
    "load_words": ("read_words", "read_word_list", "load_word_list", "words_from_file"),
    "word_pattern": ("pattern_of", "mask_word", "make_pattern", "board_for"),
    "word_families": ("group_words", "find_families", "split_words", "sort_into_families"),
    "choose_family": ("pick_family", "keep_family", "best_family", "select_family"),
    "game": ("HangmanGame", "SlyHangman", "EvilGame", "CheatingHangman"),
    "play": ("play_games", "run_console", "play_hangman", "run_games"),
}


def draw_version(settings: Settings, chance: Random) -> Version:
    """Draw tie steps and names unlike those of the course and, while any are left, its ancestors.

    A course that leaves ties to the student goes on doing so.
    """
    newest_first = [settings.version, *reversed(settings.copied_from)]
    ties = settings.rules.ties
    if ties != ("any",):
        recent = [version.ties for version in newest_first[: len(TIE_RULES) - 1]]
        ties = chance.choice([rule for rule in TIE_RULES if rule not in recent])
    renamed = []
    for part, names in NAMES.items():
        taken = [version.names[part] for version in newest_first[: len(names) - 1]]
        renamed.append((part, chance.choice([name for name in names if name not in taken])))
    return Version(ties, tuple(renamed))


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
