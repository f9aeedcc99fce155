"""Sharing the marking evenly, without taking a student from a marker who may have begun."""

from collections import Counter
from collections.abc import Mapping, Sequence


def deal(
    begun: Mapping[str, Sequence[str]], markers: Sequence[str], earlier: Mapping[str, str]
) -> dict[str, str]:
    """Return a marker for each student. `begun` gives, for each, those who have sent marks.

    The `earlier` deal stands, and latecomers go to whoever has least.
    """
    named = {marker.casefold(): marker for marker in markers}
    dealt = {}
    for student, senders in begun.items():
        claims = (name.casefold() for name in (earlier.get(student, ""), *senders))
        if marker := next((named[name] for name in claims if name in named), None):
            dealt[student] = marker
    loads = Counter(dealt.values())
    for student in sorted(begun.keys() - dealt.keys()) if markers else ():
        dealt[student] = min(markers, key=lambda marker: loads[marker])
        loads[dealt[student]] += 1
    return dealt
