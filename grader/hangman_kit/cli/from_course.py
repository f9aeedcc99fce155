"""What `play`, `replay`, `solve` and `arena` take from a course: its words and its solution.

The late imports take longer than some of these commands do.
"""

from argparse import Namespace
from types import ModuleType

from hangman_kit.base.files import read_text
from hangman_kit.base.locations import CourseFiles, find_course
from hangman_kit.base.wordlists import WordList, find_wordlist, read_wordlist
from hangman_kit.reference import course_solution, run_solution
from hangman_kit.spec.settings import Settings


def chosen_words(arguments: Namespace) -> WordList:
    """Read `--words`, or else the course's list. A name means what it does in a transcript."""
    files = find_course(arguments.course)
    if arguments.words:
        return read_wordlist(find_wordlist(arguments.words, course=files))
    from hangman_kit.course.settings_file import course_wordlist, read_settings

    return read_wordlist(course_wordlist(files, read_settings(files.settings)))


def solution_code(files: CourseFiles, settings: Settings) -> str:
    """A course that comes without its solution gets the kit's, written for its settings."""
    if files.solution.exists():
        return read_text(files.solution)
    from hangman_kit.authoring.stock import render

    return render(files.solution.name, settings)


def solution_module(files: CourseFiles, settings: Settings) -> ModuleType:
    if files.solution.exists():
        return course_solution(files, settings)
    return run_solution(solution_code(files, settings), files.solution)
