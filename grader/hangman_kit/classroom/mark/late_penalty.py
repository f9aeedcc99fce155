"""How late a student's work is, and what that costs."""

import math
from dataclasses import replace
from datetime import datetime, timedelta, timezone

from hangman_kit.classroom.read import ClassMember
from hangman_kit.classroom.read.policy import Policy
from hangman_kit.classroom.read.submissions import HandIn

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


def clock_differs(policy: Policy, member: ClassMember, hand_in: HandIn) -> bool:
    """Say whether the time alone would give other days than the LMS's word does."""
    by_clock = replace(hand_in, delay=None)
    return len({days_begun(delay(policy, member, one)) for one in (hand_in, by_clock)}) > 1
