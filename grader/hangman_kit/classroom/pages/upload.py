"""The way out: the marks and the feedback, as files that Canvas or Moodle takes in one upload."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence

from hangman_kit.base.files import zipped
from hangman_kit.classroom import grouped
from hangman_kit.classroom.mark import Mark
from hangman_kit.classroom.pages import paragraphs
from hangman_kit.classroom.pages.report import Summary
from hangman_kit.classroom.read import ClassMember
from hangman_kit.classroom.read.canvas_and_moodle import Gradebook, heading_rows, student_columns
from hangman_kit.classroom.read.roster import FULL_NAMES, Student
from hangman_kit.classroom.store import FEEDBACK, UPLOAD, Output
from hangman_kit.classroom.tables import Row, as_text, figure, read_number, render_rows, some
from hangman_kit.spec.settings import Settings

FEEDBACK_ZIP = "feedback.zip"
GRADED_AT = re.compile(r"-|.*\d{4}.*\d[:.h]\d\d.{0,8}")  # a cell of `Last modified (grade)`
LATE_POLICY = (
    "If the course has a late policy in Canvas, Canvas deducts from these marks a second time. "
    "Switch that policy off, or take `penalty_per_day` out of yours."
)


def write_uploads(out: Output, summary: Summary, gradebook: Gradebook | None) -> None:
    """Write the marks and the feedback for upload, and add the steps to the summary."""
    system = gradebook.roster.system if gradebook else summary.system
    if system not in ("Canvas", "Moodle"):
        return
    if gradebook:
        summary.warnings += tuple(_write_marks(out, gradebook, summary))
    if system == "Canvas" and any(mark.penalty for mark in summary.marks):
        summary.warnings += (LATE_POLICY,)
    left_out = []
    if system in ("Moodle", summary.system):  # Canvas needs the names from its own download
        left_out = _write_feedback(out, summary.marks, gradebook, system)
    summary.steps = paragraphs(
        "upload_steps.txt",
        system=system,
        gradebook=gradebook,
        upload=out.folder / UPLOAD,
        feedback=out.folder / FEEDBACK_ZIP if FEEDBACK_ZIP in out.written else None,
        has_groups=any(mark.member.group for mark in summary.marks),
        left_out=left_out,
    )


def _write_marks(out: Output, gradebook: Gradebook, summary: Summary) -> list[str]:
    """Write `upload.csv`, and return the warnings about it."""
    table = gradebook.table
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
    rows = _canvas_rows if gradebook.roster.system == "Canvas" else _moodle_rows
    text = render_rows(rows(gradebook, cells), table.separator)
    out.write(UPLOAD, f"\ufeff{text}" if table.has_mark else text)
    return [*warnings, *_upload_warnings(gradebook, summary.marks, scores)]


def _canvas_rows(gradebook: Gradebook, marks: Mapping[Student, str]) -> Iterator[Row]:
    """Yield the students' own columns and the new marks, and nothing else.

    Canvas takes every cell that differs from the live grade for a change, even an empty one.
    """
    table = gradebook.table
    places = student_columns(table)
    for row in (table.header, *heading_rows(table)):
        yield [row[at] for at in (*places, gradebook.column)]
    names = range(table.column("id") or 0)  # students may choose these, and Canvas ignores them
    for student, row in gradebook.rows.items():
        if student in marks:
            yield [*(as_text(row[at]) if at in names else row[at] for at in places), marks[student]]


def _moodle_rows(worksheet: Gradebook, marks: Mapping[Student, str]) -> Iterator[Row]:
    """Yield the worksheet with the marks in it, and without the teachers' comments.

    Moodle would replace each comment with the export's copy, which has lost its layout. In any
    language they follow `Last modified (grade)`, by which Moodle skips rows that have changed.
    """
    table, places = worksheet.table, range(len(worksheet.table.header))
    dated = [at for at in places if all(GRADED_AT.fullmatch(row[at]) for row in table.rows)]
    last = table.column("last modified (grade)") or max(dated, default=0)
    end = last + 1 if last > worksheet.column else None
    kept = [at for at in places[:end] if at != table.column("feedback comments")]
    # Students write these, and Moodle ignores them.
    by_students = (table.column(*FULL_NAMES) or 1, table.column("online text"))
    yield [table.header[at] for at in kept]
    for student, row in worksheet.rows.items():
        cells = [as_text(cell) if at in by_students else cell for at, cell in enumerate(row)]
        cells[worksheet.column] = marks.get(student, row[worksheet.column])
        yield [cells[at] for at in kept]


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
    out: Output, marks: Sequence[Mark], gradebook: Gradebook | None, system: str
) -> list[str]:
    """Pack the pages that `out` has written, and name the students whom they cannot reach."""
    marks = [mark for mark in marks if mark.has_feedback]
    readers = grouped((_feedback_name(mark.member, gradebook, system), mark) for mark in marks)
    pages, left_out = {}, []
    for name, own in readers.items():
        # One file goes to a whole group, so it must hold nothing personal.
        if name and all(_personal_part(mark) == _personal_part(own[0]) for mark in own):
            pages[name] = out.folder / FEEDBACK / f"{own[0].member.stem}.html"
        else:
            left_out += [mark.member.title for mark in own]
    if pages:
        out.write(FEEDBACK_ZIP, zipped(pages))
    return left_out


def _feedback_name(member: ClassMember, gradebook: Gradebook | None, system: str) -> str:
    """Return the name by which the LMS gives a file to this student or their group, if known."""
    sent = member.submission
    if system == "Canvas":
        return sent.feedback_name if sent else ""
    if sent and sent.student.system == "Moodle" and sent.student.id:
        return _moodle_name(sent.student)
    # For group work Moodle goes by the group's number, which only its download has.
    if gradebook and member.in_gradebook and not gradebook.roster.has_groups:
        return _moodle_name(member.in_gradebook)
    return ""


def _moodle_name(student: Student) -> str:
    # The importer splits the name at underscores, and skips one that starts with a dot.
    name = re.sub(r"[\W_]+", " ", student.name)[:60].strip() or "Participant"
    return f"{name}_{student.id}_assignsubmission_file_feedback.html" if student.id else ""


def _personal_part(mark: Mark) -> object:
    return mark.score, mark.terms, mark.hand.awards, mark.member.decision.reason
