"""Each student's own files: the feedback page, the code and the written answers."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import pairwise

from hangman_kit.classroom.grade import Graded
from hangman_kit.classroom.mark import Mark, Scheme, Term
from hangman_kit.classroom.pages import render
from hangman_kit.classroom.read.work import ShownWork
from hangman_kit.classroom.store import ANSWERS, CODE, FEEDBACK, Output
from hangman_kit.report import html

TEXT = re.compile(r"(?s)<style>.*?</style>|<[^>]*>|([^<]+)")
# A browser would break `--e-` at a hyphen.
PATTERN = r"(?<![\w-])(?=[a-z]*-)[a-z-]{2,30}(?![\w-])"


def write_for_students(
    out: Output, marks: Sequence[Mark], everyone: Sequence[Graded], scheme: Scheme
) -> None:
    """Write each student's page, their code and their answers."""
    for mark, graded in zip(marks, everyone, strict=True):
        stem, shown = mark.member.stem, graded.shown and graded.shown()
        checks = html.fragment(graded.result()) if graded.result and not shown else ""
        if shown:
            checks = _linked(shown, mark.file)
            out.write(f"{CODE}/{stem}.py", shown.listing.text)
        if shown and scheme.settings.written_points:
            out.write(f"{ANSWERS}/{stem}.txt", shown.written + "\n")
        if mark.has_feedback:
            out.write(f"{FEEDBACK}/{stem}.html", _page(mark, checks, shown, scheme))


def _page(mark: Mark, checks: str, shown: ShownWork | None, scheme: Scheme) -> str:
    """Return the page. It runs no script, and names no marker and no other student."""
    length = shown.listing.length if shown else 0
    comments, beside = [mark.member.decision.reason], defaultdict(list)
    for award in mark.hand.awards:
        if award.line and award.line <= length:
            beside[award.line].append(award)
        else:
            comments.append(award.comment)
    in_the_sum = {"", *(term.comment for term in mark.terms)}
    is_settled_unchecked = mark.score is not None and mark.raw_score is None
    return render(
        "feedback.html",
        settings=scheme.settings,
        whole=scheme.whole,
        mark=mark,
        terms=_with_maxima(mark, scheme),
        comments=[comment for comment in comments if comment not in in_the_sum],
        beside=dict(beside),
        checks="" if is_settled_unchecked else checks,
        shown=shown,
        runs=_runs(shown, beside) if shown else (),
    )


def _runs(shown: ShownWork, commented: Collection[int]) -> Iterator[tuple[str, int]]:
    """Yield the HTML of the lines up to each comment, and the number of the last of them."""
    lines, named = list(shown.listing.lines), set(shown.places.values())
    for line in filter(lambda line: 0 < line <= len(lines), {*named, *commented}):
        style = "named" if line in named else ""
        lines[line - 1] = lines[line - 1].replace("<div", f'<div id="line-{line}" class="{style}"')
    for start, end in pairwise(sorted({0, *commented, len(lines)})):
        yield "\n".join(lines[start:end]), end


def _with_maxima(mark: Mark, scheme: Scheme) -> list[Term]:
    """Return the terms, with maxima that add up to the whole mark or else with none."""
    parts, further = list(mark.terms[: len(mark.parts)]), list(mark.terms[len(mark.parts) :])
    room = round(scheme.whole - sum(term.out_of for term in parts), 2)
    if room < 0 or not mark.counts_hand_marks:
        return [replace(term, out_of=0) for term in mark.terms]
    if sum(term.out_of for term in further) > room:  # they are a bonus
        further = [replace(term, out_of=0) for term in further]
    if rest := round(room - sum(term.out_of for term in further), 2):
        further.append(Term("Still to be marked" if mark.unfinished else "Other marking", 0, rest))
    return parts + further


def _linked(shown: ShownWork, file: str) -> str:
    """Return the checks, with each line number as a link and each pattern in one piece."""
    lines = {
        escape(name): line
        for place, line in shown.places.items()
        for name in (str(place), str(place).removeprefix(f"{file}, "))
    }
    # The empty choice `(?!)` never matches.
    names = "|".join(["(?!)", *map(re.escape, sorted(lines, key=len, reverse=True))])
    wanted = re.compile(rf"\b({names})(?!\d)|{PATTERN}")

    def marked(found: re.Match[str]) -> str:
        if found[1]:
            return f'<a href="#line-{lines[found[1]]}">{found[1]}</a>'
        return f'<span class="pattern">{found[0]}</span>'

    return TEXT.sub(lambda run: wanted.sub(marked, run[1]) if run[1] else run[0], shown.checks)
