"""Saving a game as a transcript that `hangman replay` plays again from any folder."""

import re
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import write_atomic
from hangman_kit.base.wordlists import SHIPPED
from hangman_kit.base.yamlfile import MAX_BYTES
from hangman_kit.playing.session import Board, Session, Turn

DEFAULT_NAME = "game.yaml"
NAMED_LISTS = (SHIPPED / "general.txt", SHIPPED / "large.txt")  # others are written out
MOST_FINAL_WORDS = 20


def save(session: Session, name: str | Path = DEFAULT_NAME) -> Path:
    """Write the game so far to a new file, and return its path: game.yaml, game-2.yaml, ..."""
    path = _claim(Path(name))
    slug = "-".join(re.findall("[a-z0-9]+", path.stem.lower()))[:60]
    case = {"id": f"saved-{slug or 'game'}", **_words(session, path), **_game(session)}
    write_atomic(path, yaml.safe_dump(case, sort_keys=False, default_flow_style=None, width=96))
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


def _words(session: Session, path: Path) -> dict[str, Any]:
    deal = session.deal
    if deal.wordlist and deal.wordlist.path in NAMED_LISTS:
        return {"wordlist": deal.wordlist.path.stem}
    if len(deal.words) * (deal.length + 3) < MAX_BYTES / 2:
        return {"words": deal.words}
    beside = _claim(path.with_name(f"{path.stem}-words.txt"))  # too many for a transcript
    write_atomic(beside, "\n".join(deal.words) + "\n")
    return {"wordlist": beside.name}


def _game(session: Session) -> dict[str, Any]:
    game: dict[str, Any] = {"length": session.deal.length, "lives": session.options.lives}
    if session.rival.name and len(session.deal.words) > 1:
        game["opponent"] = session.rival.name
    game["start"] = _state(session.start)
    if session.turns:
        game["turns"] = list(map(_turn, session.turns))
    return game


def _turn(turn: Turn) -> dict[str, Any]:
    """A turn on which the code failed is kept as a bare move, so that a replay meets the fault."""
    move: dict[str, Any] = {"guess": turn.letter} if turn.letter else {"time_out": True}
    if not (board := turn.after):
        return move
    move |= _state(board)
    if board.final_word and len(board.candidates) <= MOST_FINAL_WORDS:
        move["final_word"] = sorted({board.final_word, *board.candidates})
    return move


def _state(board: Board) -> dict[str, Any]:
    return {
        "pattern": board.pattern,
        "lives": board.lives,
        "remaining": len(board.candidates),
        "status": board.status,
    }
