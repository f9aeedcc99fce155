"""The steps that let nbgrader grade Evil Hangman with the kit's confined checker.

A released course has a copy of this file, which its nbgrader_config.py loads. No cell of a
student's notebook runs in a kernel. Other assignments of the course go through nbgrader as usual.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.exporters import NotebookExporter
from nbformat.v4 import new_output
from nbgrader import preprocessors
from nbgrader.api import Gradebook
from nbgrader.converters import Autograde, GenerateAssignment
from traitlets import Unicode

from hangman_kit.authoring.nbgrader_repair import repaired
from hangman_kit.authoring.strip import BEGIN, strip_solution
from hangman_kit.base.errors import UnreadableSubmission
from hangman_kit.course.loading import load_course
from hangman_kit.fronts.notebook import feedback
from hangman_kit.grading.grader import grade_path
from hangman_kit.report.losses import one_part
from hangman_kit.run.confinement import GUARDS, missing_guards
from hangman_kit.spec.result import Result
from hangman_kit.submission import archives
from hangman_kit.submission.notebooks import (
    SavedCell,
    saved_cells,
    text_without_outputs,
)
from hangman_kit.submission.reading import NOTEBOOK, read_submission

ASSIGNMENT = "evil-hangman"

Node = Any  # a notebook, or one of its cells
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
        if result.status != "graded":
            self.log.warning("%s needs a manual grade: %s", student, result.message)
        for cell in notebook.cells:
            name = cell.metadata.get("nbgrader", {}).get("grade_id", "")
            if name.startswith("check-"):
                cell.outputs = _outputs(result, name.removeprefix("check-"))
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


def _outputs(result: Result, part_id: str) -> list[Node]:
    """Return what `check(part_id)` would show. The first part carries the warnings."""
    result = one_part(result, part_id) if result.parts else result
    return [
        new_output("display_data", feedback(result)),
        new_output("execute_result", {"text/plain": str(result.score)}),
    ]
