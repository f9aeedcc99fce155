"""Finding a board's contents in a game's output, whatever its wording."""

import re
from functools import lru_cache
from typing import Any

NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[@-~]|\][^\a\x1b]*\a?|[(#]?[0-~])")
NUMBERS = re.compile(r"\d+")
WORDS = re.compile(r"[a-z]+")
TALLIES = re.compile(r"(<3|[^\w\s.,:?!()\[\]=-])\ufe0f?(?: ?\1\ufe0f?)*")  # a row of hearts
ANNOUNCEMENTS = {
    status: re.compile(rf"(?m)\byou(?:'ve| have)? (?:{verbs})(?: the game)? *(?:[!.,:]|$)")
    for status, verbs in (("won", "win|won"), ("lost", "lose|lost"))
}
DISTINCTIVE = 4  # letters from which a word is known even with no space beside it


def clean(output: str) -> str:
    """Remove colours and letter case."""
    return ESCAPES.sub("", output).lower()


def announces(text: str) -> set[str]:
    """Return what the text plainly tells the player: "won", "lost", both or neither."""
    return {status for status, phrase in ANNOUNCEMENTS.items() if phrase.search(text)}


def find(key: str, value: Any, text: str, start: int = 0) -> int:
    """Return where the first showing of a value ends, from `start` on, or -1."""
    if key in ("pattern", "final_word"):
        options = [value] if key == "pattern" else value
        ends = [_find_places(option, text, start) for option in options]
        return min((end for end in ends if end >= 0), default=-1)
    if key == "guessed":
        letters, needed = value
        return _find_letters(letters, needed, text, start)
    if ends := showings(value, text, start):
        return ends[0]
    return _find_tally(value, text, start) if key == "lives" else -1


def showings(number: int, text: str, start: int = 0) -> list[int]:
    """Return where each showing of a number ends."""
    names = {str(number), *NUMBER_WORDS.split()[number : number + 1]}
    tokens = [*NUMBERS.finditer(text, start), *WORDS.finditer(text, start)]
    return sorted(token.end() for token in tokens if token[0].lstrip("0") in names)


def _find_tally(lives: int, text: str, start: int) -> int:
    rows = TALLIES.finditer(text, start)
    return next((row.end() for row in rows if row[0].count(row[1]) == lives), -1)


def _find_letters(letters: list[str], needed: list[str], text: str, start: int) -> int:
    """Look for the letters on their own, run together or stuck to a label, not inside words."""
    missing = set(needed)
    for word in WORDS.finditer(text, start):
        if not missing:
            break
        label = word[0].rstrip("".join(letters))
        run = set(word[0][len(label) :])
        if not label or run >= set(needed):
            missing -= run
            start = word.end()
    return -1 if missing else start


def _find_places(places: str, text: str, start: int) -> int:
    found = _places_expression(places).search(text, start)
    return found.end() if found else -1


@lru_cache(maxsize=4096)
def _places_expression(places: str) -> re.Pattern[str]:
    """Allow spaces or punctuation between the places, as in `|e|-|` and `['e', '-']`."""
    own = re.escape(next((place for place in places if not place.isalpha()), ""))
    cells = [place if place.isalpha() else f"[-_{own}]" for place in places]
    if own:
        edge = "-_" if own in r"\.\?" else f"-_{own}"  # these two also end sentences
        return re.compile(f"(?<![{edge}])" + rf"[^-\w\n{own}]*".join(cells) + f"(?![{edge}])")
    word = r"[^\w\n]*".join(cells)
    return re.compile(word if len(places) >= DISTINCTIVE else f"(?<![a-z]){word}(?![a-z])")
