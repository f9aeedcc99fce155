"""An output folder, in which the grader replaces only what it wrote itself."""

import hashlib
import unicodedata
from collections import defaultdict
from itertools import count
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import write_atomic
from hangman_kit.classroom.store import STATE_FOLDER, Store

GRADES, UPLOAD, REPORT = "grades.csv", "upload.csv", "report.html"
FEEDBACK, CODE, ANSWERS = STUDENT_FOLDERS = "feedback", "code", "answers"
EDITED, POLICY, FEEDBACK_ZIP = "edited", "policy.yaml", "feedback.zip"
MARKING, SIMILAR, SIMILAR_TABLE = "marking", "similar", "similar.csv"
FOLDERS = (*STUDENT_FOLDERS, MARKING, SIMILAR)
MARKS = "marks"  # the markers' own, which the grader only reads


def check_is_free(folder: Path) -> None:
    """Refuse a folder in which somebody else's files have the names of ours."""
    names = (GRADES, UPLOAD, REPORT, *STUDENT_FOLDERS)
    taken = [name for name in names if (folder / name).exists()]
    if taken and not (folder / STATE_FOLDER).is_dir():
        raise KitError(
            f"{folder}: already holds {', '.join(taken)}, which the grader did not write. "
            "Give --out another folder."
        )


class Output:
    """Writes one run's files. A file that a person has edited is moved aside, never lost."""

    def __init__(self, folder: Path, store: Store) -> None:
        self.folder = folder
        self.moved_aside: list[tuple[str, Path]] = []
        self.store = store
        self._written: dict[str, str] = {}
        # On Windows and macOS, `ann.py` and `Ann.py` are one file, so they have one history.
        self._earlier_names: dict[str, set[str]] = defaultdict(set)
        self._earlier_digests: dict[str, set[str]] = defaultdict(set)
        for name, digest in store.written():
            self._earlier_names[_folded(name)].add(name)
            self._earlier_digests[_folded(name)].add(digest)

    def write(self, name: str, content: str | bytes) -> None:
        data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
        digest = self._written[name] = _digest(data)
        earlier_names = self._earlier_names.pop(_folded(name), set())
        if name not in earlier_names or digest not in self._earlier_digests[_folded(name)]:
            self.store.announce_write(name, digest)  # first, in case a kill comes between the two
        for other_spelling in earlier_names - {name}:
            self._remove(other_spelling)
        if (on_disk := self._digest_on_disk(name)) != digest:
            self._save_if_edited(name, on_disk)
            write_atomic(self.folder / name, data)

    def has(self, name: str) -> bool:
        """Say whether this run has written the file."""
        return name in self._written

    def finish(self) -> None:
        """Remove the files of students who have gone, and the drafts of a run that was killed."""
        for name in set().union(*self._earlier_names.values()):
            self._remove(name)
        for folder in (self.folder, *(self.folder / name for name in FOLDERS)):
            for draft in folder.glob(f".{'[0-9a-f]' * 12}.part"):
                draft.unlink()
        self.store.settle_writes(self._written)

    def _digest_on_disk(self, name: str) -> str | None:
        path = self.folder / name
        return _digest(path.read_bytes()) if path.is_file() else None

    def _remove(self, name: str) -> None:
        self._save_if_edited(name, self._digest_on_disk(name))
        (self.folder / name).unlink(missing_ok=True)

    def _save_if_edited(self, name: str, on_disk: str | None) -> None:
        if on_disk is None or on_disk in self._earlier_digests[_folded(name)]:
            return
        first = self.folder / EDITED / name
        places = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        place = next(path for path in places if not path.exists())
        place.parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).rename(place)
        self.moved_aside.append((name, place))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
