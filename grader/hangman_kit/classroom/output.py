"""An output folder, in which the grader replaces only what it wrote itself."""

import hashlib
from itertools import count
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import write_atomic
from hangman_kit.classroom.store import STATE_FOLDER, Store

GRADES, UPLOAD, REPORT = "grades.csv", "upload.csv", "report.html"
FEEDBACK, CODE, ANSWERS = STUDENT_FOLDERS = "feedback", "code", "answers"
EDITED, POLICY = "edited", "policy.yaml"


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
        self._store = store
        self._earlier = store.written()
        self._written: dict[str, str] = {}

    def write(self, name: str, text: str) -> None:
        data = text.encode("utf-8", "backslashreplace")
        digest = self._written[name] = _digest(data)
        if digest not in self._earlier.get(name, ()):
            self._store.announce_write(name, digest)  # first, in case a kill comes between the two
        if self._digest_on_disk(name) != digest:
            self._save_if_edited(name)
            write_atomic(self.folder / name, data)

    def finish(self) -> None:
        """Remove the files of students who have gone, and the drafts of a run that was killed."""
        for name in self._earlier.keys() - self._written.keys():
            self._save_if_edited(name)
            (self.folder / name).unlink(missing_ok=True)
        for folder in (self.folder, *(self.folder / name for name in STUDENT_FOLDERS)):
            for draft in folder.glob(f".{'[0-9a-f]' * 12}.part"):
                draft.unlink()
        self._store.settle_writes(self._written)

    def _digest_on_disk(self, name: str) -> str | None:
        path = self.folder / name
        return _digest(path.read_bytes()) if path.is_file() else None

    def _save_if_edited(self, name: str) -> None:
        if self._digest_on_disk(name) in (None, *self._earlier.get(name, ())):
            return
        first = self.folder / EDITED / name
        places = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        place = next(path for path in places if not path.exists())
        place.parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).rename(place)
        self.moved_aside.append((name, place))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
