"""`release` and `site`: writing everything that a course hands out, the same bytes every time."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from hangman_kit.authoring.record import Report
from hangman_kit.authoring.record.tailoring import require_solution
from hangman_kit.authoring.record.warnings import disagreement, warnings
from hangman_kit.authoring.release.handout_page import PAGE, broken_links, unread_formulas
from hangman_kit.authoring.release.proofs import prove
from hangman_kit.authoring.release.student_zip import (
    checker_files,
    inside,
    student_files,
    update_files,
)
from hangman_kit.authoring.stock import render_folder
from hangman_kit.authoring.texts.notebook import source_notebook
from hangman_kit.base.deny_list import denied_words
from hangman_kit.base.files import write_folder, zipped
from hangman_kit.base.locations import PACKAGE
from hangman_kit.base.messages import KitError, counted
from hangman_kit.base.wordlists import read_wordlist
from hangman_kit.course.loading import Course, load_course
from hangman_kit.course.settings_file import course_wordlist
from hangman_kit.submission.reading import NOTEBOOK, SCRIPT
from hangman_kit.web import GAME_PAGE, STANDALONE, game_page, standalone_notebook
from hangman_kit.web.site import front_page, lite_files, lite_notebook, require_jupyterlite

Files = Mapping[str, bytes]  # by path
FOR_PYTEST = ("README.md", "conftest.py", SCRIPT)
MOST_DENIED = 10  # words named in the warning
NBGRADER_SOURCE = "source/evil-hangman"
# The files to fill in, and those that make the student's copy a repository for pytest.
WORKSPACE = re.compile(r"\..*|README\.md|(?!hangman_kit\.py)[^/]*\.(py|ipynb)")
# They travel with the course, so that it grades the same whichever kit is installed, or none.
# Their folders go without an __init__.py, whose imports are not there.
NBGRADER_MODULES = ("authoring/nbgrader_steps.py", "authoring/texts/starter.py")


def release(course_folder: Path | None, out: Path, report: Report = lambda line: None) -> None:
    """Prove the course sound, and only then write `out`. `report` hears each proof and warning."""
    course = instructors_course(course_folder)
    student = student_files(course)
    carried = beside_the_notebook(student)
    pages = game_files(course, report)
    pages[STANDALONE] = standalone_notebook(student[NOTEBOOK], carried)
    vouch_for(course, pages | student, student, report)
    earlier = out / "student" / SCRIPT
    if earlier.is_file() and earlier.read_bytes() != student[SCRIPT]:
        report(
            "The starter has changed. update.zip leaves it out, so tell students who have begun."
        )
    zips = {"student.zip": zipped(student), "update.zip": zipped(update_files(student))}
    write_folder(out, pages | zips | inside("student", student) | autograder_files(course, student))
    report(f"This is release {course.release}.")


def autograder_files(course: Course, student: Files) -> dict[str, bytes]:
    """Return gradescope.zip and the nbgrader course, of which only source/ reaches students."""
    checker = checker_files(course, hidden=True)
    steps = {f"hangman_kit/{name}": (PACKAGE / name).read_bytes() for name in NBGRADER_MODULES}
    beside = {name: data for name, data in student.items() if not WORKSPACE.fullmatch(name)}
    nbgrader = {
        **render_folder("nbgrader", course.settings),
        f"{NBGRADER_SOURCE}/{NOTEBOOK}": source_notebook(course),
        **inside(NBGRADER_SOURCE, beside),
        **inside("grading", checker | steps),
    }
    gradescope = zipped(render_folder("gradescope", course.settings) | checker)
    return inside("nbgrader", nbgrader) | {"gradescope.zip": gradescope}


def instructors_course(folder: Path | None) -> Course:
    course = load_course(folder)
    require_solution(course.files)
    return course


def game_files(course: Course, report: Report) -> dict[str, bytes]:
    """Return the game's page, unless it would play otherwise than the course's solution."""
    if difference := disagreement(course):
        report(
            f"Warning: {GAME_PAGE} is left out, as the solution departs from `rules`: {difference}."
        )
        return {}
    return {GAME_PAGE: game_page(course.settings.title, course.settings.rules, course.wordlist)}


def beside_the_notebook(student: Files) -> dict[str, bytes]:
    """Return the rest of the student's copy, less what is of use only with a terminal or git."""
    names = (name for name in student if name not in (NOTEBOOK, *FOR_PYTEST))
    return {name: student[name] for name in names if not name.startswith(".")}


def vouch_for(course: Course, public: Files, folder: Files, report: Report) -> None:
    """Prove all that students can see, and warn of the course and of the `folder` that they get."""
    for proved in prove(course, public):
        report(proved)
    of_the_handout = [*unread_formulas(folder[PAGE]), *broken_links(folder, NOTEBOOK)]
    for warning in (*warnings(course.files), *_list_warnings(course), *of_the_handout):
        report(f"Warning: {warning}")


def _list_warnings(course: Course) -> Iterator[str]:
    path = course_wordlist(course.files, course.settings)
    if denied := denied_words(read_wordlist(path).words):
        named = ", ".join(denied[:MOST_DENIED]) + (", ..." if denied[MOST_DENIED:] else ".")
        yield (
            f"{path.name} holds {counted(len(denied), 'word')} on the kit's deny list, "
            f"which a game could show: {named}"
        )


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
    vouch_for(course, student | contents | pages, contents, report)
    lite = lite_files(course.settings.title, contents, pyodide)
    # Without .nojekyll, GitHub Pages leaves out every name that starts with an underscore.
    write_folder(out, {**pages, **lite, ".nojekyll": b""})
