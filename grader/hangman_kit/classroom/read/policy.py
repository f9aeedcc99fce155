"""The instructor's decisions, as data: the maximum, lateness, marking, and single students."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from itertools import starmap
from pathlib import Path
from typing import Any

from hangman_kit.base.files import read_text
from hangman_kit.base.yamlfile import MAX_BYTES, Value, parse_yaml
from hangman_kit.classroom.read.roster import tidy
from hangman_kit.course.settings_file import read_moment
from hangman_kit.spec.settings import Settings

INSTRUCTOR = "instructor"  # the marker who has the last word
ARENA = "arena"  # no person: its points are about other work, and add to anybody's
UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}
DURATION = re.compile(
    r"(\d{1,4}(?:\.\d+)?) *(s(?:ec(?:ond)?)?|m(?:in(?:ute)?)?|h(?:our|r)?|d(?:ay)?)s?"
)


@dataclass(frozen=True)
class Decision:
    """What the policy says about one student."""

    student: str = ""
    where: str = ""  # file and line
    extension: datetime | timedelta | None = None
    points: float = 0
    score: float | None = None
    reason: str = ""
    file: str = ""
    corrected: Path | None = None  # graded in place of what was handed in
    days_late: int | None = None  # in place of what the download says
    marked: bool = False  # no marker need look at the work


@dataclass(frozen=True)
class Policy:
    """The settings for the whole class, and the decisions about single students."""

    deadline: datetime | None = None
    grace: timedelta = timedelta()
    penalty_per_day: float = 0  # points
    late_flag_days: int = 1
    decisions: tuple[Decision, ...] = ()
    out_of: float | None = None
    credit: dict[str, str] = field(default_factory=dict)  # a rule's id, and the file and line
    markers: tuple[str, ...] = ()
    hide_names: bool = False
    earlier_terms: tuple[Path, ...] = ()
    free_late_days: int = 0
    last_day: timedelta | None = None  # after the deadline

    @property
    def paths(self) -> list[Path]:
        """The files that the policy names, which are no student's even inside the download."""
        corrected = (decision.corrected for decision in self.decisions)
        return [*self.earlier_terms, *filter(None, corrected)]


def template(settings: Settings) -> str:
    """Return a policy that decides nothing, and suggests this course's own maximum."""
    text = read_text(Path(__file__).with_name("policy.yaml"))
    return text.format(whole=settings.max_score + settings.written_points)


def read_policy(path: Path, settings: Settings) -> Policy:
    """Read a policy file. One that holds only comments decides nothing."""
    text = read_text(path, MAX_BYTES).replace("\N{NO-BREAK SPACE}", " ")
    if all(re.fullmatch(r"\s*(#.*)?|---\s*", line) for line in text.split("\n")):
        return Policy(settings.deadline)
    readers: dict[str, Callable[[Value], Any]] = {
        "deadline": read_moment,
        "grace": _read_duration,
        "penalty_per_day": lambda value: _read_penalty(value, settings.max_score),
        "late_flag_days": _read_days,
        "free_late_days": _read_days,
        "last_day": _read_time,
        "students": lambda value: tuple(starmap(_read_decision, value.mapping().items())),
        "out_of": lambda value: value.number(1, 10_000),
        "credit": lambda value: {rule.text().strip(): rule.where for rule in _one_or_more(value)},
        "markers": _read_markers,
        "hide_names": Value.flag,
        "earlier_terms": lambda value: tuple(map(_read_path, _one_or_more(value))),
    }
    given = _read_fields(file := parse_yaml(text, path), readers)
    deadline, last_day = given.setdefault("deadline", settings.deadline), given.get("last_day")
    if isinstance(last_day, datetime):
        if not deadline or last_day < deadline:
            file.mapping()["last_day"].fail("`last_day` needs a `deadline` that comes before it.")
        given["last_day"] = last_day - deadline.astimezone(timezone.utc)
    return Policy(decisions=given.pop("students", ()), **given)


def _read_fields(value: Value, readers: Mapping[str, Callable[[Value], Any]]) -> dict[str, Any]:
    fields = value.fields((), tuple(readers))
    return {key: readers[key](entry) for key, entry in fields.items() if not entry.is_empty}


def _one_or_more(value: Value) -> list[Value]:
    return value.items() if value.is_list else [value]


def _read_markers(value: Value) -> tuple[str, ...]:
    markers: list[str] = []
    for entry in _one_or_more(value):
        name = tidy(entry.text())
        if not name or name.casefold() in (INSTRUCTOR, ARENA, *map(str.casefold, markers)):
            entry.fail(f"each marker needs a name of their own, and not {INSTRUCTOR} or {ARENA}.")
        markers.append(name)
    return tuple(markers)


def _read_path(value: Value) -> Path:
    path = (value.file.parent / Path(value.text().strip()).expanduser()).resolve()
    if not path.exists():
        value.fail(f"there is nothing at {path}. Give the path from this file's folder.")
    return path


def _read_decision(student: str, entry: Value) -> Decision:
    readers: dict[str, Callable[[Value], Any]] = {
        "extension": _read_time,
        "days_late": _read_days,
        "points": lambda value: value.number(-10_000, 10_000),
        "score": lambda value: value.number(0, 10_000),
        "reason": lambda value: value.text().strip(),
        "file": lambda value: value.text().strip(),
        "corrected": _read_path,
        "marked": Value.flag,
    }
    given = _read_fields(entry, readers)
    if {"points", "score"} <= given.keys():
        entry.fail(f"{student} has both `points` and `score`. Keep one: `score` is final.")
    if given.keys() & {"points", "score", "corrected"} and not given.get("reason"):
        entry.fail(f"{student} needs a `reason` for the change of score.")
    if "corrected" in given and given["corrected"].suffix.lower() not in (".py", ".ipynb"):
        entry.fail("`corrected` must be a .py file or a notebook.")
    return Decision(student, entry.where, **given)


def _read_days(value: Value) -> int:
    return value.integer(0, 1000)


def _read_time(value: Value) -> datetime | timedelta:
    return read_moment(value) if re.match(r"\s*\d+[-/]", value.text()) else _read_duration(value)


def _read_duration(value: Value) -> timedelta:
    text = value.text().strip().lower()
    if text != "0" and DURATION.sub("", text).strip(" ,"):
        value.fail(f"{value.name} must be a length of time, such as 15 minutes or 2 days.")
    seconds = sum(float(number) * UNITS[unit[0]] for number, unit in DURATION.findall(text))
    return timedelta(seconds=seconds)


def _read_penalty(value: Value, max_score: float) -> float:
    found = re.fullmatch(r"(\d{1,4}(?:\.\d+)?) *(%|points?|)", value.text().strip().lower())
    if not found:
        value.fail(f"{value.name} must be a share, such as 10%, or points, such as 5.")
    number = float(found[1])
    if 0 < number < 1 and not found[2]:
        value.fail(f"{value.name} is unclear. Write {number * 100:g}%, or {number:g} points.")
    return number * max_score / 100 if found[2] == "%" else number
