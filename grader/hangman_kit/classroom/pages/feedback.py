"""A student's page: a sum that adds up, the automatic result, and their code with its comments."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from hangman_kit.classroom.mark.total import Mark
from hangman_kit.classroom.pages import render
from hangman_kit.classroom.read.work import Listing, ShownWork
from hangman_kit.report import html
from hangman_kit.spec.result import Result
from hangman_kit.spec.settings import Settings


def feedback_page(
    mark: Mark, result: Result | None, shown: ShownWork | None, settings: Settings, whole: float
) -> str:
    """Return the page. It runs no script, and names no marker and no other student."""
    length = shown.listing.length if shown else 0
    comments, beside = [mark.member.decision.reason], defaultdict(list)
    for award in mark.hand.awards:
        if award.line and award.line <= length:
            beside[award.line].append(award)
        else:
            comments.append(award.comment)
    in_the_sum = {"", *(term.comment for term in mark.terms)}
    checks = shown.checks if shown else html.fragment(result) if result else ""
    is_settled_unchecked = mark.score is not None and mark.raw_score is None
    return render(
        "feedback",
        settings=settings,
        whole=whole,
        mark=mark,
        comments=[comment for comment in comments if comment not in in_the_sum],
        beside=dict(beside),
        result="" if is_settled_unchecked else checks,
        shown=shown,
        runs=_runs(shown.listing, beside) if shown else (),
    )


def _runs(listing: Listing, breaks: Iterable[int]) -> Iterator[tuple[str, int]]:
    """Yield the HTML of the lines up to each break, and the number of the last of them."""
    for start, end in pairwise(sorted({0, *breaks, listing.length})):
        yield "\n".join(listing.lines[start:end]), end
