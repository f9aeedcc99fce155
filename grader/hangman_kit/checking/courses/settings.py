"""A course's `assignment.yaml`: its parts, points, limits and deadline."""

import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from hangman_kit.checking.yamlfile import Value, read_yaml

# Each part, and the name in the student's file that it is about.
PART_NAMES = {
    "load_words": "load_words",
    "word_pattern": "word_pattern",
    "word_families": "word_families",
    "choose_family": "choose_family",
    "game": "EvilHangman",
    "play": "play",
    "speed": "",
}


@dataclass(frozen=True)
class Part:
    """A numbered part. Numbers stay the same when other parts are switched off."""

    id: str
    number: int
    title: str
    points: float


@dataclass(frozen=True)
class Limits:
    """What one submission may use. Seconds do not count waiting for a busy processor."""

    check_seconds: float = 1
    total_seconds: float = 12
    memory_mb: int = 512


@dataclass(frozen=True)
class Settings:
    """The contents of `assignment.yaml`. `parts` holds those that are switched on."""

    title: str
    deadline: datetime | None
    wordlist: str
    parts: tuple[Part, ...]
    written_points: float
    limits: Limits

    @property
    def max_score(self) -> float:
        return round(sum(part.points for part in self.parts), 2)


def read_settings(path: Path) -> Settings:
    """Read and check an `assignment.yaml`."""
    fields = read_yaml(path).fields(
        ("title", "parts"), ("deadline", "wordlist", "written_points", "limits")
    )
    given = {key: value for key, value in fields.items() if not value.is_empty}
    return Settings(
        title=fields["title"].text() or fields["title"].fail("`title` is empty."),
        deadline=read_moment(given["deadline"]) if "deadline" in given else None,
        wordlist=given["wordlist"].text() if "wordlist" in given else "general",
        parts=_read_parts(fields["parts"]),
        written_points=given["written_points"].number() if "written_points" in given else 0,
        limits=_read_limits(given["limits"]) if "limits" in given else Limits(),
    )


def read_moment(value: Value) -> datetime:
    """Read a date and time with a zone's name or an offset: `2027-03-02 23:59 Europe/Oslo`."""
    from zoneinfo import ZoneInfo  # late, as most courses are graded without a deadline

    found = re.fullmatch(
        r"(\d{4}-\d\d-\d\d)[T ]+(\d\d?:\d\d(?::\d\d)?) *(?:([+-]\d\d):?(\d\d)|([A-Za-z][\w/+-]*))",
        value.text().strip(),
    )
    if not found:
        value.fail(
            f"{value.name} needs a date, a time and a time zone, "
            "such as 2027-03-02 23:59 America/New_York."
        )
    day, time, hours, minutes, zone = found.groups()
    stamp = f"{day} {time if time[2] == ':' else '0' + time}"
    try:
        if zone in (None, "Z", "UTC"):
            return datetime.fromisoformat(f"{stamp}{hours or '+00'}:{minutes or '00'}")
        return datetime.fromisoformat(stamp).replace(tzinfo=ZoneInfo(zone))
    except (KeyError, OSError):
        value.fail(f"unknown time zone {zone}. Use a name like America/New_York, or -05:00.")
    except ValueError as error:
        value.fail(f"{value.name} is no real moment: {error}.")


def _read_parts(value: Value) -> tuple[Part, ...]:
    numbers = {name: number for number, name in enumerate(PART_NAMES, 1)}
    parts: dict[str, Part | None] = {}
    for item in value.items():
        fields = item.fields(("id", "title", "points"), ("enabled",))
        name = fields["id"].one_of(PART_NAMES)
        if name in parts:
            item.fail(f"duplicate part `{name}`.")
        part = Part(name, numbers[name], fields["title"].text(), fields["points"].number())
        parts[name] = part if "enabled" not in fields or fields["enabled"].flag() else None
    enabled = tuple(filter(None, map(parts.get, PART_NAMES)))
    if not any(part.points for part in enabled):
        value.fail("no part is switched on and worth points.")
    return enabled


def _read_limits(value: Value) -> Limits:
    fields = value.fields((), ("check_seconds", "total_seconds", "memory_mb"))
    check, total, memory = map(fields.get, ("check_seconds", "total_seconds", "memory_mb"))
    return Limits(
        check.number(0.1, 60) if check else Limits.check_seconds,
        total.number(5, 600) if total else Limits.total_seconds,
        memory.integer(128, 65_536) if memory else Limits.memory_mb,
    )
