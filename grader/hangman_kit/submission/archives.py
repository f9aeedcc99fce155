"""Taking the code out of folders and zips that nobody has vouched for. Nothing is written."""

import io
import os
import re
import stat
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from hangman_kit.base.files import MEGABYTE, read_bytes
from hangman_kit.base.messages import KitError, UnreadableSubmission, printable, shorten

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

# The limits for one submission.
MAX_FILE_BYTES = 100 * MEGABYTE  # a notebook's saved outputs can be large
MAX_TOTAL_BYTES = 200 * MEGABYTE
MAX_CODE_FILES = 200
MAX_ENTRIES = 50_000
MAX_NESTING = 3

CHECKER_ZIP = "hangman_checker.zip"
CHECKER = {"hangman_kit", "hangman_kit.py", CHECKER_ZIP}
CLUTTER = {"__macosx", "__pycache__", "node_modules", "site-packages", *CHECKER}
ENVIRONMENT_MARKS = {"pyvenv.cfg", "conda-meta"}
# Browsers and mail programs add .txt or .json to a name that they distrust.
CODE_NAME = re.compile(r"\.(pyw?|ipynb)$|(\.py|\.ipynb|hangman)[^/]{0,40}\.(txt|json)$", re.I)


@dataclass(frozen=True)
class Entry:
    """A file that has been listed but not yet read."""

    name: str  # relative, with forward slashes
    size: int
    load: Callable[[], bytes]
    problem: str = ""  # why it must not be read, such as "is a link"

    def read(self) -> bytes:
        """Return the content, or refuse it."""
        if self.problem:
            refuse(self.name, self.problem)
        if self.size > MAX_FILE_BYTES:
            refuse(self.name, f"is larger than the limit of {MAX_FILE_BYTES // MEGABYTE} MB")
        return self.load()


def refuse(name: str, problem: str) -> NoReturn:
    """Leave a submission for a person to look at."""
    raise UnreadableSubmission(f"{display_name(name)}: {problem}.") from None


def display_name(name: str) -> str:
    """Return a file's name as one harmless line."""
    return printable(shorten(name, 200)).replace("\n", "\\n")


def is_clutter(name: str) -> bool:
    """Say whether a path is hidden (.git, checkpoints), a library or a copy of this kit."""
    return any(
        part.lower() in CLUTTER or (part.startswith(".") and part not in (".", ".."))
        for part in name.split("/")
    )


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def read_code(entries: Iterable[Entry]) -> dict[str, bytes]:
    """Read one submission's .py files and notebooks, those inside its zips included."""
    files: dict[str, bytes] = {}
    pending = [(entry, 0) for entry in _without_clutter(list(entries))]
    total = opened = 0
    for entry, depth in pending:
        if len(pending) > MAX_ENTRIES:
            refuse(entry.name, f"is one of more than {MAX_ENTRIES:,} files")
        wanted = entry.problem or is_zip(entry.name) or CODE_NAME.search(entry.name)
        total += entry.size if wanted or depth else 0
        if total > MAX_TOTAL_BYTES:
            refuse(entry.name, f"takes the files past {MAX_TOTAL_BYTES // MEGABYTE} MB in all")
        if not wanted:
            continue
        if (opened := opened + 1) > MAX_CODE_FILES:
            refuse(entry.name, f"is past the limit of {MAX_CODE_FILES} files of code")
        data = entry.read()
        if is_zip(entry.name):
            if depth >= MAX_NESTING:
                refuse(entry.name, f"is a zip inside {MAX_NESTING} other zips")
            for inner in _without_clutter(zip_entries(data, entry.name)):
                pending.append((replace(inner, name=f"{entry.name}/{inner.name}"), depth + 1))
        elif files.setdefault(entry.name, data) != data:
            refuse(entry.name, "is there twice, with different contents")
    return files


def _without_clutter(entries: list[Entry]) -> list[Entry]:
    """Leave out clutter and virtual environments, but no path that tries to escape."""
    splits = (entry.name.rpartition("/") for entry in entries)
    environments = {folder for folder, _, name in splits if folder and name in ENVIRONMENT_MARKS}

    def in_environment(name: str) -> bool:
        parts = name.split("/", 8)
        return any("/".join(parts[:end]) in environments for end in range(1, len(parts)))

    return [
        entry
        for entry in entries
        if _escapes(entry.name) or not (is_clutter(entry.name) or in_environment(entry.name))
    ]


def _escapes(name: str) -> bool:
    return ".." in name.split("/") or bool(re.match(r"/|[A-Za-z]:", name))


def memory_entries(files: Mapping[str, bytes]) -> list[Entry]:
    """List files that have been read already."""
    return [Entry(name, len(data), partial(bytes, data)) for name, data in sorted(files.items())]


def folder_entries(folder: Path) -> Iterator[Entry]:
    """List a folder's files. Links are never followed, and one that poses as code is refused."""
    pending, seen = [folder], 0
    for current in pending:
        try:
            with os.scandir(current) as listing:
                items = sorted(listing, key=lambda item: item.name)
            if (seen := seen + len(items)) > MAX_ENTRIES:
                refuse(folder.name, f"holds more than {MAX_ENTRIES:,} files")
            if current != folder and any(item.name in ENVIRONMENT_MARKS for item in items):
                continue
            for item in items:
                if is_clutter(item.name):
                    continue
                if item.is_dir(follow_symlinks=False):
                    pending.append(Path(item))
                else:
                    yield file_entry(Path(item), Path(item).relative_to(folder).as_posix())
        except OSError as error:
            refuse(current.name, f"cannot be read: {error.strerror}")


def file_entry(path: Path, name: str) -> Entry:
    """List one file of a folder under `name`."""
    status = path.lstat()
    if stat.S_ISREG(status.st_mode):
        return Entry(name, status.st_size, partial(read_file, path))
    is_code = is_zip(name) or CODE_NAME.search(name)
    return Entry(name, 0, bytes, "is a link or a device, not a plain file" if is_code else "")


def read_file(path: Path) -> bytes:
    """Read one submitted file."""
    try:
        return read_bytes(path, MAX_FILE_BYTES)
    except KitError as error:
        raise UnreadableSubmission(printable(str(error))) from None


def zip_entries(archive: bytes | Path, name: str, folders: bool = False) -> list[Entry]:
    """List a zip's files. A path, such as a whole class's download, may have any number."""
    import zipfile  # late, as most submissions are one file

    if isinstance(archive, bytes) and archive.count(b"PK\x01\x02") > MAX_ENTRIES:
        refuse(name, f"holds more than {MAX_ENTRIES:,} files")
    try:
        opened = zipfile.ZipFile(io.BytesIO(archive) if isinstance(archive, bytes) else archive)
    except Exception as error:  # zipfile raises a dozen kinds for damaged input
        refuse(name, f"is not a zip that can be opened ({display_name(str(error))})")
    entries = [_zip_entry(opened, member) for member in opened.infolist()]
    return [entry for entry in entries if folders or entry.problem or entry.name.rpartition("/")[2]]


def _zip_entry(archive: "ZipFile", member: "ZipInfo") -> Entry:
    name = _member_name(member)

    def load() -> bytes:
        # zipfile unpacks the other methods without regard to the size that is asked for.
        if member.compress_type not in (0, 8):
            refuse(name, "is packed by an unusual method. Make the zip again with the defaults")
        if member.flag_bits & 1:
            refuse(name, "is locked with a password")
        try:
            with archive.open(member) as file:
                return file.read(member.file_size + 1)
        except Exception as error:
            refuse(name, f"is damaged inside its zip ({display_name(str(error))})")

    if _escapes(name):
        return Entry(name, 0, bytes, "has a path that leads out of its zip")
    if stat.S_ISLNK(member.external_attr >> 16):
        return Entry(name, 0, bytes, "is a link, not a plain file")
    return Entry(name, member.file_size, load)


def _member_name(member: "ZipInfo") -> str:
    """Undo what zip tools do to names: backslashes, unmarked UTF-8, split accents."""
    name = member.filename
    if not member.flag_bits & 0x800:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    return unicodedata.normalize("NFC", name.replace("\\", "/").removeprefix("./"))
