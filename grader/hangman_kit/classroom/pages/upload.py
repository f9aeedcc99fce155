"""The way out: the marks and the feedback, as files that Canvas or Moodle takes in one upload."""

import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hangman_kit.classroom.mark import Mark
from hangman_kit.classroom.pages.report import Summary
from hangman_kit.classroom.read import canvas, moodle
from hangman_kit.classroom.read.members import ClassMember
from hangman_kit.classroom.read.roster import Gradebook, Student, read_number
from hangman_kit.classroom.store import FEEDBACK, FEEDBACK_ZIP, UPLOAD, Output
from hangman_kit.classroom.tables import figure, render_rows, some
from hangman_kit.spec.settings import Settings


def write_uploads(out: Output, summary: Summary, gradebook: Gradebook | None) -> Summary:
    """Write the marks and the feedback for upload, and add the steps to take, in their order."""
    system = gradebook.roster.system if gradebook else summary.system
    steps, warnings = [], list(summary.warnings)
    if gradebook:
        warnings += _write_marks(out, gradebook, summary)
        step = (canvas if system == "Canvas" else moodle).MARKS_STEP.format(out.folder / UPLOAD)
        steps.append(f"{step} The marks are in the column {gradebook.column_title}.")
    elif system in ("Canvas", "Moodle"):
        steps.append(
            f"Export the marks from {system}, and run again with that file as --gradebook."
        )
    if system == "Canvas" and any(mark.penalty for mark in summary.marks):
        warnings.append(canvas.LATE_POLICY)
    if system == "Moodle" or system == summary.system == "Canvas":
        steps += _write_feedback(out, summary, gradebook, system)
    return replace(summary, steps=tuple(steps), warnings=tuple(warnings))


def _write_marks(out: Output, gradebook: Gradebook, summary: Summary) -> list[str]:
    """Write `upload.csv`, and return the warnings about it."""
    table, lms = gradebook.table, canvas if gradebook.roster.system == "Canvas" else moodle
    scale, warnings = _scale(gradebook, summary.settings, summary.whole)
    scores = {
        student: round(mark.score * scale, 2)
        for mark in summary.marks
        if (student := mark.member.in_gradebook) and mark.score is not None
    }
    # A mark that the export has already is left out, unless an earlier upload may have changed it.
    export, earlier = zlib.crc32(repr(table.rows).encode()), out.store.memo("uploaded") or {}
    sent = set(earlier["ids"] if earlier.get("export") == export else ())
    cells = {
        student: figure(score).replace(".", gradebook.decimal_mark)
        for student, score in scores.items()
        if not gradebook.excuses(student)
        and (student.id in sent or score != read_number(gradebook.cell(student)))
    }
    sent |= {student.id for student in cells}
    out.store.keep_memo("uploaded", {"export": export, "ids": sorted(sent)})
    text = render_rows(lms.upload_rows(gradebook, cells), table.separator)
    out.write(UPLOAD, f"\ufeff{text}" if table.has_mark else text)
    return [*warnings, *_upload_warnings(gradebook, summary.marks, scores)]


def _upload_warnings(
    gradebook: Gradebook, marks: Sequence[Mark], scores: dict[Student, float]
) -> Iterator[str]:
    """Name the marks that will not arrive, and those that will replace another."""
    for mark in marks:
        if mark.score is not None and not mark.member.in_gradebook:
            yield f"{mark.member.title} has no single row in the gradebook, so no mark there."
    limit = read_number(gradebook.maximum) if gradebook.roster.system == "Moodle" else None
    replaced = []
    for student, score in scores.items():
        if gradebook.excuses(student):
            yield f"{student.name} is excused in the gradebook, and stays so."
        elif limit and score > limit:
            yield f"{student.name} has more than the maximum, which Moodle will skip."
        elif (old := gradebook.cell(student)).strip("-") and read_number(old) != score:
            replaced.append(f"{student.name} ({old} becomes {figure(score)})")
    if replaced:
        yield f"The upload replaces marks that are in the export: {some(replaced)}."


def _scale(gradebook: Gradebook, settings: Settings, whole: float) -> tuple[float, list[str]]:
    """Return the factor that fits the marks to the column, and any warning about it."""
    maximum = read_number(gradebook.maximum)
    if not maximum:
        return 1, [
            f"{gradebook.table.path}: does not give the points possible for "
            f"{gradebook.column_title}, so the marks for upload are out of {figure(whole)}. "
            "Check that the column is too, or export the gradebook again."
        ]
    if figure(maximum) in (figure(whole), figure(settings.max_score + settings.written_points)):
        return 1, []
    return maximum / whole, [
        f"The uploaded marks are scaled from {figure(whole)} to the column's {figure(maximum)}. "
        "To change what the marks are out of, set `out_of` in the policy."
    ]


def _write_feedback(
    out: Output, summary: Summary, gradebook: Gradebook | None, system: str
) -> Iterator[str]:
    """Pack the pages that `out` has written, and yield the steps that return them."""
    readers, left_out = defaultdict(list), []
    for mark in filter(lambda mark: mark.has_feedback, summary.marks):
        readers[_feedback_name(mark.member, gradebook, system)].append(mark)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, own in readers.items():
            # One file goes to a whole group, so it must hold nothing personal.
            if name and all(_personal_part(mark) == _personal_part(own[0]) for mark in own):
                page = (out.folder / FEEDBACK / f"{own[0].member.stem}.html").read_bytes()
                # A ZipInfo has a fixed date, so the same pages make the same zip.
                archive.writestr(zipfile.ZipInfo(name), page, zipfile.ZIP_DEFLATED, 1)
            else:
                left_out += [mark.member.title for mark in own]
    if archive.namelist():
        out.write(FEEDBACK_ZIP, packed.getvalue())
        lms = canvas if system == "Canvas" else moodle
        yield lms.FEEDBACK_STEP.format(out.folder / FEEDBACK_ZIP)
        if system == "Moodle" and any(mark.member.group for mark in summary.marks):
            yield moodle.GROUPS_STEP
    if left_out:
        yield f"No upload can reach these students alone, so send their pages: {some(left_out)}."


def _feedback_name(member: ClassMember, gradebook: Gradebook | None, system: str) -> str:
    """Return the name by which the LMS gives a file to this student or their group, if known."""
    name = member.submission.feedback_name if member.submission else ""
    if system == "Canvas" or moodle.read_name(name):
        return name
    # For group work Moodle goes by the group's number, which only its download has.
    if gradebook and member.in_gradebook and not gradebook.roster.has_groups:
        return moodle.feedback_name(member.in_gradebook)
    return ""


def _personal_part(mark: Mark) -> object:
    return mark.score, mark.terms, mark.hand.awards, mark.member.decision.reason
