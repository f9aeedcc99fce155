"""The way out: the marks and the feedback, as files that Canvas or Moodle takes in one upload."""

import io
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from hangman_kit.base.text import counted
from hangman_kit.classroom.mark.total import Mark
from hangman_kit.classroom.read import canvas, moodle
from hangman_kit.classroom.read.members import ClassMember
from hangman_kit.classroom.read.roster import Gradebook, Student, read_number
from hangman_kit.classroom.store import FEEDBACK, FEEDBACK_ZIP, UPLOAD, Output
from hangman_kit.classroom.tables import figure, render_rows
from hangman_kit.spec.settings import Settings

MAX_NAMED = 10


def with_excusals(marks: Sequence[Mark], gradebook: Gradebook) -> list[Mark]:
    """Return the marks, with the missing students whom the gradebook excuses as excused."""
    return [
        replace(mark, status="excused")
        if mark.status == "missing" and gradebook.excuses(mark.member.in_gradebook)
        else mark
        for mark in marks
    ]


def write_upload(
    out: Output, gradebook: Gradebook, marks: Sequence[Mark], settings: Settings, whole: float
) -> tuple[list[str], list[str]]:
    """Write the marks, which are out of `whole`, for upload. Return notes and warnings."""
    table, is_canvas = gradebook.table, gradebook.roster.system == "Canvas"
    scale, notes, warnings = _scale(gradebook, settings, whole)
    scores = {
        student: round(mark.score * scale, 2)
        for mark in marks
        if (student := mark.member.in_gradebook) and mark.score is not None
    }
    warnings += _upload_warnings(gradebook, marks, scores)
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
    rows = (canvas.upload_rows if is_canvas else moodle.upload_rows)(gradebook, cells)
    text = render_rows(rows, table.separator)
    out.write(UPLOAD, f"\ufeff{text}" if table.has_mark else text)
    advice = canvas.UPLOAD_ADVICE if is_canvas else moodle.UPLOAD_ADVICE
    column = f"The marks for upload are in the column {gradebook.column_title}."
    return [f"{column} {advice}", *notes], warnings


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
        yield f"The upload replaces marks that are in the export: {_some(replaced)}."


def _scale(
    gradebook: Gradebook, settings: Settings, whole: float
) -> tuple[float, list[str], list[str]]:
    """Return the factor that fits the marks to the column, with notes and warnings about it."""
    maximum = read_number(gradebook.maximum)
    if not maximum:
        unknown = (
            f"{gradebook.table.path}: does not give the points possible for "
            f"{gradebook.column_title}, so the marks for upload are out of {figure(whole)}. "
            "Check that the column is too, or export the gradebook again."
        )
        return 1, [], [unknown]
    if figure(maximum) == figure(whole):
        return 1, [], []
    if figure(maximum) == figure(settings.max_score + settings.written_points):
        room = f"Its {figure(maximum)} points include the written ones, so no mark is scaled."
        return 1, [room], []
    scaled = (
        f"The uploaded marks are scaled from {figure(whole)} to the column's {figure(maximum)}. "
        "To change what the marks are out of, set `out_of` in the policy."
    )
    return maximum / whole, [], [scaled]


def feedback_name(member: ClassMember, gradebook: Gradebook | None) -> str:
    """Return the name by which Canvas or Moodle gives a file to this student, if it is known."""
    if gradebook and gradebook.roster.system == "Moodle":
        return moodle.feedback_name(member.in_gradebook) if member.in_gradebook else ""
    name = member.submission.feedback_name if member.submission else ""
    # Only the worksheet has the numbers of the members of a Moodle group.
    return "" if member.group and moodle.read_name(name) else name


def write_feedback_zip(
    out: Output, gradebook: Gradebook | None, marks: Sequence[Mark], system: str
) -> list[str]:
    """Pack the feedback pages that `out` has written, and return notes about the zip."""
    has_worksheet = gradebook is not None and gradebook.roster.system == "Moodle"
    if not (has_worksheet or system in ("Canvas", "Moodle")):
        return []
    readers, left_out = defaultdict(list), []
    for mark in marks:
        if out.has(_page_of(mark)):
            readers[feedback_name(mark.member, gradebook)].append(mark)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, own in readers.items():
            # Canvas gives one file to a whole group, so it must hold nothing personal.
            if name and all(_personal_part(mark) == _personal_part(own[0]) for mark in own):
                page = (out.folder / _page_of(own[0])).read_bytes()
                # A ZipInfo has a fixed date, so the same pages make the same zip.
                archive.writestr(zipfile.ZipInfo(name), page, zipfile.ZIP_DEFLATED, 1)
            else:
                left_out += [mark.member.title for mark in own]
        pages = len(archive.infolist())
    if pages:
        out.write(FEEDBACK_ZIP, packed.getvalue())
    return list(_feedback_notes(pages, left_out, is_unchecked=system == "Moodle" and not gradebook))


def _feedback_notes(pages: int, left_out: list[str], is_unchecked: bool) -> Iterator[str]:
    if pages:
        caution = " If students worked in groups, give the worksheet as --gradebook first."
        held = f"{FEEDBACK_ZIP} holds {counted(pages, 'page')} of feedback for one upload."
        yield held + caution if is_unchecked else held
    if left_out:
        yield f"No upload can reach these students alone, so send their pages: {_some(left_out)}."


def _personal_part(mark: Mark) -> object:
    return mark.score, mark.terms, mark.member.decision.reason


def _page_of(mark: Mark) -> str:
    return f"{FEEDBACK}/{mark.member.stem}.html"


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - MAX_NAMED:,} more" if len(names) > MAX_NAMED else ""
    return "; ".join(names[:MAX_NAMED]) + more
