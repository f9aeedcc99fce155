"""Pairing the students of a download with those of a roster, without ever guessing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from hangman_kit.classroom.roster.reading import Roster
from hangman_kit.classroom.roster.students import Student

Keys = Callable[[Student], set[str]]
Way = tuple[Keys, Keys]  # what is compared: of a sender, and of a student on the roster
Pairs = dict[int, int]  # a place among the senders, and a place on the roster


def match(senders: Sequence[Student], roster: Roster) -> Pairs:
    """Pair each sender with the one entry that fits, trying the surest way first."""
    surest = [(_id_and_name, _id_and_name)]
    numbered = {at: one for at, one in enumerate(senders) if one.system == roster.system != ""}
    # A Moodle group has a number of its own, which may be some student's too.
    numbers_suffice = not (roster.system == "Moodle" and roster.has_groups)
    pairs = _pair(numbered, roster, [(_own_id, _own_id)] if numbers_suffice else surest, {})
    others = {at: one for at, one in enumerate(senders) if at not in numbered}
    # Where the ids are seen to agree, a name alone is not enough.
    with_ids = {at: one for at, one in others.items() if one.id}
    if len(_pair(with_ids, roster, surest, {})) > len(with_ids) / 2:
        pairs = _pair(with_ids, roster, [*surest, (_ids, _ids)], pairs)
        others = {at: one for at, one in others.items() if at not in with_ids}
    looser = [(_telling_ids, _ids), (_names, _names), (_name_as_id, _ids), (_ids, _name_as_id)]
    return _pair(others, roster, [*surest, *looser], pairs)


def _pair(senders: dict[int, Student], roster: Roster, ways: Iterable[Way], known: Pairs) -> Pairs:
    """Return the known pairs, and those in which neither side has another choice."""
    pairs = dict(known)
    for sender_keys, listed_keys in ways:
        if senders.keys() <= pairs.keys():
            break
        taken = set(pairs.values())
        listed = defaultdict(set)
        for at, student in enumerate(roster.students):
            for key in () if at in taken else listed_keys(student):
                listed[key].add(at)
        found = {
            place: {at for key in sender_keys(sender) for at in listed.get(key, ())}
            for place, sender in senders.items()
            if place not in pairs
        }
        claims = Counter(at for places in found.values() for at in places)
        for place, places in found.items():
            if len(places) == 1 and claims[at := places.pop()] == 1:
                pairs[place] = at
    return pairs


def _own_id(student: Student) -> set[str]:
    return {student.id}


def _ids(student: Student) -> set[str]:
    return student.id_keys


def _names(student: Student) -> set[str]:
    return student.name_keys


def _id_and_name(student: Student) -> set[str]:
    return {f"{number} {name}" for number in student.id_keys for name in student.name_keys}


def _telling_ids(student: Student) -> set[str]:
    """An LMS's own short numbers may equal somebody else's number on the roster by chance."""
    return {key for key in student.id_keys if not key.isdecimal() or len(key) >= 7}


def _name_as_id(student: Student) -> set[str]:
    """A folder's name may be a login or a number, and so may a line of a bare list."""
    return Student("", student.name).id_keys
