"""A student's mark, from the automatic result, the marking by hand and the policy."""

import sys
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from difflib import get_close_matches

from hangman_kit.base.text import counted
from hangman_kit.classroom.grade import Graded
from hangman_kit.classroom.mark.by_hand import HandMarks, WorkHistory, settle
from hangman_kit.classroom.mark.late_penalty import days_late, due, late_penalty
from hangman_kit.classroom.read.hand_marks import ManualRubric, Sheet
from hangman_kit.classroom.read.members import ClassMember
from hangman_kit.classroom.read.policy import INSTRUCTOR, Maximum, Policy
from hangman_kit.classroom.read.work import NO_WORK
from hangman_kit.classroom.store import MARKING
from hangman_kit.classroom.tables import figure
from hangman_kit.spec.result import ANOTHER_VERSION, FITS_PUBLIC_ONLY, Diagnosis, Result, RuleScore
from hangman_kit.spec.settings import Settings

OUTDATED = "The student has handed in other work since the corrected file was made."
UNSEEN = "The written answers may be in {}, which the marker must get from the download."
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
    has_questions: bool

    def mark(self, graded: Graded, result: Result | None, hand: HandMarks) -> Mark:
        """Return a student's mark. One who is missing has no result."""
        member, status = graded.member, result.status if result else "missing"
        mark = Mark(member, status, hand=hand, file=graded.file, doubts=graded.doubts)
        if hand_in := graded.hand_in:
            days = days_late(self.policy, member, hand_in)
            mark = replace(
                mark, submitted=hand_in.submitted, flagged_late=hand_in.late, days_late=days
            )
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
        penalty = late_penalty(self.policy, mark.days_late, _total(terms))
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


def mark_class(
    everyone: Sequence[Graded], sheets: Sequence[Sheet], history: WorkHistory, scheme: Scheme
) -> tuple[list[Mark], dict[str, RuleScore]]:
    """Return every student's mark, and one of each rule for its title and price."""
    sheets_of = defaultdict(list)
    for sheet in sheets:
        sheets_of[sheet.student].append(sheet)
    marks, rules = [], dict[str, RuleScore]()
    for graded in everyone:
        member = graded.member
        result, shown = graded.result and graded.result(), graded.shown and graded.shown()
        work = shown.id if shown else NO_WORK
        if shown and member.decision.corrected and history.is_outdated(member, shown):
            graded = replace(graded, doubts=(OUTDATED,))
        own = history.with_work(sheets_of[member.label], member, shown)
        mark = replace(scheme.mark(graded, result, settle(own, scheme.rubric, work)), work=work)
        awaits_marker = scheme.has_questions and not mark.is_marked
        if awaits_marker and shown and shown.documents and not shown.answers:
            mark = replace(mark, doubts=(*mark.doubts, UNSEEN.format(", ".join(shown.documents))))
        marks.append(mark)
        for rule in result.rules if result else ():
            rules.setdefault(rule.id, rule)
    return marks, rules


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


FAR_ABOVE = 1.1  # times the whole mark: more than a bonus is likely to be


def lateness_notes(marks: Sequence[Mark], system: str, policy: Policy) -> Iterator[str]:
    """Say what the download tells about time, and what was made of it."""
    handed_in = [mark for mark in marks if mark.file]
    times = [mark.submitted for mark in handed_in if mark.submitted]
    untimed = [mark.member.label for mark in handed_in if not mark.submitted]
    flag = f"its late flag counts as {counted(policy.late_flag_days, 'day')} late"
    if not times and (system == "Canvas" or any(mark.flagged_late for mark in handed_in)):
        yield f"The download gives no times, so {flag}, unless the student has an extension."
    elif not times:
        yield "The download gives no times, so nobody counts as late."
        if system == "Moodle" and not any(mark.member.in_gradebook for mark in marks):
            yield "Moodle's worksheet has them: add --gradebook."
    elif not policy.deadline:
        yield "No deadline is set, so the download's times make nobody late."
    else:
        if any(time.tzinfo is None for time in times):
            yield f"The download's times have no zone, and are taken as {policy.deadline.tzinfo}."
        if untimed:
            names = ", ".join(untimed if len(untimed) <= 10 else [*untimed[:10], "..."])
            yield f"No time can be read for {names}, so only a late flag can make them late."
    late = sum(mark.days_late > 0 for mark in marks)
    if late and not policy.penalty_per_day:
        yield f"The policy sets no penalty for late work ({counted(late, 'student')})."


def cautions(
    marks: Sequence[Mark], scheme: Scheme, settings: Settings, rules: Collection[str]
) -> Iterator[str]:
    """Name the settings and entries that cannot do what they say, or look like slips."""
    yield from scheme.maximum.warnings
    yield from _about_written_points(marks, scheme, settings)
    for rule, where in scheme.policy.credit.items():
        if rule not in rules:
            close = get_close_matches(rule, rules, n=1)
            advice = f"Did you mean {close[0]}?" if close else "The report gives the ids."
            yield f"{where}: there is no rule {rule}, so nobody was credited. {advice}"
    if held := sum(bool(mark.hand.problems) for mark in marks):
        yield (
            f"Marks are held back for {counted(held, 'student')}, until the markers correct them "
            f"or you settle them in {MARKING}/{INSTRUCTOR}.html."
        )
    for mark in marks:
        yield from _about_decision(mark, scheme)
        yield from (f"{mark.member.label}: {problem}" for problem in _about_marking(mark, scheme))


def _about_written_points(
    marks: Sequence[Mark], scheme: Scheme, settings: Settings
) -> Iterator[str]:
    automatic, written, rubric = settings.max_score, settings.written_points, scheme.rubric
    uses_rubric = any(mark.hand.sections for mark in marks)
    has_points = uses_rubric or any(mark.member.decision.points > 0 for mark in marks)
    if has_points and written and scheme.maximum.points == automatic and not scheme.policy.out_of:
        yield (
            f"The marks are out of {figure(automatic)}, and points given by hand come on top. Put "
            f"`out_of: {figure(automatic)}` in the policy to confirm it, or "
            f"`out_of: {figure(automatic + written)}` to make room for the written points."
        )
    if uses_rubric and rubric.best != written:
        yield (
            f"{rubric.path}: its best items add up to {figure(rubric.best)}, but the course's "
            f"`written_points` are {figure(written)}."
        )


def _about_decision(mark: Mark, scheme: Scheme) -> Iterator[str]:
    decision, whole = mark.member.decision, scheme.maximum.points
    start = f"{decision.where}: {mark.member.label}"
    if decision.points and mark.score is None:
        yield f"{start} has no score to add `points` to. Use `score`."
    if decision.points > 0 and mark.hand.sections and mark.score is not None:
        yield f"{start} has `points` as well as a marker's items, and both count."
    if decision.extension and mark.submitted and not due(scheme.policy, mark.member):
        yield f"{start} has an extension, but there is no deadline to extend."
    if (decision.points or decision.score) and _is_unlikely(mark, decision.points, whole):
        yield f"{start} gets {figure(mark.score)} of {figure(whole)}. Check that this is meant."


def _about_marking(mark: Mark, scheme: Scheme) -> Iterator[str]:
    hand, whole = mark.hand, scheme.maximum.points
    if hand.points and not mark.counts_hand_marks:
        cause = "there is no score" if mark.score is None else "the policy sets the `score`"
        yield f"The markers' {figure(hand.points)} points do not count, as {cause}."
    elif hand.points and _is_unlikely(mark, hand.points, whole + scheme.rubric.best):
        yield f"Marking gives {figure(mark.score)} of {figure(whole)}. Check that this is meant."


def _is_unlikely(mark: Mark, added: float, whole: float) -> bool:
    return mark.score is not None and (mark.score > FAR_ABOVE * whole or abs(added) > whole)
