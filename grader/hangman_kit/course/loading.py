"""Loading a course: the one way in, whatever its format."""

import json
from dataclasses import replace
from pathlib import Path

from hangman_kit.base.locations import find_course
from hangman_kit.course.compiled import Course, digest, from_recordings, read_recording, undamaged

__all__ = ["Course", "load_course"]


def load_course(folder: Path | str | None = None) -> Course:
    """Read the course in `folder`, else the one in the current folder, else the kit's own."""
    files = find_course(Path(folder) if folder else None)
    public, hidden = read_recording(files.public_recording, files), {}
    if files.solution.exists() or files.hidden_recording.exists():
        hidden = read_recording(files.hidden_recording, files)
    with undamaged(files.public_recording.parent, files):
        # A student's copy has no sources, nor the modules that read them.
        if files.settings.exists():
            from hangman_kit.course.sources import load_beside_sources, load_first_format

            load = load_first_format if public["version"] == 1 else load_beside_sources
            course = load(files, public, hidden)
        else:
            course = from_recordings(files, public, hidden)
    titles = [case.title for case in course.cases]
    graded_by = repr((course.settings.parts, course.settings.limits))
    recorded = json.dumps([public | {"settings": None}, hidden.get("cases"), titles])
    recorded += repr((course.solutions, course.planted)) if course.planted else ""
    fingerprint = digest(recorded, graded_by, repr(course.settings.version))
    # A released checker is told its name. A hidden case alters it only if it alters a price.
    priced = [case.part for case in course.unseen if not case.rule]
    release = public.get("release") or digest(json.dumps(public["cases"]), graded_by, *priced)[:6]
    return replace(course, fingerprint=fingerprint, release=release)
