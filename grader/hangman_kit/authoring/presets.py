"""The assignments that a course can start as, and the drawing of a version of its own."""

from dataclasses import dataclass
from random import Random

from hangman_kit.course.settings_file import DEFAULT_PARTS
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.settings import Settings, Version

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
