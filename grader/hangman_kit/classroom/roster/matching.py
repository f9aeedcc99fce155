"""Pairing the students of a download with those of a roster, without ever guessing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from hangman_kit.classroom.roster.reading import Roster
from hangman_kit.classroom.roster.students import Student

Keys = Callable[[Student], set[str]]
Way = tuple[Keys, Keys]  # what is compared: of a sender, and of a student on the roster
Pairs = dict[int, int]  # a place among the senders, and a place on the roster


def match(senders: Sequence[Student], system: str, roster: Roster) -> Pairs:
    """Try the surest way first. Where the ids are known to agree, a name alone is not enough."""
    if system and system == roster.system:
        return _pair(senders, roster, [(_own_id, _own_id)])
    surest = [(_id_and_name, _id_and_name)]
    if len(_pair(senders, roster, surest)) > len(senders) / 2:
        return _pair(senders, roster, [*surest, (_ids, _ids)])
    others = [(_telling_ids, _ids), (_names, _names), (_name_as_id, _ids), (_ids, _name_as_id)]
    return _pair(senders, roster, [*surest, *others])


def _pair(senders: Sequence[Student], roster: Roster, ways: Iterable[Way]) -> Pairs:
    pairs: Pairs = {}
    for sender_keys, listed_keys in ways:
        taken = set(pairs.values())
        listed = defaultdict(set)
        for at, student in enumerate(roster.students):
            for key in () if at in taken else listed_keys(student):
                listed[key].add(at)
        found = {
            place: {at for key in sender_keys(sender) for at in listed.get(key, ())}
            for place, sender in enumerate(senders)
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
