"""What one run leaves for the next, kept so that no kill, full disk or damage costs a mark.

Results can be worked out again, so a damaged database is simply replaced. Memos cannot, so each
is kept twice: in a file with a checksum, and in the database, where the first release kept them.
"""

import gzip
import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import write_atomic
from hangman_kit.spec.result import Result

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


class Store:
    """The state of one output folder."""

    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self._folder, self._database = folder, database

    @property
    def was_damaged(self) -> bool:
        """Whether the database has been replaced since the last run that came to its end."""
        return (self._folder / DAMAGED).exists()

    def result(self, key: str) -> Result | None:
        """Return a stored result, unless it is damaged."""
        for (data,) in self._database.execute("SELECT result FROM results WHERE key = ?", [key]):
            with suppress(*UNREADABLE):
                return Result.from_json(json.loads(zlib.decompress(data)))
        return None

    def keep_result(self, key: str, result: Result) -> None:
        # `vars` does the work of `Result.to_json` several times faster.
        data = zlib.compress(json.dumps(result, default=vars).encode(), 1)
        with self._database:
            self._database.execute("REPLACE INTO results VALUES (?, ?)", [key, data])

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
            self._database.execute("DELETE FROM written")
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
        with closing(sqlite3.connect(path, timeout=0.5)) as database:
            _prepare(database, path)
            yield Store(path.parent, database)
    except sqlite3.DatabaseError as error:
        if "locked" in str(error):
            raise KitError(f"{folder}: another run is grading into it. Wait for that.") from None
        raise KitError(
            f"{path}: cannot be written: {error}. "
            "Free some space or check the permissions, then run again: finished results are kept."
        ) from None


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    database.executescript(OPENING)
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version == 0:
        database.executescript(TABLES)
    elif version != FORMAT:
        raise KitError(f"{path}: is from another version of the kit. Delete it, and run again.")


def _is_sound(path: Path) -> bool:
    """Check the whole database before it is used. A fault of the disk is raised instead."""
    try:
        with closing(sqlite3.connect(path, timeout=0.5)) as database:
            _prepare(database, path)
            database.executescript(TRIAL)
            return bool(database.execute("PRAGMA integrity_check").fetchall() == [("ok",)])
    except (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError) as error:
        if any(cause in str(error) for cause in NO_DAMAGE):
            raise
        return False
