"""`upgrade`: bringing a course of an older kit up to this one."""

import difflib
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from hangman_kit.authoring.record import tailoring
from hangman_kit.authoring.record.recording import remake
from hangman_kit.authoring.record.tailoring import Contents
from hangman_kit.authoring.record.warnings import warnings
from hangman_kit.authoring.texts.presets import PriceList, with_parts
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import decode, read_text, write_atomic
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.output import zipped
from hangman_kit.course.settings_file import DEFAULT_PARTS, read_settings

FIRST_POINTS = dict(zip(DEFAULT_PARTS, (10, 10, 10, 20, 25, 15, 10), strict=True))


@dataclass(frozen=True)
class Upgrade:
    """What an upgrade did."""

    old_kit: str
    backup: Path  # a zip of the course as it was
    diff: Path
    files: list[str]  # a line for each that changed
    prices: list[str]  # a line for each part whose points changed
    notes: list[str]


def upgrade(files: CourseFiles) -> Upgrade | None:
    """Upgrade a course, keeping the instructor's edits. Return None if it is this kit's already."""
    tailoring.require_solution(files)
    originals, old_parts = tailoring.read_originals(files), read_settings(files.settings).parts
    if originals.is_of_this_kit or files.settings.parent != files.root:
        return None
    if originals.kit == tailoring.FIRST_RELEASE and files.rubric.exists():
        raise KitError(
            f"{files.public_recording.with_name('originals.json')}: is missing, so your edits "
            "cannot be told from the kit's text. Restore it from a copy of the course."
        )
    before = tailoring.contents(files)
    with tailoring.draft(before, files.root) as copy:
        if originals.kit == tailoring.FIRST_RELEASE:
            _reprice(copy)
        _, notes = remake(copy, originals, files.root)
        after = tailoring.contents(copy)
    names = (f"before-upgrade-{number}.zip" for number in count(1))
    backup = next(path for name in names if not (path := files.root / "backups" / name).exists())
    diffs = _diffs(before, after)
    write_atomic(backup, zipped(tailoring.within_root(before)))
    write_atomic(backup.with_suffix(".diff"), "".join(map("".join, diffs.values())))
    tailoring.write_changes(files, before, after)
    points = {part.id: part.points for part in read_settings(files.settings).parts}
    return Upgrade(
        originals.kit,
        backup,
        backup.with_suffix(".diff"),
        [_summary(name, lines, before, after) for name, lines in diffs.items()],
        [
            f"{part.title}: {part.points:g} to {points[part.id]:g}"
            for part in old_parts
            if points.get(part.id, part.points) != part.points
        ],
        [*notes, *warnings(files)],
    )


def _reprice(files: CourseFiles) -> None:
    """Give the parts today's points, unless the instructor has chosen their own."""
    parts = read_settings(files.settings).parts
    if {part.id: part.points for part in parts} == FIRST_POINTS:
        repriced: PriceList = {part.id: (part.title, DEFAULT_PARTS[part.id][1]) for part in parts}
        write_atomic(files.settings, with_parts(read_text(files.settings), repriced))


def _diffs(before: Contents, after: Contents) -> dict[str, list[str]]:
    """Compare the files that people read."""
    diffs = {}
    for name in sorted(before | after):
        old, new = (found.get(name, b"") for found in (before, after))
        if old != new and not name.startswith(("recorded/", "wordlists/")):
            was, now = (decode(data).splitlines(True) for data in (old, new))
            diffs[name] = list(difflib.unified_diff(was, now, f"a/{name}", f"b/{name}"))
    return diffs


def _summary(name: str, diff: list[str], before: Contents, after: Contents) -> str:
    if name not in before or name not in after:
        return f"{name}: {'new' if name in after else 'removed'}"
    added, removed = (sum(line.startswith(sign) for line in diff[2:]) for sign in "+-")
    return f"{name}: +{added} -{removed} lines"
