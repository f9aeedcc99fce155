"""Saving a game as a transcript that `hangman replay` plays again from any folder.

The text is put together here, since a student's copy has no YAML library.
"""

import json
import re
import textwrap
from itertools import count
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import MEGABYTE, write_atomic
from hangman_kit.base.wordlists import SHIPPED
from hangman_kit.playing.game import Board, LiveGame, Move
from hangman_kit.spec.families import group

DEFAULT_NAME = "game.yaml"
NAMED_LISTS = (SHIPPED / "general.txt", SHIPPED / "large.txt")  # others are written out
MOST_FINAL_WORDS = 20


def save(game: LiveGame, name: str | Path = DEFAULT_NAME) -> Path:
    """Write the game so far to a new file, and return its path: game.yaml, game-2.yaml, ..."""
    path = _claim(Path(name))
    slug = "-".join(re.findall("[a-z0-9]+", path.stem.lower()))[:60]
    rules = {"ties": game.rules.ties, "blank": game.rules.blank, "repeat": game.rules.repeat}
    # The rules are a comment, so that the file can still become a case of its course.
    lines = [f"# rules: {json.dumps(rules)}", f"id: saved-{slug or 'game'}", _words(game, path)]
    lines += [f"length: {game.deal.length}", f"lives: {game.choices.lives}"]
    if game.rival.name and len(game.deal.words) > 1:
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
    deal = game.deal
    if deal.wordlist and deal.wordlist.path in NAMED_LISTS:
        return f"wordlist: {deal.wordlist.path.stem}"
    if len(deal.words) * (deal.length + 3) < MEGABYTE:
        words = f"words: [{', '.join(deal.words)}]"
        return textwrap.fill(words, 90, subsequent_indent="  ", break_long_words=False)
    beside = _claim(path.with_name(f"{path.stem}-words.txt"))  # too many for a transcript
    write_atomic(beside, "\n".join(deal.words) + "\n")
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


def _state(board: Board) -> str:
    counts = f"lives: {board.lives}, remaining: {len(board.candidates)}"
    return f'pattern: "{board.pattern}", {counts}, status: {board.status}'
