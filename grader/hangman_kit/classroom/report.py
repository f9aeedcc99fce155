"""The class report: one offline page that says what to teach again and whom to look at."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import jinja2

from hangman_kit.base.text import counted
from hangman_kit.classroom.marks import Mark
from hangman_kit.classroom.summary import Summary
from hangman_kit.classroom.tables import figure
from hangman_kit.spec.result import Diagnosis
from hangman_kit.spec.settings import Part

BANDS = 10


@dataclass(frozen=True)
class PartRate:
    """How the class did in one part. To pass it is to earn all its points."""

    part: Part
    passed: int
    mean: float


@dataclass(frozen=True)
class Misconception:
    """One diagnosis, in its most common wording, and the students who have it."""

    diagnosis: Diagnosis
    marks: list[Mark]


def percent(count: int, total: int) -> str:
    """Round a share, but keep 0% for nobody and 100% for everybody."""
    share = round(100 * count / total)
    return f"{min(max(share, 1), 99) if 0 < count < total else share}%"


def spread(scores: Sequence[float], whole: float) -> list[tuple[str, int]]:
    """Count the scores in each tenth of the whole, by percentage. Full marks stand alone."""
    counts = Counter(min(BANDS, int(round(score * BANDS / whole, 6))) for score in scores)
    return [(figure(band * 100 / BANDS), counts[band]) for band in range(BANDS + 1)]


def part_rates(parts: Sequence[Part], checked: Sequence[Mark]) -> list[PartRate]:
    """Return the rates among the students whose code was run."""
    columns = zip(*(mark.parts for mark in checked), strict=True)
    return [
        PartRate(part, sum(score >= part.points for score in scores), statistics.fmean(scores))
        for part, scores in zip(parts, columns, strict=False)
    ]


def misconceptions(marks: Sequence[Mark]) -> list[Misconception]:
    """Rank the diagnoses by the number of students who have them."""
    wordings: dict[str, Counter[Diagnosis]] = defaultdict(Counter)
    holders = defaultdict(list)
    for mark in marks:
        for name, found in {found.id: found for found in mark.diagnoses}.items():
            wordings[name][found] += 1
            holders[name].append(mark)
    ranked = sorted(holders, key=lambda name: (-len(holders[name]), name))
    return [Misconception(wordings[name].most_common(1)[0][0], holders[name]) for name in ranked]


def render_report(summary: Summary) -> str:
    """Return the page. It links to the feedback beside it, and loads nothing."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(figure=figure, counted=counted, percent=percent)
    scores = [mark.score for mark in summary.marks if mark.score is not None]
    checked = [mark for mark in summary.marks if mark.parts]
    return environment.get_template("report.html.jinja").render(
        summary=summary,
        settings=summary.settings,
        scores=scores,
        median=statistics.median(scores) if scores else None,
        mean=statistics.fmean(scores) if scores else None,
        spread=spread(scores, summary.whole),
        checked=len(checked),
        rates=part_rates(summary.settings.parts, checked),
        misconceptions=misconceptions(checked),
    )
