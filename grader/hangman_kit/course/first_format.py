"""Opening a course of the first format as it stands: cases in YAML, and a recording of version 1.

It has no rubric, so each of its cases is a rule, and keeps the price that it had.
"""

import hashlib
import json
from dataclasses import replace
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.course import sources
from hangman_kit.course.compiled import (
    Course,
    Recording,
    case_from_json,
    digest,
    remedy,
    signature_from_json,
)
from hangman_kit.course.settings_file import course_wordlist, read_settings
from hangman_kit.course.transcripts import CaseReader, transcript_files
from hangman_kit.spec.cases import Case
from hangman_kit.spec.game import GameRules


def load_first_format(files: CourseFiles, public: Recording, hidden: Recording) -> Course:
    settings = read_settings(files.settings)
    if settings.rules != GameRules() or settings.renamed:
        raise sources.stale(files.settings, files)
    cases = CaseReader(files, settings).read_files(*transcript_files(files.transcripts))
    if problem := next(sources.mismatches(files, settings, cases, ()), None):
        raise KitError(problem)
    if gone := sorted(public["cases"].keys() - {case.id for case in cases}):
        raise KitError(f"{files.transcripts}: stale: the case `{gone[0]}` is gone. {remedy(files)}")
    for path in filter(lambda path: path.exists(), (files.solution, files.mistakes, files.seed)):
        if hidden["sources"].get(path.name) != sources.stamp(read_text(path)):
            raise sources.stale(path, files)
    if hidden and hidden["public"] != digest(json.dumps(public)):
        raise sources.stale(files.public_recording, files)
    drawn = [case_from_json(case, {}) for case in hidden.get("cases", ())]
    return Course(
        files,
        settings,
        tuple(_with_recording(case, public["cases"].get(case.id, {}), files) for case in cases),
        tuple(replace(case, hidden=True, extra=case.id.startswith("hidden-")) for case in drawn),
        tuple(map(signature_from_json, public["signatures"])),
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
