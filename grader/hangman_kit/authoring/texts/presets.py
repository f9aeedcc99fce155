"""The presets and variants that a course can start as, and writing them into its settings."""

import re
from dataclasses import asdict, dataclass
from random import Random
from typing import Any

from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.yamlfile import flow
from hangman_kit.course.settings_file import DEFAULT_PARTS, TESTS_TITLE, read_settings
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import STANDARD_PARTS, TESTS, Settings, Version

PriceList = dict[str, tuple[str, float]]  # each part's title and points, by id


@dataclass(frozen=True)
class Preset:
    """A whole assignment. Standard parts that it does not list are supplied."""

    parts: PriceList
    hours: str
    written_points: float = 10
    ties: tuple[str, ...] = GameRules.ties
    has_arena: bool = True


LAB_POINTS = {"load_words": 16, "word_pattern": 18, "word_families": 21, "choose_family": 45}

EXTENSIONS: PriceList = {
    "last_life": ("The last life", 6),
    "family_weight": ("Weighing a family", 8),
    "forced_misses": ("Looking ahead", 16),
}
PRESETS = {
    "lab": Preset(
        {part: (DEFAULT_PARTS[part][0], points) for part, points in LAB_POINTS.items()},
        "two hours",
        written_points=0,
        ties=("any",),
        has_arena=False,
    ),
    "standard": Preset(dict(DEFAULT_PARTS), "five to seven hours"),
    "advanced": Preset(
        {**DEFAULT_PARTS, **EXTENSIONS, TESTS: (TESTS_TITLE, 20)}, "ten to thirteen hours"
    ),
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


# The rest of a key's line, and the lines that belong to it.
VALUE = r".*\n(?:(?:\s*\n|#.*\n)*[ -].*\n)*"


def with_setting(text: str, key: str, value: Any) -> str:
    """Replace a top-level key's value in the text of `assignment.yaml`, or add the key."""
    text = text.rstrip("\n") + "\n"
    if isinstance(value, dict):
        entry = f"{key}:\n" + "".join(f"  {name}: {flow(item)}\n" for name, item in value.items())
    elif isinstance(value, list):
        entry = f"{key}:\n" + "".join(f"  - {flow(item)}\n" for item in value)
    else:
        entry = f"{key}: {flow(value)}\n"
    # A key that is not set may be shown in a comment, which the setting then replaces.
    for pattern in (rf"^{key}\s*:{VALUE}", rf"^# {key}:.*\n(?:#   .*\n)*"):
        if found := re.search(pattern, text, re.I | re.M):
            return text[: found.start()] + entry + text[found.end() :]
    return f"{text}\n{entry}"


def write_setting(files: CourseFiles, key: str, value: Any) -> None:
    write_atomic(files.settings, with_setting(read_text(files.settings), key, value))


def write_ties(files: CourseFiles, rules: GameRules, ties: tuple[str, ...]) -> None:
    """Set the tie steps, and spell out the other rules beside them."""
    write_setting(files, "rules", asdict(rules) | {"ties": list(ties)})


def write_parts(files: CourseFiles, parts: PriceList) -> None:
    listed = [
        {"id": part, "title": title, "points": int(points) if points == int(points) else points}
        for part, (title, points) in parts.items()
    ]
    write_setting(files, "parts", listed)


def follow_preset(files: CourseFiles, before: str) -> list[str]:
    """Move to the course's preset what still stands as the one `before` had it. Note the rest."""
    settings = read_settings(files.settings)
    if settings.preset == before:
        return []
    old, new, kept = PRESETS[before], PRESETS[settings.preset], []
    known = {*STANDARD_PARTS, *old.parts, *new.parts}
    parts = {part.id: (part.title, part.points) for part in settings.parts}
    own = {part: entry for part, entry in parts.items() if part not in known}
    if parts == old.parts | own:
        write_parts(files, new.parts | own)
    elif parts != new.parts | own:
        kept.append("parts")
    if settings.written_points == old.written_points:
        write_setting(files, "written_points", new.written_points)
    if settings.rules.ties == old.ties != new.ties:
        write_ties(files, settings.rules, new.ties)
    elif new.ties not in (old.ties, settings.rules.ties):
        kept.append("ties")
    stay = f"stay, though `{settings.preset}` has others."
    return [f"{files.settings}: your `{key}` {stay}" for key in kept]
