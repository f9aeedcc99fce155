"""The marking pages: who marks whom, and a page for each marker with the work inside it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from html import escape
from typing import Any
from urllib.parse import quote

from hangman_kit.classroom.mark.by_hand import marker_of
from hangman_kit.classroom.mark.total import Mark
from hangman_kit.classroom.pages import render
from hangman_kit.classroom.read.hand_marks import ADJUSTMENT, ManualRubric
from hangman_kit.classroom.read.members import ClassMember
from hangman_kit.classroom.read.policy import INSTRUCTOR
from hangman_kit.classroom.read.roster import Student, file_names
from hangman_kit.classroom.read.work import TOKEN, ShownWork
from hangman_kit.classroom.store import MARKING, Store
from hangman_kit.classroom.tables import figure
from hangman_kit.report import html
from hangman_kit.spec.settings import Settings


def deal(
    begun: Mapping[str, Sequence[str]], markers: Sequence[str], earlier: Mapping[str, str]
) -> dict[str, str]:
    """Return a marker for each student. `begun` gives, for each, those who have sent marks.

    The `earlier` deal stands, and latecomers go to whoever has least.
    """
    named = {marker.casefold(): marker for marker in markers}
    dealt = {}
    for student, senders in begun.items():
        claims = (name.casefold() for name in (earlier.get(student, ""), *senders))
        if marker := next((named[name] for name in claims if name in named), None):
            dealt[student] = marker
    loads = Counter(dealt.values())
    for student in sorted(begun.keys() - dealt.keys()) if markers else ():
        dealt[student] = min(markers, key=lambda marker: loads[marker])
        loads[dealt[student]] += 1
    return dealt


STUDENTS_ON_A_PAGE = 100
SHARED_COMMENTS = 200
HIDDEN = "[name]"
STYLE = re.compile(r"<style>.*?</style>", re.DOTALL)


def deal_class(marks: Sequence[Mark], markers: Sequence[str], store: Store) -> dict[str, str]:
    """Return a marker for each team. New markers mean a new deal of what is unmarked."""
    earlier = store.memo("deal") or {}
    stands = earlier.get("markers") == sorted(markers)
    begun: dict[str, list[str]] = defaultdict(list)
    for mark in marks:
        begun[mark.member.team] += [each.marker for each in mark.hand.sheets if each.entries]
    dealt = deal(begun, markers, earlier["dealt"] if stands else {})
    store.keep_memo("deal", {"markers": sorted(markers), "dealt": dealt})
    return dealt


@dataclass(frozen=True)
class Share:
    """The students of one marker. The instructor's share is the whole class."""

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
            mark.member.label: f"{MARKING}/{quote(name)}#{quote(mark.member.pseudonym)}"
            for name, marks in self.pages.items()
            for mark in marks
        }


def shares(
    marks: Sequence[Mark], markers: Sequence[str], dealt: Mapping[str, str], hide_names: bool
) -> list[Share]:
    """Return the instructor's share and then each marker's, with all whom they have marked."""
    if hide_names:  # alphabetical order would give them away
        marks = sorted(marks, key=lambda mark: mark.member.pseudonym)
    owners = [
        {dealt.get(mark.member.team, "").casefold(), *map(marker_of, mark.hand.sheets)}
        for mark in marks
    ]
    _, *stems = file_names([Student(name) for name in (INSTRUCTOR, *markers)])
    return [Share(INSTRUCTOR, INSTRUCTOR, list(marks))] + [
        Share(
            name, stem, [m for m, own in zip(marks, owners, strict=True) if name.casefold() in own]
        )
        for name, stem in zip(markers, stems, strict=True)
    ]


def marking_pages(
    everyone: Sequence[Share],
    works: Mapping[str, Callable[[], ShownWork]],
    rubric: ManualRubric,
    settings: Settings,
    hide_names: bool,
) -> Iterator[tuple[str, str]]:
    """Yield each page's path and text. `works` fetches each student's work, by label."""
    shared = {
        "title": settings.title,
        "items": {name: asdict(item) for name, item in rubric.items.items()},
        "required": [section.id for section in rubric.required],
        "comments": _common_comments(everyone[0].marks),
    }
    for share in everyone:
        for name, marks in share.pages.items():
            students = [_student(mark, share.marker, settings, hide_names) for mark in marks]
            own = {"marker": share.marker, "page": name.removesuffix(".html"), "students": students}
            page = render(
                "marking",
                title=settings.title,
                marker=share.marker,
                pages=share.pages,
                rubric=rubric,
                has_questions=bool(settings.written_points),
                result_style=html.STYLE,
                works=(_markup(mark, works[mark.member.label](), hide_names) for mark in marks),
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
        "key": mark.member.pseudonym,
        "name": mark.member.pseudonym if hide_names else mark.member.title,
        "team": mark.member.team,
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


def _markup(mark: Mark, shown: ShownWork, hide_names: bool) -> str:
    """Return an element each for the answers, the code and the checks, less their styles."""
    if hide_names:
        shown = _anonymous(shown, mark.member, mark.file)
    parts = (escape(shown.written), "".join(shown.listing.lines), STYLE.sub("", shown.checks, 1))
    return "".join(f"<div>{part}</div>" for part in parts)


def _anonymous(shown: ShownWork, member: ClassMember, file: str) -> ShownWork:
    """Hide the file's name, and the student's in comments, strings, answers and checks."""
    known = filter(None, (member.student, member.listed))
    spellings = " ".join(text for one in known for text in (one.name, one.id, *one.aliases))
    words = re.findall(r"[^\W_]{3,}", spellings) or [member.label]
    names = re.compile(rf"(?i)(?<![^\W_])({'|'.join(map(re.escape, words))})(?![^\W_])")

    def in_prose(token: re.Match[str]) -> str:
        is_prose = token.lastgroup in ("comment", "string")
        return names.sub(HIDDEN, token[0]) if is_prose else token[0]

    result = shown.checks
    for path in filter(None, (file, file[: file.rfind("/") + 1])):
        result = result.replace(escape(path), "[file]")
    result = re.sub(r">[^<]+", lambda text: names.sub(HIDDEN, text[0]), result)
    listing = replace(shown.listing, text=TOKEN.sub(in_prose, shown.listing.text))
    documents = tuple(f"[file].{name.rpartition('.')[2]}" for name in shown.documents)
    return ShownWork(listing, names.sub(HIDDEN, shown.answers), result, documents)
