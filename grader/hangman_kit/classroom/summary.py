"""The outcome of a run: a plain value from which the report and the last words are made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hangman_kit.base.text import counted
from hangman_kit.classroom.marks import Mark
from hangman_kit.classroom.policy import Policy
from hangman_kit.classroom.tables import figure
from hangman_kit.spec.settings import Settings

FAR_ABOVE = 1.1  # times the whole mark: more than a bonus is likely to be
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


def lateness_notes(marks: Sequence[Mark], system: str, policy: Policy) -> Iterator[str]:
    """Say what the download tells about time, and what was made of it."""
    handed_in = [mark for mark in marks if mark.file]
    times = [mark.submitted for mark in handed_in if mark.submitted]
    untimed = [mark.member.label for mark in handed_in if not mark.submitted]
    flag = f"its late flag counts as {counted(policy.late_flag_days, 'day')} late"
    if not times and (system == "Canvas" or any(mark.flagged_late for mark in handed_in)):
        yield f"The download gives no times, so {flag}, unless the student has an extension."
    elif not times:
        advice = " Moodle's worksheet has them: add --gradebook." * (system == "Moodle")
        yield f"The download gives no times, so nobody counts as late.{advice}"
    elif not policy.deadline:
        yield "No deadline is set, so the download's times make nobody late."
    else:
        if any(time.tzinfo is None for time in times):
            yield f"The download's times have no zone, and are taken as {policy.deadline.tzinfo}."
        if untimed:
            names = ", ".join(untimed[:10]) + ", ..." * (len(untimed) > 10)
            yield f"No time can be read for {names}, so only a late flag can make them late."
    late = sum(mark.days_late > 0 for mark in marks)
    if late and not policy.penalty_per_day:
        yield f"The policy sets no penalty for late work ({counted(late, 'student')})."


def unlikely_marks(marks: Sequence[Mark], whole: float) -> Iterator[str]:
    """Name the entries of the policy that look like slips of the finger."""
    for mark in marks:
        decision = mark.member.decision
        if mark.score is not None and (mark.score > FAR_ABOVE * whole or decision.points > whole):
            yield (
                f"{decision.where}: {mark.member.label} gets {figure(mark.score)} "
                f"of {figure(whole)}. Check that this is meant."
            )


def idle_decisions(marks: Sequence[Mark], policy: Policy) -> Iterator[str]:
    """Name the entries of the policy that cannot do what they say."""
    for mark in marks:
        decision = mark.member.decision
        start = f"{decision.where}: {mark.member.label}"
        if decision.points and mark.score is None:
            yield f"{start} has no score to add `points` to. Use `score`."
        if decision.extension and mark.submitted and not policy.due(decision):
            yield f"{start} has an extension, but there is no deadline to extend."
