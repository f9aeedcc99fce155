"""`check(...)`: feedback inside a running notebook."""

import sys
from dataclasses import replace

from hangman_kit.base.errors import KitError
from hangman_kit.course.loading import load_course
from hangman_kit.fronts.kernel import OpenNotebook
from hangman_kit.grading.grader import grade
from hangman_kit.report import html, text
from hangman_kit.run.runner import Runner
from hangman_kit.spec.result import Result
from hangman_kit.spec.settings import Part
from hangman_kit.spec.source import Source
from hangman_kit.submission.history import experiments


class NotChecked(KitError):
    """Stops the cell, and the cells queued after it, with one line and no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


def _open_notebook() -> OpenNotebook | None:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return OpenNotebook(shell) if shell and shell.history_manager else None


# Only from this import on are the ids of the cells that run to be had.
_notebook = _open_notebook()


def check(part: str | int | None = None) -> float:
    """Check one part, such as "word_pattern", or all of them. Show feedback; return the points.

    The code is your whole notebook, as it would be graded: the saved file, with the cells that
    you have run since. An endless loop in it is stopped.
    """
    if _notebook is None:
        raise KitError("check() works in a notebook. In a terminal, run python -m pytest.")
    from IPython.display import display

    output = display({"text/plain": "Checking..."}, raw=True, display_id=True)

    def progress(now: Part) -> None:
        output.update({"text/plain": f"Checking part {now.number}: {now.title}..."}, raw=True)

    try:
        course = load_course()
        only = None if part is None else [_part_id(part, course.settings.parts)]
        source = _notebook.source(course.settings.interface)
        result = grade(source, course, only, _runner(), progress)
    except (KeyboardInterrupt, KitError) as error:
        output.update({"text/plain": ""}, raw=True)
        raise NotChecked(str(error) or "The check was interrupted, so there is no score.") from None
    output.update(feedback(_without_experiments(result, source)), raw=True)
    return result.score


def feedback(result: Result) -> dict[str, str]:
    """Return a result in the forms that a cell's output takes."""
    return {"text/html": html.fragment(result), "text/plain": text.render(result)}


def _runner() -> Runner | None:
    """A browser has no processes, so only there is the code run in place."""
    if sys.platform not in ("emscripten", "wasi"):
        return None
    from hangman_kit.run.in_place import InPlaceRunner

    return InPlaceRunner()


def _without_experiments(result: Result, source: Source) -> Result:
    """Do not warn of a scratch cell at every check: the student has seen what it does."""
    scratch = experiments(source)
    kept = (one for one in result.warnings if not one.location or one.location.cell not in scratch)
    return replace(result, warnings=tuple(kept))


def _part_id(asked: object, parts: tuple[Part, ...]) -> str:
    """Accept a part's id, its number, or the function or class that it is about."""
    name = str(getattr(asked, "__name__", asked))
    for part in parts:
        if name in (part.id, str(part.number), part.symbol or part.id):
            return part.id
    known = ", ".join(f'"{part.symbol or part.id}"' for part in parts)
    raise KitError(f"This assignment has no part {name!r}. Its parts are {known}.")
