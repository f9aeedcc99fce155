"""One game, as the terminal and the widget both see it: choices, moves, the curtain and saving."""

import json
import math
import re
import reprlib
import sys
import textwrap
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import count, groupby
from pathlib import Path
from random import Random
from typing import Any

from hangman_kit.base.files import MEGABYTE, write_atomic
from hangman_kit.base.messages import KitError, counted, printable, shorten
from hangman_kit.base.wordlists import SHIPPED, WordList, is_word
from hangman_kit.playing.engines import Rival
from hangman_kit.run.replies import Reply
from hangman_kit.spec.families import Groups, draw, group
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.result import Family
from hangman_kit.spec.tie_explanations import describe_choice

EVIL, TWO_PLAYER = "evil", "two-player"
MODES = (EVIL, "standard", TWO_PLAYER)
LENGTHS = {
    "any": range(1, sys.maxsize),
    "short": range(3, 6),
    "medium": range(6, 9),
    "long": range(9, sys.maxsize),
}
TYPED_LENGTHS = range(3, 21)  # of a second player's word
MOST_LIVES = 10**9  # that a transcript can hold


@dataclass(frozen=True)
class GameChoices:
    """The choices for one game. `length` is a number or a key of LENGTHS."""

    mode: str = EVIL
    length: str = "any"
    lives: int = GameRules.lives
    seconds: float = 0  # for each guess; 0 is no clock

    def __post_init__(self) -> None:
        if self.mode not in MODES:
            raise KitError(f"The mode must be one of {', '.join(MODES)}.")
        if not (isinstance(self.lives, int) and 1 <= self.lives <= MOST_LIVES):
            raise KitError(f"The lives must be a whole number from 1 to {MOST_LIVES:,}.")
        if not (isinstance(self.seconds, int | float) and 0 <= self.seconds < math.inf):
            raise KitError("The clock needs a number of seconds, or 0 for no clock.")
        if not self.lengths:
            raise KitError(f"The length must be a number or one of {', '.join(LENGTHS)}.")
        if self.mode == TWO_PLAYER and not self.typed_lengths:
            raise KitError(f"A second player's word has {spans(TYPED_LENGTHS)} letters.")

    def under(self, rules: GameRules) -> "GameChoices":
        """Return these choices, if a course with these rules allows them."""
        if self.seconds and not rules.clock:
            raise KitError("This course's game has no clock, so a guess cannot be timed.")
        return self

    @property
    def lengths(self) -> range:
        name = self.length.strip().lower()
        if re.fullmatch("[0-9]{1,9}", name):
            return range(int(name), int(name) + 1)
        return LENGTHS.get(name, range(0))

    @property
    def typed_lengths(self) -> list[int]:
        return [length for length in TYPED_LENGTHS if length in self.lengths]


def deal_from(wordlist: WordList, choices: GameChoices, random: Random) -> list[str]:
    """Pick a word. In evil mode, only its length counts, so common lengths come up more often."""
    lengths = choices.lengths
    fitting = [word for word in wordlist.words if len(word) in lengths]
    if not fitting:
        available = spans(set(map(len, wordlist.words)))
        raise KitError(
            f"{wordlist.path.name}: has no word for the length {shorten(choices.length, 20)}. "
            f"Its words have {available} letters."
        )
    picked = random.choice(fitting)
    if choices.mode == EVIL:
        return [word for word in fitting if len(word) == len(picked)]
    return [picked]


def deal_typed(typed: str, choices: GameChoices) -> list[str]:
    """Take a second player's word. The error does not repeat it, as it is a secret."""
    word = typed.strip()
    if not (is_word(word) and len(word) in choices.typed_lengths):
        raise KitError(f"The secret word needs {spans(choices.typed_lengths)} letters, a to z.")
    return [word.lower()]


def describe_list(wordlist: WordList) -> str:
    """Return "pets.csv has 40 words.", and how the file was read if that is not plain."""
    size = f"{wordlist.path.name} has {counted(len(wordlist.words), 'word')}."
    return printable(" ".join([size, *wordlist.notes]))


def spans(numbers: Collection[int]) -> str:
    """Return "3 to 6, 8 or 11"."""
    runs = groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0])
    parts: list[str] = []
    for run in ([str(number) for _, number in pairs] for _, pairs in runs):
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return " or ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


ENDINGS = {"won": "You win!", "lost": "You lose."}


class _GameFault(Exception):
    """The game's code failed, or gave an answer with which no game can go on."""


@dataclass(frozen=True)
class Position:
    """What the game object says of itself."""

    pattern: str
    lives: int
    candidates: list[str]
    status: str = "playing"
    final_word: str = ""


@dataclass(frozen=True)
class Move:
    """A guess, or a time-out if `letter` is None. There is no `after` if the code failed."""

    letter: str | None
    before: Position
    after: Position | None
    is_repeat: bool = False

    @property
    def outcome(self) -> str:
        if self.letter is None:
            return "Too late: that costs a life."
        if self.is_repeat:
            return f"You had already guessed {self.letter}: that costs a life."
        if places := (self.after or self.before).pattern.count(self.letter):
            return f"Yes, {self.letter} is in {counted(places, 'place')}."
        return f"No, there is no {self.letter}."


class LiveGame:
    """Passes moves to a game object, keeps the clock, and remembers every move.

    The `words` are all of one length, and `listed_in` is the file that they were dealt from.
    Nothing that the object does raises here: it ends the game, and `fault` says why.
    """

    def __init__(
        self, rival: Rival, words: list[str], choices: GameChoices, listed_in: Path | None = None
    ) -> None:
        self.rival, self.words, self.choices, self.listed_in = rival, words, choices, listed_in
        self.length = len(words[0])
        self.rules = rival.settings.rules
        self.moves: list[Move] = []
        self.guessed: set[str] = set()
        self.fault = ""
        self.start = Position(self.rules.blank * self.length, choices.lives, words)
        name = rival.settings.names["game"]
        try:
            reply = rival.engine.create(name, list(words), self.length, choices.lives)
            _value(reply, f"{name}(words, {self.length}, {choices.lives})")
            self.start = self._read_board()
        except _GameFault as fault:
            self.fault = str(fault)
        self.board = self.start
        self._asked_at = time.monotonic()

    @property
    def is_over(self) -> bool:
        return bool(self.fault) or self.board.status != "playing"

    @property
    def seconds_left(self) -> float | None:
        """The time for the present guess, or None if no clock is running."""
        if self.is_over or not self.choices.seconds:
            return None
        return max(0, self._asked_at + self.choices.seconds - time.monotonic())

    @property
    def news(self) -> str:
        """What the last move brought, in a sentence or two."""
        if self.fault or not self.moves:
            return self.fault
        ending = ENDINGS.get(self.board.status)
        outcome = self.moves[-1].outcome
        return f"{outcome} {ending} The word was {self.board.final_word}." if ending else outcome

    def guess(self, typed: str) -> None:
        """Play a letter, or a time-out if it is late. Odd input is refused, and buys no time."""
        if self.is_over:
            raise KitError("The game is over.")
        if self.check_clock():
            return
        if not re.fullmatch("[A-Za-z]", typed.strip()):
            raise KitError("Type one letter, a to z.")
        if not self.accepts(letter := typed.strip().lower()):
            raise KitError(f"You have already guessed {letter}.")
        self._move(letter)

    def accepts(self, letter: str) -> bool:
        """Tell whether the course's rules make a move of this letter."""
        return letter not in self.guessed or self.rules.repeat_costs_a_life

    def check_clock(self) -> bool:
        """Play a time-out if one is due, and say whether it was."""
        if is_late := self.seconds_left == 0:
            self._move(None)
        return is_late

    def _move(self, letter: str | None) -> None:
        engine, before, is_repeat = self.rival.engine, self.board, letter in self.guessed
        try:
            if letter:
                self.guessed.add(letter)
                _value(engine.method("guess", letter), f"game.guess({letter!r})")
            else:
                _value(engine.method("time_out"), "game.time_out()")
            self.board = self._read_board()
            if (is_repeat or not letter) and self.board.lives >= before.lives:
                move = f"the repeat of {letter}" if letter else "game.time_out()"
                raise _GameFault(f"The game cannot go on: {move} took no life.")
        except _GameFault as fault:
            self.fault = str(fault)
        self.moves.append(Move(letter, before, None if self.fault else self.board, is_repeat))
        self._asked_at = time.monotonic()

    def _read_board(self) -> Position:
        length, most, blank = self.length, self.choices.lives, self.rules.blank
        pattern = self._read(
            "pattern",
            f"a string of {length} places, each a guessed letter or {blank}",
            lambda value: _fits(f"[{re.escape(blank)}{''.join(self.guessed)}]{{{length}}}", value),
        )
        lives = self._read(
            "lives",
            f"a whole number from 0 to {most}",
            lambda value: type(value) is int and 0 <= value <= most,
        )
        candidates = self._read("candidates", "a list of one or more words", _is_words)
        statuses = ("playing", *ENDINGS) if lives and blank in pattern else tuple(ENDINGS)
        status = self._read("status()", " or ".join(map(repr, statuses)), statuses.__contains__)
        if status == "playing":
            return Position(pattern, lives, sorted(candidates))
        word = self._read("final_word()", "a word", lambda value: _fits("[a-z]+", value))
        return Position(pattern, lives, sorted(candidates), status, word)

    def _read(self, name: str, expected: str, is_usable: Callable[[Any], bool]) -> Any:
        engine = self.rival.engine
        reply = engine.method(name[:-2]) if name.endswith("()") else engine.attribute(name)
        value = _value(reply, f"game.{name}")
        if not is_usable(value):
            found = f"game.{name} is {reprlib.repr(value)}"
            raise _GameFault(f"The game cannot go on: {found}. It should be {expected}.")
        return value


def _value(reply: Reply, expression: str) -> Any:
    if not (fault := reply.fault):
        return reply.value
    if fault.kind == "unfinished":
        lines = [f"{expression} needs code that is not written yet. Finish it, then play again."]
    else:
        lines = [f"The game cannot go on. {expression} failed: {fault.message.rstrip('.')}."]
    if fault.location:
        lines.append(f"{fault.location}: {fault.location.code}".removesuffix(": "))
    raise _GameFault("\n".join(lines))


def _fits(expression: str, value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(expression, value))


def _is_words(value: Any) -> bool:
    is_collection = isinstance(value, Collection) and not isinstance(value, str)
    return is_collection and all(_fits("[a-z]+", one) for one in value) and bool(value)


MOST_WORDS = 8
MARKS = ("kept", "")
NO_WORD = "No word was ever picked: the computer held every word that fitted the board."


@dataclass(frozen=True)
class Curtain:
    """What the guesser is not meant to see of one turn. Only a new letter has families."""

    heading: str
    families: tuple[Family, ...]  # the largest, and the kept one
    sentences: tuple[str, ...]


def plainest_turn(game: LiveGame) -> int:
    """Return the turn with the plainest cheating, counted from 1, or 0 if none had a choice.

    A miss is plainer than a hit, and then the turn that threw away the most words.
    """
    plainness = {
        turn: (move.after.lives < move.before.lives, dropped)
        for turn, move in enumerate(game.moves, 1)
        if move.after and (dropped := len(move.before.candidates) - len(move.after.candidates)) > 0
    }
    return max(plainness, key=plainness.__getitem__, default=0)


def look_behind(game: LiveGame, turn: int) -> Curtain:
    """Describe a turn of a game. Turn 0 is the start."""
    move = game.moves[turn - 1] if turn else None
    board = (move.after or move.before) if move else game.start
    words, kept = board.candidates, board.pattern
    more = " ..." if len(words) > MOST_WORDS else ""
    said = [f"{counted(len(words), 'word')} left: {' '.join(words[:MOST_WORDS])}{more}"]
    if len(game.start.candidates) > 1:
        said.append(NO_WORD)
    heading = f"Turn {turn} of {len(game.moves)}. {move.outcome}" if move else "At the start."
    if not (move and move.letter and move.after) or move.is_repeat:
        return Curtain(heading, (), tuple(said))
    guessed = [one.letter for one in game.moves[:turn] if one.letter]
    groups = group(move.before.candidates, guessed, game.rules.blank)
    families = draw(groups, kept)
    said.insert(0, _reason(groups, kept, move.letter, game.rival))
    if rest := len(groups) - len(families):
        said.insert(0, f"And {counted(rest, 'more family', 'more families')}.")
    return Curtain(heading, families, tuple(said))


def _reason(groups: Groups, kept: str, letter: str, rival: Rival) -> str:
    if kept not in groups:
        return f"The game shows {kept}, which fits none of the words that were left."
    if len(groups) == 1:
        return "There is only one family, so there is no choice."
    if not rival.name:
        return describe_choice(groups, kept, letter, None, rival.settings.rules)
    is_largest = len(groups[kept]) == max(map(len, groups.values()))
    size = "none is larger" if is_largest else "it is not the largest"
    return f"{kept} is kept, and {size}. The rule of {rival.name}: {rival.rule}"


FIGURE_STROKES, BODY_STROKES = 10, 6  # in the hanged figure, with its gallows and without


def strokes_drawn(misses: int, lives: int) -> float:
    """With few lives the gallows stands at the start. With many, a miss adds part of a stroke."""
    to_draw = min(max(lives, BODY_STROKES), FIGURE_STROKES)
    return FIGURE_STROKES - to_draw + to_draw * misses / lives


DEFAULT_NAME = "game.yaml"
NAMED_LISTS = (SHIPPED / "general.txt", SHIPPED / "large.txt")  # others are written out
MOST_FINAL_WORDS = 20


def save(game: LiveGame, name: str | Path = DEFAULT_NAME) -> Path:
    """Write the game so far to a new file, and return its path: game.yaml, game-2.yaml, ...

    `hangman replay` plays it from any folder. A student's copy has no YAML library to write it.
    """
    path = _claim(Path(name))
    slug = "-".join(re.findall("[a-z0-9]+", path.stem.lower()))[:60]
    rules = {"ties": game.rules.ties, "blank": game.rules.blank, "repeat": game.rules.repeat}
    # The rules are a comment, so that the file can still become a case of its course.
    lines = [f"# rules: {json.dumps(rules)}", f"id: saved-{slug or 'game'}", _words(game, path)]
    lines += [f"length: {game.length}", f"lives: {game.choices.lives}"]
    if game.rival.name and len(game.words) > 1:
        lines.append(f"opponent: {game.rival.name}")
    elif _met_an_open_tie(game):
        lines.append("opponent: any-tie")
    lines.append(f"start: {{{_state(game.start)}}}")
    if game.moves:
        lines += ["turns:", *(f"  - {{{_turn(move)}}}" for move in game.moves)]
    write_atomic(path, "\n".join(lines) + "\n")
    return path


def _claim(wanted: Path) -> Path:
    """Create an empty file under the first free name, so that nothing is ever overwritten."""
    try:
        wanted = wanted.expanduser()
        if wanted.is_char_device() or wanted.is_fifo():  # such as /dev/stdout
            return wanted
        wanted = wanted / DEFAULT_NAME if wanted.is_dir() else wanted
        wanted = wanted if wanted.suffix else wanted.with_suffix(".yaml")
        wanted.parent.mkdir(parents=True, exist_ok=True)
        path, numbers = wanted, count(2)
        while path.exists() or path.is_symlink():
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        path.touch(exist_ok=False)
    except (OSError, RuntimeError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise KitError(f"{wanted}: cannot be written: {cause}.") from None
    return path


def _words(game: LiveGame, path: Path) -> str:
    if game.choices.mode == EVIL and game.listed_in in NAMED_LISTS:
        return f"wordlist: {game.listed_in.stem}"
    if len(game.words) * (game.length + 3) < MEGABYTE:
        words = f"words: [{', '.join(game.words)}]"
        return textwrap.fill(words, 90, subsequent_indent="  ", break_long_words=False)
    beside = _claim(path.with_name(f"{path.stem}-words.txt"))  # too many for a transcript
    write_atomic(beside, "\n".join(game.words) + "\n")
    return f"wordlist: {json.dumps(beside.name, ensure_ascii=False)}"


def _met_an_open_tie(game: LiveGame) -> bool:
    """Tell whether other right code might have kept other families, so a replay must be told."""
    if game.rules.ties[-1] != "any":
        return False
    has_tie, letters = False, set()
    for move in game.moves:
        if move.letter and move.after:
            letters.add(move.letter)
            groups = group(move.before.candidates, letters, game.rules.blank)
            sizes = list(map(len, groups.values()))
            if len(groups.get(move.after.pattern, ())) < max(sizes):
                return False  # a mistake, which the replay should show
            has_tie |= sizes.count(max(sizes)) > 1
    return has_tie


def _turn(move: Move) -> str:
    """A turn on which the code failed is kept as a bare move, so that a replay meets the fault."""
    keys = [f"guess: {move.letter}" if move.letter else "time_out: true"]
    if board := move.after:
        keys.append(_state(board))
        if board.final_word and len(board.candidates) <= MOST_FINAL_WORDS:
            keys.append(f"final_word: [{', '.join(sorted({board.final_word, *board.candidates}))}]")
    return ", ".join(keys)


def _state(board: Position) -> str:
    counts = f"lives: {board.lives}, remaining: {len(board.candidates)}"
    return f'pattern: "{board.pattern}", {counts}, status: {board.status}'
