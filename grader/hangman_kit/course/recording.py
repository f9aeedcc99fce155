"""What `hangman record` stores, so that grading needs no solution, and how it is read back."""

import hashlib
import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.spec.cases import Case, State

VERSION = 1
DOCSTRING = re.compile(r'(?ms)^ *""".*?"""$')  # which changes no answer
Recording = dict[str, Any]


def digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode("utf-8", "replace")).hexdigest()[:16]


def source_stamps(files: CourseFiles) -> dict[str, str]:
    """Return a stamp of each private file that a recording depends on."""
    paths = (files.solution, files.mistakes, files.seed)
    texts = {path.name: DOCSTRING.sub("", read_text(path)) for path in paths if path.exists()}
    return {name: digest(text.strip()) for name, text in texts.items()}


def remedy(files: CourseFiles) -> str:
    if files.solution.exists():
        return "Run `hangman record`."
    return "Put back the files that you were given."


def read_recording(path: Path, files: CourseFiles) -> Recording:
    if not path.exists():
        raise KitError(f"{path}: is missing. {remedy(files)}")
    try:
        recording: Recording = json.loads(read_text(path))
        version = int(recording["version"])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise KitError(f"{path}: is damaged. {remedy(files)}") from None
    if version > VERSION:
        raise KitError(f"{path}: was recorded by a newer kit. Upgrade evil-hangman-kit.")
    return recording


def with_recorded(case: Case, states: list[list[State]]) -> Case:
    """Return the case with the reference's states, one list for each of its games."""
    games = zip(case.games, states, strict=True)
    return replace(case, games=tuple(replace(game, recorded=tuple(own)) for game, own in games))


def attach(cases: list[Case], public: Recording, files: CourseFiles) -> tuple[Case, ...]:
    """Join the cases with their recording, which must have been made from exactly these."""
    entries = public["cases"]
    for case in cases:
        if entries.get(case.id, {}).get("digest") != case.digest():
            what = "or its word list " if any(game.wordlist for game in case.games) else ""
            raise KitError(
                f"{case.where}: stale: `{case.id}` {what}has changed since the answers were "
                f"recorded. {remedy(files)}"
            )
    if gone := sorted(set(entries) - {case.id for case in cases}):
        raise KitError(f"{files.transcripts}: stale: the case `{gone[0]}` is gone. {remedy(files)}")
    return tuple(with_recorded(case, entries[case.id]["states"]) for case in cases)


def check_hidden(hidden: Recording, public: Recording, files: CourseFiles) -> None:
    """Refuse hidden cases that belong to other public ones, or to an older solution."""
    for name, stamp in source_stamps(files).items():
        if hidden["sources"].get(name) != stamp:
            raise KitError(
                f"{files.solution.with_name(name)}: has changed since the answers were recorded, "
                f"so they are stale. {remedy(files)}"
            )
    if hidden["public"] != digest(json.dumps(public)):
        raise KitError(f"{files.hidden_recording}: is stale. {remedy(files)}")
