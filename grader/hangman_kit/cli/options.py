"""What several commands share. `hangman grade` imports this, so it stays light."""

import json
import math
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.base.messages import KitError
from hangman_kit.spec.game import GameRules

if TYPE_CHECKING:
    from hangman_kit.spec.settings import Settings


def whole_number(least: int, most: float = math.inf) -> Callable[[str], int]:
    """Return an argument type for the whole numbers in a range."""

    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            span = f"from {least} to {most:,}" if most < math.inf else f"of {least} or more"
            raise ArgumentTypeError(f"{text!r} is not a whole number {span}")
        return int(text)

    return read


def add_guards_argument(parser: ArgumentParser) -> None:
    about = "go on even where students' code cannot be confined"
    parser.add_argument("--without-guards", action="store_true", help=about)


def add_json_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the result as JSON")


def check_json_target(path: Path | None, keys: set[str]) -> None:
    """Refuse, before any work, to replace anything but an earlier result, which has `keys`."""
    if path is None:
        return
    if path.is_dir():
        raise KitError(f"{path}: is a folder. Give --json the name of a file.")
    if path.is_file() and path.stat().st_size and not keys <= _keys_in(path):
        raise KitError(
            f"{path}: is not an earlier result of this command, so it is not overwritten. "
            "Give --json another name."
        )
    if not path.exists():
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise KitError(f"{path}: cannot be written: {folder} is not a writable folder.")


def _keys_in(path: Path) -> set[str]:
    """Return the keys of the object in a JSON file, or of the first in its list."""
    try:
        data = json.loads(read_text(path))
    except (KitError, ValueError, RecursionError):
        return set()
    first = data[0] if isinstance(data, list) and data else data
    return set(first) if isinstance(first, dict) else set()


def write_json(path: Path | None, data: object) -> None:
    if path:
        sys.stdout.flush()  # the path may be /dev/stdout
        write_atomic(path, json.dumps(data, indent=1) + "\n")


def solution_code(files: CourseFiles, settings: "Settings") -> str:
    """Where there is no solution for these settings, write the kit's for them."""
    if files.solution.exists() and (files != KIT or settings.rules == GameRules()):
        return read_text(files.solution)
    from hangman_kit.authoring.stock import render

    return render(files.solution.name, settings)


def solution_module(files: CourseFiles, settings: "Settings") -> ModuleType:
    from hangman_kit.reference import course_solution, run_solution

    if files.solution.exists():
        return course_solution(files, settings)
    return run_solution(solution_code(files, settings), files.solution)
