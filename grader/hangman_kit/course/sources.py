"""A course beside its sources. Prices and titles are read afresh; all else must be as recorded."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.messages import KitError
from hangman_kit.course import compiled
from hangman_kit.course.compiled import MAX_BYTES, Course, Recording, digest, remedy
from hangman_kit.course.settings_file import course_wordlist, read_settings
from hangman_kit.course.transcripts import CaseReader, transcript_files
from hangman_kit.spec import rebuild
from hangman_kit.spec.cases import Case, Signature
from hangman_kit.spec.game import GameRules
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
    real = path.resolve()
    return real.relative_to(files.root).as_posix() if real.is_relative_to(files.root) else ""


def load_beside_sources(files: CourseFiles, public: Recording, hidden: Recording) -> Course:
    settings = read_settings(files.settings)
    course = compiled.from_recordings(files, public, hidden)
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
    check_cases(files, settings, course.cases, course.unseen)
    return replace(course, settings=settings)


def stale(path: Path, files: CourseFiles) -> KitError:
    what = "has changed" if path.exists() else "has been removed"
    cause = f"{what} since the answers were recorded, so they are stale"
    return KitError(f"{path}: {cause}. {remedy(files)}")


def check_cases(
    files: CourseFiles, settings: Settings, public: Sequence[Case], hidden: Sequence[Case] = ()
) -> None:
    """Refuse parts and rules that do not fit the cases."""

    def fail(problem: str) -> NoReturn:
        raise KitError(f"{problem} After an edit, run `{compiled.record_command(files)}`.")

    for part in settings.parts:
        cases = [case for case in (*public, *hidden) if case.part == part.id]
        if part.id != TESTS and not any(case.part == part.id for case in public):
            fail(f"{files.transcripts}: holds no public case for the part `{part.id}`.")
        known = [rule.id for rule in part.rules]
        for case in cases if known else ():
            if case.rule not in known:
                where = case.where or f"{files.rubric}: the case `{case.id}`"
                fail(f"{where}: `{case.rule}` is no rule of `{part.id}`: {', '.join(known)}.")
        for rule in known:
            if not any(case.rule == rule for case in cases):
                fail(f"{files.rubric}: no case has `rule: {rule}`. Add one, or remove the rule.")


def load_first_format(files: CourseFiles, public: Recording, hidden: Recording) -> Course:
    """Open a course of kit 1.0. It has no rubric, so each case is a rule, at its old price."""
    settings = read_settings(files.settings)
    if settings.rules != GameRules() or settings.renamed:
        raise stale(files.settings, files)
    cases = CaseReader(files, settings).read_files(*transcript_files(files.transcripts))
    check_cases(files, settings, cases)
    if gone := sorted(public["cases"].keys() - {case.id for case in cases}):
        raise KitError(f"{files.transcripts}: stale: the case `{gone[0]}` is gone. {remedy(files)}")
    for path in filter(lambda path: path.exists(), (files.solution, files.mistakes, files.seed)):
        if hidden["sources"].get(path.name) != stamp(read_text(path)):
            raise stale(path, files)
    if hidden and hidden["public"] != digest(json.dumps(public)):
        raise stale(files.public_recording, files)
    drawn = [compiled.case_from_json(case, {}) for case in hidden.get("cases", ())]
    return Course(
        files,
        settings,
        tuple(_with_recording(case, public["cases"].get(case.id, {}), files) for case in cases),
        tuple(replace(case, hidden=True, extra=case.id.startswith("hidden-")) for case in drawn),
        tuple(rebuild(Signature, signature) for signature in public["signatures"]),
        wordlist=course_wordlist(files, settings),
    )


def _with_recording(case: Case, entry: dict[str, Any], files: CourseFiles) -> Case:
    if case.workload and entry:  # its inputs are the kit's, and were larger then
        return case
    if entry.get("digest") != _digest(case):
        what = "or its word list " if any(game.wordlist for game in case.games) else ""
        cause = f"stale: `{case.id}` {what}has changed since the answers were recorded"
        raise KitError(f"{case.where}: {cause}. {remedy(files)}")
    games = zip(case.games, entry["states"], strict=True)
    return replace(case, games=tuple(replace(game, recorded=tuple(own)) for game, own in games))


def _digest(case: Case) -> str:
    """Stamp a case as the first release did: without its title, its place and empty fields."""

    def given(value: object) -> dict[str, Any]:
        return {key: item for key, item in vars(value).items() if item or type(item) is int}

    games = tuple(replace(game, word_text="") for game in case.games)
    bare = json.dumps(replace(case, title="", where="", games=games), default=given)
    words = "".join(game.word_text for game in case.games)
    return hashlib.sha256((bare + words).encode()).hexdigest()[:16]
