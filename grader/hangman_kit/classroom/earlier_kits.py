"""Carrying on with a class that kit 1.0 or 2.0 graded.

Those kits filed each result under a digest of their own code, which no later kit can work out.
But `code/` says whose work is unchanged, and `grades.csv` what each result was.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import MEGABYTE, read_bytes
from hangman_kit.classroom.read.hand_marks import SheetEntry
from hangman_kit.classroom.read.members import ClassMember
from hangman_kit.classroom.read.roster import read_number
from hangman_kit.classroom.read.work import Listing, locations
from hangman_kit.classroom.store import CODE, GRADES, Store, StoredResult, digest_of
from hangman_kit.classroom.tables import as_text, parse_table
from hangman_kit.spec.settings import Settings
from hangman_kit.spec.source import Source

Place = tuple[int, str]  # the number of a line, and the start of its text
COMPARED = 60  # characters, since a result cuts long lines short


class EarlierRun:
    """What such a kit left in an output folder, noted before this kit writes over any of it."""

    def __init__(self, folder: Path, store: Store, entries: Sequence[SheetEntry]) -> None:
        self._folder, self._store = folder, store
        if (notes := store.memo("earlier-kit")) is None:
            notes = {}
            if store.memo("scores") is not None:
                ids = [entry.student + entry.id for entry in entries]
                files = dict(reversed(store.written()))  # a finished run's digests come first
                notes = {"rows": grades_rows(folder / GRADES), "files": files, "entries": ids}
        store.keep_memo("earlier-kit", notes)  # on every run, which mends a damaged copy
        self.exists = bool(notes)
        self.rows: dict[str, dict[str, str]] = notes.get("rows", {})  # by the student's cell
        self._files: dict[str, str] = notes.get("files", {})
        self._entries = set(notes.get("entries", ()))

    def with_old_flags(self, entries: Sequence[SheetEntry]) -> list[SheetEntry]:
        """Flag the spreadsheets' rows that were there already, so that they keep their totals."""
        return [
            replace(one, is_old=True)
            if one.sheet and one.student + one.id in self._entries
            else one
            for one in entries
        ]

    def maximum(self, settings: Settings) -> dict[str, float | None]:
        """Kit 1.0 added the written points to the maximum once any student had `points`."""
        rows = [row for row in self.rows.values() if "out_of" not in row]
        is_raised = any(row.get("manual_points", "")[:1].isdigit() for row in rows)
        whole = settings.max_score + settings.written_points
        return dict.fromkeys(
            ("inherited", "points"), whole if is_raised and settings.written_points else None
        )

    def has_graded(self, member: ClassMember, source: Source) -> bool:
        row = self.rows.get(as_text(member.label), {})
        code = self._files.get(f"{CODE}/{member.stem}.py")
        return row.get("raw_score") != "" and code == digest_of(Listing.of(source).text)

    def result(self, member: ClassMember, source: Source) -> StoredResult:
        """Of the results with this student's file and scores, take the one about their lines."""
        row = self.rows.get(as_text(member.label), {})
        own = {
            (number, line.expandtabs(4).strip()[:COMPARED])
            for piece in source.pieces
            for number, line in enumerate(piece.code.split("\n"), 1)
        }
        fitting = [
            (-len(places - own), len(places), age, key)
            for age, (key, scores, places) in enumerate(self._results[row.get("file", "")])
            if all(read_number(row.get(name, "")) == score for name, score in scores.items())
        ]
        if fitting and (stored := self._store.result(max(fitting)[-1])):
            return stored
        raise KitError(
            f"{self._folder / GRADES}: the result that an earlier kit gave {member.title} "
            "cannot be found, because this file or the store has changed. "
            "Add --regrade to grade that work again."
        )

    @cached_property
    def _results(self) -> dict[str, list[tuple[str, dict[str, float], set[Place]]]]:
        """By the name of its file: each result's key, its scores by column, and its lines."""
        results = defaultdict(list)
        for key in self._store.result_keys():
            if (stored := self._store.result(key)) and not stored.kit_digest:
                result = stored.result
                scores = {part.id: round(part.score, 2) for part in result.parts}
                places = {(one.line, one.code.strip()[:COMPARED]) for one in locations(result)}
                results[result.submission].append(
                    (key, scores | {"raw_score": round(result.score, 2)}, places)
                )
        return results


def grades_rows(path: Path) -> dict[str, dict[str, str]]:
    data = read_bytes(path, 100 * MEGABYTE) if path.is_file() else b""
    if not (table := parse_table(data, path, lambda row: int("student" in row))):
        return {}
    rows = (dict(zip(table.header, row, strict=False)) for row in table.rows)
    return {row["student"]: row for row in rows}
