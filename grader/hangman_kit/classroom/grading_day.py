"""A whole grading day: a download in; grades, feedback, marking pages and a report out."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile

from hangman_kit.base.errors import KitError
from hangman_kit.classroom import cautions, output, summary
from hangman_kit.classroom.class_run import ClassRun, Progress, Workers
from hangman_kit.classroom.copies.earlier import earlier_work
from hangman_kit.classroom.copies.pairs import Pair, Specimen, pair_pages, pairs_csv
from hangman_kit.classroom.grades_table import grades_csv
from hangman_kit.classroom.hand_marks.rubric import read_manual_rubric
from hangman_kit.classroom.inputs import Inputs, Options, read_inputs
from hangman_kit.classroom.intake import Intake, read_class
from hangman_kit.classroom.marking.desk import Desk
from hangman_kit.classroom.marking.page import Pile, marking_pages, piles
from hangman_kit.classroom.marks import Mark, Scheme
from hangman_kit.classroom.maximum import remember_maximum, settle_maximum
from hangman_kit.classroom.output import Output
from hangman_kit.classroom.report import render_report
from hangman_kit.classroom.store import open_store
from hangman_kit.classroom.summary import Summary
from hangman_kit.classroom.upload import with_excusals, write_feedback_zip, write_upload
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
    output.check_is_free(folder)
    with open_store(folder) as store, TemporaryFile(dir=folder) as shelf:
        inputs = read_inputs(options, folder, store, course)
        policy = inputs.policy
        intake = read_class(path, inputs, skip=[folder, *policy.paths])
        members, warnings = intake.members, list(intake.warnings)
        terms = (earlier_work(term, course, shelf) for term in policy.earlier_terms)
        earlier = [work for term in terms for work in term]

        rubric = read_manual_rubric(course.files.settings.with_name("marking.yaml"))
        maximum = settle_maximum(policy, course.settings, members, folder, store)
        scheme = Scheme(policy, rubric, maximum)
        desk = Desk(folder / output.MARKS, rubric, members, store)
        run = ClassRun(course, scheme, desk, store, Output(folder, store), shelf)
        marks = run.mark_all(members, workers, progress)
        desk.close()
        warnings += [*desk.warnings, *cautions.warnings(marks, scheme, course.settings, run.rules)]
        return _conclude(run, marks, _compare(run, marks, earlier), intake, inputs, warnings)


def _compare(run: ClassRun, marks: list[Mark], earlier: list[Specimen]) -> list[Pair]:
    """Find the similar work, and write its table and its pages."""
    # Imported this late so that the grading processes do not each inherit NumPy.
    from hangman_kit.classroom.copies.comparing import similar_pairs

    students = [run.specimens[mark.member.label] for mark in marks if mark.file]
    pairs = similar_pairs(students, earlier, run.course)
    run.out.write(output.SIMILAR_TABLE, pairs_csv(pairs))
    for name, page in pair_pages(pairs, run.course.settings.title):
        run.out.write(name, page)
    return pairs


def _hand_out(run: ClassRun, marks: list[Mark]) -> list[Pile]:
    """Deal the work among the markers, and write their pages."""
    policy, settings = run.scheme.policy, run.course.settings
    marks = [mark for mark in marks if mark.file]
    dealt = run.desk.deal(marks, policy.markers)
    everyone = piles(marks, policy.markers, dealt, policy.hide_names)
    pages = marking_pages(everyone, run.exhibits, run.scheme.rubric, settings, policy.hide_names)
    for name, page in pages:
        run.out.write(name, page)
    (run.out.folder / output.MARKS).mkdir(exist_ok=True)
    return everyone


def _conclude(
    run: ClassRun,
    marks: list[Mark],
    pairs: list[Pair],
    intake: Intake,
    inputs: Inputs,
    warnings: list[str],
) -> Summary:
    """Write the files about the whole class. The scores are stored last, so no move is missed."""
    out, store, settings = run.out, run.store, run.course.settings
    whole = run.scheme.maximum.points
    notes = [*cautions.lateness_notes(marks, intake.system, inputs.policy), *intake.notes]
    if inputs.gradebook:
        marks = with_excusals(marks, inputs.gradebook)
        told, warned = write_upload(out, inputs.gradebook, marks, settings, whole)
        notes, warnings = notes + told, warnings + warned
    notes += write_feedback_zip(out, inputs.gradebook, marks, intake.system)
    out.write(output.GRADES, grades_csv(marks, settings, whole))
    scores, earlier = summary.scores_of(marks), store.memo("scores")
    outcome = Summary(
        settings,
        whole,
        intake.system,
        tuple(marks),
        () if earlier is None else tuple(summary.moves_between(earlier, scores)),
        run.reused,
        tuple(notes),
        tuple(warnings),
        inputs.paths,
        rules=tuple(run.rules.values()),
        credited=tuple(inputs.policy.credit),
        piles=tuple(_hand_out(run, marks)),
        pairs=tuple(pairs),
    )
    out.write(output.REPORT, render_report(outcome))
    out.finish()
    store.keep_memo("scores", scores)
    remember_maximum(run.scheme.maximum, store)
    edits = (
        f"You had edited {name}. Your version is now {place}; "
        f"to make a change of score last, put it in {inputs.paths['policy']}."
        for name, place in out.moved_aside
    )
    return replace(outcome, warnings=(*outcome.warnings, *edits))
