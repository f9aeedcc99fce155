"""Finding a student's code in whatever they handed in: a .py, a notebook, a folder or a zip.

`interface` is the names by which the work is recognised: a course's `settings.interface`.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hangman_kit.base.errors import KitError, UnreadableSubmission
from hangman_kit.base.text import shorten
from hangman_kit.spec.result import Notice
from hangman_kit.spec.source import INTERFACE, Source
from hangman_kit.submission import archives
from hangman_kit.submission.archives import refuse
from hangman_kit.submission.choosing import (
    NEVER_THE_WORK,
    NOTEBOOK,
    SCRIPT,
    choose,
    mentions_the_assignment,
    no_work,
)
from hangman_kit.submission.modules import imported_modules
from hangman_kit.submission.parsing import parse_file, parse_module

__all__ = [
    "NEVER_THE_WORK",
    "NOTEBOOK",
    "SCRIPT",
    "choose_submission",
    "parse_file",
    "read_student_copy",
    "read_submission",
    "with_neighbours",
]


def read_submission(path: Path, interface: Collection[str] = INTERFACE) -> Source:
    """Return the code in a .py file of any name, a notebook, a folder or a zip."""
    try:
        path.stat()
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise KitError(f"{path}: {cause}. Give a .py, an .ipynb, a folder or a zip.") from None
    if path.is_dir():
        return choose(archives.read_code(archives.folder_entries(path)), str(path), interface)
    data = archives.read_file(path)
    if archives.is_zip(path.name) or data.startswith(b"PK\x03\x04"):
        name = path.name if archives.is_zip(path.name) else f"{path.name}.zip"
        files = archives.read_code(archives.memory_entries({name.lstrip("."): data}))
        inside = {inner.partition("/")[2]: code for inner, code in files.items()}
        return choose(inside, path.name, interface)
    source = with_neighbours(parse_file(path.name, data, interface), path)
    if not mentions_the_assignment(source, interface):
        refuse(path.name, no_work(interface))
    return source


def choose_submission(files: Mapping[str, bytes], interface: Collection[str] = INTERFACE) -> Source:
    """Return the code among one student's files, given by relative path. Zips are opened."""
    code = archives.read_code(archives.memory_entries(files))
    return choose(code, shorten(", ".join(sorted(files)), 120) or "The submission", interface)


def read_student_copy(folder: Path, interface: Collection[str]) -> Source:
    """Return evil_hangman.py or evil_hangman.ipynb, whichever holds the work."""
    elsewhere: tuple[Notice, ...] = ()
    with suppress(UnreadableSubmission):
        best = read_submission(folder, interface)
        if best.name in (SCRIPT, NOTEBOOK):
            return best
        elsewhere = (Notice(f"Your work seems to be in {best.name}. Move it to {SCRIPT}."),)
    paths = [folder / name for name in (SCRIPT, NOTEBOOK) if (folder / name).is_file()]
    if not paths:
        refuse(str(folder), f"has neither {SCRIPT} nor {NOTEBOOK}")
    source = choose({path.name: archives.read_file(path) for path in paths}, str(folder), interface)
    source = with_neighbours(source, folder / source.name)
    return replace(source, notices=elsewhere + source.notices)


def with_neighbours(source: Source, path: Path) -> Source:
    """Add the files beside `path` that its code imports, with a reminder to hand them in."""
    folder = path.parent.resolve()

    def read(module: str) -> str | None:
        file = folder / module
        with suppress(OSError):  # a name too long to be a file's
            if module != path.name and file.is_file() and file.resolve() == file:
                return parse_module(module, archives.read_file(file))
        return None

    if not (modules := imported_modules(source.cells, read)):
        return source
    names = shorten(", ".join(module.file for module in modules), 120)
    reminder = Notice(f"{source.name} imports {names}, so they must be handed in together.")
    return replace(source, modules=modules, notices=(*source.notices, reminder))
