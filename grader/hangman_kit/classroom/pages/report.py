"""The class report, `grades.csv`, and the history of the scores that moved."""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from hangman_kit.classroom.grade import EarlierRun, Graded
from hangman_kit.classroom.mark import Mark, Scheme
from hangman_kit.classroom.pages import render
from hangman_kit.classroom.pages.marking import Share
from hangman_kit.classroom.pages.similar import Pair, Ring
from hangman_kit.classroom.store import GRADES, REPORT, Output, Store
from hangman_kit.classroom.tables import as_text, figure, read_number, render_table
from hangman_kit.spec.result import RuleScore
from hangman_kit.spec.settings import Part, Settings

GradesRow = dict[str, str]  # of grades.csv, by column
# The columns that can move a score, in the instructor's words.
CAUSES = {
    "status": "status",
    "raw_score": "automatic points",
    "credit": "credited rules",
    "manual_points": "points by hand",
    "penalty": "late penalty",
    "override": "the policy's score",
}
HISTORY_COLUMNS = ("time", "student", "before", "after", "cause")
# Topics that cut across the parts, by their rules' ids. Any other rule goes with its part.
TOPICS = {
    r"\btie": "Breaking a tie between families of equal size",
    "syntax|slip": "Slips of syntax",
    "largest": "Keeping the largest family",
    "refuse|repeat|console-bad": "Checking input before it is used",
    "-life|hit-is-free|time-out": "What costs a life",
    "unchanged|separate-games": "Keeping each game's data apart",
}


@dataclass(frozen=True)
class ScoreChange:
    """A score that differs from the last run's. None is no score."""

    student: str
    before: float | None
    after: float | None
    cause: str = ""


@dataclass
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
    rules: Mapping[str, tuple[RuleScore, int]]  # one of each, and how many results have it
    credited: tuple[str, ...]  # the rules whose points everybody gets
    shares: tuple[Share, ...] = ()  # the instructor's first
    rings: tuple[Ring, ...] = ()
    steps: tuple[str, ...] = ()  # for the upload, in order
    history: tuple[list[str], ...] = ()  # the rows of history.csv

    @property
    def pairs(self) -> list[Pair]:
        return [pair for ring in self.rings for pair in ring.pairs]

    def with_status(self, *statuses: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.status in statuses]

    @property
    def to_review(self) -> list[Mark]:
        """The students who have work but no score, or marks that are held back."""
        unscored = ("needs_review", "grader_error")
        return [mark for mark in self.marks if mark.status in unscored or mark.hand.problems]

    @property
    def doubtful(self) -> list[Mark]:
        """The students with a score that no person has settled and that may deserve a look."""
        graded = self.with_status("graded")
        return [mark for mark in graded if mark.doubts and mark.member.decision.score is None]


def grades_row(mark: Mark, scheme: Scheme) -> GradesRow:
    member, decision = mark.member, mark.member.decision
    parts = {part.id: figure(part.score) for part in mark.parts}
    first = {
        "student": member.label,
        "id": member.student.id or (member.listed.id if member.listed else ""),
        "name": (member.listed or member.student).name,
        "status": mark.status,
        "score": figure(mark.score),
        "max_score": figure(scheme.settings.max_score),
        "raw_score": figure(mark.raw_score),
        "submitted": mark.submitted.isoformat(" ") if mark.submitted else "",
        "days_late": figure(mark.days_late or None),
        "penalty": figure(mark.penalty or None),
        "manual_points": figure(decision.points + mark.hand.points or None),
        "override": figure(decision.score),
        "reason": decision.reason,
    }
    last = {
        "misconceptions": " ".join(mark.misconceptions),
        "file": mark.file,
        "note": " ".join(filter(None, (mark.problem, *mark.doubts, *mark.hand.problems))),
        "credit": figure(mark.credit or None),
        "out_of": figure(scheme.whole),
        "final": "" if mark.score is None else "no" if mark.unfinished else "yes",
        "section": member.section,
        "kit": mark.kit,
    }
    for name in (part.id for part in scheme.settings.parts):
        first[f"part {name}" if name in first or name in last else name] = parts.get(name, "")
    return first | last


def score_changes(
    everyone: Sequence[Graded], rows: Sequence[GradesRow], store: Store, earlier: EarlierRun
) -> Iterator[ScoreChange]:
    """Yield each score that has changed, appeared or gone since the last run, with its cause."""
    if (scores := store.memo("scores")) is None:
        return
    last_rows = store.memo("rows") or earlier.rows
    for graded, row in zip(everyone, rows, strict=True):
        _, before = scores.pop(graded.member.key, ("", None))
        if figure(before) != row["score"]:
            last = last_rows.get(as_text(row["student"]), {})
            causes = (
                f"{title} {last.get(column) or 'none'} -> {row[column] or 'none'}"
                + (f" ({graded.why_run})" if graded.why_run and column == "raw_score" else "")
                for column, title in CAUSES.items()
                if last.get(column, "") != row[column]
            )
            cause = "; ".join(causes) if last else "new in this run"
            yield ScoreChange(graded.member.title, before, read_number(row["score"]), cause)
    for title, before in scores.values():
        yield ScoreChange(title, before, None, "no longer in the download")


def write_report(out: Output, summary: Summary, rows: Sequence[GradesRow]) -> None:
    """Write the last files. The scores are stored after them, so a kill hides no move."""
    now = f"{datetime.now().astimezone():%Y-%m-%d %H:%M %Z}"
    moves = ([now, m.student, figure(m.before), figure(m.after), m.cause] for m in summary.moves)
    summary.history = (*(out.store.memo("history") or ()), *moves)
    out.write(GRADES, render_table([list(rows[0]), *(list(row.values()) for row in rows)]))
    if summary.history:
        out.write("history.csv", render_table([HISTORY_COLUMNS, *summary.history]))
    out.write(REPORT, render_report(summary))
    out.finish()
    scores = {m.member.key: (m.member.title, m.score) for m in summary.marks if m.score is not None}
    out.store.keep_memo("history", summary.history)
    out.store.keep_memo("scores", scores)
    out.store.keep_memo("rows", {as_text(r["student"]): {c: r[c] for c in CAUSES} for r in rows})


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
class Topic:
    """Something to teach again, with the students and the rules that they broke."""

    title: str
    marks: list[Mark]
    rules: list[tuple[RuleScore, int]]  # with how many of these students, the commonest first
    mistakes: list[tuple[str, int]]  # the commonest that have a name, as students were told


def spread(scores: Sequence[float], whole: float) -> list[tuple[str, int]]:
    """Count the scores in each tenth of the whole, by percentage. Full marks stand alone."""
    counts = Counter(min(BANDS, int(round(score * BANDS / whole, 6))) for score in scores)
    return [(figure(band * 100 / BANDS), counts[band]) for band in range(BANDS + 1)]


def rule_rates(summary: Summary) -> list[RuleRate]:
    """Return the rates, the hardest first."""
    broken = Counter(rule for mark in summary.marks for rule in mark.broken)
    unwritten = Counter(rule for mark in summary.marks for rule in mark.unwritten)
    everybody, rates = sum(1 for mark in summary.marks if mark.parts), []
    for name, (rule, results) in summary.rules.items():
        checked = results if rule.max_score else everybody  # a deduction is only where it applies
        met = checked - broken[name] - unwritten[name]
        rates.append(RuleRate(rule, met, broken[name], unwritten[name]))
    return sorted(rates, key=lambda rate: (-rate.broken, rate.rule.id))


def part_rates(
    summary: Summary, checked: Sequence[Mark], rates: Sequence[RuleRate]
) -> Iterator[PartRate]:
    """Yield the rates among the students whose code was run."""
    for at, part in enumerate(summary.settings.parts if checked else ()):
        own = [mark.parts[at] for mark in checked]
        rules = [rate for rate in rates if rate.rule.part == part.id]
        ids = {rate.rule.id for rate in rules}
        never = [m for m in checked if not m.parts[at].score and not ids.isdisjoint(m.unwritten)]
        passed = sum(one.score >= one.max_score for one in own)
        yield PartRate(part, passed, statistics.fmean(one.score for one in own), rules, never)


def topics(summary: Summary) -> list[Topic]:
    """Rank the topics by the number of students who broke any rule of theirs."""
    titles = {part.id: f"{part.title} (part {part.number})" for part in summary.settings.parts}
    rule_ids = defaultdict(set)
    for rate in filter(lambda rate: rate.broken, rule_rates(summary)):
        fitting = (title for ids, title in TOPICS.items() if re.search(ids, rate.rule.id))
        rule_ids[next(fitting, titles[rate.rule.part])].add(rate.rule.id)
    found = []
    for title, ids in rule_ids.items():
        if marks := [mark for mark in summary.marks if not ids.isdisjoint(mark.causes)]:
            texts = ([d.message for d in mark.diagnoses if d.rule in ids] for mark in marks)
            told = Counter(text for each in texts for text in dict.fromkeys(each))
            broken = Counter(rule for mark in marks for rule in mark.broken if rule in ids)
            rules = [(summary.rules[name][0], count) for name, count in broken.most_common()]
            found.append(Topic(title, marks, rules, told.most_common(2)))
    return sorted(found, key=lambda topic: -len(topic.marks))


def render_report(summary: Summary) -> str:
    """Return the page. It links to the files beside it, and loads nothing."""
    scores = [mark.score for mark in summary.marks if mark.score is not None]
    checked = [mark for mark in summary.marks if mark.parts]
    return render(
        "report.html",
        summary=summary,
        settings=summary.settings,
        scores=scores,
        median=statistics.median(scores) if scores else None,
        mean=statistics.fmean(scores) if scores else None,
        spread=spread(scores, summary.whole),
        checked=len(checked),
        rates=list(part_rates(summary, checked, rule_rates(summary))),
        topics=topics(summary),
        sections=sorted({mark.member.section for mark in summary.marks} - {""}),
        marking_links=summary.shares[0].links,
        by_label={mark.member.label: mark for mark in summary.marks},
        by_title={mark.member.title: mark for mark in summary.marks},
    )
