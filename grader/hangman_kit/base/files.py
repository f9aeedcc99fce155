"""Reading text as people save it, and writing files so that nothing is half there or lost.

Every command imports this, so a library that only some need is imported late.
"""

import io
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from hangman_kit.base.messages import KitError

if TYPE_CHECKING:
    from jinja2 import Environment

MEGABYTE = 1_000_000
MANIFEST = ".released.json"  # what was written last, to tell it from a person's work


def encoding_of(data: bytes) -> str:
    """Name the encoding. Plain UTF-8 does not wait for the library to be imported."""
    head = data[:400].rstrip(b"\0")
    is_wide = head.count(0) > len(head) / 4  # UTF-16's zeros are valid UTF-8 too
    if not is_wide:
        with suppress(UnicodeDecodeError):
            return "utf-8-sig" if data.decode().startswith("\ufeff") else "utf-8"
    from charset_normalizer import from_bytes, utils

    # Left to choose among all encodings, it misreads short Western text.
    choices = ["utf_16_le", "utf_16_be"] if is_wide else ["cp1252"]
    if (declared := utils.any_specified_encoding(data, 400)) not in (None, "utf_8", "ascii"):
        choices = [str(declared)]
    match = from_bytes(data, cp_isolation=choices, threshold=1).best()  # however odd the text
    return utils.identify_sig_or_bom(data)[0] or (match.encoding if match else choices[0])


def decode(data: bytes) -> str:
    """Return the text, with every line ending as a line feed."""
    text = data.decode(encoding_of(data), errors="replace").lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, limit: int) -> bytes:
    """Read a file of at most `limit` bytes."""
    try:
        with path.open("rb") as file:
            # Asking for `limit` bytes at once would allocate them all.
            data = file.read(min(limit, os.fstat(file.fileno()).st_size or limit) + 1)
    except OSError as error:
        raise KitError(f"{path}: cannot be read: {error.strerror or error}.") from None
    if len(data) > limit:
        raise KitError(f"{path}: is larger than the limit of {limit / MEGABYTE:g} MB.")
    return data


def read_text(path: Path, limit: int = 10 * MEGABYTE) -> str:
    """Read a text file of at most `limit` bytes, in any usual encoding."""
    return decode(read_bytes(path, limit))


def write_atomic(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, making its folder if need be. Text is written as UTF-8."""
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    draft = path.parent / f".{os.urandom(6).hex()}.part"
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout, which must not be replaced
            path.write_bytes(data)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            draft.replace(path.resolve())
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise KitError(f"{path}: cannot be written: {error.strerror or error}.") from None


def write_folder(out: Path, files: Mapping[str, bytes]) -> None:
    """Write the files, and remove those of last time that are now left out and still untouched."""
    import json
    from hashlib import sha256

    stamps = {name: sha256(data).hexdigest() for name, data in sorted(files.items())}
    try:
        earlier = dict(json.loads(read_text(out / MANIFEST)))
    except (KitError, ValueError, TypeError):
        earlier = {}
    names = sorted(name for name in {*earlier, *files} if (out / name).is_file())
    present = {name: sha256((out / name).read_bytes()).hexdigest() for name in names}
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


def zipped(files: Mapping[str, bytes | Path], compress: bool = True) -> bytes:
    """Zip the files with no trace of the time or the machine. Scripts are executable."""
    import zipfile

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, file in sorted(files.items()):
            data = file.read_bytes() if isinstance(file, Path) else file
            entry = zipfile.ZipInfo(name, (1980, 1, 1, 0, 0, 0))
            entry.create_system = 3  # Unix, or the permissions would be ignored
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED)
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
