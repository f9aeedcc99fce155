"""Brightspace's downloads, whose names vary from site to site."""

import re

from hangman_kit.classroom.lms.file_names import NameFacts, System

NAME = re.compile(
    r"(?P<id>\d+)-\d+ - (?:(?P<number>[^\s\d]*\d\S*) - )?(?P<name>.+?) ?- "
    r"(?P<time>(?:(?!- ).){0,30}20\d\d(?:(?!- ).){4,30}?)(?: ?- (?P<file>.+))?"
)


def read_name(name: str) -> NameFacts | None:
    """Read `4021-77 - First Last - Mar 2, 2027 905 PM`, with or without a file's name after it.

    Some sites put a student number before the name, and some no space after it.
    """
    if not (found := NAME.fullmatch(name)):
        return None
    file, number = found["file"] or "", found["number"] or ""
    return NameFacts(found["name"], found["id"], file, found["time"], alias=number)


BRIGHTSPACE = System("Brightspace", read_name)
