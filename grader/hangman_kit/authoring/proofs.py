"""What must hold before a course is handed out. Each proof says what it showed, or raises."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor

from hangman_kit.authoring.examples import wrong_examples
from hangman_kit.authoring.leaks import find_leak
from hangman_kit.base.errors import KitError
from hangman_kit.base.files import read_text
from hangman_kit.base.interrupts import ctrl_c_postponed
from hangman_kit.course.loading import Course
from hangman_kit.grading.grader import grade
from hangman_kit.reference import load_solution
from hangman_kit.report.text import render
from hangman_kit.spec.result import Result
from hangman_kit.submission.reading import NOTEBOOK, parse_file


def prove(course: Course, public: Mapping[str, bytes]) -> Iterator[str]:
    """Run every proof over the files that students will receive, by name."""
    name, names = course.files.solution.name, course.settings.interface
    work = [(name, read_text(course.files.solution).encode())]
    work += [(starter, public[starter]) for starter in (name, NOTEBOOK)]
    with ctrl_c_postponed(), ThreadPoolExecutor() as pool:  # each waits for a process of its own
        results = pool.map(lambda file: grade(parse_file(file[0], file[1], names), course), work)
        leak = find_leak(course, public)
        reference, *starters = results
    yield _reference_gets_full_marks(course, reference)
    yield _starter_gets_nothing(course, starters)
    yield _examples_are_right(course)
    if leak:
        raise KitError(f"{leak}, and would go to students.")
    yield "No file for students holds the solution, the seed or a hidden case."


def _reference_gets_full_marks(course: Course, result: Result) -> str:
    if not result.full_marks:
        raise KitError(f"{course.files.solution}: does not get full marks.\n\n{render(result)}")
    return f"The reference scores {result.score:g} of {result.max_score:g}."


def _starter_gets_nothing(course: Course, results: list[Result]) -> str:
    for result in results:
        if earned := [part.title for part in result.parts if part.score]:
            raise KitError(
                f"{course.files.solution}: the starter earns points for {', '.join(earned)}. Put "
                "that answer between the solution markers, or switch the part off."
            )
        faults = [notice.message for notice in result.warnings if "Syntax" in notice.message]
        if fault := next(iter(faults), result.message):
            raise KitError(f"{course.files.solution}: its starter does not run: {fault}")
    return "The starter scores 0, as a file and as a notebook."


def _examples_are_right(course: Course) -> str:
    solution = load_solution(course.files.solution)
    wrong = [
        line
        for path in (course.files.handout, course.files.solution)
        for line in wrong_examples(read_text(path), path, solution, course.settings)
    ]
    if wrong:
        raise KitError("\n".join(["Run `hangman record`, or correct these examples:", *wrong]))
    return "The examples in the handout and the starter are right."
