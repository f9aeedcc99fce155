"""Step 2: a result for each student, from the store, from an earlier kit, or from the workers.

Kits 1.0 and 2.0 filed each result under a digest of their own code, which no other can work out.
But `code/` says whose work is unchanged, and `grades.csv` what each result was.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import IO

from hangman_kit import __version__
from hangman_kit.base.files import MEGABYTE, read_bytes
from hangman_kit.base.messages import KitError, UnreadableSubmission, printable, shorten
from hangman_kit.classroom.executors import Batch, Workers, kit_digest
from hangman_kit.classroom.read import ClassMember
from hangman_kit.classroom.read.submissions import HandIn
from hangman_kit.classroom.read.work import (
    NO_WORK,
    ChosenWork,
    Listing,
    ShownWork,
    choose_work,
    corrected_work,
    locations,
)
from hangman_kit.classroom.store import CODE, GRADES, Store, StoredResult, digest_of, put_aside
from hangman_kit.classroom.tables import as_text, parse_table, read_number
from hangman_kit.course.loading import Course
from hangman_kit.grading.grader import needs_review
from hangman_kit.spec.result import Result, RuleScore
from hangman_kit.spec.settings import Settings
from hangman_kit.spec.source import Source

Place = tuple[int, str]  # the number of a line, and the start of its text
COMPARED = 60  # characters, since a result cuts long lines short


class EarlierRun:
    """What kit 1.0 or 2.0 left in an output folder, noted before this kit writes over any of it."""

    def __init__(self, folder: Path, store: Store, entries: list[str]) -> None:
        self._folder, self._store = folder, store
        if (notes := store.memo("earlier-kit")) is None:
            notes = {}
            if store.memo("scores") is not None:
                files = dict(reversed(store.written()))  # a finished run's digests come first
                notes = {"rows": grades_rows(folder / GRADES), "files": files, "entries": entries}
        store.keep_memo("earlier-kit", notes)  # on every run, which mends a damaged copy
        self.exists = bool(notes)
        self.rows: dict[str, dict[str, str]] = notes.get("rows", {})  # by the student's cell
        self._files: dict[str, str] = notes.get("files", {})
        self.entries = set(notes.get("entries", ()))  # the keys of what `marks/` held then

    def maximum(self, settings: Settings) -> dict[str, float | None]:
        """Kit 1.0 added the written points to the maximum once any student had `points`."""
        rows = [row for row in self.rows.values() if "out_of" not in row]
        is_raised = any(row.get("manual_points", "")[:1].isdigit() for row in rows)
        whole = settings.max_score + settings.written_points
        inherited = whole if is_raised and settings.written_points else None
        return {"inherited": inherited, "points": inherited}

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


Progress = Callable[[int, int], None]  # students done, students in all


@dataclass(frozen=True)
class Graded:
    """One student after grading. What is large waits on disk until it is called for."""

    member: ClassMember
    result: Callable[[], Result] | None = None  # without its checks; None for a missing student
    shown: Callable[[], ShownWork] | None = None  # None if no work could be read
    work: str = NO_WORK  # the id of what is shown
    hand_in: HandIn | None = None
    file: str = ""
    doubts: tuple[str, ...] = ()
    kit: str = ""  # the version that gave the result
    is_kept: bool = False  # another kit gave it
    why_run: str = ""  # empty if the store had it


@dataclass
class ClassGrader:
    """Gives each student a result: from the store where it has one, and else from the workers.

    This kit's results last until their inputs change. Another kit's last until `regrade`.
    """

    course: Course
    settings: Settings  # with only the parts that count
    workers: Workers
    store: Store
    shelf: IO[bytes]
    earlier: EarlierRun
    regrade: bool
    # One of each rule, for its title and price, and how many results have it.
    rules: dict[str, tuple[RuleScore, int]] = field(default_factory=dict)

    def grade(self, members: Sequence[ClassMember], progress: Progress) -> list[Graded]:
        graded: dict[str, Graded] = {}
        run: dict[str, str] = {}  # why each work is run, by key

        def finish(one: Graded) -> None:
            graded[one.member.label] = one
            progress(len(graded), len(members))

        def ungraded() -> Iterator[tuple[tuple[ClassMember, ChosenWork], Source]]:
            for member in members:
                work = _work_of(member, self.course)
                if not isinstance(work, ChosenWork):
                    finish(Graded(member, put_aside(work, self.shelf) if work else None))
                elif isinstance(found := self._stored(member, work.source), StoredResult):
                    finish(self._shelved(member, work, found, run.get(_key(work.source), "")))
                else:
                    run[_key(work.source)] = found
                    yield (member, work), work.source

        progress(0, len(members))
        only = None if self.settings == self.course.settings else self._parts
        batch = Batch[tuple[ClassMember, ChosenWork]](self.course, self.workers, only)
        for (member, work), result in batch.grade(ungraded()):
            key = _key(work.source)
            stored = StoredResult(result, __version__, kit_digest(), self._inputs(work.source))
            if result.status != "grader_error":
                self.store.keep_result(key, stored)
            finish(self._shelved(member, work, stored, run[key]))
        self.workers.dismiss()
        return [graded[member.label] for member in members]

    @property
    def _parts(self) -> tuple[str, ...]:
        return tuple(part.id for part in self.settings.parts)

    @cached_property
    def _conditions(self) -> str:
        machine = sys.version_info[:2], self.workers.unguarded
        return digest_of(ascii((self.course.fingerprint, self.settings.parts, machine)))

    def _inputs(self, source: Source) -> str:
        return digest_of(ascii(source) + self._conditions)

    def _stored(self, member: ClassMember, source: Source) -> StoredResult | str:
        """Return the result that still counts, or say why the work must be run."""
        stored = self.store.result(_key(source))
        if stored and stored.kit_digest == kit_digest():
            is_current = stored.inputs_digest == self._inputs(source)
            return stored if is_current else "the course or the options changed"
        if not (stored or self.earlier.has_graded(member, source)):
            return "other work was graded"
        if self.regrade:
            return f"graded again by kit {__version__}"
        if not stored:
            stored = self.earlier.result(member, source)
            self.store.keep_result(_key(source), stored)
        result = stored.result
        fits = tuple(part.id for part in result.parts) == self._parts
        if result.parts and not (fits and result.max_score == self.settings.max_score):
            raise KitError(
                f"Kit {stored.kit} graded {member.title} on other parts, or out of other points, "
                "than count now. Add --regrade, or give the course and the parts as they were."
            )
        return stored

    def _shelved(
        self, member: ClassMember, work: ChosenWork, stored: StoredResult, why_run: str
    ) -> Graded:
        for rule in stored.result.rules:
            self.rules[rule.id] = rule, self.rules.get(rule.id, (rule, 0))[1] + 1
        shown = ShownWork.of(work, stored.result)
        _ = shown.listing.lines  # worked out now, they are shelved too, and serve every page
        return Graded(
            member,
            put_aside(replace(stored.result, checks=()), self.shelf),
            put_aside(shown, self.shelf),
            shown.id,
            work.attempt,
            work.source.name,
            work.doubts,
            stored.kit,
            stored.kit_digest != kit_digest(),
            why_run,
        )


def _key(source: Source) -> str:
    """Name the work in a way that no later kit needs this one's code to repeat."""
    return digest_of(f"{source.name}\n{bool(source.review)}\n{Listing.of(source).text}")


def course_has_changed(course: Course, store: Store) -> bool:
    """Say whether the course has changed since this kit first graded into the folder."""
    # Kits work fingerprints out differently, so only one kit's can be compared.
    first: str = (store.memo("fingerprint") or {}).get(kit_digest(), course.fingerprint)
    store.keep_memo("fingerprint", {kit_digest(): first})
    return first != course.fingerprint


def _work_of(member: ClassMember, course: Course) -> ChosenWork | Result | None:
    """Return a student's work, or a result that says why it cannot be read."""
    submission, decision, interface = member.submission, member.decision, course.settings.interface
    try:
        if decision.corrected:
            work = corrected_work(decision.corrected, submission, decision.file, interface)
        elif submission:
            work = choose_work(submission, decision.file, interface)
        else:
            return None
        # Tests that earn nothing are no part of the work, to which results and marks are tied.
        return work if course.settings.tests_part else work.without_tests()
    except UnreadableSubmission as error:
        return needs_review(member.label, str(error), course)
    except Exception as error:  # whatever one student's files set off must not stop the class
        message = f"The grader failed to read this: {printable(shorten(repr(error), 200))}."
        return replace(needs_review(member.label, message, course), status="grader_error")
