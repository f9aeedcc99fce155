"""What every download is made of: files, their names and times, and each student's attempts."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache, partial
from pathlib import Path
from zoneinfo import ZoneInfo

from hangman_kit.base.files import decode
from hangman_kit.base.messages import KitError, UnreadableSubmission
from hangman_kit.classroom import grouped
from hangman_kit.classroom.read.roster import Student, tidy
from hangman_kit.classroom.store import STATE_FOLDER
from hangman_kit.submission import archives
from hangman_kit.submission.archives import Entry


@dataclass(frozen=True)
class Item:
    """A file or a folder. What a folder holds is listed only when it is asked for."""

    name: str
    is_folder: bool
    entries: Callable[[], list[Entry]]  # the file itself, or every file under the folder
    children: Callable[[], list["Item"]] = list  # of a folder or a zip


def open_download(path: Path, skip: Collection[Path] = ()) -> Item:
    """Open a folder or a zip, leaving out the files and folders in `skip`."""
    if path.is_dir():
        return _on_disk(path.resolve(), {each.resolve() for each in skip})
    if not path.is_file():
        raise KitError(f"{path}: is neither a folder nor a zip.")
    if archives.CODE_NAME.search(path.name):
        raise KitError(f"{path}: is one submission, not a class. Use `hangman grade` for it.")
    return _in_zip(path.stem, archives.zip_entries(path, str(path), folders=True))


def _on_disk(path: Path, skip: Collection[Path]) -> Item:
    if path.is_symlink():
        return _file(Entry(path.name, 0, bytes, "is a link, which the grader does not follow"))
    if not path.is_dir():
        return _file(archives.file_entry(path, path.name), path if path.is_file() else None)

    @cache
    def children() -> list[Item]:
        try:
            paths = sorted(path.iterdir())
        except OSError as error:
            archives.refuse(path.name, f"cannot be read: {error.strerror}")
        return [
            _on_disk(child, skip)
            for child in paths
            if not (child in skip or archives.is_clutter(child.name) or _is_output(child))
        ]

    return Item(path.name, True, lambda: list(archives.folder_entries(path)), children)


def _is_output(path: Path) -> bool:
    """Tell the results of an earlier run from a student's folder."""
    return all(os.path.exists(path / name) for name in (STATE_FOLDER, "report.html"))


def _file(entry: Entry, path: Path | None = None) -> Item:
    """Make an item of a file. A zip on disk may be a whole class, so it has no student's limits."""

    def children() -> list[Item]:
        if not archives.is_zip(entry.name):
            return []
        return _split(archives.zip_entries(path or entry.read(), entry.name, folders=True))

    return Item(entry.name, False, lambda: [entry], children)


def _in_zip(name: str, members: list[Entry]) -> Item:
    def files() -> list[Entry]:
        return [entry for entry in members if entry.problem or entry.name.rpartition("/")[2]]

    return Item(name, True, files, partial(_split, members))


def _split(members: list[Entry]) -> list[Item]:
    """Group a zip's members by the first step of their paths."""
    items, folders = [], defaultdict[str, list[Entry]](list)
    for entry in members:
        first, slash, rest = entry.name.partition("/")
        if entry.problem and (first in ("", "..") or first.endswith(":")):
            items.append(_file(entry))  # it leads out of the zip, and so belongs to nobody
        elif first and not archives.is_clutter(first):
            if slash:
                folders[first].append(replace(entry, name=rest))
            else:
                items.append(_file(entry))
    items += [_in_zip(name, inside) for name, inside in folders.items()]
    return sorted(items, key=lambda item: item.name)


DATES = ("%Y %m %d", "%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y")
MONTH_FIRST, DAY_FIRST = ("%m %d %Y", "%m %d %y"), ("%d %m %Y", "%d %m %y")
# The time is no job for strptime, which takes Brightspace's `105 PM` for five past ten.
MOMENT = re.compile(
    r"(?:[a-z]+day,? )?(?P<date>\w+[-/., ]+\w+[-/., ]+\d+)"
    r"(?:,? |T|-)(?P<hour>\d\d?)[-:._h]?(?P<minute>\d\d)(?:[-:_](?P<second>\d\d)(?:\.\d+)?)?"
    r" ?(?:(?P<half>[ap])\.? ?m\.?)? ?(?P<zone>[+-]\d\d(?::?\d\d)?|[a-z][\w/]*)?",
    re.IGNORECASE | re.ASCII,
)
YEARS = range(1970, 3000)
ZONE_NAMES = {
    -10: "HST",
    -9: "AKST",
    -8: "PST AKDT",
    -7: "MST PDT",
    -6: "CST MDT",
    -5: "EST CDT",
    -4: "AST EDT",
    -3: "ADT",
    0: "Z UTC GMT WET",
    1: "CET BST WEST WAT",
    3: "EEST MSK EAT",
    2: "CEST EET SAST CAT",
    5: "PKT",
    5.5: "IST",
    7: "WIB",
    8: "HKT SGT AWST",
    9: "JST KST",
    9.5: "ACST",
    10: "AEST",
    10.5: "ACDT",
    11: "AEDT",
    12: "NZST",
    13: "NZDT",
}
ZONES = {
    name: timezone(timedelta(hours=hours), name)
    for hours, names in ZONE_NAMES.items()
    for name in names.split()
}


def parse_moment(text: str, dates: Sequence[str] = DATES) -> datetime | None:
    """Return the moment to the second, with a time zone only if the text gives one."""
    if not (found := MOMENT.fullmatch(" ".join(text[:100].split()))):
        return None
    hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    date = re.sub(r"\W+", " ", found["date"]).lower().replace("sept ", "sep ")
    for form in dates:
        with suppress(ValueError, KeyError, OSError):
            day = datetime.strptime(date, form)
            if day.year in YEARS:
                zone = _zone(found["zone"]) if found["zone"] else None
                return day.replace(hour=hour, minute=minute, second=second, tzinfo=zone)
    return None


def parse_column(cells: Iterable[str]) -> dict[str, datetime | None]:
    """Read the moments of one table, which a spreadsheet may have rewritten as 3/2/2027.

    Such a date is read only if it is the same day in both orders, or if another date in the
    table, such as 3/14/2027, rules one order out.
    """
    texts = set(cells)
    readings = [
        {text: parse_moment(text, (*DATES, *order)) for text in texts}
        for order in (MONTH_FIRST, DAY_FIRST)
    ]
    dated = [text for text in texts if any(reading[text] for reading in readings)]
    first, *others = [each for each in readings if all(map(each.get, dated))] or readings
    return {
        text: moment if all(other[text] == moment for other in others) else None
        for text, moment in first.items()
    }


def _zone(name: str) -> tzinfo:
    if name[0] in "+-":
        return datetime.strptime(name.ljust(5, "0"), "%z").tzinfo or timezone.utc
    return ZONES.get(name.upper()) or ZoneInfo(name)


@dataclass(frozen=True)
class HandIn:
    """The files that a student handed in at one time."""

    entries: Callable[[], list[Entry]]
    submitted: datetime | None = None
    late: bool = False  # the download's own flag
    delay: timedelta | None = None  # how late the LMS says that it is
    in_upload_order: bool = False  # each entry arrived after those before it
    unread_time: str = ""  # a time that is given, in a form that cannot be read

    @classmethod
    def at(cls, time: str, entries: Callable[[], list[Entry]]) -> "HandIn":
        """Make an attempt whose time is given as text, which may be empty."""
        moment = parse_moment(time)
        return cls(entries, moment, unread_time="" if moment else tidy(time[:60]))


@dataclass(frozen=True)
class Submission:
    """Everything from one student. With a `problem`, a person must look at it."""

    student: Student  # the sender, which may be a group
    attempts: tuple[HandIn, ...] = ()  # the latest comes last
    problem: str = ""
    doubts: tuple[str, ...] = ()
    group: str = ""  # whose work this is, if the student shares it
    extension: datetime | None = None  # a later deadline, granted in the LMS
    feedback_name: str = ""  # of a file that Canvas will return to the sender


def in_order(student: Student, attempts: Sequence[HandIn]) -> Submission:
    """Put the latest attempt last, or refuse to guess which it is."""
    if len(attempts) > 1 and not all(attempt.submitted for attempt in attempts):
        reason = "The times of the attempts cannot be read. Remove all but the latest."
        return Submission(student, problem=reason)

    def age(attempt: HandIn) -> datetime:
        moment = attempt.submitted or datetime.min
        return moment.replace(tzinfo=moment.tzinfo or timezone.utc)

    return Submission(student, tuple(sorted(attempts, key=age)))


MAX_NAME = 500
MAX_NOTE_BYTES = 100_000  # of a receipt or a timestamp


@dataclass(frozen=True)
class NameFacts:
    """What the name of one file or folder of a download says."""

    name: str
    id: str = ""
    file: str = ""  # the student's own name for the file
    time: str = ""  # as written; files with the same time are one attempt
    late: bool = False
    upload: int = 0  # grows with each file that Canvas receives
    alias: str = ""  # a further id of the student


NamedFile = tuple[NameFacts, Item]
FilesByStudent = dict[Student, list[NamedFile]]


def timed_submission(student: Student, files: list[NamedFile]) -> Submission:
    """Make one attempt of the files that have the same time in their names."""
    by_time = grouped((facts.time, (facts, item)) for facts, item in files)
    attempts = [HandIn.at(time, partial(entries_of, own)) for time, own in by_time.items()]
    return in_order(student, attempts)


def _timed_submissions(owned: FilesByStudent) -> Iterator[Submission]:
    return (timed_submission(student, files) for student, files in owned.items())


@dataclass(frozen=True)
class System:
    """How one system names the files of its downloads, and how they make up submissions."""

    name: str
    pattern: re.Pattern[str]
    submissions: Callable[[FilesByStudent], Iterator[Submission]] = _timed_submissions
    facts: Callable[..., NameFacts] = NameFacts  # is given the pattern's groups by name

    def read_name(self, name: str) -> NameFacts | None:
        found = self.pattern.fullmatch(name) if len(name) <= MAX_NAME else None
        return found and self.facts(**found.groupdict(""))


def entries_of(files: list[NamedFile]) -> list[Entry]:
    """List the files under the names that the student gave them."""
    return [
        entry if item.is_folder else replace(entry, name=facts.file or item.name)
        for facts, item in files
        for entry in item.entries()
    ]


def read_note(item: Item) -> str:
    """Return the text of a receipt or a timestamp, or nothing if it cannot be one."""
    with suppress(UnreadableSubmission):
        for entry in item.entries():
            return decode(entry.read()) if entry.size <= MAX_NOTE_BYTES else ""
    return ""


def without_common_starts(names: Collection[str], separators: str) -> dict[str, list[str]]:
    """Give each name without each start that at least half of the names have, shortest last.

    Such a start is the assignment's title, as in `hangman-ann`. Half are enough, so that one
    oddly named file changes nothing for the others.
    """
    starts = {
        name: [name[: found.end()] for found in re.finditer(f"[{separators}](?=.)", name)]
        for name in names
    }
    uses = Counter(start for own in starts.values() for start in own)
    enough = max(len(names) / 2, min(len(names), 2))
    return {
        name: [
            name.removeprefix(start)
            for start in own
            if uses[start] >= enough or start[:-1].lower().endswith("hangman")
        ]
        for name, own in starts.items()
    }
