"""The class report and `grades.csv`, both made from the summary of a run."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from hangman_kit.classroom.mark.total import Mark
from hangman_kit.classroom.pages import render
from hangman_kit.classroom.pages.marking import Share
from hangman_kit.classroom.pages.similar import Pair, pair_link
from hangman_kit.classroom.tables import figure, render_table
from hangman_kit.spec.result import Diagnosis, RuleScore
from hangman_kit.spec.settings import Part, Settings

Scores = dict[str, tuple[str, float]]  # by name and id: the student's title and score


@dataclass(frozen=True)
class ScoreChange:
    """A score that differs from the last run's. None is no score."""

    student: str
    before: float | None
    after: float | None


@dataclass(frozen=True)
class Summary:
    """`notes` say how the run went. `warnings` need the instructor's action."""

    settings: Settings
    whole: float  # what the final marks are out of
    system: str
    marks: tuple[Mark, ...]
    moves: tuple[ScoreChange, ...]
    reused: int  # results that an earlier run had already
    notes: tuple[str, ...]
    warnings: tuple[str, ...]
    paths: dict[str, Path]  # of the instructor's own files
    rules: tuple[RuleScore, ...]  # one of each, for its title and price
    credited: tuple[str, ...]  # the rules whose points everybody gets
    shares: tuple[Share, ...] = ()  # the instructor's first
    pairs: tuple[Pair, ...] = ()

    def with_status(self, *statuses: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.status in statuses]

    @property
    def to_review(self) -> list[Mark]:
        return self.with_status("needs_review", "grader_error")

    @property
    def doubtful(self) -> list[Mark]:
        """The students with a score that no person has settled and that may deserve a look."""
        graded = self.with_status("graded")
        return [mark for mark in graded if mark.doubts and mark.member.decision.score is None]


def scores_of(marks: Sequence[Mark]) -> Scores:
    """Return the scores in the form that the next run compares with."""
    scored = (mark for mark in marks if mark.score is not None)
    return {mark.member.key: (mark.member.title, mark.score or 0) for mark in scored}


def moves_between(before: Scores, after: Scores) -> Iterator[ScoreChange]:
    """Yield each score that has changed, appeared or gone."""
    for key, (title, _) in (before | after).items():
        old, new = (scores[key][1] if key in scores else None for scores in (before, after))
        if old != new:
            yield ScoreChange(title, old, new)


def grades_csv(marks: Sequence[Mark], settings: Settings, whole: float) -> str:
    headings = [heading for heading, _ in _cells(marks[0], settings, whole)]
    rows = ([cell for _, cell in _cells(mark, settings, whole)] for mark in marks)
    return render_table([headings, *rows])


def _cells(mark: Mark, settings: Settings, whole: float) -> Iterator[tuple[str, str]]:
    member, decision = mark.member, mark.member.decision
    yield "student", member.label
    yield "id", member.student.id or (member.listed.id if member.listed else "")
    yield "name", (member.listed or member.student).name
    yield "status", mark.status
    yield "score", figure(mark.score)
    yield "max_score", figure(settings.max_score)
    yield "raw_score", figure(mark.raw_score)
    yield "submitted", mark.submitted.isoformat(" ") if mark.submitted else ""
    yield "days_late", figure(mark.days_late or None)
    yield "penalty", figure(mark.penalty or None)
    yield "manual_points", figure(decision.points + mark.hand.points or None)
    yield "override", figure(decision.score)
    yield "reason", decision.reason
    for at, part in enumerate(settings.parts):
        yield part.id, figure(mark.parts[at] if mark.parts else None)
    yield "misconceptions", " ".join(found.id for found in mark.diagnoses)
    yield "file", mark.file
    yield "note", " ".join(filter(None, (mark.problem, *mark.doubts, *mark.hand.problems)))
    yield "credit", figure(mark.credit or None)
    yield "out_of", figure(whole)
    yield "final", "" if mark.score is None else "no" if mark.unfinished else "yes"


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
        marking_links=summary.shares[0].links,
        by_label={mark.member.label: mark for mark in summary.marks},
        by_title={mark.member.title: mark for mark in summary.marks},
        pair_link=pair_link,
    )
