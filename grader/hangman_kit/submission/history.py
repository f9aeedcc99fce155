"""A notebook as it would be if it were saved now: its file, updated by the cells run since.

It is then read as any saved notebook is, so a check in the kernel agrees with the grade. Where
there is no file, as in Colab, the runs alone make the notebook.
"""

import difflib
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from hangman_kit.spec.result import Notice
from hangman_kit.spec.source import Source
from hangman_kit.submission.notebooks import SavedCell
from hangman_kit.submission.outline import definitions
from hangman_kit.submission.reading import notebook_source

HEADER = re.compile(r"^\w+ +(\w+) *[(:]", re.MULTILINE)  # even if its `def` is misspelt
DEFINES = re.compile(r"^(?:import|from|def|class) ", re.MULTILINE)
SETS_A_NAME = re.compile(rf"{DEFINES.pattern}|^\w+ *=[^=]", re.MULTILINE)
RUN_LABEL = "cell In["  # and the number beside the cell, as in Jupyter's own tracebacks
SKIPPED = (
    "The cell with `{}` has not been run since the kernel started. The check includes it, but "
    "your own calls will miss its names until you run it, and then the cells below it again."
)


@dataclass(frozen=True)
class Run:
    """One running of a cell."""

    code: str | None  # None if the cell was deleted instead
    cell_id: str = ""  # not every front end sends one
    is_saved: bool = False  # the file has been saved since, so the file knows better


@dataclass(eq=False)
class LiveCell:
    """A cell of the open notebook."""

    cell: SavedCell
    is_in_file: bool
    run_id: str = ""
    last_run: int = 0  # the number in its prompt


def history_source(
    runs: Sequence[Run],
    interface: Collection[str],
    saved: Sequence[SavedCell] = (),
    name: str = "this notebook",
) -> Source:
    """Return the code of the notebook whose file has the cells `saved`."""
    cells = [LiveCell(cell, is_in_file=True) for cell in saved]
    ids = {run.cell_id for run in runs} - {""}
    for live in cells:
        live.run_id = next(
            (one for one in live.cell.ids if isinstance(one, str) and one in ids), ""
        )
    prompt = 0
    for run in runs:
        prompt += run.code is not None
        _apply(run, prompt, cells, interface)
    # A cell's place is unknown until it is saved, and students do not see it anyway.
    for live in cells:
        if live.last_run:
            live.cell = replace(live.cell, label=f"{RUN_LABEL}{live.last_run}]")
    source = notebook_source(name, [live.cell for live in cells], interface)
    return replace(source, notices=(*source.notices, *_skipped(cells, source, interface)))


def experiments(source: Source) -> set[str]:
    """Return the labels of the cells that have been run, and only try things out."""
    run = (cell for cell in source.cells if cell.label.startswith(RUN_LABEL))
    return {cell.label for cell in run if not DEFINES.search(cell.code)}


def _apply(run: Run, number: int, cells: list[LiveCell], interface: Collection[str]) -> None:
    live = _find(run, cells)
    if run.is_saved:
        if live:
            live.last_run = number
    elif run.code is None:
        cells[:] = [other for other in cells if other is not live]
    elif live:
        live.cell = replace(live.cell, kind="code", text=run.code)
        live.run_id, live.last_run = run.cell_id or live.run_id, number
        if live.is_in_file:
            _put_new_cells_above(live, cells, interface)
    else:
        # Without an id that the file knows, an edited cell can only be told by what it defines.
        for other in cells:
            if not (run.cell_id and other.run_id):
                other.cell = _without_drafts(other.cell, run.code, interface)
        cells.append(LiveCell(SavedCell("code", run.code, ()), False, run.cell_id, number))


def _find(run: Run, cells: list[LiveCell]) -> LiveCell | None:
    """Return the cell that was run: by its id, or else by its text."""
    by_id = [live for live in cells if run.cell_id and live.run_id == run.cell_id]
    alike = [
        live
        for live in cells
        if live.cell.kind == "code" and not (run.cell_id and live.run_id)
        if run.code is not None and live.cell.text.strip() == run.code.strip()
    ]
    return next(iter(by_id + sorted(alike, key=lambda live: live.last_run)), None)


def _put_new_cells_above(live: LiveCell, cells: list[LiveCell], interface: Collection[str]) -> None:
    """An unsaved cell that ran before this one may hold an import or a constant that it needs."""
    place = cells.index(live)
    cells[place:] = sorted(
        cells[place:], key=lambda one: one.is_in_file or bool(definitions(one.cell.text, interface))
    )


def _without_drafts(cell: SavedCell, newer: str, interface: Collection[str]) -> SavedCell:
    """Blank the cell's definitions of the parts that `newer` defines, or nearly spells."""
    spellings = {name.lower(): name for name in interface}
    names = [
        spellings[close]
        for name in HEADER.findall(newer)
        for close in difflib.get_close_matches(name.lower(), spellings, n=1, cutoff=0.9)
    ]
    lines = cell.text.split("\n")
    for found in definitions(cell.text, names) if cell.kind == "code" else ():
        lines[found.lines.start : found.lines.stop] = [""] * len(found.lines)
    return replace(cell, text="\n".join(lines))


def _skipped(cells: list[LiveCell], source: Source, interface: Collection[str]) -> list[Notice]:
    """Point at the first set-up cell that stands above the running one, and has not been run."""
    running = max(cells, key=lambda live: live.last_run)
    above = cells[: cells.index(running)] if running.is_in_file else ()
    unrun = {live.cell.label for live in above if not live.last_run}
    for index, cell in enumerate(source.cells):
        found = SETS_A_NAME.search(cell.code)
        if cell.label in unrun and found and not definitions(cell.code, interface):
            location = source.locate(index, cell.code.count("\n", 0, found.start()) + 1)
            return [Notice(SKIPPED.format(location.code), location)]
    return []
