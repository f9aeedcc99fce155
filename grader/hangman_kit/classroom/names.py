"""What each system's file names say about who handed in what, and when."""

import re
from collections.abc import Callable
from dataclasses import dataclass

CANVAS = re.compile(
    r"(?:(?P<name>[\w-]*?)_(?P<late>LATE_)?(?P<id>[1-9]\d*)"
    r"|(?P<anonymous_late>LATE_)?anon_(?P<anonymous>[A-Za-z0-9]+))"
    r"_(?:(?P<upload>[1-9]\d{0,20})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
)
MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
BLACKBOARD = re.compile(r"(?P<name>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)")
BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<time>(?:(?! - ).){0,30}20\d\d(?:(?! - ).){4,30})"
    r"(?: - (?P<file>.+))?"
)
NBGRADER_EXCHANGE = re.compile(r"(?P<name>[^+]+)\+[^+]+\+(?P<time>\d{4}-\d\d-\d\d[^+]+)(?:\+.*)?")
MAX_NAME = 500


@dataclass(frozen=True)
class Label:
    """The facts in the name of one file or folder of a download."""

    name: str
    id: str = ""
    file: str = ""  # the student's own name for the file
    time: str = ""  # as written; files with the same time are one attempt
    late: bool = False
    upload: int = 0  # grows with each file that Canvas receives


def canvas(name: str) -> Label | None:
    """Read `doejane_LATE_4021_998877_hangman.py`."""
    if not (found := CANVAS.fullmatch(name)):
        return None
    return Label(
        "anon" if found["anonymous"] else found["name"] or found["id"],
        found["id"] or found["anonymous"],
        found["file"] or found["typed"],
        late=bool(found["late"] or found["anonymous_late"]),
        upload=int(found["upload"] or 0),
    )


def moodle(name: str) -> Label | None:
    """Read `First Last_5512_assignsubmission_file_`, with or without a file's name after it."""
    found = MOODLE.fullmatch(name)
    return found and Label(found["name"], found["id"] or "", found["file"] or "")


def blackboard(name: str) -> Label | None:
    """Read `Homework_login_attempt_2027-03-02-21-05-00_hangman.py`. A receipt has no `file`.

    Only a receipt can tell where the assignment's title ends, so the name includes it.
    """
    found = BLACKBOARD.fullmatch(name)
    return found and Label(found["name"], file=found["file"] or "", time=found["time"])


def brightspace(name: str) -> Label | None:
    """Read `4021-77 - First Last - Mar 2, 2027 905 PM`, with or without a file's name after it."""
    found = BRIGHTSPACE.fullmatch(name)
    return found and Label(found["name"], found["id"], found["file"] or "", found["time"])


def nbgrader_exchange(name: str) -> Label | None:
    """Read `login+hangman+2027-03-02 21:05:11.123456 UTC+x7Yq`."""
    found = NBGRADER_EXCHANGE.fullmatch(name)
    return found and Label(found["name"], time=found["time"])


# Canvas comes last, because its names are the easiest to match by chance.
READERS: dict[str, Callable[[str], Label | None]] = {
    "Moodle": moodle,
    "Blackboard": blackboard,
    "Brightspace": brightspace,
    "nbgrader": nbgrader_exchange,
    "Canvas": canvas,
}


def read_name(system: str, name: str) -> Label | None:
    """Read a name in one system's form."""
    return READERS[system](name) if len(name) <= MAX_NAME else None


def recognise(names: list[str]) -> str:
    """Return the system whose form at least half of the names have, or nothing."""
    for system in READERS:
        found = [label for name in names if (label := read_name(system, name))]
        # In `homework_2027_3_jane.py` the numbers repeat, which Canvas's never do.
        uploads = {(label.id, label.upload) for label in found}
        if system == "Canvas" and len(uploads) <= len(found) / 2:
            continue
        if found and len(found) >= len(names) / 2:
            return system
    return ""
