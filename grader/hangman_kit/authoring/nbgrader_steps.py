"""The steps that let nbgrader grade Evil Hangman with the kit's confined checker.

A released course has a copy of this file, which its nbgrader_config.py loads. No cell of a
student's notebook runs in a kernel. Other assignments of the course go through nbgrader as usual.
"""

import copy
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.exporters import NotebookExporter
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from nbgrader import preprocessors
from nbgrader.api import Gradebook
from nbgrader.converters import Autograde, GenerateAssignment
from traitlets import Unicode

from hangman_kit.authoring.texts.starter import ANSWER_STUB, BEGIN, strip_solution
from hangman_kit.base.messages import UnreadableSubmission
from hangman_kit.course.loading import load_course
from hangman_kit.fronts.notebook import feedback
from hangman_kit.grading.grader import grade_path
from hangman_kit.report.losses import one_part
from hangman_kit.run.confinement import GUARDS, missing_guards
from hangman_kit.spec.result import Result
from hangman_kit.submission import archives
from hangman_kit.submission.cells import (
    SavedCell,
    saved_cells,
    text_without_outputs,
)
from hangman_kit.submission.reading import NOTEBOOK, read_submission

Node = Any  # a notebook, or one of its cells
LOST_ANSWER = "*This answer's own cell was not found. If there is an answer, it is further up.*"


def repaired(cells: Sequence[SavedCell], source: Node) -> Node:
    """Return the student's cells with the metadata of the instructor's notebook, `source`.

    The cells keep their order, so "cell 4" in the feedback is the student's cell 4. Graded cells
    that were deleted come back at the end. No text is taken from a solution cell of `source`.
    """
    given = {cell.source for cell in source.cells}
    built = [_plain(cell, is_given=cell.text in given) for cell in cells]
    for before, wanted in zip([None, *source.cells], source.cells, strict=False):
        marks = wanted.metadata.get("nbgrader")
        if not marks:
            continue
        places = _places(cells, wanted, before)
        if marks["grade"] and marks["solution"]:
            places = _answered(cells, places, given)
        free = [place for place in places if not built[place].metadata]
        if free:
            built[free[-1]].metadata = copy.deepcopy(wanted.metadata)
        elif marks["grade"]:
            built.append(copy.deepcopy(wanted))
            built[-1].source = LOST_ANSWER if marks["solution"] else wanted.source
    for number, cell in enumerate(built, 1):
        cell.id = f"cell-{number}"
    return new_notebook(cells=built, metadata=source.metadata)


def _plain(cell: SavedCell, is_given: bool) -> Node:
    if cell.kind == "code":
        return new_code_cell(cell.text)
    # nbgrader puts Markdown into the marker's page as it is. An invisible joiner disarms tags.
    text = cell.text if is_given else re.sub(r"<(?=[A-Za-z/!?])", "<\u2060", cell.text)
    return new_markdown_cell(text)


def _places(cells: Sequence[SavedCell], wanted: Node, before: Node) -> list[int]:
    """Return where `wanted` may be: by its id, else by its text or that of the cell before it."""
    marks = wanted.metadata.nbgrader
    alike = [place for place, cell in enumerate(cells) if cell.kind == wanted.cell_type]
    if not marks["solution"]:  # nbgrader would overwrite a check cell that holds a student's code
        return [place for place in alike if cells[place].text.strip() == wanted.source.strip()]
    return [place for place in alike if marks["grade_id"] in cells[place].ids] or [
        place for place in alike if place and before and cells[place - 1].text == before.source
    ]


def _answered(cells: Sequence[SavedCell], places: list[int], given: set[str]) -> list[int]:
    """nbgrader gives an untouched answer 0 unseen, so prefer a filled copy, or text just below."""
    written = [place for place in places if cells[place].text.strip() != ANSWER_STUB]
    below = [
        place + 1
        for place in places
        for cell in cells[place + 1 : place + 2]
        if cell.kind == "markdown" and cell.text.strip() not in {"", ANSWER_STUB, *given}
    ]
    return written or below or places


ASSIGNMENT = "evil-hangman"
OTHER_POINTS = (
    "nbgrader has the parts or points of an earlier release. Run `nbgrader generate_assignment "
    f"{ASSIGNMENT} --force`, and then `nbgrader autograde {ASSIGNMENT} --force`."
)

Resources = dict[str, Any]
cached_course = cache(load_course)


def configure(config: Any, grading_folder: Path) -> None:
    """Put these steps in place of nbgrader's own."""
    cached_course(grading_folder)  # a damaged folder is reported now, and not once a student
    swaps = {step.__base__: step for step in (StripSolutions, GradeConfined, SaveGrades)}
    releasing = GenerateAssignment.class_traits()["preprocessors"].default()
    grading = Autograde.class_traits()["autograde_preprocessors"].default()
    config.GenerateAssignment.preprocessors = [swaps.get(step, step) for step in releasing]
    config.Autograde.autograde_preprocessors = [swaps.get(step, step) for step in grading]
    config.Autograde.pre_convert_hook = use_expected_name
    config.Autograde.exporter_class = RepairingExporter
    config.GradeConfined.grading_folder = str(grading_folder)


def is_ours(resources: Resources) -> bool:
    return bool(resources["nbgrader"]["assignment"] == ASSIGNMENT)


def use_expected_name(notebooks: list[str], **_: str) -> None:
    """Have a renamed notebook graded, not skipped. The submitted files are left as they are."""
    folder = Path(notebooks[0]).parent
    if folder.name == ASSIGNMENT:
        notebooks[:] = [str(folder / NOTEBOOK)]


class StripSolutions(preprocessors.ClearSolutions):  # type: ignore[misc]
    """Makes the same stubs as the starter has, with no trace of the solution's helpers."""

    def preprocess_cell(self, cell: Node, resources: Resources, index: int) -> Any:
        if not is_ours(resources) or cell.cell_type != "code":
            return super().preprocess_cell(cell, resources, index)
        if BEGIN in cell.source:
            cell.source = strip_solution(cell.source).strip("\n")
        return cell, resources


class RepairingExporter(NotebookExporter):
    """Reads a submission with the kit's reader, which no damaged notebook can stop."""

    def from_filename(self, filename: str, resources: Any = None, **options: Any) -> Any:
        submitted = _folder(self.parent, "submitted", resources["nbgrader"]["student"])
        if not is_ours(resources) or Path(filename).parent != submitted:
            return super().from_filename(filename, resources, **options)
        source = nbformat.read(_folder(self.parent, "source", ".") / NOTEBOOK, as_version=4)
        course = cached_course(Path(self.config.GradeConfined.grading_folder))
        notebook = repaired(_submitted_cells(submitted, course.settings.interface), source)
        return self.from_notebook_node(notebook, resources)  # type: ignore[no-untyped-call]


class GradeConfined(preprocessors.Execute):  # type: ignore[misc]
    """Grades as `hangman grade` does, and gives each check cell its feedback and points."""

    grading_folder = Unicode(help="The checker's data, hidden cases included.").tag(config=True)

    def preprocess(self, notebook: Node, resources: Resources, **options: Any) -> Any:
        if not is_ours(resources):
            return super().preprocess(notebook, resources, **options)
        student = resources["nbgrader"]["student"]
        for guard in missing_guards():
            self.log.warning("The %s guard is unavailable, so %s.", guard, GUARDS[guard])
        course = cached_course(Path(self.grading_folder))
        result = grade_path(_folder(self.parent.parent, "submitted", student), course)
        marks = {
            cell.metadata.get("nbgrader", {}).get("grade_id", ""): cell for cell in notebook.cells
        }
        checks = {
            name.removeprefix("check-"): cell
            for name, cell in marks.items()
            if name.startswith("check-")
        }
        points = {part: cell.metadata.nbgrader.points for part, cell in checks.items()}
        if points != {part.id: part.points for part in course.settings.parts}:
            result = Result(result.submission, "needs_review", 0, result.max_score, OTHER_POINTS)
        if result.status != "graded":
            self.log.warning("%s needs a manual grade: %s", student, result.message)
        for part, cell in checks.items():
            cell.outputs = _outputs(result, part, points[part])
        return notebook, resources | {"needs_review": result.status != "graded"}


class SaveGrades(preprocessors.SaveAutoGrades):  # type: ignore[misc]
    """Marks a submission that could not be graded as needing a person, not as a 0."""

    def preprocess(self, notebook: Node, resources: Resources) -> Any:
        notebook, resources = super().preprocess(notebook, resources)
        if resources.get("needs_review"):
            with Gradebook(self.db_url) as gradebook:
                found = (self.notebook_id, self.assignment_id, self.student_id)
                for grade in gradebook.find_submission_notebook(*found).grades:
                    grade.auto_score, grade.needs_manual_grade = None, True
                gradebook.db.commit()
        return notebook, resources


def _folder(converter: Any, step: str, student: str) -> Path:
    course = converter.coursedir
    return Path(course.format_path(getattr(course, f"{step}_directory"), student, ASSIGNMENT))


def _submitted_cells(folder: Path, interface: tuple[str, ...]) -> list[SavedCell]:
    """Return the cells of the notebook that is graded or, if none is, of any that can be read."""
    graded, files = NOTEBOOK, {}
    with suppress(UnreadableSubmission):
        files = archives.read_code(archives.folder_entries(folder))
        graded = read_submission(folder, interface).name
    for name in sorted(files, key=lambda name: (name != graded, name != NOTEBOOK)):
        with suppress(UnreadableSubmission):
            return saved_cells(name, text_without_outputs(files[name]))
    return []


def _outputs(result: Result, part_id: str, points: float) -> list[Node]:
    """Return what `check(part_id)` would show. The first part carries the warnings."""
    result = one_part(result, part_id) if result.parts else result
    return [
        new_output("display_data", feedback(result)),
        new_output("execute_result", {"text/plain": str(min(result.score, points))}),
    ]
