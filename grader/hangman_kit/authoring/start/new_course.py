"""`init`: starting a course of one's own, as a copy of another with a new private seed."""

import secrets
from pathlib import Path
from random import Random

from hangman_kit.authoring.record import tailoring
from hangman_kit.authoring.record.recording import compile_in_place, needs_tailoring, remake
from hangman_kit.authoring.record.tailoring import Contents
from hangman_kit.authoring.record.warnings import warnings
from hangman_kit.authoring.release.handout_page import linked_files
from hangman_kit.authoring.stock import stock_texts
from hangman_kit.authoring.texts import presets
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import KIT, CourseFiles
from hangman_kit.course.loading import Course
from hangman_kit.course.settings_file import read_settings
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
        _choose_settings(copy, source, preset, variant)
        notes: list[str] = []
        if is_kit:
            tailoring.write_originals(copy, originals)
        if needs_tailoring(copy, originals):
            _, notes = remake(copy, originals, folder)
        else:
            compile_in_place(copy)
        made = tailoring.within_root(tailoring.contents(copy))
    made = _attachments(source) | made
    _check_free(folder, made)
    for name, data in made.items():
        write_atomic(folder / name, data)
    return [*notes, *warnings(CourseFiles(folder.resolve()))]


def _choose_settings(
    copy: CourseFiles, source: CourseFiles, preset: str | None, variant: bool
) -> None:
    settings, text = read_settings(copy.settings), read_text(copy.settings)
    if settings.wordlist.startswith(".."):  # the same file, wherever the new course is
        path = (source.settings.parent / settings.wordlist).resolve()
        text = presets.with_setting(text, "wordlist", str(path))
    if settings.version not in (Version(), *settings.copied_from):
        versions = [*settings.copied_from, settings.version]
        listed = [{"ties": list(one.ties), "names": dict(one.renamed)} for one in versions]
        text = presets.with_setting(text, "copied_from", listed)
    if preset and preset != settings.preset:
        text, _ = presets.with_preset(text, settings, presets.PRESETS[settings.preset], preset)
    write_atomic(copy.settings, text)
    if variant:
        settings = read_settings(copy.settings)
        version = presets.draw_version(settings, Random())
        text = presets.with_ties(text, settings.rules, version.ties)
        write_atomic(copy.settings, presets.with_setting(text, "names", dict(version.renamed)))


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
