"""Writing everything that a course hands out, the same bytes every time."""

import hashlib
import io
import json
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from hangman_kit.authoring.gradescope import gradescope_files
from hangman_kit.authoring.nbgrader_course import nbgrader_files
from hangman_kit.authoring.proofs import prove
from hangman_kit.authoring.student_copy import student_files
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.course.loading import load_course

MANIFEST = ".released.json"  # what was written last, to tell it from a person's work


def release(
    course_folder: Path | None, out: Path, report: Callable[[str], None] = lambda proved: None
) -> None:
    """Prove the course sound, telling `report` of each proof, and only then write `out`."""
    course = load_course(course_folder)
    if not course.files.solution.exists():
        raise KitError(f"{course.files.root}: has no solution. Is this a student's copy?")
    student = student_files(course)
    files = {
        **{f"student/{name}": data for name, data in student.items()},
        **{f"nbgrader/{name}": data for name, data in nbgrader_files(course, student).items()},
        "student.zip": zipped(student),
        "gradescope.zip": zipped(gradescope_files(course, student)),
    }
    ours = _untouched_files(out, files)
    for proved in prove(course, student):
        report(proved)
    _write(out, files, ours)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Zip the files with no trace of the time or the machine. Scripts are executable."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name, (1980, 1, 1, 0, 0, 0))
            entry.create_system = 3  # Unix, or the permissions would be ignored
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _stamp(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _untouched_files(out: Path, files: Mapping[str, bytes]) -> list[str]:
    """Return the files of an earlier release that are as it left them. Refuse to replace others."""
    try:
        earlier = dict(json.loads(read_text(out / MANIFEST)))
    except (KitError, ValueError, TypeError):
        earlier = {}
    names = [name for name in {*earlier, *files} if (out / name).is_file()]
    present = {name: _stamp((out / name).read_bytes()) for name in sorted(names)}
    for name, stamp in present.items():
        if name in files and stamp not in (earlier.get(name), _stamp(files[name])):
            raise KitError(
                f"{out / name}: has been changed since it was released, so it is not overwritten. "
                "Move it away, or choose another --out."
            )
    return [name for name, stamp in present.items() if stamp == earlier.get(name)]


def _write(out: Path, files: Mapping[str, bytes], untouched: list[str]) -> None:
    for name, data in files.items():
        write_atomic(out / name, data)
    for name in set(untouched) - set(files):
        if (out / name).resolve().is_relative_to(out.resolve()):
            (out / name).unlink()
    stamps = {name: _stamp(data) for name, data in sorted(files.items())}
    write_atomic(out / MANIFEST, json.dumps(stamps, indent=0) + "\n")
