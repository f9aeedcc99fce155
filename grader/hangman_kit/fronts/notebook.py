"""`check(...)`: feedback inside a running notebook.

A kernel cannot see its notebook. So the check reads the saved file, puts in the cells that were
run since, and says that it has done so. The kit's own site sends the open notebook instead.
"""

import os
import re
import sys
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from html import escape
from importlib import import_module
from pathlib import Path
from typing import Any

from hangman_kit.base.files import read_text
from hangman_kit.base.messages import KitError
from hangman_kit.course.loading import load_course
from hangman_kit.grading.grader import grade
from hangman_kit.grading.own_tests import NO_TESTS, run_on_own_code, scored_elsewhere
from hangman_kit.report import html, text
from hangman_kit.run import Runner
from hangman_kit.spec.result import Result
from hangman_kit.spec.settings import TESTS, Part
from hangman_kit.spec.source import Source
from hangman_kit.submission.archives import read_file
from hangman_kit.submission.cells import (
    SavedCell,
    blanked,
    definitions,
    saved_cells,
    statements,
    text_without_outputs,
)
from hangman_kit.submission.reading import NOTEBOOK, notebook_source, with_neighbours

MOST_NOTEBOOKS = 10  # that are opened to find this one
RUN_LABEL = "cell In["  # and the number beside the cell, as in Jupyter's own tracebacks
DEFINES = re.compile(r"^(?:import|from|def|class) ", re.MULTILINE)
READ_OPEN = "This checked {}, as it is on your screen."
READ_SAVED = (
    "This checked {} as it was last saved, with the cells that you have run since. If you have "
    "added, moved, restored or edited cells, it may be out of date: save, and check again."
)
READ_RUNS = (
    "No saved notebook was found, so this checked only the cells that you have run, and may be out "
    "of date. The grader reads every cell from the top: to be sure, restart and run them all."
)
NOT_RUN = (
    "`{}` is defined in a cell that has not been run since Python started. "
    "Choose Run > Run All Above Selected Cell, then run this cell again."
)

Saves = dict[Path, int]  # when each notebook was last saved


class NotChecked(KitError):
    """Stops the cell, and the cells queued after it, with one line and no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


@dataclass(frozen=True)
class CellRun:
    """The last running of a cell. A cell that was deleted is taken to have run empty."""

    code: str
    cell_id: str  # not every front end sends one
    number: int  # in its prompt
    saves: Saves  # as they were then, so that no two clocks are compared


class OpenNotebook:
    """Follows the cells that an IPython shell runs."""

    def __init__(self, shell: Any) -> None:
        self._shell, self._folder = shell, Path.cwd()
        self._runs: dict[str, CellRun] = {}
        self._count, self._sent = 0, {"name": "", "notebook": ""}
        for code in shell.history_manager.input_hist_raw[1:]:
            self._count += 1
            self._remember(code, "")
        shell.events.register("pre_run_cell", self._before_cell)
        shell.events.register("post_run_cell", self._after_cell)

    def read(self, interface: Collection[str]) -> tuple[Source, str]:
        """Return the code that would be graded, and a sentence on where it came from."""
        path, cells, origin = self._cells(interface)
        name = "this notebook" if origin == READ_RUNS else path.name
        return with_neighbours(notebook_source(name, cells, interface), path), origin.format(name)

    def _cells(self, interface: Collection[str]) -> tuple[Path, list[SavedCell], str]:
        runs, saves = self._runs.values(), self._saves()
        if name := self._sent["name"]:
            cells = saved_cells(name, self._sent["notebook"])
            return self._folder / name, _with_runs(cells, runs, (), interface), READ_OPEN
        path, cells = self._saved_file(saves)
        unsaved = [run for run in runs if run.saves.get(path) == saves.get(path) or not cells]
        return path, _with_runs(cells, runs, unsaved, interface), READ_SAVED if cells else READ_RUNS

    def _before_cell(self, info: Any) -> None:
        if not info.store_history:  # a front end's own errand
            return
        # JupyterLite gives the request only to the kernel, and not to the shell.
        kernel = getattr(self._shell, "kernel", None)
        request = getattr(self._shell, "parent_header", None) or (kernel and kernel.get_parent())
        details = (request or {}).get("metadata") or {}
        self._count += 1
        self._sent = details.get("hangman", self._sent)
        for gone in details.get("deletedCells") or ():
            self._remember("", gone)
        cell_id = details.get("cellId") or (details.get("colab") or {}).get("cell_id")
        self._remember(info.raw_cell, cell_id or "")

    def _remember(self, code: str, cell_id: str) -> None:
        self._runs.pop(cell_id or code, None)
        self._runs[cell_id or code] = CellRun(code, cell_id, self._count, self._saves())

    def _after_cell(self, result: Any) -> None:
        """Explain the NameError that right code gives in a new kernel."""
        if isinstance(error := result.error_in_exec, NameError) and error.name:
            name = re.escape(error.name)
            sets = re.compile(rf"(?m)^((def|class|import|from .* import) +{name}\b|{name} *=[^=])")
            unrun = (one for one in self._cells(())[1] if not one.label.startswith(RUN_LABEL))
            if any(cell.kind == "code" and sets.search(cell.text) for cell in unrun):
                print(NOT_RUN.format(error.name))

    def _saves(self) -> Saves:
        """Look at the file that the front end names, or else at every notebook in the folder."""
        named = self._shell.user_ns.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME")
        path = self._folder / Path(named or "").name
        with suppress(OSError):
            paths = [path] if path.is_file() else list(self._folder.glob("*.ipynb"))
            return {path: path.stat().st_mtime_ns for path in paths}
        return {}

    def _saved_file(self, saves: Saves) -> tuple[Path, list[SavedCell]]:
        """Return the notebook that holds most of what was run. One cell alike may be chance."""
        best: tuple[Path, list[SavedCell]] = self._folder / NOTEBOOK, []
        most = 1
        for path in sorted(saves, key=saves.__getitem__, reverse=True)[:MOST_NOTEBOOKS]:
            with suppress(KitError):
                cells = saved_cells(path.name, text_without_outputs(read_file(path)))
                shared = sum(_place(run, cells) is not None for run in self._runs.values())
                if shared > most:
                    best, most = (path, cells), shared
        return best


def _place(run: CellRun, cells: list[SavedCell]) -> int | None:
    """Find the cell that was run, by its id or else by its text."""
    places = [place for place, cell in enumerate(cells) if run.cell_id in cell.ids]
    if code := run.code.strip():
        places += [place for place, cell in enumerate(cells) if cell.text.strip() == code]
    return next(iter(places), None)


def _with_runs(
    saved: list[SavedCell],
    runs: Iterable[CellRun],
    unsaved: Collection[CellRun],
    interface: Collection[str],
) -> list[SavedCell]:
    """Name the cells that were run by their prompts, and give the `unsaved` ones their new code."""
    cells, added = list(saved), []
    for run in runs:
        label = f"{RUN_LABEL}{run.number}]"
        new = SavedCell("code", run.code, (), label)
        if (place := _place(run, saved)) is not None:
            cells[place] = new if run in unsaved else replace(cells[place], label=label)
        elif run in unsaved:
            added.append(new)
    for new in added:  # its place is unknown until it is saved
        if all(line.startswith(("import ", "from ")) for _, line in statements(new.text)):
            cells.insert(0, new)
        else:
            parts = [found.name for found in definitions(new.text, interface)]
            cells = [*(_without(parts, cell) for cell in cells), new]
    return cells


def _without(parts: list[str], cell: SavedCell) -> SavedCell:
    """Blank the cell's earlier drafts of these parts."""
    return replace(cell, text=blanked(cell.text, definitions(cell.text, parts)))


# Made on import, since the ids of the cells that ran before are not to be had.
_shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
_notebook = OpenNotebook(_shell) if _shell and _shell.history_manager else None
if sys.platform == "emscripten":
    import_module("pyodide.code").run_js(read_text(Path(__file__).with_name("memory_limit.js")))


def check(part: str | int | None = None) -> float | None:
    """Check one part, such as "word_pattern", or all of them. Show feedback; return the points.

    The code is your whole notebook, as it would be graded. An endless loop in it is stopped.
    A check of all the parts also runs your own `test_...` functions. So does `check("tests")`,
    which has no points to return.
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
        source, origin = _notebook.read(course.settings.interface)
        if only == [TESTS] and course.settings.tests_part:
            own = run_on_own_code(source, course.settings, _runner()).text or NO_TESTS
            told = f"{own}\n\n{scored_elsewhere(course.settings.tests_part)}"
            output.update({"text/plain": text.inert(told)}, raw=True)
            return None
        result = grade(source, course, only, _runner(), progress)
        own = "" if only else run_on_own_code(source, course.settings, _runner()).text
    except (KeyboardInterrupt, KitError) as error:
        output.update({"text/plain": ""}, raw=True)
        raise NotChecked(str(error) or "The check was interrupted, so there is no score.") from None
    shown = feedback(_without_experiments(result, source))
    shown["text/html"] += f"<p><small>{escape(origin)}</small></p>"
    shown["text/plain"] += f"\n\n{origin}"
    output.update(shown, raw=True)
    if own:
        display({"text/plain": text.inert(own)}, raw=True)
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
    run = (cell for cell in source.cells if cell.label.startswith(RUN_LABEL))
    scratch = {cell.label for cell in run if not DEFINES.search(cell.code)}
    kept = (one for one in result.warnings if not one.location or one.location.cell not in scratch)
    return replace(result, warnings=tuple(kept))


def _part_id(asked: object, parts: tuple[Part, ...]) -> str:
    """Accept a part's id, its number, or the function or class that it is about."""
    name = str(getattr(asked, "__name__", asked))
    for part in parts:
        if name in part.spellings:
            return part.id
    known = ", ".join(f'"{part.symbol or part.id}"' for part in parts)
    raise KitError(f"This assignment has no part {name!r}. Its parts are {known}.")
