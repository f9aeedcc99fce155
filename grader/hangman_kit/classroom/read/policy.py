"""The instructor's decisions, as data: the maximum, lateness, marking, and single students."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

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
TEMPLATE = """\
# Your decisions for this class. Edit this file, then run the same command again.
# The grader never changes it, and grades.csv keeps the raw score beside the final one.

# out_of: {whole:<15g} # what marks are out of; the automatic points alone unless you set it
# markers: [First TA, Second TA]   # each gets a page in marking/ with a share of the class
# hide_names: true        # on the marking pages
# credit: []              # rules whose points everybody gets, by their ids in rubric.yaml
# earlier_terms: []       # folders or zips to compare the work with, from this file's folder

# deadline: 2027-03-02 23:59 America/New_York   # in place of the one in assignment.yaml
# grace: 15 minutes       # work that is later than this is counted from the deadline
# penalty_per_day: 10%    # of the automatic points, for each day begun; or points, such as 5
# late_flag_days: 1       # how late work is that the download only flags as late

# Name a student as in grades.csv, or by id or email address.
students:
#  Example Student 01:
#    extension: 2 days    # or a new deadline, written as above
#  Example Student 02:
#    points: 8            # added to the score; may be negative
#    reason: Written questions, 8 of 10.   # the student sees this
#  Example Student 03:
#    score: 85            # replaces the score, and settles a case for review
#    reason: Marked from the PDF.
#  Example Student 04:
#    file: final.py       # the file to grade, where there are several; or a file of your own:
#    # corrected: fixed/final.py
"""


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

    @property
    def paths(self) -> list[Path]:
        """The files that the policy names, which are no student's even inside the download."""
        corrected = (decision.corrected for decision in self.decisions)
        return [*self.earlier_terms, *filter(None, corrected)]


def template(settings: Settings) -> str:
    """Return a policy that decides nothing, and suggests this course's own maximum."""
    return TEMPLATE.format(whole=settings.max_score + settings.written_points)


def read_policy(path: Path, settings: Settings) -> Policy:
    """Read a policy file. One that holds only comments decides nothing."""
    text = read_text(path, MAX_BYTES).replace("\N{NO-BREAK SPACE}", " ")
    if all(re.fullmatch(r"\s*(#.*)?|---\s*", line) for line in text.split("\n")):
        return Policy(settings.deadline)
    keys = ("deadline", "grace", "penalty_per_day", "late_flag_days", "students")
    marking_keys = ("out_of", "credit", "markers", "hide_names", "earlier_terms")
    given = _given(parse_yaml(text, path), keys + marking_keys)
    out_of, credit, markers, hide_names, terms = map(given.get, marking_keys)
    deadline, grace, penalty, flag_days, students = map(given.get, keys)
    entries = students.mapping() if students else {}
    return Policy(
        read_moment(deadline) if deadline else settings.deadline,
        _read_duration(grace) if grace else Policy.grace,
        _read_penalty(penalty, settings.max_score) if penalty else Policy.penalty_per_day,
        flag_days.integer(0, 1000) if flag_days else Policy.late_flag_days,
        tuple(_read_decision(student, entry) for student, entry in entries.items()),
        out_of.number(1, 10_000) if out_of else None,
        {rule.text().strip(): rule.where for rule in _one_or_more(credit)},
        _read_markers(markers),
        hide_names.flag() if hide_names else False,
        tuple(map(_read_path, _one_or_more(terms))),
    )


def _given(value: Value, keys: tuple[str, ...]) -> dict[str, Value]:
    return {key: entry for key, entry in value.fields((), keys).items() if not entry.is_empty}


def _one_or_more(value: Value | None) -> list[Value]:
    return [] if value is None else value.items() if value.is_list else [value]


def _read_markers(value: Value | None) -> tuple[str, ...]:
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
    keys = ("extension", "points", "score", "reason", "file", "corrected")
    extension, points, score, reason, file, corrected = map(_given(entry, keys).get, keys)
    if points and score:
        entry.fail(f"{student} has both `points` and `score`. Keep one: `score` is final.")
    if (points or score or corrected) and not (reason and reason.text().strip()):
        entry.fail(f"{student} needs a `reason` for the change of score.")
    if corrected and _read_path(corrected).suffix.lower() not in (".py", ".ipynb"):
        corrected.fail("`corrected` must be a .py file or a notebook.")
    return Decision(
        student,
        entry.where,
        _read_extension(extension) if extension else None,
        points.number(-10_000, 10_000) if points else 0,
        score.number(0, 10_000) if score else None,
        reason.text().strip() if reason else "",
        file.text().strip() if file else "",
        _read_path(corrected) if corrected else None,
    )


def _read_extension(value: Value) -> datetime | timedelta:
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


@dataclass(frozen=True)
class Maximum:
    """`awaits_marking`: a mark is not final until a person has marked the work."""

    points: float
    awaits_marking: bool
    warnings: tuple[str, ...] = ()
