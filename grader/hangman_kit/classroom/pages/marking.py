"""The marking pages: who marks whom, and a page for each marker with the work inside it."""

import re
import secrets
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from hangman_kit.classroom.grade import Graded
from hangman_kit.classroom.mark import Mark, Scheme
from hangman_kit.classroom.mark.by_hand import ADJUSTMENT
from hangman_kit.classroom.pages import paged, render
from hangman_kit.classroom.read import ClassMember
from hangman_kit.classroom.read.policy import INSTRUCTOR
from hangman_kit.classroom.read.roster import Student, file_names
from hangman_kit.classroom.read.work import TOKEN, ShownWork
from hangman_kit.classroom.store import MARKING, MARKS, Output, Store, digest_of
from hangman_kit.report import html
from hangman_kit.report.pictures import prose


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


@dataclass(frozen=True)
class Share:
    """The students of one marker. The instructor's share is the whole class."""

    marker: str
    marks: list[Mark]
    pages: Mapping[str, Sequence[Mark]]  # by the file's name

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


def write_marking(
    out: Output, marks: Sequence[Mark], everyone: Sequence[Graded], scheme: Scheme, is_old: bool
) -> list[Share]:
    """Write a page for the instructor and for each marker. `is_old`: kit 2.0 wrote some before."""
    # The browser keeps marks under this name, apart from those of any other output folder.
    out.store.keep_memo("name", folder := out.store.memo("name") or secrets.token_hex(8))
    # Each class gets an order of its own, so that the same students are not always marked last.
    marks = sorted((m for m in marks if m.file), key=lambda m: digest_of(folder + m.member.team))
    works = {one.member.label: one.shown for one in everyone if one.shown}
    teams = defaultdict(list)
    for mark in marks:
        teams[mark.member.team].append(mark.member.pseudonym)
    rubric, hide_names = scheme.rubric, scheme.policy.hide_names
    shared = {
        "title": scheme.settings.title,
        "folder": folder,
        "inherited": [mark.member.pseudonym for mark in marks if is_old],
        "whole": scheme.whole,
        "items": {name: asdict(item) for name, item in rubric.items.items()},
        "sections": {name: section.title for name, section in rubric.sections.items()},
        "required": [section.id for section in rubric.required],
        "comments": _common_comments(marks),
    }
    questions = out.store.memo("questions") or {}
    for share in (shares := _shares(marks, scheme.policy.markers, out.store)):
        for name, own in share.pages.items():
            students = [_student(mark, teams[mark.member.team], hide_names) for mark in own]
            page = render(
                "marking.html",
                settings=scheme.settings,
                share=share,
                rubric=rubric,
                result_style=html.STYLE,
                works=(_markup(mark, works[mark.member.label](), hide_names) for mark in own),
                data=shared
                | {"marker": share.marker, "page": Path(name).stem, "students": students},
            )
            out.write(f"{MARKING}/{name}", with_questions(page, questions))
    (out.folder / MARKS).mkdir(exist_ok=True)
    return shares


def _shares(marks: list[Mark], markers: Sequence[str], store: Store) -> list[Share]:
    """Return the instructor's share and then each marker's, with all whom they have marked."""
    earlier = store.memo("deal") or {}
    begun = {mark.member.team: sorted(mark.hand.markers) for mark in marks}
    # New markers mean a new deal of what is unmarked.
    standing = earlier["dealt"] if earlier.get("markers") == sorted(markers) else {}
    dealt = deal(begun, markers, standing)
    store.keep_memo("deal", {"markers": sorted(markers), "dealt": dealt})
    own = {INSTRUCTOR: marks}
    for name in markers:
        own[name] = [
            m for m in marks if dealt[m.member.team] == name or name.casefold() in m.hand.markers
        ]
    return [
        Share(name, own[name], paged(stem, own[name], STUDENTS_ON_A_PAGE))
        for name, stem in zip(own, file_names([Student(name) for name in own]), strict=True)
    ]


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


def _student(mark: Mark, team: list[str], hide_names: bool) -> dict[str, Any]:
    """Return what the page needs to work out this student's mark as `Scheme` does."""
    member, decision = mark.member, mark.member.decision
    return {
        "key": member.pseudonym,
        "name": member.pseudonym if hide_names else member.title,
        "team": team,
        "works": mark.works,
        "automatic": mark.raw_score,
        "extra": mark.credit + decision.points,
        "penalty": min(mark.penalty_due, 1e9),  # JSON has no infinity
        "hasScore": mark.score is not None,
        "fixed": decision.score,
        "needsNoMarker": decision.marked,
        "entries": [vars(entry) | {"student": member.pseudonym} for entry in mark.hand.entries],
    }


def _markup(mark: Mark, shown: ShownWork, hide_names: bool) -> str:
    """Return an element each for the answers, the code, the checks and the questions."""
    asked = f'<ol data-work="{questions_id(mark.member, shown.listing.text, hide_names)}"></ol>'
    if hide_names:
        shown = anonymous(shown, mark.member, mark.file)
    parts = (escape(shown.written), "".join(shown.listing.lines), STYLE.sub("", shown.checks, 1))
    return "".join(f"<div>{part}</div>" for part in (*parts, asked))


def questions_id(member: ClassMember, code: str, hide_names: bool) -> str:
    """Questions that were made while names showed may quote one."""
    return digest_of(f"{member.label}{hide_names}{code}", 16)


def with_questions(page: str, questions: Mapping[str, Sequence[Sequence[str]]]) -> str:
    """Fill each student's list with the questions and answers that are about this very code."""

    def filled(found: re.Match[str]) -> str:
        asked = questions.get(found[2], ())
        items = (prose("li", f"{question}\nAnswer: `{answer}`") for question, answer in asked)
        return f"{found[1]}{''.join(items)}</ol>"

    return re.sub(r'(?s)(<ol data-work="(\w+)">).*?</ol>', filled, page)


def anonymous(shown: ShownWork, member: ClassMember, file: str) -> ShownWork:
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
    answers = names.sub(HIDDEN, shown.answers)
    return replace(shown, listing=listing, answers=answers, checks=result, documents=documents)
