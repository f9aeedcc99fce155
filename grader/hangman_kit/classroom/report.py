"""The class report: one offline page that says what to teach again and whom to look at."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from hangman_kit.classroom.copies.pairs import pair_link
from hangman_kit.classroom.marks import Mark
from hangman_kit.classroom.pages import render
from hangman_kit.classroom.summary import Summary
from hangman_kit.classroom.tables import figure
from hangman_kit.spec.result import Diagnosis, RuleScore
from hangman_kit.spec.settings import Part

BANDS = 10


@dataclass(frozen=True)
class RuleRate:
    """How many students met one rule, broke it, or never wrote the code that it is about."""

    rule: RuleScore
    met: int
    broken: int
    unwritten: int


@dataclass(frozen=True)
class PartRate:
    """How the class did in one part. To pass it is to earn all its points."""

    part: Part
    passed: int
    mean: float
    rules: list[RuleRate]  # the hardest first
    never_written: list[Mark]


@dataclass(frozen=True)
class Misconception:
    """One diagnosis, in its most common wording, and the students who have it."""

    diagnosis: Diagnosis
    marks: list[Mark]


def spread(scores: Sequence[float], whole: float) -> list[tuple[str, int]]:
    """Count the scores in each tenth of the whole, by percentage. Full marks stand alone."""
    counts = Counter(min(BANDS, int(round(score * BANDS / whole, 6))) for score in scores)
    return [(figure(band * 100 / BANDS), counts[band]) for band in range(BANDS + 1)]


def rule_rates(rules: Sequence[RuleScore], checked: Sequence[Mark]) -> list[RuleRate]:
    broken = Counter(rule for mark in checked for rule in mark.broken)
    unwritten = Counter(rule for mark in checked for rule in mark.unwritten)
    failed = broken + unwritten
    return [
        RuleRate(rule, len(checked) - failed[rule.id], broken[rule.id], unwritten[rule.id])
        for rule in sorted(rules, key=lambda rule: (-broken[rule.id], rule.id))
    ]


def part_rates(summary: Summary, checked: Sequence[Mark]) -> list[PartRate]:
    """Return the rates among the students whose code was run."""
    every_rule, rates = rule_rates(summary.rules, checked), []
    for at, part in enumerate(summary.settings.parts if checked else ()):
        scores = [mark.parts[at] for mark in checked]
        rules = [rate for rate in every_rule if rate.rule.part == part.id]
        ids = {rate.rule.id for rate in rules}
        never = [m for m in checked if not m.parts[at] and not ids.isdisjoint(m.unwritten)]
        passed = sum(score >= part.points for score in scores)
        rates.append(PartRate(part, passed, statistics.fmean(scores), rules, never))
    return rates


def misconceptions(marks: Sequence[Mark]) -> list[Misconception]:
    """Rank the diagnoses by the number of students who have them."""
    wordings: dict[str, Counter[tuple[str, str, str]]] = defaultdict(Counter)
    holders = defaultdict(list)
    for mark in marks:
        for name, found in {found.id: found for found in mark.diagnoses}.items():
            wordings[name][found.part, found.message, found.hint] += 1
            holders[name].append(mark)
    return [
        Misconception(Diagnosis(name, *wordings[name].most_common(1)[0][0]), holders[name])
        for name in sorted(holders, key=lambda name: (-len(holders[name]), name))
    ]


def render_report(summary: Summary) -> str:
    """Return the page. It links to the files beside it, and loads nothing."""
    scores = [mark.score for mark in summary.marks if mark.score is not None]
    checked = [mark for mark in summary.marks if mark.parts]
    return render(
        "report",
        summary=summary,
        settings=summary.settings,
        scores=scores,
        median=statistics.median(scores) if scores else None,
        mean=statistics.fmean(scores) if scores else None,
        spread=spread(scores, summary.whole),
        checked=len(checked),
        rates=part_rates(summary, checked),
        misconceptions=misconceptions(checked),
        marking_links=summary.piles[0].links,
        by_label={mark.member.label: mark for mark in summary.marks},
        by_title={mark.member.title: mark for mark in summary.marks},
        pair_link=pair_link,
    )
