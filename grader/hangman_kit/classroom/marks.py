"""A student's mark: the automatic result, the marking by hand, and what the policy makes of it."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime

from hangman_kit.base.text import counted
from hangman_kit.classroom.hand_marks.rubric import ManualRubric
from hangman_kit.classroom.hand_marks.settling import HandMarks
from hangman_kit.classroom.lms.submissions import Work
from hangman_kit.classroom.maximum import Maximum
from hangman_kit.classroom.members import ClassMember
from hangman_kit.classroom.policy import Policy
from hangman_kit.spec.result import ANOTHER_VERSION, FITS_PUBLIC_ONLY, Diagnosis, Result

STRANGER = "No single student of the roster fits this name. Correct the name or the roster."


@dataclass(frozen=True, slots=True)
class Term:
    """One line of the sum that makes a mark."""

    title: str
    points: float
    out_of: float = 0
    comment: str = ""
    line: int | None = None


@dataclass(frozen=True, slots=True)
class Mark:
    """All that stays in memory about one student. Only a graded student has a score."""

    member: ClassMember
    status: str  # graded, needs_review, missing, excused or grader_error
    score: float | None = None
    terms: tuple[Term, ...] = ()  # they add up to the score
    unfinished: str = ""  # why the mark is not final, as the student reads it
    raw_score: float | None = None
    credit: float = 0
    hand: HandMarks = field(default_factory=HandMarks)
    is_marked: bool = False  # nothing is left for a marker to do
    days_late: int = 0
    penalty: float = 0
    submitted: datetime | None = None
    flagged_late: bool = False
    file: str = ""
    work: str = ""  # the id of the code and answers
    parts: tuple[float, ...] = ()
    broken: tuple[str, ...] = ()  # rules, apart from those of code that was never written
    unwritten: tuple[str, ...] = ()  # rules
    diagnoses: tuple[Diagnosis, ...] = ()
    problem: str = ""  # why there is no score
    doubts: tuple[str, ...] = ()  # why a score is worth a second look

    @property
    def counts_hand_marks(self) -> bool:
        return self.score is not None and self.member.decision.score is None

    @property
    def has_feedback(self) -> bool:
        decision = self.member.decision
        return bool(self.member.submission or decision.reason or self.hand.awards)

    @property
    def seat(self) -> ClassMember:
        """The first release's name for `member`."""
        return self.member

    def explanation(self, max_score: float, whole: float) -> list[str]:
        """Say how the automatic score became the mark. Programs for the first release call this."""
        further = self.terms[len(self.parts) if self.counts_hand_marks else 0 :]
        lines = [
            f"{term.title} {term.comment}".strip() + f" ({term.points:+g})" for term in further
        ]
        if self.score is not None and (lines or whole != max_score):
            lines.append(f"Your final mark is {self.score:g} of {whole:g}.")
        return lines


@dataclass(frozen=True)
class Scheme:
    """All that decides a mark, apart from the student's own work and entries."""

    policy: Policy
    rubric: ManualRubric
    maximum: Maximum

    def mark(
        self, member: ClassMember, work: Work | None, result: Result | None, hand: HandMarks
    ) -> Mark:
        """Return a student's mark. One who is missing has no result."""
        mark = Mark(member, result.status if result else "missing", hand=hand)
        if work:
            mark = self._with_work(mark, work)
        if result:
            mark = _with_result(mark, result)
        if member.decision.score is not None:
            term = Term("Your instructor set your mark.", member.decision.score)
            terms = (replace(term, comment=member.decision.reason),)
            return replace(
                mark, status="graded", score=term.points, terms=terms, problem="", is_marked=True
            )
        if member.is_stranger and mark.status == "graded":
            mark = replace(mark, status="needs_review", problem=STRANGER)
        if result and mark.status == "graded":
            mark = self._added_up(mark, result)
        left = self._left_to_mark(mark)
        return replace(
            mark, is_marked=not (left or hand.problems), unfinished=self._why_unfinished(mark, left)
        )

    def _with_work(self, mark: Mark, work: Work) -> Mark:
        attempt = work.attempt
        return replace(
            mark,
            submitted=attempt.submitted,
            flagged_late=attempt.late,
            days_late=self.policy.days_late(attempt.submitted, attempt.late, mark.member.decision),
            file=work.source.name,
            doubts=work.doubts,
        )

    def _added_up(self, mark: Mark, result: Result) -> Mark:
        terms = [
            Term(f"Part {part.number}: {part.title}", part.score, part.max_score)
            for part in result.parts
        ]
        credits = [
            Term(f"Given to everybody: {rule.title}", rule.max_score - rule.score)
            for rule in result.broken()
            if rule.id in self.policy.credit
        ]
        terms += [*credits, *self._by_hand(mark)]
        if (earned := _total(terms)) < 0:
            terms.append(Term("A mark does not go below 0", -earned))
        penalty = round(min(_total(terms), mark.days_late * self.policy.penalty_per_day), 2)
        if mark.days_late:
            terms.append(
                Term(f"Your work counts as {counted(mark.days_late, 'day')} late", -penalty)
            )
        return replace(
            mark, score=_total(terms), terms=tuple(terms), credit=_total(credits), penalty=penalty
        )

    def _by_hand(self, mark: Mark) -> Iterator[Term]:
        for award in mark.hand.awards:
            if award.points is not None:
                section = self.rubric.sections.get(award.section)
                out_of = section.best if section and section.pick_one else 0
                title = award.title or ("" if award.comment else "Adjustment")
                yield Term(title, award.points, out_of, award.comment, award.line)
        if (decision := mark.member.decision).points:
            yield Term("From your instructor:", decision.points, comment=decision.reason)

    def _left_to_mark(self, mark: Mark) -> list[str]:
        """Name what no marker has judged. The policy's `points` stand in for the whole rubric."""
        if mark.member.decision.points > 0 and not mark.hand.sections:
            return []
        if not self.rubric.required:
            return [] if mark.hand.is_begun else ["your work"]
        return [each.title for each in self.rubric.required if each.id not in mark.hand.sections]

    def _why_unfinished(self, mark: Mark, left: list[str]) -> str:
        if mark.score is None:
            return "Your instructor has yet to look at this." if mark.member.submission else ""
        if mark.hand.problems:
            return "Some of the marking is being checked, and does not count yet."
        if left and (self.maximum.awaits_marking or mark.hand.sections):
            return f"A person has yet to mark {' and '.join(left)}."
        return ""


def _total(terms: list[Term]) -> float:
    return round(sum(term.points for term in terms), 2)


def _with_result(mark: Mark, result: Result) -> Mark:
    """A result that needs review may have a score too, which helps the reviewer."""
    mark = replace(mark, problem=result.message)
    if not result.parts:
        return mark
    return replace(
        mark,
        raw_score=result.score,
        parts=tuple(part.score for part in result.parts),
        broken=tuple(sys.intern(rule.id) for rule in result.broken() if not rule.unwritten),
        unwritten=tuple(sys.intern(rule.id) for rule in result.broken() if rule.unwritten),
        diagnoses=result.diagnoses,
        doubts=(*_doubts(result), *mark.doubts),
    )


def _doubts(result: Result) -> Iterator[str]:
    found = {diagnosis.id for diagnosis in result.diagnoses}
    if FITS_PUBLIC_ONLY in found:
        yield "The code fits the public cases only: it fails their hidden twins."
    if ANOTHER_VERSION in found:
        yield "The code follows another version of the assignment."
    if not result.score:
        faults = [str(notice) for notice in result.warnings if notice.location]
        causes = [*faults, *(diagnosis.message for diagnosis in result.diagnoses)]
        yield f"No check passed. {causes[0] if causes else 'It may be the untouched starter.'}"
