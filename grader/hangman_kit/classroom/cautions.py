"""What the instructor should know about the marks of a run, and what they may have to mend."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches

from hangman_kit.base.text import counted
from hangman_kit.classroom.hand_marks.settling import INSTRUCTOR
from hangman_kit.classroom.marks import Mark, Scheme
from hangman_kit.classroom.output import MARKING
from hangman_kit.classroom.policy import Policy
from hangman_kit.classroom.tables import figure
from hangman_kit.spec.settings import Settings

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
        advice = " Moodle's worksheet has them: add --gradebook."
        advice *= system == "Moodle" and not any(mark.member.in_gradebook for mark in marks)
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


def warnings(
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
    if decision.extension and mark.submitted and not scheme.policy.due(decision):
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
