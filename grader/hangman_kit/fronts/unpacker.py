"""Makes `import hangman_kit` give the checker in hangman_checker.zip. There is nothing to edit.

The checker is unpacked once, into your cache folder, so that this folder stays tidy.
"""

# Students get this file as hangman_kit.py. An older Python must get to the package's version test.

import hashlib
import importlib.util
import os
import sys
import tempfile
import zipfile
from pathlib import Path

ARCHIVE = "hangman_checker.zip"


def unpack(archive: Path, cache: Path) -> Path:
    """Return the folder of the unpacked archive. It appears whole or not at all."""
    folder = cache / hashlib.sha256(archive.read_bytes()).hexdigest()[:16]
    if not folder.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as draft, zipfile.ZipFile(archive) as files:
            files.extractall(Path(draft, "checker"))
            try:
                Path(draft, "checker").rename(folder)
            except OSError:
                if not folder.is_dir():  # or else another check has just unpacked it
                    raise
    return folder


def checker_folder(archive: Path) -> Path:
    """Unpack into the user's own cache or, if that cannot be written, a new temporary folder."""
    try:
        named = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
        return unpack(archive, Path(named or Path.home() / ".cache", "evil-hangman"))
    except (OSError, RuntimeError):
        return unpack(archive, Path(tempfile.mkdtemp(prefix="evil-hangman-")))


def become_the_checker() -> None:
    """Put the unpacked package in this module's place."""
    archive = Path(__file__).with_name(ARCHIVE)
    if not zipfile.is_zipfile(archive):
        sys.exit(f"{archive} is missing or damaged. Copy it again from your instructor's files.")
    folder = checker_folder(archive)
    sys.path.append(str(folder))  # for the library that it carries
    spec = importlib.util.spec_from_file_location(__name__, folder / __name__ / "__init__.py")
    assert spec and spec.loader
    sys.modules[__name__] = package = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)


if __name__ == "hangman_kit":
    become_the_checker()
