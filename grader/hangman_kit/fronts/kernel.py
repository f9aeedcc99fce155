"""What a running kernel can tell of its notebook: the cells that were run, and the saved file."""

import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.spec.source import Source
from hangman_kit.submission.archives import read_file
from hangman_kit.submission.history import Run, history_source
from hangman_kit.submission.notebooks import SavedCell, saved_cells, text_without_outputs
from hangman_kit.submission.reading import NOTEBOOK, with_neighbours

MOST_NOTEBOOKS = 10  # that are opened to find this one

Saves = dict[Path, int]  # when each notebook was last saved


class OpenNotebook:
    """Follows the cells that an IPython shell runs."""

    def __init__(self, shell: Any) -> None:
        self._shell, self._folder = shell, Path.cwd()
        # Each run keeps the files' times as they were then, so that no two clocks are compared.
        saves = self._saves()
        self._runs = [(Run(code), saves) for code in shell.history_manager.input_hist_raw[1:]]
        shell.events.register("pre_run_cell", self._note)

    def source(self, interface: Collection[str]) -> Source:
        """Return the code that would be graded if the notebook were saved and handed in."""
        saves = self._saves()
        path, cells = self._file(saves)
        runs = [
            replace(run, is_saved=bool(cells) and then.get(path) != saves[path])
            for run, then in self._runs
        ]
        name = path.name if cells else "this notebook"
        return with_neighbours(history_source(runs, interface, cells, name), path)

    def _note(self, info: Any) -> None:
        if not info.store_history:  # a front end's own errand
            return
        saves = self._saves()
        details = self._request().get("metadata") or {}
        self._runs += [(Run(None, str(gone)), saves) for gone in details.get("deletedCells") or ()]
        cell_id = details.get("cellId") or (details.get("colab") or {}).get("cell_id")
        self._runs.append((Run(info.raw_cell, str(cell_id or "")), saves))

    def _request(self) -> Any:
        """Return the front end's message. JupyterLite tells only the kernel, and not the shell."""
        kernel = getattr(self._shell, "kernel", None)
        return getattr(self._shell, "parent_header", None) or (kernel and kernel.get_parent()) or {}

    def _saves(self) -> Saves:
        """Look at the file that the front end names, or else at every notebook in the folder."""
        named = self._shell.user_ns.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME")
        path = self._folder / Path(named or "").name
        with suppress(OSError):
            paths = [path] if path.is_file() else list(self._folder.glob("*.ipynb"))
            return {path: path.stat().st_mtime_ns for path in paths}
        return {}

    def _file(self, saves: Saves) -> tuple[Path, list[SavedCell]]:
        """Return the notebook that holds most of what was run. One cell alike may be chance."""
        marks = {mark for run, _ in self._runs for mark in ((run.code or "").strip(), run.cell_id)}
        marks.discard("")
        best: tuple[Path, list[SavedCell]] = self._folder / NOTEBOOK, []
        most = 1
        for path in sorted(saves, key=saves.__getitem__, reverse=True)[:MOST_NOTEBOOKS]:
            with suppress(KitError):
                cells = saved_cells(path.name, text_without_outputs(read_file(path)))
                shared = len(marks & {str(m) for c in cells for m in (c.text.strip(), *c.ids)})
                if shared > most:
                    best, most = (path, cells), shared
        return best
