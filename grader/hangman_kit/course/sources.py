"""A course beside its sources. Prices and titles are read afresh; all else must be as recorded."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.course.compiled import (
    MAX_BYTES,
    Course,
    Recording,
    digest,
    from_recordings,
    record_command,
    remedy,
)
from hangman_kit.course.settings_file import course_wordlist, read_settings
from hangman_kit.course.transcripts import transcript_files
from hangman_kit.spec.cases import Case
from hangman_kit.spec.settings import TESTS, Settings

DOCSTRING = re.compile(r'(?ms)^ *""".*?"""$')  # which changes no answer


def stamp(text: str) -> str:
    return digest(DOCSTRING.sub("", text).strip())


def answer_sources(files: CourseFiles) -> list[Path]:
    """Return the files from which the answers and the hidden cases are made."""
    private = filter(Path.exists, (files.solution, files.mistakes, files.seed))
    return [*private, *transcript_files(files.transcripts)]


def relative(path: Path, files: CourseFiles) -> str:
    """Return a path from the course's root, unless it leads out of the course."""
    is_inside = path.resolve().is_relative_to(files.root)
    return Path(os.path.relpath(path.resolve(), files.root)).as_posix() if is_inside else ""


def load_beside_sources(files: CourseFiles, public: Recording, hidden: Recording) -> Course:
    settings = read_settings(files.settings)
    course = from_recordings(files, public, hidden)
    for key in ("rules", "renamed", "wordlist", "copied_from"):
        if getattr(settings, key) != getattr(course.settings, key):
            raise stale(files.settings, files)
    if hidden and settings.tests_part and not course.planted:
        raise stale(files.settings, files)
    stamps = hidden.get("sources", {})
    paths = {relative(path, files): path for path in answer_sources(files)} if hidden else {}
    paths |= {name: files.root / name for name in stamps.keys() - {""}}
    paths |= {"": course_wordlist(files, settings)} if "" in stamps else {}
    for name, path in paths.items():
        if not path.exists() or stamps.get(name) != stamp(read_text(path, MAX_BYTES)):
            raise stale(path, files)
    if problem := next(mismatches(files, settings, course.cases, course.unseen), None):
        raise KitError(f"{problem} After an edit, run `{record_command(files)}`.")
    return replace(course, settings=settings)


def stale(path: Path, files: CourseFiles) -> KitError:
    what = "has changed" if path.exists() else "has been removed"
    cause = f"{what} since the answers were recorded, so they are stale"
    return KitError(f"{path}: {cause}. {remedy(files)}")


def mismatches(
    files: CourseFiles, settings: Settings, public: Sequence[Case], hidden: Sequence[Case]
) -> Iterator[str]:
    """Describe where the parts and their rules do not fit the cases."""
    for part in settings.parts:
        cases = [case for case in (*public, *hidden) if case.part == part.id]
        if part.id != TESTS and not any(case.part == part.id for case in public):
            yield f"{files.transcripts}: holds no public case for the part `{part.id}`."
        known = [rule.id for rule in part.rules]
        for case in cases if known else ():
            if case.rule not in known:
                where = case.where or f"{files.rubric}: the case `{case.id}`"
                yield f"{where}: `{case.rule}` is no rule of `{part.id}`: {', '.join(known)}."
        for rule in known:
            if not any(case.rule == rule for case in cases):
                yield f"{files.rubric}: no case has `rule: {rule}`. Add one, or remove the rule."
