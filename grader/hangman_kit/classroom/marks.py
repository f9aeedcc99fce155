"""A student's mark: the raw result, and what the policy makes of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from hangman_kit.base.text import counted
from hangman_kit.classroom.lms.submissions import Work
from hangman_kit.classroom.members import ClassMember
from hangman_kit.classroom.policy import Policy
from hangman_kit.classroom.tables import figure, render_table
from hangman_kit.spec.result import Diagnosis, Result
from hangman_kit.spec.settings import Settings

STRANGER = "No single student of the roster fits this name. Correct the name or the roster."


@dataclass(frozen=True)
class Mark:
    """All that stays in memory about one student. Only a graded student has a score."""

    member: ClassMember
    status: str  # graded, needs_review, missing, excused or grader_error
    score: float | None = None
    raw_score: float | None = None
    days_late: int = 0
    penalty: float = 0
    submitted: datetime | None = None
    flagged_late: bool = False
    file: str = ""
    parts: tuple[float, ...] = ()
    diagnoses: tuple[Diagnosis, ...] = ()
    problem: str = ""  # why there is no score
    doubts: tuple[str, ...] = ()  # why a score is worth a second look

    def explanation(self, max_score: float, whole: float) -> list[str]:
        """Tell the student how the raw score became the mark."""
        decision, lines = self.member.decision, []
        if self.score is None:
            return []
        if decision.score is not None:
            lines.append(f"Your instructor set your mark: {decision.reason}")
        elif self.days_late:
            cost = f", which costs {figure(self.penalty)} points" if self.penalty else ""
            lines.append(f"Your work counts as {counted(self.days_late, 'day')} late{cost}.")
        if decision.points:
            lines.append(f"Points from your instructor, {decision.points:+g}: {decision.reason}")
        if lines or whole != max_score:
            lines.append(f"Your final mark is {figure(self.score)} of {figure(whole)}.")
        return lines


def whole_mark(settings: Settings, members: Sequence[ClassMember]) -> float:
    """Return what the final marks are out of. Written points count once anybody has some."""
    has_written = any(member.decision.points > 0 for member in members)
    return settings.max_score + (settings.written_points if has_written else 0)


def mark_work(
    member: ClassMember, work: Work | None, result: Result | None, policy: Policy
) -> Mark:
    """Apply the policy to a result. A missing student has no result."""
    mark = (
        Mark(member, result.status, problem=result.message) if result else Mark(member, "missing")
    )
    if work:
        attempt = work.attempt
        mark = replace(
            mark,
            submitted=attempt.submitted,
            flagged_late=attempt.late,
            days_late=policy.days_late(attempt.submitted, attempt.late, member.decision),
            file=work.source.name,
            doubts=work.doubts,
        )
    if result and result.status == "graded":
        mark = _scored(mark, result, policy)
    if member.decision.score is not None:
        return replace(mark, status="graded", score=member.decision.score, penalty=0, problem="")
    if member.is_stranger and mark.status == "graded":
        return replace(mark, status="needs_review", score=None, problem=STRANGER)
    return mark


def _scored(mark: Mark, result: Result, policy: Policy) -> Mark:
    earned = max(0, result.score + mark.member.decision.points)
    penalty = round(min(earned, mark.days_late * policy.penalty_per_day), 2)
    return replace(
        mark,
        score=round(earned - penalty, 2),
        raw_score=result.score,
        penalty=penalty,
        parts=tuple(part.score for part in result.parts),
        diagnoses=result.diagnoses,
        doubts=(*_why_nothing(result), *mark.doubts),
    )


def _why_nothing(result: Result) -> Iterator[str]:
    """Give the likely cause of a score of 0."""
    if result.score:
        return
    faults = [str(notice) for notice in result.warnings if notice.location]
    if any(found.id == "syntax-error" for found in result.diagnoses):
        yield " ".join(["A syntax error stops the whole file from running.", *faults[:1]])
    else:
        causes = [*faults, *(found.message for found in result.diagnoses)]
        yield f"No check passed. {causes[0] if causes else 'It may be the untouched starter.'}"


def grades_csv(marks: Sequence[Mark], settings: Settings) -> str:
    """Return a row for each student."""
    rows = [dict(_cells(mark, settings)) for mark in marks]
    return render_table([list(rows[0]), *(list(row.values()) for row in rows)])


def _cells(mark: Mark, settings: Settings) -> Iterator[tuple[str, str]]:
    member, decision = mark.member, mark.member.decision
    yield "student", member.label
    yield "id", member.student.id or (member.listed.id if member.listed else "")
    yield "name", (member.listed or member.student).name
    yield "status", mark.status
    yield "score", figure(mark.score)
    yield "max_score", figure(settings.max_score)
    yield "raw_score", figure(mark.raw_score)
    yield "submitted", mark.submitted.isoformat(" ") if mark.submitted else ""
    yield "days_late", figure(mark.days_late or None)
    yield "penalty", figure(mark.penalty or None)
    yield "manual_points", figure(decision.points or None)
    yield "override", figure(decision.score)
    yield "reason", decision.reason
    for at, part in enumerate(settings.parts):
        yield part.id, figure(mark.parts[at] if mark.parts else None)
    yield "misconceptions", " ".join(found.id for found in mark.diagnoses)
    yield "file", mark.file
    yield "note", " ".join(filter(None, (mark.problem, *mark.doubts)))
