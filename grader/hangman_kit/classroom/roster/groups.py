"""Finding the members of a group that handed in one piece of work."""

import html
import re
from collections import defaultdict
from collections.abc import Sequence

from hangman_kit.classroom.roster.students import Student, plain_words

UNFIT_FOR_A_FOLDER = re.compile(r"""[:'"`&/<>|\\]""")


class Groups:
    """The groups of a roster, by the names that downloads make of theirs.

    Only work that is named after a group is shared. A roster may list lab groups for an
    assignment that everybody does alone.
    """

    def __init__(self, students: Sequence[Student]) -> None:
        self._members: dict[str, list[Student]] = defaultdict(list)
        self._spellings: dict[str, set[str]] = defaultdict(set)
        self._people: dict[str, list[Student]] = defaultdict(list)
        for student in students:
            for key in student.name_keys | student.id_keys:
                self._people[key].append(student)
            if student.group:
                self._members[student.group].append(student)
        for group in self._members:
            # Moodle escapes a name for HTML first, which makes `Ed amp; Flo` of `Ed & Flo`.
            for spelling in (group, html.escape(group, quote=False), html.escape(group)):
                self._spellings[_letters(spelling)].add(group)

    def members_of(self, sender: Student) -> list[Student]:
        """Return the members of the one group after which the sender is named, or nobody."""
        if not self._members or self._is_a_person(sender):
            return []
        names = (sender.name, *sender.aliases)
        found = {group for name in names for group in self._spellings.get(_letters(name), ())}
        if len(found) > 1:  # such as `Team 1.1` and `Team 11`
            found = {group for group in found if self._is_surely(group, sender)}
        return self._members[found.pop()] if len(found) == 1 else []

    def _is_a_person(self, sender: Student) -> bool:
        """Say whether a student has this name. Moodle's number tells them from a group with it."""
        keys = sender.id_keys if not sender.system else set()  # such as the login in `hw3-login`
        people = [
            one for key in (_letters(sender.name), *keys) for one in self._people.get(key, ())
        ]
        if sender.system == "Moodle":
            return any(one.system != "Moodle" or one.id == sender.id for one in people)
        return bool(people)

    def _is_surely(self, group: str, sender: Student) -> bool:
        if sender.system == "Canvas":  # which adds the id of one member
            return any(sender.id in member.id_keys for member in self._members[group])
        return UNFIT_FOR_A_FOLDER.sub("", group).replace("_", " ").split() == sender.name.split()


def _letters(name: str) -> str:
    return "".join(plain_words(name)) or name
