"""Writing a course's static site, where students do the assignment with nothing installed."""

from pathlib import Path

from hangman_kit.authoring.contradictions import contradictions
from hangman_kit.authoring.material import broken_links
from hangman_kit.authoring.output import write_folder
from hangman_kit.authoring.release import (
    Report,
    beside_the_notebook,
    game_files,
    instructors_course,
    vouch_for,
)
from hangman_kit.authoring.student_copy import student_files
from hangman_kit.base.errors import KitError
from hangman_kit.submission.reading import NOTEBOOK
from hangman_kit.web.lite import front_page, lite_files, lite_notebook, require_jupyterlite


def build_site(
    course_folder: Path | None,
    out: Path,
    pyodide: Path | None = None,
    with_game: bool = True,
    report: Report = lambda line: None,
) -> None:
    """Prove the course sound, as a release does, and only then write the site to `out`."""
    require_jupyterlite()
    course = instructors_course(course_folder)
    if course.files.root.is_relative_to(out.resolve()) or (out / "gradescope.zip").exists():
        raise KitError(f"{out}: holds the solution, and a site is public. Choose another --out.")
    student = student_files(course)
    contents = beside_the_notebook(student) | {NOTEBOOK: lite_notebook(student[NOTEBOOK])}
    pages = game_files(course, report) if with_game else {}
    pages["index.html"] = front_page(course.settings, NOTEBOOK, has_game=bool(pages))
    vouch_for(course, {**student, **contents, **pages}, report)
    for problem in (
        *broken_links(contents, NOTEBOOK),
        *contradictions(course.files, course.settings),
    ):
        report(f"Warning: {problem}")
    lite = lite_files(course.settings.title, contents, pyodide)
    # Without .nojekyll, GitHub Pages leaves out every name that starts with an underscore.
    write_folder(out, {**pages, **lite, ".nojekyll": b""})
