"""Compiling a course: its answers, hidden cases and signatures."""

import difflib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from hangman_kit.authoring.answers import answered
from hangman_kit.authoring.hidden import hidden_cases
from hangman_kit.authoring.mistakes import read_mistakes
from hangman_kit.authoring.rewriting import Rewriter
from hangman_kit.authoring.signatures import record_signatures
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.yamlfile import MAX_BYTES, parse_yaml
from hangman_kit.course.loading import course_wordlist
from hangman_kit.course.recording import VERSION, Recording, digest, source_stamps
from hangman_kit.course.settings_file import read_settings
from hangman_kit.course.transcripts import case_values, read_cases, transcript_files
from hangman_kit.reference import load_solution
from hangman_kit.spec.cases import Case


@dataclass(frozen=True)
class Change:
    """A case or a file of examples whose answers are no longer what it said."""

    where: str
    title: str
    lines: list[str]  # each starts with - or +


def compile_course(files: CourseFiles) -> tuple[dict[Path, str], list[Change]]:
    """Return the texts of the transcripts and of `recorded/`, and what changed. Write nothing."""
    texts, changes, cases = _answer_transcripts(files)
    mistakes = read_mistakes(files.mistakes)
    signatures = record_signatures(mistakes, read_text(files.solution), cases)
    public = {
        "version": VERSION,
        "cases": {
            case.id: {"digest": case.digest(), "states": [game.recorded for game in case.games]}
            for case in cases
        },
        "signatures": list(map(asdict, signatures)),
    }
    texts[files.public_recording] = _to_text(public)
    texts[files.hidden_recording] = hidden_recording(files, cases, public)
    return texts, changes


def hidden_recording(files: CourseFiles, cases: list[Case], public: Recording) -> str:
    """Return the text of `hidden.json`."""
    solution, seed = load_solution(files.solution), read_text(files.seed).strip()
    if not seed:
        raise KitError(f"{files.seed}: is empty. Write some random text in it.")
    hidden = [answered(case, solution) for case in hidden_cases(cases, seed, solution)]
    return _to_text(
        {
            "version": VERSION,
            "sources": source_stamps(files),
            "public": digest(json.dumps(public)),
            "cases": [case.to_json() for case in hidden],
        }
    )


def _answer_transcripts(files: CourseFiles) -> tuple[dict[Path, str], list[Change], list[Case]]:
    solution = load_solution(files.solution)
    words = course_wordlist(files, read_settings(files.settings))
    texts = {path: read_text(path, MAX_BYTES) for path in transcript_files(files.transcripts)}
    values = [value for path in texts for value in case_values(parse_yaml(texts[path], path))]
    written = read_cases(values, words)
    cases = [answered(case, solution) for case in written]
    changes, rewriters = [], {path: Rewriter(text) for path, text in texts.items()}
    for value, old, new in zip(values, written, cases, strict=True):
        if old.digest() != new.digest():
            alone = Rewriter(texts[value.file])
            for rewriter in (alone, rewriters[value.file]):
                rewriter.update(value, old, new)
            changes.append(
                Change(old.where, old.title, differences(texts[value.file], alone.result()))
            )
    texts = {path: rewriter.result() for path, rewriter in rewriters.items()}
    if changes:
        _check_rewritten(texts, cases, words)
    return texts, changes, cases


def _check_rewritten(texts: dict[Path, str], cases: list[Case], words: Path) -> None:
    try:
        values = [value for path in texts for value in case_values(parse_yaml(texts[path], path))]
        reread = read_cases(values, words)
    except KitError as error:
        raise KitError(
            f"The solution's answers break the rules, so nothing was written. {error}"
        ) from None
    for wanted, got in zip(cases, reread, strict=True):
        if wanted.digest() != got.digest():
            raise KitError(
                f"{wanted.where}: `{wanted.id}` shares its answers with another case through an "
                "anchor, and they now differ. Write them out."
            )


def differences(old: str, new: str) -> list[str]:
    lines = list(difflib.unified_diff(old.split("\n"), new.split("\n"), n=0, lineterm=""))[2:]
    return [f"{line[0]} {line[1:].strip().removeprefix('- ')}" for line in lines if line[0] in "+-"]


def _to_text(recording: Recording) -> str:
    """Write one entry a line, so that a version control system shows what changed."""

    def section(value: Any) -> str:
        if isinstance(value, dict):
            entries = [f"{json.dumps(key)}: {json.dumps(item)}" for key, item in value.items()]
            return "{\n" + ",\n".join(entries) + "\n}"
        if isinstance(value, list):
            return "[\n" + ",\n".join(map(json.dumps, value)) + "\n]"
        return json.dumps(value)

    return (
        "{" + ",\n".join(f'"{key}": {section(value)}' for key, value in recording.items()) + "}\n"
    )
