"""An output folder: what one run leaves for the next, and the files that the grader wrote.

Results can be worked out again, so a damaged database is simply replaced. Memos cannot, so each
is kept twice: in a file with a checksum, and in the database, where the first release kept them.
"""

import gzip
import hashlib
import json
import os
import pickle
import sqlite3
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar

from hangman_kit.base.files import write_atomic
from hangman_kit.base.messages import KitError
from hangman_kit.spec.result import Result

Kept = TypeVar("Kept")
STATE_FOLDER = ".hangman-class"
DATABASE, DAMAGED = "state.sqlite", "damaged.sqlite"
FORMAT = 1
# The exclusive lock keeps a second run out, and lets the log work on a network drive.
OPENING = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL"
TABLES = f"""
    BEGIN;
    CREATE TABLE results (key TEXT PRIMARY KEY, result BLOB NOT NULL);
    CREATE TABLE memos (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE written (name TEXT, digest TEXT, PRIMARY KEY (name, digest));
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""
TRIAL = """
    BEGIN;
    REPLACE INTO results (key, result) VALUES ('', '');
    REPLACE INTO memos (name, value) VALUES ('', '');
    REPLACE INTO written (name, digest) VALUES ('', '');
    ROLLBACK;
"""
NO_DAMAGE = ("locked", "disk I/O", "is full", "unable to open", "readonly")  # in SQLite's errors
UNREADABLE = (OSError, EOFError, zlib.error, ValueError, TypeError)


class StoredResult(NamedTuple):
    """A result, and what it came from."""

    result: Result
    kit: str  # the version
    kit_digest: str = ""
    inputs_digest: str = ""  # of the source, the course and all else that the kit was given


class Store:
    """The state of one output folder."""

    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self._folder, self._database = folder, database

    @property
    def was_damaged(self) -> bool:
        """Whether the database has been replaced since the last run that came to its end."""
        return (self._folder / DAMAGED).exists()

    def result(self, key: str) -> StoredResult | None:
        """Return a stored result, unless it is damaged."""
        for (data,) in self._database.execute("SELECT result FROM results WHERE key = ?", [key]):
            with suppress(*UNREADABLE):
                # Kits 1.0 and 2.0 stored no origin, and only the second had rules.
                fields = {"schema": 1} | json.loads(zlib.decompress(data))
                origin = fields.get("origin") or ["2.0.0" if "rules" in fields else "1.0.0"]
                return StoredResult(Result.from_json(fields), *origin)
        return None

    def result_keys(self) -> list[str]:
        return [key for (key,) in self._database.execute("SELECT key FROM results ORDER BY rowid")]

    def keep_result(self, key: str, stored: StoredResult) -> None:
        result, *origin = stored
        # `vars` does the work of `Result.to_json` several times faster.
        text = json.dumps(vars(result) | {"origin": origin}, default=vars)
        with self._database:
            row = key, zlib.compress(text.encode(), 1)
            self._database.execute("REPLACE INTO results VALUES (?, ?)", row)

    def memo(self, name: str) -> Any:
        """Return what an earlier run kept under this name, or None."""
        with suppress(*UNREADABLE):
            return json.loads(gzip.decompress((self._folder / f"{name}.json.gz").read_bytes()))
        query = "SELECT CAST(value AS BLOB) FROM memos WHERE name = ?"
        for (text,) in self._database.execute(query, [name]):
            with suppress(*UNREADABLE):
                return json.loads(text)
        return None

    def keep_memo(self, name: str, value: object) -> None:
        text = json.dumps(value)
        write_atomic(self._folder / f"{name}.json.gz", gzip.compress(text.encode(), 1, mtime=0))
        with self._database:
            self._database.execute("REPLACE INTO memos VALUES (?, ?)", [name, text])

    def written(self) -> list[tuple[str, str]]:
        """Return each of the grader's files with each digest that it may have if unedited."""
        announced = self._database.execute("SELECT name, digest FROM written")
        return [*(self.memo("written") or {}).items(), *announced]

    def announce_write(self, name: str, digest: str) -> None:
        with self._database:
            self._database.execute("REPLACE INTO written VALUES (?, ?)", [name, digest])

    def settle_writes(self, digests: Mapping[str, str]) -> None:
        """Record all the files of a run that has come to its end."""
        self.keep_memo("written", digests)
        with self._database:
            self._database.execute("DELETE FROM written WHERE name NOT LIKE ?", [f"{QUESTIONS}/%"])
        (self._folder / DAMAGED).unlink(missing_ok=True)


@contextmanager
def open_store(folder: Path) -> Iterator[Store]:
    """Open the state of an output folder, for this run alone."""
    path = folder / STATE_FOLDER / DATABASE
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise KitError(f"{folder}: cannot be written: {error.strerror}.") from None
    try:
        if not _is_sound(path):
            path.replace(path.with_name(DAMAGED))
            path.with_name(f"{DATABASE}-wal").unlink(missing_ok=True)
        with _connection(path) as database:
            yield Store(path.parent, database)
    except sqlite3.DatabaseError as error:
        if "locked" in str(error):
            raise KitError(f"{folder}: another run is grading into it. Wait for that.") from None
        raise KitError(
            f"{path}: cannot be written: {error}. "
            "Free some space or check the permissions, then run again: finished results are kept."
        ) from None


@contextmanager
def _connection(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path, timeout=0.5)) as database:
        database.executescript(OPENING)
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version == 0:
            database.executescript(TABLES)
        elif version != FORMAT:
            raise KitError(f"{path}: is from another version of the kit. Delete it, and run again.")
        yield database


def _is_sound(path: Path) -> bool:
    """Check the whole database before it is used. A fault of the disk is raised instead."""
    try:
        with _connection(path) as database:
            database.executescript(TRIAL)
            return bool(database.execute("PRAGMA integrity_check").fetchall() == [("ok",)])
    except (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError) as error:
        if any(cause in str(error) for cause in NO_DAMAGE):
            raise
        return False


GRADES, UPLOAD, REPORT = "grades.csv", "upload.csv", "report.html"
FEEDBACK, CODE, ANSWERS = STUDENT_FOLDERS = "feedback", "code", "answers"
POLICY, MARKING, SIMILAR, QUESTIONS = "policy.yaml", "marking", "similar", "questions"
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
        self.written: dict[str, str] = {}  # the digest of each file of this run
        # On Windows and macOS, `ann.py` and `Ann.py` are one file, so they have one history.
        self._earlier_names: dict[str, set[str]] = defaultdict(set)
        self._earlier_digests: dict[str, set[str]] = defaultdict(set)
        for name, digest in store.written():
            self._earlier_names[_folded(name)].add(name)
            self._earlier_digests[_folded(name)].add(digest)

    def write(self, name: str, content: str | bytes) -> None:
        digest = self.written[name] = digest_of(content)
        earlier_names = self._earlier_names.pop(_folded(name), set())
        if name not in earlier_names or digest not in self._earlier_digests[_folded(name)]:
            self.store.announce_write(name, digest)  # first, in case a kill comes between the two
        for other_spelling in earlier_names - {name}:
            self._remove(other_spelling)
        if (on_disk := self._digest_on_disk(name)) != digest:
            self._save_if_edited(name, on_disk)
            write_atomic(self.folder / name, content)

    def finish(self) -> None:
        """Remove the files of students who have gone, and the drafts of a run that was killed."""
        self.remove_the_rest(of_questions=False)
        for folder in (self.folder, *(self.folder / name for name in FOLDERS)):
            for draft in folder.glob(f".{'[0-9a-f]' * 12}.part"):
                draft.unlink()
        self.store.settle_writes(self.written)

    def remove_the_rest(self, of_questions: bool) -> None:
        """Remove earlier files that this run did not write. Each command sees to its own."""
        for name in set().union(*self._earlier_names.values()):
            if name.startswith(f"{QUESTIONS}/") == of_questions:
                self._remove(name)

    def _digest_on_disk(self, name: str) -> str | None:
        path = self.folder / name
        return digest_of(path.read_bytes()) if path.is_file() else None

    def _remove(self, name: str) -> None:
        self._save_if_edited(name, self._digest_on_disk(name))
        (self.folder / name).unlink(missing_ok=True)

    def _save_if_edited(self, name: str, on_disk: str | None) -> None:
        if on_disk is None or on_disk in self._earlier_digests[_folded(name)]:
            return
        first = self.folder / "edited" / name
        places = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        place = next(path for path in places if not path.exists())
        place.parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).rename(place)
        self.moved_aside.append((name, place))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()


def digest_of(content: str | bytes, length: int = 64) -> str:
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()[:length]


def put_aside(value: Kept, shelf: IO[bytes]) -> Callable[[], Kept]:
    """Write a value to a temporary file of this run's own, and return a way to fetch it."""
    place = shelf.seek(0, os.SEEK_END)
    pickle.dump(value, shelf)

    def fetch() -> Any:
        shelf.seek(place)
        return pickle.load(shelf)

    return fetch
