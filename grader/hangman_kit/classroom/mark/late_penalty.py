"""How late a student's work is, and what that costs."""

import math
from datetime import datetime, timedelta, timezone

from hangman_kit.classroom.read.members import ClassMember
from hangman_kit.classroom.read.policy import Policy
from hangman_kit.classroom.read.submissions import HandIn

DAY = timedelta(days=1)


def due(policy: Policy, member: ClassMember) -> datetime | None:
    """Return one student's deadline: the later of the policy's and the LMS's extension."""
    own = member.decision.extension or policy.deadline
    if isinstance(own, timedelta):  # an extension of days keeps the time on the clock
        own = policy.deadline + own if policy.deadline else None
    if own and member.submission and member.submission.extension:
        return max(own, _zoned(member.submission.extension, policy.deadline or own))
    return own


def days_late(policy: Policy, member: ClassMember, hand_in: HandIn) -> int:
    """Count the days begun since the deadline. Without times, an extension clears the flag."""
    deadline = due(policy, member)
    if not (hand_in.submitted and deadline):
        is_extended = member.decision.extension is not None or (
            deadline and member.submission and member.submission.extension
        )
        return policy.late_flag_days if hand_in.late and not is_extended else 0
    # Python subtracts times of one zone by the clock, which is wrong when the clocks change.
    submitted = _zoned(hand_in.submitted, policy.deadline or deadline)
    delay = submitted - deadline.astimezone(timezone.utc)
    return math.ceil(delay / DAY) if delay > policy.grace else 0


def late_penalty(policy: Policy, days: int, earned: float) -> float:
    """Return the points that lateness costs, which are never more than were earned."""
    return round(min(earned, days * policy.penalty_per_day), 2)


def _zoned(moment: datetime, deadline: datetime) -> datetime:
    """Take a time to be in the deadline's zone if it has none, or that zone's short name."""
    local = moment.replace(tzinfo=deadline.tzinfo)
    return local if moment.tzname() in (None, local.tzname()) else moment
