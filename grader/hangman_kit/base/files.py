"""Reading text as people save it, and writing it so that nothing is ever half there."""

import codecs
import os
from pathlib import Path

from hangman_kit.base.errors import KitError

MEGABYTE = 1_000_000

# UTF-32 comes first because its little-endian mark starts with UTF-16's.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def encoding_of(data: bytes) -> str:
    """Go by the byte-order mark, else by UTF-16's zero bytes, else UTF-8, else cp1252."""
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    for zeros, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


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
