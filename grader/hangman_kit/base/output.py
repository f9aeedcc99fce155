"""Writing generated files: folders that never lose a person's work, zips and pages."""

import hashlib
import io
import json
import os
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text, write_atomic

if TYPE_CHECKING:
    from jinja2 import Environment

MANIFEST = ".released.json"  # what was written last, to tell it from a person's work


def write_folder(out: Path, files: Mapping[str, bytes]) -> None:
    """Write the files, and remove those of last time that are now left out and still untouched."""
    stamps = {name: _stamp(data) for name, data in sorted(files.items())}
    earlier = _manifest(out)
    names = sorted(name for name in {*earlier, *files} if (out / name).is_file())
    present = {name: _stamp((out / name).read_bytes()) for name in names}
    for name, stamp in present.items():
        if name in files and stamp not in (earlier.get(name), stamps[name]):
            raise KitError(
                f"{out / name}: has been changed since it was released, so it is not overwritten. "
                "Move it away, or choose another --out."
            )
    for name, data in files.items():
        if present.get(name) != stamps[name]:
            write_atomic(out / name, data)
    for name in present.keys() - files.keys():
        if present[name] == earlier[name] and (out / name).resolve().is_relative_to(out.resolve()):
            (out / name).unlink()
            with suppress(OSError):  # it stops at the first folder that is not empty
                os.removedirs((out / name).parent)
    write_atomic(out / MANIFEST, json.dumps(stamps, indent=0) + "\n")


def _manifest(out: Path) -> dict[str, str]:
    try:
        return dict(json.loads(read_text(out / MANIFEST)))
    except (KitError, ValueError, TypeError):
        return {}


def _stamp(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def zipped(files: Mapping[str, bytes | Path], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Zip the files with no trace of the time or the machine. Scripts are executable."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, file in sorted(files.items()):
            data = file.read_bytes() if isinstance(file, Path) else file
            entry = zipfile.ZipInfo(name, (1980, 1, 1, 0, 0, 0))
            entry.create_system = 3  # Unix, or the permissions would be ignored
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, method)
    return buffer.getvalue()


def html_templates(folder: Path) -> "Environment":
    """Return the templates in a folder. They escape every value, so that text stays text."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
