"""A whole grading day: a download in; grades, feedback, marking pages and a report out."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile

from hangman_kit.base.messages import KitError
from hangman_kit.classroom.executors import Workers
from hangman_kit.classroom.grade import ClassGrader, EarlierRun, Progress, course_has_changed
from hangman_kit.classroom.mark import Scheme, cautions, mark_class, reopened
from hangman_kit.classroom.mark.by_hand import WorkHistory, read_manual_rubric, read_marks
from hangman_kit.classroom.mark.late_penalty import clock_differs
from hangman_kit.classroom.pages import paragraphs
from hangman_kit.classroom.pages.feedback import write_for_students
from hangman_kit.classroom.pages.marking import write_marking
from hangman_kit.classroom.pages.report import Summary, grades_row, score_changes, write_report
from hangman_kit.classroom.pages.similar import earlier_work, write_similar
from hangman_kit.classroom.pages.upload import write_uploads
from hangman_kit.classroom.read import Options, at_checkpoint, read_class, read_inputs
from hangman_kit.classroom.read.downloads import read_download
from hangman_kit.classroom.store import MARKS, Output, check_is_free, open_store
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
    at_checkpoint(course.settings, options.parts or "all")  # so that a wrong id leaves no trace
    check_is_free(folder)
    with open_store(folder) as store, TemporaryFile(dir=folder) as shelf:
        # 1. Read.
        inputs = read_inputs(options, folder, store, course)
        policy, settings = inputs.policy, inputs.settings
        download = read_download(path, [folder, *policy.paths, *inputs.paths.values()])
        members = read_class(download, inputs)
        terms = [one for term in policy.earlier_terms for one in earlier_work(term, course, shelf)]
        rubric = read_manual_rubric(course.files.settings.with_name("marking.yaml"))
        entries, unread = read_marks(folder / MARKS, rubric, members)
        earlier = EarlierRun(folder, store, [entry.key for entry in entries])
        # The spreadsheets' rows that an earlier kit counted keep their totals.
        old = {entry for entry in entries if entry.sheet and entry.key in earlier.entries}
        entries = [replace(entry, is_old=True) if entry in old else entry for entry in entries]

        # 2. Grade.
        grader = ClassGrader(course, settings, workers, store, shelf, earlier, options.regrade)
        graded = grader.grade(members, progress)

        # 3. Mark.
        maximum = store.memo("maximum") or earlier.maximum(settings)
        scheme = Scheme(policy, rubric, settings, maximum["inherited"])
        history = WorkHistory(store.memo("marked-work") or {}, store.memo("handed-out") or {})
        marks = tuple(mark_class(graded, entries, history, scheme))
        store.keep_memo("marked-work", history.first_seen)
        store.keep_memo("handed-out", history.handed_out)

        # 4. Write the pages.
        out, rows = Output(folder, store), [grades_row(mark, scheme) for mark in marks]
        moves = tuple(score_changes(graded, rows, store, earlier))
        notes = paragraphs(
            "notes.txt",
            graded=graded,
            marks=marks,
            download=download,
            policy=policy,
            parts=inputs.parts,
            course_has_changed=course_has_changed(course, store),
            clock_differs=[
                one.member.title
                for one in graded
                if one.hand_in and clock_differs(policy, one.member, one.hand_in)
            ],
        )
        write_for_students(out, marks, graded, scheme)
        warnings = [*inputs.warnings, *unread, *reopened(marks, earlier)]
        summary = Summary(
            settings,
            scheme.whole,
            download.system,
            marks,
            moves,
            sum(1 for one in graded if one.shown and not one.why_run),
            notes,
            (*warnings, *cautions(marks, scheme, grader.rules, maximum["points"])),
            inputs.paths,
            grader.rules,
            tuple(policy.credit),
            tuple(write_marking(out, marks, graded, scheme, earlier.exists)),
            tuple(write_similar(out, graded, terms, course)),
        )
        write_uploads(out, summary, inputs.gradebook)
        write_report(out, summary, rows)
        store.keep_memo("maximum", maximum | {"points": scheme.whole})
    summary.warnings += tuple(
        f"You had edited {name}. Your version is now {place}; "
        f"to make a change of score last, put it in {inputs.paths['policy']}."
        for name, place in out.moved_aside
    )
    return summary
