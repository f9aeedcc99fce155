"""Reading text as people save it, and writing it so that nothing is ever half there."""

import os
from contextlib import suppress
from pathlib import Path

from hangman_kit.base.errors import KitError

MEGABYTE = 1_000_000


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
    match = from_bytes(data, cp_isolation=choices).best()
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
