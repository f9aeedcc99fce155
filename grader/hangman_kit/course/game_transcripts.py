"""Reading one game from YAML, and refusing turns that no game could have."""

import re
from pathlib import Path
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.word_layouts import is_word
from hangman_kit.base.wordlists import find_wordlist, read_word_text
from hangman_kit.base.yamlfile import Value
from hangman_kit.course.settings_file import course_wordlist
from hangman_kit.spec.cases import STATE_KEYS, Game, State, Turn
from hangman_kit.spec.game import BLANKS, GameRules
from hangman_kit.spec.settings import Settings

GAME_KEYS = ("words", "wordlist", "length", "lives", "refused", "start", "turns")
CONSOLE_KEYS = ("words", "length", "lives", "bad_lengths", "bad_lives", "count", "start", "turns")
START_KEYS = tuple(key for key in STATE_KEYS if key not in ("shown", "final_word"))
STATUSES = ("playing", "won", "lost")
Fields = dict[str, Value]


def read_words(value: Value) -> list[str]:
    """Read a list of distinct words, or a single one."""
    words: dict[str, None] = {}
    for item in value.items() if value.is_list else [value]:
        word = item.text().lower()
        if not is_word(word):
            item.fail(f"{value.name} must hold words of the letters a-z, not `{word[:40]}`.")
        if word in words:
            item.fail(f"`{word}` stands twice in {value.name}.")
        words[word] = None
    return list(words)


def read_letters(value: Value) -> list[str]:
    letters = read_words(value)
    if any(len(letter) > 1 for letter in letters):
        value.fail(f"{value.name} must hold single letters, as in [e, t].")
    return sorted(letters)


class GameReader:
    """Reads games, and each word list that they name only once."""

    def __init__(self, files: CourseFiles, settings: Settings) -> None:
        self.rules = settings.rules
        self.texts: dict[Path, str] = {}  # the words of each list so far
        self._files, self._course_list = files, course_wordlist(files, settings)

    def read_listed(self, value: Value, at_console: bool) -> Game:
        """Read one of the games under `games` or `play`."""
        if not at_console:
            return self.read(value, value.mapping(GAME_KEYS))
        fields = value.fields(("words", "lives"), CONSOLE_KEYS)
        game = self.read(value, fields)
        if any(turn.guess is None for turn in game.turns):
            fields["turns"].fail("the console has no clock, so a turn cannot be a time-out.")
        return game

    def read(self, value: Value, fields: Fields) -> Game:
        refused = "refused" in fields and fields["refused"].flag()
        for key in ("length",) if refused or "start" in fields else ("length", "turns"):
            if key not in fields:
                value.fail(f"the key `{key}` is missing.")
        if ("words" in fields) == ("wordlist" in fields):
            value.fail("a game needs either `words` or `wordlist`.")
        least = -1000 if refused else 1
        length = fields["length"].integer(least, 1000)
        lives = fields["lives"].integer(least) if "lives" in fields else None
        wordlist = fields["wordlist"].text() if "wordlist" in fields else ""
        text = (
            self.listed(fields["wordlist"]) if wordlist else " ".join(read_words(fields["words"]))
        )
        # `hangman record` finds a new length when the course's list changes.
        if not refused and wordlist != "course" and not has_length(text, length):
            fields["length"].fail(f"no word here has {length} letters.")
        start = fields["start"].mapping(START_KEYS) if "start" in fields else {}
        turns = _read_turns(fields["turns"], length, lives, self.rules) if "turns" in fields else ()
        return Game(
            text,
            length,
            lives,
            turns=turns,
            start=_read_state(start, length, set(), lives, self.rules.blank),
            refused=refused,
            wordlist=wordlist,
            bad_lengths=_read_lines(fields.get("bad_lengths")),
            bad_lives=_read_lines(fields.get("bad_lives")),
            count="count" in fields and fields["count"].flag(),
        )

    def listed(self, name: Value) -> str:
        """Return the words of the list that a transcript names, with spaces between."""
        try:
            path = self._course_list
            if name.text() != "course":
                path = find_wordlist(name.text(), name.file.parent, self._files)
            if path not in self.texts:
                self.texts[path] = read_word_text(path)
        except KitError as error:
            name.fail(str(error))
        return self.texts[path]


def with_blank(pattern: str, blank: str) -> str:
    """Accept any blank in a transcript, so that one still opens when the course's changes."""
    return "".join(blank if place in BLANKS else place for place in pattern)


def has_length(word_text: str, length: int) -> bool:
    return bool(re.search(rf"\b\w{{{length}}}\b", word_text))


def ends_the_game(state: State) -> bool:
    """Tell whether a turn's own keys say that the game is over."""
    is_decided = state.get("status", "playing") != "playing" or "final_word" in state
    return is_decided or state.get("lives") == 0 or state.get("pattern", "").isalpha()


def _read_lines(value: Value | None) -> tuple[str, ...]:
    return tuple(item.text() for item in value.items()) if value else ()


def _read_turns(value: Value, length: int, lives: int | None, rules: GameRules) -> tuple[Turn, ...]:
    turns: list[Turn] = []
    letters: set[str] = set()
    is_over = False
    for item in value.items() or value.fail("a game needs at least one turn."):
        fields = item.mapping(("guess", "time_out", "refused", *STATE_KEYS))
        if ("guess" in fields) == ("time_out" in fields and fields["time_out"].flag()):
            item.fail("a turn needs either `guess: LETTER` or `time_out: true`.")
        guess = fields["guess"].text() if "guess" in fields else None
        refused = "refused" in fields and fields["refused"].flag()
        used = set() if rules.repeat_costs_a_life else letters
        if not refused and (reason := _why_impossible(guess, used, is_over)):
            item.fail(f"impossible turn: {reason}. If it must be refused, add `refused: true`.")
        if guess and not refused:
            letters.add(guess.lower())
        state = _read_state(fields, length, letters, lives, rules.blank)
        is_over |= ends_the_game(state)
        if "final_word" in state and item.node is not value.node.value[-1]:
            item.fail("`final_word` belongs to the last turn.")
        turns.append(Turn(guess, state, refused))
    return tuple(turns)


def _why_impossible(guess: str | None, letters: set[str], is_over: bool) -> str:
    if is_over:
        return "the game is already over"
    if guess is None:
        return ""
    if not re.fullmatch("[A-Za-z]", guess):
        return f"`{guess[:40]}` is not one letter"
    return f"`{guess}` has been guessed already" if guess.lower() in letters else ""


def _read_state(
    fields: Fields, length: int, letters: set[str], lives: int | None, blank: str
) -> State:
    def read(key: str, value: Value) -> Any:
        if key == "pattern":
            return _read_pattern(value, length, letters, blank)
        if key == "status":
            return value.one_of(STATUSES)
        if key == "guessed":
            return read_letters(value)
        if key in ("candidates", "final_word"):
            return sorted(read_words(value))
        number = value.integer(1 if key == "remaining" else 0)
        if key == "lives" and lives and number > lives:
            value.fail(f"impossible turn: {number} lives, in a game that starts with {lives}.")
        return number

    return {key: read(key, fields[key]) for key in STATE_KEYS if key in fields}


def _read_pattern(value: Value, length: int, letters: set[str], blank: str) -> str:
    pattern = with_blank(value.text().lower(), blank)
    if len(pattern) != length:
        value.fail(f"impossible turn: the pattern has {len(pattern)} places, not {length}.")
    if strangers := sorted(set(pattern) - letters - {blank}):
        value.fail(f"impossible turn: the pattern shows `{strangers[0]}`, which was not guessed.")
    return pattern
