"""`init` and `upgrade`: starting a course as a copy of another, and updating an older one."""

import difflib
import secrets
from itertools import count
from pathlib import Path
from random import Random

from hangman_kit import __version__
from hangman_kit.authoring.record import Report, compile_in_place, remake, tailoring
from hangman_kit.authoring.record.tailoring import Contents
from hangman_kit.authoring.record.warnings import warnings
from hangman_kit.authoring.release.handout_page import linked_files
from hangman_kit.authoring.stock import stock_texts
from hangman_kit.authoring.texts import presets
from hangman_kit.base.files import decode, read_text, write_atomic, zipped
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.base.messages import KitError
from hangman_kit.course.loading import Course
from hangman_kit.course.settings_file import DEFAULT_PARTS, read_settings
from hangman_kit.spec.settings import Version


def start_course(
    folder: Path,
    model: Course | CourseFiles = KIT,
    preset: str | None = None,
    variant: bool = False,
) -> list[str]:
    """Write a course into `folder`, which must hold none of its files yet.

    Return what the instructor should look at, such as edits that could not follow a variant.
    """
    source = model if isinstance(model, CourseFiles) else model.files
    tailoring.require_solution(source)
    if preset and preset not in presets.PRESETS:
        raise KitError(f"There is no preset `{preset}`. Choose from {', '.join(presets.PRESETS)}.")
    found = tailoring.contents(source)
    found["solution/seed.txt"] = f"{secrets.token_hex(16)}\n".encode()
    _check_free(folder, found)
    settings, originals = read_settings(source.settings), tailoring.read_originals(source)
    is_kit = source.settings.parent != source.root
    if is_kit:
        originals = tailoring.Originals.of(settings, stock_texts(settings))
    elif (preset or variant) and not originals.is_of_this_kit:
        raise KitError(
            f"{source.root}: was made by kit {originals.kit}. Copy it without --preset and "
            "--variant, or run `hangman upgrade` on it first."
        )
    with tailoring.draft(found, folder) as copy:
        _choose_settings(copy, source.settings.parent, preset, variant)
        notes: list[str] = []
        if is_kit:
            tailoring.write_originals(copy, originals)
        if tailoring.is_due(copy, originals):
            _, notes = remake(copy, originals, folder)
        else:
            compile_in_place(copy)
        made = tailoring.within_root(tailoring.contents(copy))
    made = _attachments(source) | made
    _check_free(folder, made)
    for name, data in made.items():
        write_atomic(folder / name, data)
    return [*notes, *warnings(CourseFiles(folder.resolve()))]


def _choose_settings(copy: CourseFiles, source: Path, preset: str | None, variant: bool) -> None:
    settings = read_settings(copy.settings)
    if settings.wordlist.startswith(".."):  # the same file, wherever the new course is
        presets.write_setting(copy, "wordlist", str((source / settings.wordlist).resolve()))
    if settings.version not in (Version(), *settings.copied_from):
        versions = [*settings.copied_from, settings.version]
        listed = [{"ties": list(one.ties), "names": dict(one.renamed)} for one in versions]
        presets.write_setting(copy, "copied_from", listed)
    if preset:
        presets.write_setting(copy, "preset", preset)
        presets.follow_preset(copy, settings.preset)  # now, as a lab's variant draws no ties
    if variant:
        settings = read_settings(copy.settings)
        version = presets.draw_version(settings, Random())
        presets.write_ties(copy, settings.rules, version.ties)
        presets.write_setting(copy, "names", dict(version.renamed))


def _attachments(source: CourseFiles) -> Contents:
    """Return the pictures and other files to which the texts for students link."""
    found: Contents = {}
    for page in filter(Path.exists, (source.handout, source.extra_credit, source.notebook)):
        folder = "notebooks/" if page == source.notebook else ""
        linked = linked_files(read_text(page), page, source)
        found |= {folder + name: data for name, data in linked.items()}
    return found


def _check_free(folder: Path, found: Contents) -> None:
    for name in reversed(tailoring.within_root(found)):
        if (folder / name).exists():
            raise KitError(f"{folder / name}: exists already. Start the course in a new folder.")


FIRST_POINTS = dict(zip(DEFAULT_PARTS, (10, 10, 10, 20, 25, 15, 10), strict=True))
PRICES = """
Prices have moved, or the cases have, so the same work may get another score. If students have this
assignment already, unpack the backup and grade with that. Otherwise, run `hangman release`."""


def upgrade(files: CourseFiles, report: Report) -> None:
    """Upgrade a course, keeping the instructor's edits, and say what changed."""
    tailoring.require_solution(files)
    originals, old_parts = tailoring.read_originals(files), read_settings(files.settings).parts
    if originals.is_of_this_kit or files.settings.parent != files.root:
        report(f"This course is already that of kit {__version__}. Nothing was changed.")
        return
    if originals.kit == tailoring.FIRST_RELEASE and files.rubric.exists():
        raise KitError(
            f"{files.originals}: is missing, so your edits cannot be told from the kit's text. "
            "Restore it from a copy of the course."
        )
    before = tailoring.contents(files)
    with tailoring.draft(before, files.root) as copy:
        if originals.kit == tailoring.FIRST_RELEASE:
            _reprice(copy)
        _, notes = remake(copy, originals, files.root)
        after = tailoring.contents(copy)
    names = (f"before-upgrade-{number}.zip" for number in count(1))
    backup = next(path for name in names if not (path := files.root / "backups" / name).exists())
    diffs = {name: _diff(name, before, after) for name in tailoring.changed_texts(before, after)}
    write_atomic(backup, zipped(tailoring.within_root(before)))
    write_atomic(backup.with_suffix(".diff"), "".join(map("".join, diffs.values())))
    tailoring.write_changes(files, before, after)
    report(f"Upgraded the course from kit {originals.kit} to {__version__}.")
    report(f"The course as it was: {backup}\nEvery changed line: {backup.with_suffix('.diff')}\n")
    for name, lines in diffs.items():
        added, removed = (sum(line.startswith(sign) for line in lines[2:]) for sign in "+-")
        summary = f"+{added} -{removed} lines" if name in after else "removed"
        report(f"  {name}: {summary if name in before else 'new'}")
    report(PRICES)
    points = {part.id: part.points for part in read_settings(files.settings).parts}
    for part in old_parts:
        if points.get(part.id, part.points) != part.points:
            report(f"  {part.title}: {part.points:g} to {points[part.id]:g}")
    for note in [*notes, *warnings(files)]:
        report(f"Warning: {note}")


def _reprice(files: CourseFiles) -> None:
    """Give the parts today's points, unless the instructor has chosen their own."""
    parts = read_settings(files.settings).parts
    if {part.id: part.points for part in parts} == FIRST_POINTS:
        repriced = {part.id: (part.title, float(DEFAULT_PARTS[part.id][1])) for part in parts}
        presets.write_parts(files, repriced)


def _diff(name: str, before: Contents, after: Contents) -> list[str]:
    was, now = (decode(found.get(name, b"")).splitlines(True) for found in (before, after))
    return list(difflib.unified_diff(was, now, f"a/{name}", f"b/{name}"))
