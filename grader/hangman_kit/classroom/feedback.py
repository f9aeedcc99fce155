"""A student's page: a sum that adds up, the automatic result, and their code with its comments."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from hangman_kit.classroom.listing import Listing
from hangman_kit.classroom.marking.exhibits import Exhibit
from hangman_kit.classroom.marks import Mark
from hangman_kit.classroom.pages import render
from hangman_kit.report import html
from hangman_kit.spec.result import Result
from hangman_kit.spec.settings import Settings


def feedback_page(
    mark: Mark, result: Result | None, exhibit: Exhibit | None, settings: Settings, whole: float
) -> str:
    """Return the page. It runs no script, and names no marker and no other student."""
    length = exhibit.listing.length if exhibit else 0
    comments, beside = [mark.member.decision.reason], defaultdict(list)
    for award in mark.hand.awards:
        if award.line and award.line <= length:
            beside[award.line].append(award)
        else:
            comments.append(award.comment)
    in_the_sum = {"", *(term.comment for term in mark.terms)}
    checks = exhibit.result if exhibit else html.fragment(result) if result else ""
    is_settled_unchecked = mark.score is not None and mark.raw_score is None
    return render(
        "feedback",
        settings=settings,
        whole=whole,
        mark=mark,
        comments=[comment for comment in comments if comment not in in_the_sum],
        beside=dict(beside),
        result="" if is_settled_unchecked else checks,
        exhibit=exhibit,
        runs=_runs(exhibit.listing, beside) if exhibit else (),
    )


def _runs(listing: Listing, breaks: Iterable[int]) -> Iterator[tuple[str, int]]:
    """Yield the HTML of the lines up to each break, and the number of the last of them."""
    for start, end in pairwise(sorted({0, *breaks, listing.length})):
        yield "\n".join(listing.lines[start:end]), end
