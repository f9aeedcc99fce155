"""`play.html`: the game in one file, with a course's rules and word lists as data."""

import hashlib
from collections import Counter
from pathlib import Path

from hangman_kit.base.files import read_text
from hangman_kit.base.wordlists import SHIPPED, read_wordlist
from hangman_kit.base.yamlfile import MAX_BYTES
from hangman_kit.spec.game import TIE_STEPS, GameRules
from hangman_kit.web.templates import render

GAME_PAGE = "play.html"
DICTIONARIES = ("general", "large")
NO_CATEGORIES = (*DICTIONARIES, "example")
LABELS = {**dict.fromkeys(DICTIONARIES, "Any word"), "course": "The course's words"}


def game_page(title: str, rules: GameRules, wordlist: Path) -> bytes:
    """Return the page. It starts with `wordlist`, and offers the kit's categories too."""
    categories = sorted(
        path for path in SHIPPED.glob("*.txt") if path.stem not in (*NO_CATEGORIES, wordlist.stem)
    )
    course = {
        "title": title,
        "rules": {"ties": rules.ties, "blank": rules.blank, "repeat": rules.repeat},
        "tieSteps": {step: _reason(step) for step in rules.ties},
        "lists": [_described(path, rules) for path in (wordlist, *categories)],
    }
    notices = read_text(SHIPPED / "NOTICES.md")
    return render("game/page.html.jinja", course=course, rules=rules, notices=notices)


def _reason(step: str) -> str:
    return "that sorts first, though any would do" if step == "any" else TIE_STEPS[step].keeps


def _described(path: Path, rules: GameRules) -> dict[str, str]:
    words = read_wordlist(path).words
    text = " ".join(words)
    return {
        "name": path.stem,
        "label": LABELS.get(path.stem, path.stem.capitalize()),
        "text": text,
        # A link carries this, since other words or ties would replay as another game.
        "stamp": hashlib.sha256(f"{rules.ties} {text}".encode()).hexdigest()[:6],
        "savedAs": _name_in_transcripts(path, words),
    }


def _name_in_transcripts(path: Path, words: list[str]) -> str:
    """Return the `wordlist` of a saved game, or nothing if it should spell out its words."""
    if path.stem in DICTIONARIES and words == read_wordlist(SHIPPED / f"{path.stem}.txt").words:
        return path.stem
    largest_game = max(count * (length + 2) for length, count in Counter(map(len, words)).items())
    return "course" if largest_game > MAX_BYTES / 2 else ""
