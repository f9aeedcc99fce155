"""`record`: bringing all of a course in line with its settings and its solution."""

import ast
import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from hangman_kit.authoring.record.answers import Change, differences
from hangman_kit.authoring.record.compiling import compile_course, disagreement
from hangman_kit.authoring.record.contradictions import contradictions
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
from hangman_kit.authoring.stock import SOLUTION
from hangman_kit.authoring.texts.handout import generated_files, with_right_examples
from hangman_kit.authoring.texts.starter import answer_key, description
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import CourseFiles, find_course
from hangman_kit.course.compiled import MAX_BYTES
from hangman_kit.course.loading import Course, load_course
from hangman_kit.course.settings_file import read_rubric, read_settings
from hangman_kit.reference import load_solution
from hangman_kit.spec.settings import STANDARD_PARTS

Report = Callable[[str], None]


def record(course: CourseFiles | Path, report: Report = lambda note: None) -> list[Change]:
    """Record a course, and return the answers that changed. Write only if all is well.

    `report` is told which files followed the settings, and what the instructor should look at.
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
    """Tailor and compile a draft of the course at `root`. Also return what clashed."""
    originals, notes = tailor(copy, old)
    cases = [name for name in originals.texts if name.startswith("transcripts/")]
    cases = [name for name in cases if _holds(copy.root / name, originals.texts[name])]
    try:
        changes = compile_in_place(copy)
    except KitError as error:
        if not notes:
            raise
        cause = "Nothing was written. The cause may be an edit that cannot follow the settings:"
        raise KitError("\n".join([str(error), cause, *notes])) from None
    # Answers that the kit itself has filled in are no edits.
    answered = {name: read_text(copy.root / name) for name in cases}
    write_originals(copy, replace(originals, texts=originals.texts | answered))
    theirs = [
        c for c in changes if not c.where.startswith(tuple(str(copy.root / n) for n in cases))
    ]
    moved = [replace(c, where=c.where.replace(str(copy.root), str(root))) for c in theirs]
    return moved, [f"{root}{os.sep}{note}" for note in notes]


def compile_in_place(files: CourseFiles) -> list[Change]:
    """Write the answers, the recordings, the handout's blocks and the results of its examples."""
    settings = read_settings(files.settings)
    texts, changes = compile_course(files)
    answer_key(files, settings)  # so that misplaced markers are found now
    texts |= generated_files(files)
    solution = load_solution(files.solution, settings.names.values())
    for path in (files.handout, files.solution):
        text = texts.get(path) or read_text(path)
        texts[path] = with_right_examples(text, path, solution, settings)
        if texts[path] != text:
            changes.append(Change(str(path), "The examples", differences(text, texts[path])))
    for path, text in texts.items():
        if not _holds(path, text):
            write_atomic(path, text)
    return changes


def warnings(files: CourseFiles) -> Iterator[str]:
    """Describe what works, but may not be what the instructor means."""
    settings, solution = read_settings(files.settings), read_text(files.solution)
    yield from contradictions(files, settings)
    if solution != read_originals(files).texts.get(SOLUTION):
        course = load_course(files.root)
        yield from _inexact_answers(course)
        if difference := disagreement(course):
            yield (
                f"{files.solution}: does not follow the settings: {difference}. Students are "
                "graded by the solution, so make the settings or the handout agree with it."
            )
    rubric = read_rubric(files.rubric, settings.rules)
    for part in settings.parts:
        total = sum(rule.points for rule in rubric.get(part.id, ()))
        if part.rules and abs(total - part.points) > 0.005:
            yield (
                f"{files.rubric}: the rules of `{part.id}` add up to {total:g}, so they are "
                f"scaled to the part's {part.points:g} points."
            )
        if part.id not in STANDARD_PARTS and not description(solution, part.symbol)[1]:
            yield f"{files.solution}: `{part.symbol}` has no docstring to explain it to students."


def _inexact_answers(course: Course) -> Iterator[str]:
    for case in (*course.cases, *course.hidden):
        answers = (ast.parse(call.expect) for call in case.calls if call.code and call.expect)
        values = (getattr(node, "value", None) for answer in answers for node in ast.walk(answer))
        if long := [each for each in values if isinstance(each, float) and round(each, 9) != each]:
            yield (
                f"The case `{case.id}` expects exactly {long[0]}, so correct code that works it "
                "out another way may fail. Have the function round its result, and say so."
            )


def _holds(path: Path, text: str) -> bool:
    return path.exists() and read_text(path, MAX_BYTES) == text
