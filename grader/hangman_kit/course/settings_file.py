"""Reading a course's `assignment.yaml` and `rubric.yaml`."""

import builtins
import keyword
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from hangman_kit.base.locations import CourseFiles
from hangman_kit.base.messages import KitError
from hangman_kit.base.wordlists import find_wordlist
from hangman_kit.base.yamlfile import Value, read_yaml
from hangman_kit.spec.game import BLANKS, REPEATS, TIE_STEPS, GameRules
from hangman_kit.spec.settings import (
    COVERS,
    PART_NAMES,
    TESTS,
    Limits,
    Part,
    Rule,
    Settings,
    Version,
    shares,
)


def read_rubric(path: Path, game: GameRules) -> dict[str, tuple[Rule, ...]]:
    """Return the rules as written, by part. A course of the first format has no such file."""
    if not path.exists():
        return {}
    rubric: dict[str, tuple[Rule, ...]] = {}
    seen: set[str] = set()
    for part, listed in read_yaml(path).mapping().items():
        for item in [] if listed.is_null else listed.items():
            for rule in _read_rules(item, game):
                if rule.id in seen:
                    item.fail(f"duplicate rule `{rule.id}`.")
                seen.add(rule.id)
                rubric[part] = (*rubric.get(part, ()), rule)
    return rubric


def with_rules(part: Part, rules: Sequence[Rule]) -> Part:
    """Give a part its rules, scaled so that they add up to its points."""
    prices = shares(part.points, [rule.points for rule in rules])
    priced = (replace(rule, points=price) for rule, price in zip(rules, prices, strict=True))
    return replace(part, rules=tuple(priced))


def _read_rules(value: Value, game: GameRules) -> Iterator[Rule]:
    """An entry with `each_tie_step` stands for one rule a step, which share its points."""
    fields = value.fields(("id", "title", "points"), ("hint", "covers", "unaided", "each_tie_step"))
    hint = fields["hint"].text() if "hint" in fields else ""
    kinds = (*COVERS, *(f"tie-{step}" for step in TIE_STEPS))
    covers = fields["covers"].one_of(kinds) if "covers" in fields else ""
    unaided = "unaided" in fields and fields["unaided"].flag()
    name, title, points = fields["id"].text(), fields["title"].text(), fields["points"].number()
    if "each_tie_step" not in fields or not fields["each_tie_step"].flag():
        yield Rule(name, title, points, hint, covers, unaided)
        return
    for step in game.deciding_steps:
        share, sentence = points / len(game.deciding_steps), f"{title} {step.keeps}"
        yield Rule(f"{name}-{step.id}", sentence, share, hint, f"tie-{step.id}", unaided)


DEFAULTS: dict[str, Any] = {
    "title": "Evil Hangman",
    "deadline": None,
    "wordlist": "general",
    "written_points": 0,
    "limits": Limits(),
}
PRESETS = ("lab", "standard", "advanced")
DEFAULT_PARTS = {
    "load_words": ("Reading the words", 8),
    "word_pattern": ("Patterns", 6),
    "word_families": ("Families", 6),
    "choose_family": ("Choosing a family", 15),
    "game": ("The game", 40),
    "play": ("The console", 15),
    "speed": ("Speed", 10),
}
TESTS_TITLE = "Your own tests"
Readers = dict[str, Callable[[Value], Any]]  # for each key of a mapping
Renamed = tuple[tuple[str, str], ...]


def read_settings(path: Path) -> Settings:
    """Read and check an `assignment.yaml`, with the `rubric.yaml` beside it if there is one."""
    readers: Readers = {
        "title": Value.text,
        "deadline": read_moment,
        "wordlist": Value.text,
        "rules": read_game_rules,
        "names": _read_names,
        "parts": lambda item: item,  # read below, once the names are known
        "written_points": lambda item: round(item.number(), 2),
        "limits": _read_limits,
        "preset": lambda item: item.one_of(PRESETS),
        "copied_from": lambda item: tuple(map(_read_version, item.items())),
    }
    given = DEFAULTS | _read_each(read_yaml(path), readers)
    renamed = given.pop("names", ())
    parts, switched_off = _read_parts(given.pop("parts", None), Version(renamed=renamed).names)
    rubric = read_rubric(path.with_name("rubric.yaml"), given.get("rules", GameRules()))
    priced = tuple(with_rules(part, rubric.get(part.id, ())) for part in parts)
    return Settings(parts=priced, renamed=renamed, switched_off=switched_off, **given)


def course_wordlist(files: CourseFiles, settings: Settings) -> Path:
    """Return the file that the setting `wordlist` names."""
    try:
        return find_wordlist(settings.wordlist, files.settings.parent, files)
    except KitError as error:
        raise KitError(f"{files.settings}: `wordlist`: {error}") from None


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


def _read_each(value: Value, readers: Readers) -> dict[str, Any]:
    """Read the entries that hold something. An empty one, or `null`, leaves the default."""
    entries = value.mapping(readers).items()
    return {key: readers[key](item) for key, item in entries if not item.is_null}


def read_game_rules(value: Value) -> GameRules:
    readers: Readers = {
        "ties": _read_ties,
        "blank": lambda item: item.one_of(BLANKS),
        "lives": lambda item: item.integer(1, 26),
        "repeat": lambda item: item.one_of(REPEATS),
        "clock": Value.flag,
    }
    return GameRules(**_read_each(value, readers))


def _read_ties(value: Value) -> tuple[str, ...]:
    steps = tuple(item.one_of(TIE_STEPS) for item in (value.items() if value.is_list else [value]))
    finals = [step.id for step in TIE_STEPS.values() if step.is_final]
    if [step for step in steps if step in finals] != list(steps[-1:]) or not steps:
        value.fail(f"`ties` must end in exactly one of {', '.join(finals)}.")
    if len(set(steps)) < len(steps):
        value.fail("`ties` may hold each step only once.")
    return steps


def _read_names(value: Value) -> Renamed:
    """Accept a part's id or its default name as the key."""
    ids = {key: part for part, name in PART_NAMES.items() if name for key in (part, name.lower())}
    names = Version().names
    for key, item in value.mapping(ids).items():
        names[ids[key]] = _read_name(item)
    if len(set(names.values())) < len(names):
        value.fail("two parts would have the same name.")
    return tuple((part, name) for part, name in names.items() if name != PART_NAMES[part])


def _read_name(value: Value) -> str:
    name = value.text()
    if not re.fullmatch(r"[A-Za-z]\w{0,39}", name, re.ASCII):
        value.fail(f"`{name[:40]}` is no name for a function. Use letters, digits and _.")
    if keyword.iskeyword(name) or hasattr(builtins, name) or name == "check":
        value.fail(f"`{name}` has a meaning in Python or in the notebook. Choose another name.")
    return name


def _read_version(value: Value) -> Version:
    given = _read_each(value, {"ties": _read_ties, "names": _read_names})
    return Version(given.get("ties", GameRules.ties), given.get("names", ()))


def _read_parts(value: Value | None, names: dict[str, str]) -> tuple[list[Part], tuple[str, ...]]:
    """Standard parts keep their numbers when others are off. One's own follow the last.

    Also return the ids of one's own parts that are off.
    """
    numbers = {name: number for number, name in enumerate(PART_NAMES, 1)}
    if value is None:
        return [Part(n, numbers[n], *DEFAULT_PARTS[n], names.get(n, "")) for n in PART_NAMES], ()
    seen, parts, own = set(), [], []
    for item in value.items():
        fields = item.fields(("id",), ("title", "points", "enabled"))
        name = fields["id"].text().lower()
        is_standard = name in PART_NAMES
        name = name if is_standard or name == TESTS else _read_name(fields["id"])
        if name in seen or (not is_standard and name in names.values()):
            item.fail(f"duplicate part `{name}`. A part keeps its id when its function is renamed.")
        if not is_standard and "points" not in fields:
            item.fail(f"the part `{name}` needs `points`, or one of the ids {', '.join(numbers)}.")
        seen.add(name)
        if "enabled" in fields and not fields["enabled"].flag():
            continue
        usual_title, usual_points = DEFAULT_PARTS.get(name, (name, 0))
        usual_title = TESTS_TITLE if name == TESTS else usual_title
        title = fields["title"].text() if "title" in fields else usual_title
        points = round(fields["points"].number(), 2) if "points" in fields else usual_points
        if is_standard:
            parts.append(Part(name, numbers[name], title, points, names.get(name, "")))
        else:
            own.append((name, title, points))
    parts.sort(key=lambda part: part.number)
    for name, title, points in own:
        number = parts[-1].number + 1 if parts else 1
        parts.append(Part(name, number, title, points, "" if name == TESTS else name))
    if not any(part.points for part in parts):
        value.fail("no part is switched on and worth points.")
    return parts, tuple(sorted(seen - numbers.keys() - {part.id for part in parts}))


def _read_limits(value: Value) -> Limits:
    readers: Readers = {
        "check_seconds": lambda item: item.number(0.1, 60),
        "total_seconds": lambda item: item.number(5, 600),
        "memory_mb": lambda item: item.integer(128, 65_536),
    }
    return Limits(**_read_each(value, readers))
