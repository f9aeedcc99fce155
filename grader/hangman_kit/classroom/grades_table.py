"""`grades.csv`: a row for each student."""

from collections.abc import Iterator, Sequence

from hangman_kit.classroom.marks import Mark
from hangman_kit.classroom.tables import figure, render_table
from hangman_kit.spec.settings import Settings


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
