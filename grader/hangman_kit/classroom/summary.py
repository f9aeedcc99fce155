"""The outcome of a run: a plain value from which the report and the last words are made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hangman_kit.classroom.copies.pairs import Pair
from hangman_kit.classroom.marking.page import Pile
from hangman_kit.classroom.marks import Mark
from hangman_kit.spec.result import RuleScore
from hangman_kit.spec.settings import Settings

Scores = dict[str, tuple[str, float]]  # by name and id: the student's title and score


@dataclass(frozen=True)
class Move:
    """A score that differs from the last run's. None is no score."""

    student: str
    before: float | None
    after: float | None


@dataclass(frozen=True)
class Summary:
    """`notes` say how the run went. `warnings` need the instructor's action."""

    settings: Settings
    whole: float  # what the final marks are out of
    system: str
    marks: tuple[Mark, ...]
    moves: tuple[Move, ...]
    reused: int  # results that an earlier run had already
    notes: tuple[str, ...]
    warnings: tuple[str, ...]
    paths: dict[str, Path]  # of the instructor's own files
    rules: tuple[RuleScore, ...]  # one of each, for its title and price
    credited: tuple[str, ...]  # the rules whose points everybody gets
    piles: tuple[Pile, ...]  # the instructor's first
    pairs: tuple[Pair, ...]

    def with_status(self, *statuses: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.status in statuses]

    @property
    def to_review(self) -> list[Mark]:
        return self.with_status("needs_review", "grader_error")

    @property
    def doubtful(self) -> list[Mark]:
        """The students with a score that no person has settled and that may deserve a look."""
        graded = self.with_status("graded")
        return [mark for mark in graded if mark.doubts and mark.member.decision.score is None]


def scores_of(marks: Sequence[Mark]) -> Scores:
    """Return the scores in the form that the next run compares with."""
    return {
        f"{mark.member.student.name}\n{mark.member.student.id or mark.member.label}": (
            mark.member.title,
            mark.score,
        )
        for mark in marks
        if mark.score is not None
    }


def moves_between(before: Scores, after: Scores) -> Iterator[Move]:
    """Yield each score that has changed, appeared or gone."""
    for key, (title, _) in (before | after).items():
        old, new = (scores[key][1] if key in scores else None for scores in (before, after))
        if old != new:
            yield Move(title, old, new)
