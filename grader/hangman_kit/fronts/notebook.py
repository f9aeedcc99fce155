"""`check(...)`: feedback inside a running notebook."""

from dataclasses import replace

from hangman_kit.base.errors import KitError
from hangman_kit.course.loading import load_course
from hangman_kit.grading.grader import grade
from hangman_kit.report import html, text
from hangman_kit.spec.result import Result
from hangman_kit.spec.settings import PART_NAMES, Part
from hangman_kit.submission.history import history_source


def check(part: str | int | None = None) -> float:
    """Check one part, such as "word_pattern", or all of them. Show feedback; return the points.

    The code is that of the cells that you have run. It is tried in a separate process, so an
    endless loop in it cannot hang the notebook.
    """
    from IPython.core.getipython import get_ipython
    from IPython.display import display

    shell = get_ipython()
    if shell is None or shell.history_manager is None:
        raise KitError("check() works in a notebook. In a terminal, run pytest.")
    course = load_course()
    only = None if part is None else [_part_id(part, course.settings.parts)]
    source, current = history_source(shell.history_manager.input_hist_raw)
    result = grade(source, course, only)
    fresh = (one for one in result.warnings if not one.location or one.location.cell in current)
    result = replace(result, warnings=tuple(fresh))
    display(feedback(result), raw=True)
    return result.score


def feedback(result: Result) -> dict[str, str]:
    """Return a result in the forms that a cell's output takes."""
    return {"text/html": html.fragment(result), "text/plain": text.render(result)}


def _part_id(asked: object, parts: tuple[Part, ...]) -> str:
    """Accept a part's id, its number, or the function or class that it is about."""
    name = str(getattr(asked, "__name__", asked))
    for part in parts:
        if name in (part.id, str(part.number), PART_NAMES[part.id] or part.id):
            return part.id
    known = ", ".join(f'"{part.id}"' for part in parts)
    raise KitError(f"This assignment has no part {name!r}. Its parts are {known}.")
