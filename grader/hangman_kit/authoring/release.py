"""Writing everything that a course hands out, the same bytes every time."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from hangman_kit.authoring.gradescope import gradescope_files
from hangman_kit.authoring.material import broken_links
from hangman_kit.authoring.nbgrader_course import nbgrader_files
from hangman_kit.authoring.output import write_folder
from hangman_kit.authoring.proofs import prove
from hangman_kit.authoring.student_copy import student_files
from hangman_kit.authoring.zipping import zipped
from hangman_kit.base.deny_list import denied_words
from hangman_kit.base.errors import KitError
from hangman_kit.base.text import counted
from hangman_kit.base.wordlists import read_wordlist
from hangman_kit.course.loading import Course, course_wordlist, load_course
from hangman_kit.submission.reading import NOTEBOOK
from hangman_kit.web.game_page import GAME_PAGE, game_page

Report = Callable[[str], None]
MOST_DENIED = 10  # words named in the warning


def release(course_folder: Path | None, out: Path, report: Report = lambda line: None) -> None:
    """Prove the course sound, and only then write `out`. `report` hears each proof and warning."""
    course = instructors_course(course_folder)
    student = student_files(course)
    pages = game_files(course, report)
    vouch_for(course, student, pages, report)
    files = {
        **pages,
        **{f"student/{name}": data for name, data in student.items()},
        **{f"nbgrader/{name}": data for name, data in nbgrader_files(course, student).items()},
        "student.zip": zipped(student),
        "gradescope.zip": zipped(gradescope_files(course)),
    }
    write_folder(out, files)


def instructors_course(folder: Path | None) -> Course:
    course = load_course(folder)
    if not course.files.solution.exists():
        raise KitError(f"{course.files.root}: has no solution. Is this a student's copy?")
    return course


def game_files(course: Course, report: Report) -> dict[str, bytes]:
    """Return the game's page, unless it would play otherwise than the course's solution."""
    wordlist = course_wordlist(course.files, course.settings)
    return {GAME_PAGE: game_page(course.settings.title, course.settings.rules, wordlist)}


def vouch_for(
    course: Course, student: Mapping[str, bytes], others: Mapping[str, bytes], report: Report
) -> None:
    """Run the proofs over the student's copy and the other public files, then warn."""
    for proved in prove(course, {**others, **student}):
        report(proved)
    for warning in (*broken_links(student, NOTEBOOK), *_list_warnings(course)):
        report(f"Warning: {warning}")


def _list_warnings(course: Course) -> Iterator[str]:
    path = course_wordlist(course.files, course.settings)
    if denied := denied_words(read_wordlist(path).words):
        named = ", ".join(denied[:MOST_DENIED]) + (", ..." if denied[MOST_DENIED:] else ".")
        yield (
            f"{path.name} holds {counted(len(denied), 'word')} on the kit's deny list, "
            f"which a game could show: {named}"
        )
