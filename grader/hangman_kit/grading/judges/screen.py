"""Finding a board's contents in a game's output, whatever its wording."""

import re
from functools import lru_cache
from typing import Any

NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[@-~]|\][^\a\x1b]*\a?|[(#]?[0-~])")
NUMBERS = re.compile(r"\d+")
WORDS = re.compile(r"[a-z]+")
TALLIES = re.compile(r"(<3|[^\w\s.,:?!()\[\]=-])\ufe0f?(?: ?\1\ufe0f?)*")  # a row of hearts
# "You won" is an announcement where it starts a clause and ends one, unlike "Games you won: 0".
OPENERS = r"(?:(?<![a-z] )|(?<=sorry )|(?<=congratulations )|(?<=congrats ))"
ANNOUNCEMENTS = {
    status: re.compile(rf"(?m){OPENERS}\byou(?:'ve| have)? (?:{verbs})(?: the game)? *(?:[!.,]|$)")
    for status, verbs in (("won", "win|won"), ("lost", "lose|lost"))
}
DISTINCTIVE = 4  # letters from which a word is known even with no space beside it


def clean(output: str) -> str:
    """Remove colours and letter case."""
    return ESCAPES.sub("", output).lower()


def announcements(text: str) -> set[str]:
    """Return what the text plainly tells the player: "won", "lost", both or neither."""
    return {status for status, phrase in ANNOUNCEMENTS.items() if phrase.search(text)}


def shows(key: str, value: Any, text: str) -> bool:
    """Tell whether clean text shows this value of one of the board's keys."""
    if value is None:
        return False
    if key in ("pattern", "final_word"):
        return any(span_of(one, text) for one in ([value] if key == "pattern" else value))
    if key == "guessed":
        return _shows_letters(value[0], value[1], text)
    names = {str(value), *NUMBER_WORDS.split()[value : value + 1]}
    if any(token.lstrip("0") in names for token in NUMBERS.findall(text) + WORDS.findall(text)):
        return True
    return key == "lives" and any(row[0].count(row[1]) == value for row in TALLIES.finditer(text))


def states_number(number: int, text: str) -> bool:
    """Tell whether a number stands on its own, and not in a date, a time or a fraction."""
    return bool(re.search(rf"(?<!\d)(?<!\d[-:.,/]){number}(?![-:.,/]?\d)", text))


def tells_nothing(key: str, values: list[Any], outputs: list[str]) -> bool:
    """Tell whether each board shows what all the others must show too."""
    if all(value == values[0] for value in values):
        return False
    if not all(shows(key, value, clean(output)) for output in outputs for value in values):
        return False
    if key != "guessed":
        return True
    # A keyboard shows every letter all the time, but it marks those that have been used.
    letters, needed = max(values, key=lambda value: len(value[1]))

    def lists_them(line: str) -> bool:
        """The end of a word does not count, or "Your guess?" would list u and r."""
        runs = [word for word in WORDS.findall(clean(line)) if set(word) <= set(letters)]
        return set(needed) <= set("".join(runs))

    marked = (
        {NUMBERS.sub("", line) for line in output.split("\n") if lists_them(line)}
        for output in outputs
    )
    return bool(set.intersection(*marked))


def span_of(places: str, text: str, start: int = 0) -> tuple[int, int] | None:
    """Return where a pattern or a word is first shown, from `start` on."""
    found = _places_expression(places.lower()).search(text, start) if places else None
    return found.span() if found else None


def _shows_letters(letters: list[str], needed: list[str], text: str) -> bool:
    """Look for the letters on their own, run together or stuck to a label, not inside words."""
    missing = set(needed)
    for word in WORDS.findall(text):
        label = word.rstrip("".join(letters))
        run = set(word[len(label) :])
        if not label or run >= set(needed):
            missing -= run
    return not missing


@lru_cache(maxsize=4096)
def _places_expression(places: str) -> re.Pattern[str]:
    """Allow spaces or punctuation between the places, as in `|e|-|` and `['e', '-']`."""
    own = re.escape(next((place for place in places if not place.isalpha()), ""))
    cells = [re.escape(place) if place.isalpha() else f"[-_{own}]" for place in places]
    if own:
        edge = "-_" if own in r"\.\?" else f"-_{own}"  # these two also end sentences
        return re.compile(f"(?<![{edge}])" + rf"[^-\w\n{own}]*".join(cells) + f"(?![{edge}])")
    word = r"[^\w\n]*".join(cells)
    return re.compile(word if len(places) >= DISTINCTIVE else f"(?<![a-z]){word}(?![a-z])")
