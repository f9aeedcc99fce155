"""The marking pages: one for each marker, with their students' work inside it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any
from urllib.parse import quote

from hangman_kit.classroom.hand_marks.rubric import ADJUSTMENT, ManualRubric
from hangman_kit.classroom.hand_marks.settling import INSTRUCTOR, marker_of
from hangman_kit.classroom.marking.exhibits import pseudonym, team
from hangman_kit.classroom.marks import Mark
from hangman_kit.classroom.output import MARKING
from hangman_kit.classroom.pages import render
from hangman_kit.classroom.roster.students import Student, file_names
from hangman_kit.classroom.tables import figure
from hangman_kit.report import html
from hangman_kit.spec.settings import Settings

STUDENTS_ON_A_PAGE = 100
SHARED_COMMENTS = 200


@dataclass(frozen=True)
class Pile:
    """The students of one marker. The instructor's pile is the whole class."""

    marker: str
    stem: str
    marks: list[Mark]

    @property
    def pages(self) -> dict[str, list[Mark]]:
        starts = range(0, len(self.marks), STUDENTS_ON_A_PAGE)
        names = (f"{self.stem}.{n}" if n > 1 else self.stem for n in range(1, len(starts) + 1))
        return {
            f"{name}.html": self.marks[start : start + STUDENTS_ON_A_PAGE]
            for name, start in zip(names, starts, strict=True)
        }

    @property
    def done(self) -> int:
        return sum(mark.is_marked for mark in self.marks)

    @property
    def links(self) -> dict[str, str]:
        """The address of each student's marking, by label, from the output folder."""
        return {
            mark.member.label: f"{MARKING}/{quote(name)}#{quote(pseudonym(mark.member))}"
            for name, marks in self.pages.items()
            for mark in marks
        }


def piles(
    marks: Sequence[Mark], markers: Sequence[str], dealt: Mapping[str, str], hide_names: bool
) -> list[Pile]:
    """Return the instructor's pile and then each marker's, with all whom they have marked."""
    if hide_names:  # alphabetical order would give them away
        marks = sorted(marks, key=lambda mark: pseudonym(mark.member))
    owners = [
        {dealt.get(team(mark.member), "").casefold(), *map(marker_of, mark.hand.sheets)}
        for mark in marks
    ]
    _, *stems = file_names([Student(name) for name in (INSTRUCTOR, *markers)])
    return [Pile(INSTRUCTOR, INSTRUCTOR, list(marks))] + [
        Pile(
            name, stem, [m for m, own in zip(marks, owners, strict=True) if name.casefold() in own]
        )
        for name, stem in zip(markers, stems, strict=True)
    ]


def marking_pages(
    everyone: Sequence[Pile],
    exhibits: Mapping[str, Callable[[], str]],
    rubric: ManualRubric,
    settings: Settings,
    hide_names: bool,
) -> Iterator[tuple[str, str]]:
    """Yield each page's path and text. `exhibits` fetches each student's markup, by label."""
    shared = {
        "title": settings.title,
        "items": {name: asdict(item) for name, item in rubric.items.items()},
        "required": [section.id for section in rubric.required],
        "comments": _common_comments(everyone[0].marks),
    }
    for pile in everyone:
        for name, marks in pile.pages.items():
            students = [_student(mark, pile.marker, settings, hide_names) for mark in marks]
            own = {"marker": pile.marker, "page": name.removesuffix(".html"), "students": students}
            page = render(
                "marking",
                title=settings.title,
                marker=pile.marker,
                pages=pile.pages,
                rubric=rubric,
                has_questions=bool(settings.written_points),
                result_style=html.STYLE,
                exhibits=(exhibits[mark.member.label]() for mark in marks),
                data=shared | own,
            )
            yield f"{MARKING}/{name}", page


def _common_comments(marks: Sequence[Mark]) -> list[dict[str, Any]]:
    """Offer every marker the comments that have been used more than once."""
    uses = Counter(
        (award.comment, award.points)
        for mark in marks
        for award in mark.hand.awards
        if award.comment and not award.section
    )
    return [
        {"item": ADJUSTMENT, "comment": comment, "points": points}
        for (comment, points), count in uses.most_common(SHARED_COMMENTS)
        if count > 1
    ]


def _student(mark: Mark, marker: str, settings: Settings, hide_names: bool) -> dict[str, Any]:
    own = [sheet for sheet in mark.hand.sheets if marker_of(sheet) == marker.casefold()]
    others = [sheet for sheet in mark.hand.sheets if sheet not in own]
    entries = [
        entry
        for at, sheet in enumerate(own)
        for entry in sheet.entries
        if not any(entry in earlier.entries for earlier in own[:at])
    ]
    score = f"{figure(mark.raw_score)} of {figure(settings.max_score)}"
    return {
        "key": pseudonym(mark.member),
        "name": pseudonym(mark.member) if hide_names else mark.member.title,
        "team": team(mark.member),
        "work": mark.work,
        "automatic": "no score" if mark.raw_score is None else score,
        "marked": mark.is_marked,
        "problems": mark.hand.problems,
        "sheet": {
            "entries": list(map(asdict, entries)),
            "work": next((sheet.work for sheet in own if sheet.work != mark.work), mark.work),
            "saved": own[0].saved if own else "",
        },
        "others": [
            {"marker": sheet.marker, "entry": asdict(entry)}
            for sheet in others
            for entry in sheet.entries
        ],
        "items_of_others": [
            entry.item for sheet in others if sheet.work == mark.work for entry in sheet.entries
        ],
    }
