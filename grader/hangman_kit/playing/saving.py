"""Saving a game as a transcript that `hangman replay` plays again from any folder."""

import json
import re
import textwrap
from itertools import count
from pathlib import Path
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import MEGABYTE, write_atomic
from hangman_kit.base.wordlists import SHIPPED
from hangman_kit.playing.game import Board, LiveGame, Move
from hangman_kit.spec.families import group

DEFAULT_NAME = "game.yaml"
NAMED_LISTS = (SHIPPED / "general.txt", SHIPPED / "large.txt")  # others are written out
MOST_FINAL_WORDS = 20
BARE_TEXT = re.compile(r"(?!(yes|no|on|off|true|false|null)$)[a-z][a-z0-9.-]*")


def save(game: LiveGame, name: str | Path = DEFAULT_NAME) -> Path:
    """Write the game so far to a new file, and return its path: game.yaml, game-2.yaml, ..."""
    path = _claim(Path(name))
    slug = "-".join(re.findall("[a-z0-9]+", path.stem.lower()))[:60]
    case = {"id": f"saved-{slug or 'game'}", **_words(game, path), **_game(game)}
    write_atomic(path, "".join(_yaml_entry(key, value) for key, value in case.items()))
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


def _words(game: LiveGame, path: Path) -> dict[str, Any]:
    deal = game.deal
    if deal.wordlist and deal.wordlist.path in NAMED_LISTS:
        return {"wordlist": deal.wordlist.path.stem}
    if len(deal.words) * (deal.length + 3) < MEGABYTE:
        return {"words": deal.words}
    beside = _claim(path.with_name(f"{path.stem}-words.txt"))  # too many for a transcript
    write_atomic(beside, "\n".join(deal.words) + "\n")
    return {"wordlist": beside.name}


def _game(game: LiveGame) -> dict[str, Any]:
    keys: dict[str, Any] = {"length": game.deal.length, "lives": game.choices.lives}
    if game.rival.name and len(game.deal.words) > 1:
        keys["opponent"] = game.rival.name
    elif _met_an_open_tie(game):
        keys["opponent"] = "any-tie"
    keys["start"] = _state(game.start)
    if game.moves:
        keys["turns"] = list(map(_turn, game.moves))
    return keys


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


def _turn(move: Move) -> dict[str, Any]:
    """A turn on which the code failed is kept as a bare move, so that a replay meets the fault."""
    turn: dict[str, Any] = {"guess": move.letter} if move.letter else {"time_out": True}
    if not (board := move.after):
        return turn
    turn |= _state(board)
    if board.final_word and len(board.candidates) <= MOST_FINAL_WORDS:
        turn["final_word"] = sorted({board.final_word, *board.candidates})
    return turn


def _state(board: Board) -> dict[str, Any]:
    return {
        "pattern": board.pattern,
        "lives": board.lives,
        "remaining": len(board.candidates),
        "status": board.status,
    }


def _yaml_entry(key: str, value: Any) -> str:
    """Write one key of a transcript. A student's copy has no YAML library."""
    if key == "turns":
        return "turns:\n" + "".join(f"  - {_yaml_value(turn)}\n" for turn in value)
    text = _yaml_value(value)
    if key == "words":
        text = textwrap.fill(text, 90, subsequent_indent="  ", break_long_words=False)
    return f"{key}: {text}\n"


def _yaml_value(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_yaml_value(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_yaml_value, value)) + "]"
    is_bare = isinstance(value, str) and BARE_TEXT.fullmatch(value)
    return str(value) if is_bare else json.dumps(value, ensure_ascii=False)
