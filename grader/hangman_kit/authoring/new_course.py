"""Starting a course of one's own, as a copy of another with a new private seed."""

import os
import secrets
import tempfile
from pathlib import Path

from hangman_kit.authoring.compiling import hidden_recording
from hangman_kit.authoring.material import linked_files
from hangman_kit.authoring.own_lists import course_lists
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text, write_atomic
from hangman_kit.base.locations import CourseFiles
from hangman_kit.course.loading import Course
from hangman_kit.course.recording import read_recording
from hangman_kit.course.transcripts import transcript_files


def start_course(folder: Path, model: Course) -> None:
    """Write a course into `folder`, which must hold none of its files yet."""
    contents = _contents(model)
    for name in reversed(contents):
        if (folder / name).exists():
            raise KitError(f"{folder / name}: exists already. Start the course in a new folder.")
    for name, data in contents.items():
        write_atomic(folder / name, data)


def _contents(model: Course) -> dict[Path, bytes]:
    old, new = model.files, CourseFiles(Path(os.devnull))  # only its layout is wanted
    places = {
        old.handout: new.handout,
        old.extra_credit: new.extra_credit,
        old.notebook: new.notebook,
        old.public_recording: new.public_recording,
        **{path: new.solution.with_name(path.name) for path in old.solution.parent.glob("*.*")},
        **{
            p: new.transcripts / p.relative_to(old.transcripts)
            for p in transcript_files(old.transcripts)
        },
        **{path: new.root / name for name, path in course_lists(model).items()},
        old.settings: new.settings,  # last, as it is what makes the folder a course
    }
    contents = {
        Path(name): data
        for name, data in linked_files(read_text(old.handout), old.handout, old).items()
    }
    contents |= {
        to.relative_to(new.root): path.read_bytes() for path, to in places.items() if path.is_file()
    }
    contents[new.seed.relative_to(new.root)] = f"{secrets.token_hex(16)}\n".encode()
    return {new.hidden_recording.relative_to(new.root): _hidden(contents, model), **contents}


def _hidden(contents: dict[Path, bytes], model: Course) -> bytes:
    with tempfile.TemporaryDirectory() as draft:
        for name, data in contents.items():
            write_atomic(draft / name, data)
        files = CourseFiles(Path(draft))
        public = read_recording(files.public_recording, files)
        return hidden_recording(files, list(model.cases), public).encode()
