"""A course, read into memory: everything that grading needs."""

import json
from dataclasses import dataclass
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.locations import CourseFiles, find_course
from hangman_kit.base.wordlists import find_wordlist
from hangman_kit.course.recording import (
    attach,
    check_hidden,
    digest,
    read_recording,
    remedy,
)
from hangman_kit.course.settings_file import read_settings
from hangman_kit.course.transcripts import read_transcripts, transcript_files
from hangman_kit.grading.scoring.diagnosis import Signature
from hangman_kit.spec.cases import Case
from hangman_kit.spec.settings import Settings


@dataclass(frozen=True)
class Course:
    """A course's settings and cases. It can be pickled, and grading with it reads no file."""

    files: CourseFiles
    settings: Settings
    cases: tuple[Case, ...]
    hidden: tuple[Case, ...] = ()  # a twin has the id of its public case
    signatures: tuple[Signature, ...] = ()
    fingerprint: str = ""  # changes with whatever could change a result

    @property
    def wordlist(self) -> Path:
        return course_wordlist(self.files, self.settings)

    @property
    def has_hidden(self) -> bool:
        return bool(self.hidden)


def course_wordlist(files: CourseFiles, settings: Settings) -> Path:
    """Return the path of the list that the course's students play with."""
    try:
        return find_wordlist(settings.wordlist, files.settings.parent)
    except KitError as error:
        raise KitError(f"{files.settings}: `wordlist`: {error}") from None


def load_course(folder: Path | None = None) -> Course:
    """Read the course in `folder`, else the one in the current folder, else the kit's own."""
    files = find_course(folder)
    settings = read_settings(files.settings)
    paths = transcript_files(files.transcripts)
    cases = read_transcripts(*paths, course_list=course_wordlist(files, settings))
    for part in settings.parts:
        if not any(case.part == part.id for case in cases):
            raise KitError(f"{files.transcripts}: holds no case for the part `{part.id}`.")
    public, hidden = read_recording(files.public_recording, files), {}
    if files.solution.exists() or files.hidden_recording.exists():
        hidden = read_recording(files.hidden_recording, files)
    try:
        recorded = attach(cases, public, files)
        if hidden:
            check_hidden(hidden, public, files)
        return Course(
            files,
            settings,
            recorded,
            tuple(map(Case.from_json, hidden.get("cases", ()))),
            tuple(map(Signature.from_json, public["signatures"])),
            digest(
                json.dumps([public, hidden, [case.title for case in cases]]),
                repr((settings.parts, settings.limits)),
            ),
        )
    except (LookupError, TypeError, ValueError, AttributeError):
        raise KitError(f"{files.public_recording.parent}: is damaged. {remedy(files)}") from None
