"""What one run leaves for the next: results, scores, options and the files that it wrote.

Each change is one SQLite transaction, so a kill or a full disk leaves nothing half written.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.spec.result import Result

STATE_FOLDER = ".hangman-class"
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


class Store:
    """The state of one output folder."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def result(self, key: str) -> Result | None:
        for (data,) in self._database.execute("SELECT result FROM results WHERE key = ?", [key]):
            return Result.from_json(json.loads(zlib.decompress(data)))
        return None

    def keep_result(self, key: str, result: Result) -> None:
        # `vars` does the work of `Result.to_json` several times faster.
        data = zlib.compress(json.dumps(result, default=vars).encode(), 1)
        with self._database:
            self._database.execute("REPLACE INTO results VALUES (?, ?)", [key, data])

    def memo(self, name: str) -> Any:
        for (text,) in self._database.execute("SELECT value FROM memos WHERE name = ?", [name]):
            return json.loads(text)
        return None

    def keep_memo(self, name: str, value: object) -> None:
        with self._database:
            self._database.execute("REPLACE INTO memos VALUES (?, ?)", [name, json.dumps(value)])

    def written(self) -> dict[str, set[str]]:
        """Return the digests that each of the grader's files may have if nobody edited it."""
        digests: dict[str, set[str]] = {}
        for name, digest in self._database.execute("SELECT name, digest FROM written"):
            digests.setdefault(name, set()).add(digest)
        return digests

    def announce_write(self, name: str, digest: str) -> None:
        with self._database:
            self._database.execute("REPLACE INTO written VALUES (?, ?)", [name, digest])

    def settle_writes(self, digests: Mapping[str, str]) -> None:
        with self._database:
            self._database.execute("DELETE FROM written")
            self._database.executemany("INSERT INTO written VALUES (?, ?)", digests.items())


@contextmanager
def open_store(folder: Path) -> Iterator[Store]:
    """Open the state of an output folder, for this run alone."""
    path = folder / STATE_FOLDER / "state.sqlite"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise KitError(f"{folder}: cannot be written: {error.strerror}.") from None
    try:
        with closing(sqlite3.connect(path, timeout=0.5)) as database:
            database.executescript(OPENING)
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version == 0:
                database.executescript(TABLES)
            elif version != FORMAT:
                raise KitError(f"{path}: is from another version of the kit. Delete it.")
            yield Store(database)
    except sqlite3.OperationalError as error:
        if "locked" in str(error):
            raise KitError(f"{folder}: another run is grading into it. Wait for that.") from None
        raise KitError(
            f"{path}: cannot be written: {error}. "
            "Free some space or check the permissions, then run again: finished results are kept."
        ) from None
    except (sqlite3.DatabaseError, zlib.error) as error:
        raise KitError(f"{path}: is damaged ({error}). Delete it, and run again.") from None
