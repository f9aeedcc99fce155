"""A download as a tree, whether it is a folder or a zip. Nothing is ever unpacked to disk."""

import os
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.classroom.store import STATE_FOLDER
from hangman_kit.submission import archives
from hangman_kit.submission.archives import Entry


@dataclass(frozen=True)
class Item:
    """A file or a folder. What a folder holds is listed only when it is asked for."""

    name: str
    is_folder: bool
    entries: Callable[[], list[Entry]]  # the file itself, or every file under the folder
    children: Callable[[], list["Item"]] = list  # of a folder or a zip


def open_download(path: Path, skip: Collection[Path] = ()) -> Item:
    """Open a folder or a zip, leaving out the files and folders in `skip`."""
    if path.is_dir():
        return _on_disk(path.resolve(), {each.resolve() for each in skip})
    if not path.is_file():
        raise KitError(f"{path}: is neither a folder nor a zip.")
    if archives.CODE_NAME.search(path.name):
        raise KitError(f"{path}: is one submission, not a class. Use `hangman grade` for it.")
    return _in_zip(path.stem, archives.zip_entries(path, str(path), folders=True))


def _on_disk(path: Path, skip: Collection[Path]) -> Item:
    if path.is_symlink():
        return _file(Entry(path.name, 0, bytes, "is a link, which the grader does not follow"))
    if not path.is_dir():
        return _file(archives.file_entry(path, path.name), path if path.is_file() else None)

    def children() -> list[Item]:
        try:
            paths = sorted(path.iterdir())
        except OSError as error:
            archives.refuse(path.name, f"cannot be read: {error.strerror}")
        return [
            _on_disk(child, skip)
            for child in paths
            if not (child in skip or archives.is_clutter(child.name) or _is_output(child))
        ]

    return Item(path.name, True, lambda: list(archives.folder_entries(path)), children)


def _is_output(path: Path) -> bool:
    """Tell the results of an earlier run from a student's folder."""
    return all(os.path.exists(path / name) for name in (STATE_FOLDER, "report.html"))


def _file(entry: Entry, path: Path | None = None) -> Item:
    """Make an item of a file. A zip on disk may be a whole class, so it has no student's limits."""

    def children() -> list[Item]:
        if not archives.is_zip(entry.name):
            return []
        return _split(archives.zip_entries(path or entry.read(), entry.name, folders=True))

    return Item(entry.name, False, lambda: [entry], children)


def _in_zip(name: str, members: list[Entry]) -> Item:
    def files() -> list[Entry]:
        return [entry for entry in members if entry.problem or entry.name.rpartition("/")[2]]

    return Item(name, True, files, partial(_split, members))


def _split(members: list[Entry]) -> list[Item]:
    """Group a zip's members by the first step of their paths."""
    items, folders = [], defaultdict[str, list[Entry]](list)
    for entry in members:
        first, slash, rest = entry.name.partition("/")
        if entry.problem and (first in ("", "..") or first.endswith(":")):
            items.append(_file(entry))  # it leads out of the zip, and so belongs to nobody
        elif first and not archives.is_clutter(first):
            if slash:
                folders[first].append(replace(entry, name=rest))
            else:
                items.append(_file(entry))
    items += [_in_zip(name, inside) for name, inside in folders.items()]
    return sorted(items, key=lambda item: item.name)
