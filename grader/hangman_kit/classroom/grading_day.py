"""A whole grading day: a download in; grades, feedback, marking pages and a report out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from hangman_kit.base.errors import KitError
from hangman_kit.classroom.grade import ClassGrader, Graded, Progress, Workers
from hangman_kit.classroom.mark.by_hand import WorkHistory
from hangman_kit.classroom.mark.total import Scheme, cautions, lateness_notes, mark_class
from hangman_kit.classroom.pages.feedback import feedback_page
from hangman_kit.classroom.pages.marking import deal_class, marking_pages, shares
from hangman_kit.classroom.pages.report import (
    Summary,
    grades_csv,
    moves_between,
    render_report,
    scores_of,
)
from hangman_kit.classroom.pages.similar import (
    ComparedCode,
    earlier_work,
    pair_pages,
    pairs_csv,
    similar_pairs,
)
from hangman_kit.classroom.pages.upload import with_excusals, write_feedback_zip, write_upload
from hangman_kit.classroom.read import (
    Options,
    read_class,
    read_inputs,
    remember_maximum,
    settle_maximum,
)
from hangman_kit.classroom.read.hand_marks import read_manual_rubric, read_sheets
from hangman_kit.classroom.read.roster import Gradebook
from hangman_kit.classroom.read.work import Listing, ShownWork
from hangman_kit.classroom.store import (
    ANSWERS,
    CODE,
    FEEDBACK,
    GRADES,
    MARKS,
    REPORT,
    SIMILAR_TABLE,
    Output,
    check_is_free,
    open_store,
)
from hangman_kit.course.loading import Course

__all__ = ["Progress", "Workers", "grade_class"]


def grade_class(
    path: Path,
    folder: Path,
    course: Course,
    workers: Workers,
    options: Options | None = None,
    progress: Progress = lambda done, total: None,
) -> Summary:
    """Grade the download at `path` into `folder`, running only what has changed."""
    options = options or Options()
    if not path.exists():
        raise KitError(f"{path}: there is no such folder or zip.")
    if folder.exists() and folder.samefile(path):
        raise KitError(f"{folder}: holds the submissions. Give --out a folder of its own.")
    check_is_free(folder)
    with open_store(folder) as store, TemporaryFile(dir=folder) as shelf:
        settings = course.settings
        inputs = read_inputs(options, folder, store, course)
        policy = inputs.policy
        intake = read_class(path, inputs, skip=[folder, *policy.paths])
        earlier = [
            one for term in policy.earlier_terms for one in earlier_work(term, course, shelf)
        ]
        rubric = read_manual_rubric(course.files.settings.with_name("marking.yaml"))
        maximum = settle_maximum(policy, settings, intake.members, folder, store)
        sheets, unread = read_sheets(folder / MARKS, rubric, intake.members)

        graded = ClassGrader(course, store, shelf, progress).grade(intake.members, workers)

        scheme = Scheme(policy, rubric, maximum, bool(settings.written_points))
        history = WorkHistory(store.memo("marked-work") or {}, store.memo("handed-out") or {})
        marks, rules = mark_class(graded, sheets, history, scheme)
        store.keep_memo("marked-work", history.first_seen)
        store.keep_memo("handed-out", history.handed_out)
        if inputs.gradebook:
            marks = with_excusals(marks, inputs.gradebook)
        scores, last_scores = scores_of(marks), store.memo("scores")
        summary = Summary(
            settings,
            maximum.points,
            intake.system,
            tuple(marks),
            () if last_scores is None else tuple(moves_between(last_scores, scores)),
            sum(each.is_reused for each in graded),
            (*lateness_notes(marks, intake.system, policy), *intake.notes),
            (*intake.warnings, *unread, *cautions(marks, scheme, settings, rules)),
            inputs.paths,
            tuple(rules.values()),
            tuple(policy.credit),
        )

        out = Output(folder, store)
        _write_for_students(out, summary, graded)
        summary = _write_uploads(out, summary, inputs.gradebook)
        summary = _write_similar(out, summary, graded, earlier, course)
        summary = _write_marking(out, summary, graded, scheme)
        out.write(GRADES, grades_csv(marks, settings, maximum.points))
        out.write(REPORT, render_report(summary))
        out.finish()
        # The scores are stored last, so that a run that is cut short misses no move.
        store.keep_memo("scores", scores)
        remember_maximum(maximum, store)
    edits = (
        f"You had edited {name}. Your version is now {place}; "
        f"to make a change of score last, put it in {inputs.paths['policy']}."
        for name, place in out.moved_aside
    )
    return replace(summary, warnings=(*summary.warnings, *edits))


def _write_for_students(out: Output, summary: Summary, everyone: Sequence[Graded]) -> None:
    for mark, graded in zip(summary.marks, everyone, strict=True):
        stem, shown = mark.member.stem, graded.shown and graded.shown()
        if mark.has_feedback:
            result = graded.result() if graded.result and not shown else None
            page = feedback_page(mark, result, shown, summary.settings, summary.whole)
            out.write(f"{FEEDBACK}/{stem}.html", page)
        if shown:
            out.write(f"{CODE}/{stem}.py", shown.listing.text)
        if shown and summary.settings.written_points:
            out.write(f"{ANSWERS}/{stem}.txt", shown.written + "\n")


def _write_uploads(out: Output, summary: Summary, gradebook: Gradebook | None) -> Summary:
    notes, warnings = list[str](), list[str]()
    if gradebook:
        notes, warnings = write_upload(
            out, gradebook, summary.marks, summary.settings, summary.whole
        )
    notes += write_feedback_zip(out, gradebook, summary.marks, summary.system)
    return replace(summary, notes=(*summary.notes, *notes), warnings=(*summary.warnings, *warnings))


def _write_similar(
    out: Output,
    summary: Summary,
    everyone: Sequence[Graded],
    earlier: Sequence[ComparedCode],
    course: Course,
) -> Summary:
    students = [
        ComparedCode(each.member.label, partial(_listing_of, each.shown), each.member.group)
        for each in everyone
        if each.shown
    ]
    pairs = similar_pairs(students, earlier, course)
    out.write(SIMILAR_TABLE, pairs_csv(pairs))
    for name, page in pair_pages(pairs, course.settings.title):
        out.write(name, page)
    return replace(summary, pairs=tuple(pairs))


def _listing_of(shown: Callable[[], ShownWork]) -> Listing:
    return shown().listing


def _write_marking(
    out: Output, summary: Summary, everyone: Sequence[Graded], scheme: Scheme
) -> Summary:
    markers, hide_names = scheme.policy.markers, scheme.policy.hide_names
    works = {each.member.label: each.shown for each in everyone if each.shown}
    marks = [mark for mark in summary.marks if mark.file]
    dealt = shares(marks, markers, deal_class(marks, markers, out.store), hide_names)
    for name, page in marking_pages(dealt, works, scheme.rubric, summary.settings, hide_names):
        out.write(name, page)
    (out.folder / MARKS).mkdir(exist_ok=True)
    return replace(summary, shares=tuple(dealt))
