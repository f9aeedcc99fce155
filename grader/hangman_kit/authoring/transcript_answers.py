"""Bringing the answers in a course's transcripts in line with its solution."""

import difflib
from dataclasses import dataclass, replace
from pathlib import Path

from hangman_kit.authoring.answers import Oracle
from hangman_kit.authoring.rewriting import Rewriter, redrawn
from hangman_kit.base import yamlfile
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.course.transcripts import CaseReader, case_values, transcript_files
from hangman_kit.spec.cases import Case

Texts = dict[Path, str]


@dataclass(frozen=True)
class Change:
    """A case or a file of examples whose answers are no longer what it said."""

    where: str
    title: str
    lines: list[str]  # each starts with - or +


def differences(old: str, new: str) -> list[str]:
    lines = list(difflib.unified_diff(old.split("\n"), new.split("\n"), n=0, lineterm=""))[2:]
    return [f"{line[0]} {line[1:].strip().removeprefix('- ')}" for line in lines if line[0] in "+-"]


def answer_transcripts(
    files: CourseFiles, reader: CaseReader, oracle: Oracle
) -> tuple[Texts, list[Change], list[Case]]:
    """Return the new texts, what changed, and the answered cases of the parts that exist."""
    paths, settings = transcript_files(files.transcripts), oracle.settings
    texts = {p: redrawn(read_text(p, yamlfile.MAX_BYTES), p, settings.rules.blank) for p in paths}
    values = _values(texts)
    written = reader.read(values)
    for case in written:
        if case.subject not in settings.names and not hasattr(oracle.solution, case.subject):
            raise KitError(f"{case.where}: the solution has no function `{case.subject}`.")
    kept_cases = [
        (v, c) for v, c in zip(values, written, strict=True) if c.subject in settings.names
    ]
    changes, cases, rewriters = [], [], {path: Rewriter(text) for path, text in texts.items()}
    for value, old in kept_cases:
        cases.append(new := oracle.answered(old))
        if _answers(old) != _answers(new):
            alone = Rewriter(texts[value.file])
            for rewriter in (alone, rewriters[value.file]):
                rewriter.update(value, old, new)
            lines = differences(texts[value.file], alone.result())
            changes.append(Change(old.where, old.title, lines))
    texts = {path: rewriter.result() for path, rewriter in rewriters.items()}
    if changes:
        _check_rewritten(texts, cases, reader)
    return texts, changes, cases


def _values(texts: Texts) -> list[yamlfile.Value]:
    return [
        value for path in texts for value in case_values(yamlfile.parse_yaml(texts[path], path))
    ]


def _answers(case: Case) -> object:
    """Return what a transcript says of a case's answers."""
    return [call.expect for call in case.calls], [replace(g, recorded=()) for g in case.games]


def _check_rewritten(texts: Texts, cases: list[Case], reader: CaseReader) -> None:
    try:
        reread = {case.id: case for case in reader.read(_values(texts))}
    except KitError as error:
        cause = "The solution's answers break the rules, so nothing was written."
        raise KitError(f"{cause} {error}") from None
    for wanted in cases:
        if _answers(wanted) != _answers(reread[wanted.id]):
            raise KitError(
                f"{wanted.where}: `{wanted.id}` shares its answers with another case through an "
                "anchor, and they now differ. Write them out."
            )
