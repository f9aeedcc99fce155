"""Step 3: each student's mark, from the result, the marking by hand and the policy."""

import math
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from difflib import get_close_matches

from hangman_kit.base.messages import counted
from hangman_kit.classroom.grade import EarlierRun, Graded
from hangman_kit.classroom.mark.by_hand import (
    HandMarks,
    ManualRubric,
    SheetEntry,
    WorkHistory,
    settle,
)
from hangman_kit.classroom.mark.late_penalty import days_begun, delay, due, late_penalty
from hangman_kit.classroom.read import ClassMember
from hangman_kit.classroom.read.policy import ARENA, INSTRUCTOR, Policy
from hangman_kit.classroom.store import MARKING
from hangman_kit.classroom.tables import as_text, figure
from hangman_kit.spec.result import (
    ANOTHER_VERSION,
    FITS_PUBLIC_ONLY,
    Diagnosis,
    PartScore,
    Result,
    RuleScore,
)
from hangman_kit.spec.settings import TESTS, Settings

OUTDATED = "The student has handed in other work since the corrected file was made."
TOO_LATE = "This was handed in after the last day, so it scores 0."
UNSEEN = "The written answers may be in {}, which the marker must get from the download."
UNMARKED = "A person has yet to mark"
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
    penalty_due: float = 0  # more than `penalty` where less was earned
    submitted: datetime | None = None
    file: str = ""
    works: tuple[str, ...] = ()  # the id of the code and answers, then those of the group
    kit: str = ""  # the version that graded it
    is_unanswered: bool = False  # there are written questions, and no answers
    parts: tuple[PartScore, ...] = ()
    broken: tuple[str, ...] = ()  # rules, apart from those of code that was never written
    causes: tuple[str, ...] = ()  # those of them that follow from no other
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
    def misconceptions(self) -> list[str]:
        """The id of each mistake once, though it has a diagnosis for each rule that it explains."""
        return list(dict.fromkeys(diagnosis.id for diagnosis in self.diagnoses))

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
    settings: Settings
    inherited: float | None  # the maximum that kit 1.0 gave the class

    @property
    def whole(self) -> float:
        """What marks are out of. No student's entry has any effect on it."""
        return self.policy.out_of or self.inherited or self.settings.max_score

    @property
    def awaits_marking(self) -> bool:
        """Whether a mark is not final until a person has marked the work."""
        if self.policy.out_of or self.inherited:
            return self.whole > self.settings.max_score
        return self.settings.written_points > 0

    def mark(self, graded: Graded, result: Result | None, hand: HandMarks) -> Mark:
        """Return a student's mark. One who is missing has no result."""
        member, decision = graded.member, graded.member.decision
        status = result.status if result else "excused" if member.is_excused else "missing"
        mark = Mark(
            member, status, hand=hand, file=graded.file, kit=graded.kit, doubts=graded.doubts
        )
        if graded.hand_in:
            late = delay(self.policy, member, graded.hand_in)
            mark = replace(mark, submitted=graded.hand_in.submitted, days_late=days_begun(late))
            mark = replace(mark, penalty_due=late_penalty(self.policy, late))
        if result:
            mark = _with_result(mark, result)
        if decision.score is not None:
            term = Term("Your instructor set your mark.", decision.score, comment=decision.reason)
            mark = replace(mark, status="graded", problem="", is_marked=True)
            return replace(mark, score=decision.score, terms=(term,))
        if member.is_stranger and mark.status == "graded":
            mark = replace(mark, status="needs_review", problem=STRANGER)
        if result and mark.status == "graded":
            mark = self._added_up(mark, result)
        left = self._left_to_mark(mark)
        unfinished = self._why_unfinished(mark, left)
        return replace(mark, is_marked=not (left or hand.problems), unfinished=unfinished)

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
        penalty = round(min(_total(terms), mark.penalty_due), 2)
        if mark.days_late:
            late = counted(mark.days_late, "day")
            free = min(self.policy.free_late_days, mark.days_late)
            why = f"Free of charge: {counted(free, 'day')}." if free else ""
            if mark.penalty_due == math.inf:
                why, mark = TOO_LATE, replace(mark, doubts=(TOO_LATE, *mark.doubts))
            terms.append(Term(f"Your work counts as {late} late", -penalty, comment=why))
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
        """Name what no marker has judged."""
        if mark.member.decision.marked:
            return []
        if not self.rubric.required:
            return [] if mark.hand.markers - {ARENA} else ["your work"]
        return [each.title for each in self.rubric.required if each.id not in mark.hand.sections]

    def _why_unfinished(self, mark: Mark, left: list[str]) -> str:
        if mark.score is None:
            return "Your instructor has yet to look at this." if mark.member.submission else ""
        if mark.hand.problems:
            return "Some of the marking is being checked, and does not count yet."
        if left and (self.awaits_marking or mark.hand.sections):
            return f"{UNMARKED} {' and '.join(left)}."
        return ""


def mark_class(
    everyone: Sequence[Graded], entries: Sequence[SheetEntry], history: WorkHistory, scheme: Scheme
) -> Iterator[Mark]:
    """Yield every student's mark. What is said of one member of a group is said of all."""
    teams, about = defaultdict(list), defaultdict(list)
    for graded in everyone:
        teams[graded.member.team].append(graded)
    for entry in entries:
        about[entry.student].append(entry)
    for graded in everyone:
        member, shown = graded.member, graded.shown and graded.shown()
        others = [one for one in teams[member.team] if one is not graded]
        own = about[member.pseudonym] + (about[member.team] if member.group else [])
        own += [e for one in others for e in about[one.member.pseudonym] if not e.is_old]
        works = (graded.work, *(one.work for one in others))
        hand = settle(list(history.with_work(own, member, shown)), scheme.rubric, works)
        if shown and member.decision.corrected and history.is_outdated(member, shown):
            graded = replace(graded, doubts=(OUTDATED,))
        mark = replace(scheme.mark(graded, graded.result and graded.result(), hand), works=works)
        if shown and scheme.settings.written_points and not shown.is_answered:
            if not shown.documents:
                mark = replace(mark, is_unanswered=True)
            elif not mark.is_marked:
                unseen = UNSEEN.format(", ".join(shown.documents))
                mark = replace(mark, doubts=(*mark.doubts, unseen))
        yield mark


def _total(terms: list[Term]) -> float:
    return round(sum(term.points for term in terms), 2)


def _with_result(mark: Mark, result: Result) -> Mark:
    """A result that needs review may have a score too, which helps the reviewer."""
    mark = replace(mark, problem=result.message)
    if not result.parts:
        return mark
    written = [rule for rule in result.broken() if not rule.unwritten]
    return replace(
        mark,
        raw_score=result.score,
        parts=result.parts,
        broken=tuple(sys.intern(rule.id) for rule in written),
        causes=tuple(sys.intern(rule.id) for rule in written if not rule.follows),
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
        causes += [r.reason for r in result.broken()[:1] if r.part == TESTS or not r.unwritten]
        yield f"No check passed. {causes[0] if causes else 'It may be the untouched starter.'}"


FAR_ABOVE = 1.1  # times the whole mark: more than a bonus is likely to be


def cautions(
    marks: Sequence[Mark],
    scheme: Scheme,
    rules: Mapping[str, tuple[RuleScore, int]],
    last_whole: float | None,
) -> Iterator[str]:
    """Name the settings and entries that cannot do what they say, or look like slips."""
    if last_whole not in (None, scheme.whole):
        yield f"Every mark is now out of {figure(scheme.whole)}, in place of {figure(last_whole)}."
    yield from _about_written_points(marks, scheme)
    for rule, where in scheme.policy.credit.items():
        if rule not in rules:
            close = get_close_matches(rule, rules, n=1)
            advice = f"Did you mean {close[0]}?" if close else "The report gives the ids."
            yield f"{where}: there is no rule {rule}, so nobody was credited. {advice}"
        elif rules[rule][0].max_score and rules[rule][1] < sum(1 for mark in marks if mark.parts):
            yield f"{where}: only one kit's results have the rule {rule}. Add --regrade."
    if held := sum(bool(mark.hand.problems) for mark in marks):
        yield (
            f"Marks are held back for {counted(held, 'student')}, until the markers correct them "
            f"or you settle them in {MARKING}/{INSTRUCTOR}.html."
        )
    for mark in marks:
        yield from _about_student(mark, scheme)


def reopened(marks: Sequence[Mark], earlier: EarlierRun) -> Iterator[str]:
    """Name the marks that were final only because an earlier kit took `points` for marking."""
    for mark in marks:
        decision, row = mark.member.decision, earlier.rows.get(as_text(mark.member.label), {})
        was_final = row.get("manual_points") and row.get("final") != "no"
        if was_final and decision.points > 0 and mark.unfinished.startswith(UNMARKED):
            yield (
                f"{decision.where}: {mark.member.label}'s mark is no longer final. An earlier kit "
                "took `points` to mean that the work was marked. If it was, add `marked: true`."
            )


def _about_written_points(marks: Sequence[Mark], scheme: Scheme) -> Iterator[str]:
    automatic, written = scheme.settings.max_score, scheme.settings.written_points
    rubric, uses_rubric = scheme.rubric, any(mark.hand.sections for mark in marks)
    has_points = uses_rubric or any(mark.member.decision.points > 0 for mark in marks)
    choice = (
        f"Put `out_of: {figure(automatic + written)}` in the policy to count the written points, "
        f"or `out_of: {figure(automatic)}` to count the automatic points alone."
    )
    if scheme.inherited and not scheme.policy.out_of:
        yield f"The marks stay out of {figure(scheme.whole)}, as kit 1.0 made them. {choice}"
    elif has_points and written and not scheme.policy.out_of:
        yield f"The marks are out of {figure(automatic)}, and points by hand come on top. {choice}"
    if uses_rubric and rubric.best != written:
        yield (
            f"{rubric.path}: its best items add up to {figure(rubric.best)}, but the course's "
            f"`written_points` are {figure(written)}."
        )


def _about_student(mark: Mark, scheme: Scheme) -> Iterator[str]:
    label, decision, by_hand = mark.member.label, mark.member.decision, mark.hand.points
    start = f"{decision.where}: {label}"
    odd = f"{figure(mark.score)} of {figure(scheme.whole)}. Check that this is meant."
    if decision.points and mark.score is None:
        yield f"{start} has no score to add `points` to. Use `score`."
    if decision.extension and mark.submitted and not due(scheme.policy, mark.member):
        yield f"{start} has an extension, but there is no deadline to extend."
    if (decision.points or decision.score) and _is_unlikely(mark, decision.points, scheme.whole):
        yield f"{start} gets {odd}"
    if by_hand and not mark.counts_hand_marks:
        cause = "there is no score" if mark.score is None else "the policy sets the `score`"
        yield f"{label}: The markers' {figure(by_hand)} points do not count, as {cause}."
    elif by_hand and _is_unlikely(mark, by_hand, scheme.whole + scheme.rubric.best):
        yield f"{label}: Marking gives {odd}"


def _is_unlikely(mark: Mark, added: float, whole: float) -> bool:
    return mark.score is not None and (mark.score > FAR_ABOVE * whole or abs(added) > whole)
