"""How late a student's work is, and what that costs."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta, timezone

from hangman_kit.base.text import counted
from hangman_kit.classroom.grade import Graded
from hangman_kit.classroom.read.members import ClassMember
from hangman_kit.classroom.read.policy import Policy
from hangman_kit.classroom.read.submissions import HandIn
from hangman_kit.classroom.tables import some

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
# Moodle's times are in the zone of whoever exported them. A wider gap than this has another cause.
ZONES_APART = timedelta(hours=20)


def due(policy: Policy, member: ClassMember) -> datetime | None:
    """Return one student's deadline in the policy. An extension of days keeps the clock's time."""
    own = member.decision.extension or policy.deadline
    if isinstance(own, timedelta):
        return policy.deadline + own if policy.deadline else None
    return own


def delay(policy: Policy, member: ClassMember, hand_in: HandIn) -> timedelta:
    """Return how late the work is, by the instructor, else the LMS, else the clock or the flag."""
    extension = member.decision.extension
    if member.decision.days_late is not None:
        return member.decision.days_late * DAY
    late = delay_by_clock(policy, member, hand_in)
    if hand_in.delay is not None:
        late = _delay_by_lms(policy, member, hand_in.delay, late)
    if late is None:
        return policy.late_flag_days * DAY if hand_in.late and extension is None else timedelta()
    return late if late > policy.grace else timedelta()


def delay_by_clock(policy: Policy, member: ClassMember, hand_in: HandIn) -> timedelta | None:
    """Measure from the policy's deadline, or from the LMS's extension if that is later."""
    if not (hand_in.submitted and (own := due(policy, member))):
        return None
    usual = policy.deadline or own
    latest = max(own, _zoned(_granted(member) or own, usual))
    # Python subtracts times of one zone by the clock, which is wrong when the clocks change.
    return _zoned(hand_in.submitted, usual) - latest.astimezone(timezone.utc)


def _delay_by_lms(
    policy: Policy, member: ClassMember, stated: timedelta, by_clock: timedelta | None
) -> timedelta:
    """Believe the LMS, but allow for the time that only the policy gives."""
    extension, granted, deadline = member.decision.extension, _granted(member), policy.deadline
    has_both = granted and deadline and _zoned(granted, deadline) - deadline > ZONES_APART
    if isinstance(extension, timedelta) and not has_both:
        return stated - extension
    if by_clock is None:
        return stated if extension is None else timedelta()
    if extension is not None or by_clock < stated - ZONES_APART:
        return min(stated, by_clock)
    # From one day on, Moodle leaves out the minutes.
    return by_clock if DAY <= stated <= by_clock < stated + HOUR else stated


def days_begun(late: timedelta) -> int:
    return max(0, math.ceil(late / DAY))


def late_penalty(policy: Policy, late: timedelta) -> float:
    """Return the most that this delay can cost. After the last day, that is everything."""
    if policy.last_day is not None and late > policy.last_day + policy.grace:
        return math.inf
    return max(0, days_begun(late) - policy.free_late_days) * policy.penalty_per_day


def _granted(member: ClassMember) -> datetime | None:
    return member.submission.extension if member.submission else None


def _zoned(moment: datetime, deadline: datetime) -> datetime:
    """Take a time to be in the deadline's zone if it has none, or that zone's short name."""
    local = moment.replace(tzinfo=deadline.tzinfo)
    return local if moment.tzname() in (None, local.tzname()) else moment


def lateness_notes(everyone: Sequence[Graded], system: str, policy: Policy) -> Iterator[str]:
    """Say what the download tells about time, and what was made of it."""
    hand_ins = [(one.member, one.hand_in) for one in everyone if one.hand_in]
    times = [hand_in.submitted for _, hand_in in hand_ins if hand_in.submitted]
    untimed = [member.label for member, hand_in in hand_ins if not hand_in.submitted]
    flag = f"its late flag counts as {counted(policy.late_flag_days, 'day')} late"
    if any(hand_in.delay is not None for _, hand_in in hand_ins):
        yield "Moodle's Status says who is late, after its own extensions and overrides."
        if differing := [one[0].title for one in hand_ins if _clock_differs(policy, *one)]:
            yield (
                f"The times alone would give other days for {some(differing)}. If the cause is "
                "not the worksheet's time zone, mend Moodle's due date or give them `days_late`."
            )
    elif not times and (system == "Canvas" or any(hand_in.late for _, hand_in in hand_ins)):
        yield f"The download gives no times, so {flag}, unless the policy says otherwise."
    elif not times:
        yield "The download gives no times, so nobody counts as late."
        if system == "Moodle" and not any(member.in_gradebook for member, _ in hand_ins):
            yield "Moodle's worksheet has them: add --gradebook."
    elif not policy.deadline:
        yield "No deadline is set, so the download's times make nobody late."
    else:
        if any(time.tzinfo is None for time in times):
            yield f"The download's times have no zone, and are taken as {policy.deadline.tzinfo}."
        if untimed:
            yield f"No time can be read for {some(untimed)}, so only a flag makes them late."
    late = sum(1 for one in hand_ins if delay(policy, *one))
    if late and not policy.penalty_per_day:
        yield f"The policy sets no penalty for late work ({counted(late, 'student')})."


def _clock_differs(policy: Policy, member: ClassMember, hand_in: HandIn) -> bool:
    by_clock = replace(hand_in, delay=None)
    return len({days_begun(delay(policy, member, one)) for one in (hand_in, by_clock)}) > 1
