"""`record`: bringing all of a course in line with its settings and its solution."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from hangman_kit.authoring.record.answers import Change, differences
from hangman_kit.authoring.record.compiling import compile_course
from hangman_kit.authoring.record.tailoring import (
    Originals,
    contents,
    draft,
    read_originals,
    require_solution,
    tailor,
    write_changes,
    write_originals,
)
from hangman_kit.authoring.record.warnings import describe, warnings
from hangman_kit.authoring.texts.handout import checked_examples, generated_files
from hangman_kit.authoring.texts.starter import answer_key
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import CourseFiles, find_course
from hangman_kit.course.compiled import MAX_BYTES
from hangman_kit.course.settings_file import read_settings
from hangman_kit.reference import load_solution

Report = Callable[[str], None]


def record(
    course: CourseFiles | Path, report: Report = lambda note: None, keep_mine: bool = False
) -> list[Change]:
    """Record a course, and return the answers that changed. Write only if all is well.

    `report` is told which files followed the settings, and what the instructor should look at.
    `keep_mine` settles every clash so far in favour of the instructor's text.
    """
    files = course if isinstance(course, CourseFiles) else find_course(course)
    require_solution(files)
    originals = read_originals(files)
    if needs_tailoring(files, originals):
        before = contents(files)
        with draft(before, files.root) as copy:
            changes, notes = remake(copy, originals, files.root)
            after = contents(copy)
        write_changes(files, before, after)
        changed = [name for name in before | after if before.get(name) != after.get(name)]
        if texts := [name for name in changed if not name.startswith(("recorded/", "wordlists/"))]:
            report(f"These files were brought up to date: {', '.join(sorted(texts))}.")
    else:
        changes, notes = compile_in_place(files), []
    if keep_mine and originals.clashes:
        # A clash that this very run has found is still to be seen.
        now, seen = read_originals(files), [clash.own for clash in originals.clashes]
        unseen = tuple(clash for clash in now.clashes if clash.own not in seen)
        write_originals(files, replace(now, clashes=unseen))
    for note in [*notes, *warnings(files)]:
        report(f"Warning: {note}")
    return changes


def needs_tailoring(files: CourseFiles, originals: Originals) -> bool:
    """Tell whether the texts lag behind the settings. Those of an older kit are left alone."""
    settings = read_settings(files.settings)
    if originals.is_of_this_kit:
        return not originals.fits(settings)
    if originals.has_game_of(settings):
        return False
    if files.settings.parent != files.root:
        raise KitError(f"{files.settings}: is the kit's own. Start a course with `hangman init`.")
    raise KitError(
        f"{files.settings}: this course was made by kit {originals.kit}, so its texts cannot "
        "follow new `rules`, `names` or a `preset`. Run `hangman upgrade` first."
    )


def remake(copy: CourseFiles, old: Originals, root: Path) -> tuple[list[Change], list[str]]:
    """Tailor and compile a draft of the course at `root`. Also return what is said only once."""
    originals, notes = tailor(copy, old)
    cases = [name for name in originals.texts if name.startswith("transcripts/")]
    cases = [name for name in cases if _holds(copy.root / name, originals.texts[name])]
    try:
        changes = compile_in_place(copy)
    except KitError as error:
        if not (notes := notes + [describe(clash, copy) for clash in originals.clashes]):
            raise
        cause = "Nothing was written. The cause may be an edit that cannot follow the settings:"
        raise KitError("\n".join([str(error), cause, *notes])) from None
    # Answers that the kit itself has filled in are no edits.
    answered = {name: read_text(copy.root / name) for name in cases}
    unsettled = tuple(originals.unsettled(copy))
    write_originals(copy, replace(originals, texts=originals.texts | answered, clashes=unsettled))
    notes += [describe(clash, copy) for clash in originals.clashes if clash not in unsettled]
    stock = tuple(str(copy.root / name) for name in cases)
    theirs = [change for change in changes if not change.where.startswith(stock)]
    moved = [replace(c, where=c.where.replace(str(copy.root), str(root))) for c in theirs]
    return moved, [note.replace(str(copy.root), str(root)) for note in notes]


def compile_in_place(files: CourseFiles) -> list[Change]:
    """Write the answers, the recordings, the handout's blocks and the results of its examples."""
    settings = read_settings(files.settings)
    texts, changes = compile_course(files)
    answer_key(files, settings)  # so that misplaced markers are found now
    texts |= generated_files(files)
    solution = load_solution(files.solution, settings.names.values())
    for path in (files.handout, files.solution):
        text = texts.get(path) or read_text(path)
        texts[path], _ = checked_examples(text, path, solution, settings)
        if texts[path] != text:
            changes.append(Change(str(path), "The examples", differences(text, texts[path])))
    for path, text in texts.items():
        if not _holds(path, text):
            write_atomic(path, text)
    return changes


def _holds(path: Path, text: str) -> bool:
    return path.exists() and read_text(path, MAX_BYTES) == text
