"""Working on a copy of a course, so that the real one changes only once all is well."""

import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import decode, write_atomic
from hangman_kit.base.locations import KIT, CourseFiles

Contents = dict[str, bytes]  # by path from the course's root
BESIDE_SETTINGS = ("rubric.yaml", "marking.yaml", "handout.md", "extra-credit.md", "families.svg")
NAMED_LIST = re.compile(r"""(?i)\bwordlist["']? *: *["']?([^\n,}"'#]+)""")


def place(files: CourseFiles, name: str) -> Path:
    """Return where a course keeps a file. The kit's own course has a layout of its own."""
    folder = name.partition("/")[0]
    if folder in ("transcripts", "recorded"):
        return files.transcripts.parent / name
    return (
        files.root / name if folder in ("solution", "notebooks") else files.settings.parent / name
    )


def contents(files: CourseFiles) -> Contents:
    """Read the files that make up a course, and none of what else lies in its folder."""
    names = [*BESIDE_SETTINGS, "notebooks/assignment.md"]
    for folder in ("solution", "transcripts", "wordlists", "recorded"):
        top = place(files, folder)
        paths = [path for path in sorted(top.rglob("*")) if "__pycache__" not in path.parts]
        names += [path.relative_to(top.parent).as_posix() for path in paths]
    names.append(files.settings.name)  # last, as it is what makes a folder a course
    found = {name: path.read_bytes() for name in names if (path := place(files, name)).is_file()}
    lists = {}
    for name in (name for name in found if name.endswith((".yaml", ".yml")) and files != KIT):
        for listed in NAMED_LIST.findall(decode(found[name])):
            relative = Path(os.path.normpath(Path(name).parent / listed.strip()))
            if not relative.is_absolute() and place(files, relative.as_posix()).is_file():
                lists[relative.as_posix()] = place(files, relative.as_posix()).read_bytes()
    return lists | found


@contextmanager
def draft(found: Contents, root: Path) -> Iterator[CourseFiles]:
    """Write a course to a temporary folder. An error in it is told as if it were at `root`."""
    with tempfile.TemporaryDirectory() as folder:
        # Deep enough for a word list that lies above the course.
        depth = max(Path(name).parts.count("..") for name in found)
        files = CourseFiles(Path(folder).resolve().joinpath(*["course"] * (depth + 1)))
        files.root.mkdir(parents=True)
        for name, data in found.items():
            write_atomic(files.root / name, data)
        try:
            yield files
        except KitError as error:
            raise KitError(str(error).replace(str(files.root), str(root))) from None


def write_changes(files: CourseFiles, before: Contents, after: Mapping[str, bytes]) -> None:
    """Make the course's files those of `after`."""
    for name, data in after.items():
        if before.get(name) != data:
            write_atomic(place(files, name), data)
    for name in before.keys() - after.keys():
        place(files, name).unlink()
