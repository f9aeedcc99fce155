"""A plain folder, in which each file, folder or repository is named after its student."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

from hangman_kit.classroom.lms import nbgrader
from hangman_kit.classroom.lms.file_names import NameFacts, entries_of, without_common_starts
from hangman_kit.classroom.lms.submissions import Attempt, Submission
from hangman_kit.classroom.lms.tree import Item
from hangman_kit.classroom.roster.students import Student, tidy
from hangman_kit.submission.reading import NOTEBOOK, SCRIPT

EXTENSIONS = re.compile(
    r"(?i)(?<=.)(\.(pyw?|ipynb|zip|txt|json|pdf|docx?|rtf|odt|html?|md|png|jpe?g|rar|7z|tar|t?gz))+$"
)
COPY_ENDING = re.compile(r"(?i)( ?\(\d\d?\)|( -)? copy( \d\d?)?)$")  # as browsers and desktops add


def owner_of(item: Item) -> str:
    return tidy(item.name if item.is_folder else EXTENSIONS.sub("", item.name))


def submissions(items: list[Item], collected: bool = False) -> Iterator[Submission]:
    """Read each student by their own files alone. `collected` says that nbgrader laid them out."""
    owned = defaultdict(list)
    for item in items:
        owned[owner_of(item)].append(item)
    logins, doubts = without_common_starts(owned, "-_"), _possible_copies(owned)
    for name, own in owned.items():
        student = Student(name, aliases=(name, *logins[name]))
        files = [(NameFacts(name, file=item.name), item) for item in own]
        attempt = nbgrader.collected_attempt(own[0], collected) if len(own) == 1 else None
        attempt = attempt or Attempt(partial(entries_of, files))
        is_nameless = len(owned) > 1 and own[0].name in (SCRIPT, NOTEBOOK)
        problem = "This file is not named after a student." if is_nameless else ""
        yield Submission(student, (attempt,), problem, doubts.get(name, ()))


def _possible_copies(names: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Flag `al` and `al (1)`, which may be one student or two. Only the instructor can tell."""
    alike = defaultdict(list)
    for name in names:
        alike[COPY_ENDING.sub("", name).casefold()].append(name)
    doubt = "{} may be one student's. If so, keep only the latest."
    return {
        name: (doubt.format(" and ".join(sorted(group)[:5])),)
        for group in alike.values()
        for name in group
        if len(group) > 1
    }
