"""The student's other files that a submission imports."""

import posixpath
import re
import sys
from collections.abc import Callable, Iterator, Sequence

from hangman_kit.spec.source import Cell
from hangman_kit.submission.archives import MAX_CODE_FILES, is_clutter
from hangman_kit.submission.outline import statements

IMPORT = re.compile(r"(?:^|[:;])\s*(?:from\s+([\w.]+)\s+)?import\b([^;]*)")


def imported_modules(cells: Sequence[Cell], read: Callable[[str], str | None]) -> tuple[Cell, ...]:
    """Follow the imports of the cells, and of whatever they import.

    `read` gives the code at a path from the main file's folder, or None if there is no such file.
    """
    modules: list[Cell] = []
    pending, tried = list(cells), set()
    for cell in pending:
        for path in _paths(cell):
            if path not in tried and len(modules) < MAX_CODE_FILES and not is_clutter(path):
                tried.add(path)
                if (code := read(path)) is not None:
                    modules.append(Cell(code, file=path))
                    pending.append(modules[-1])
    return tuple(modules)


def _paths(cell: Cell) -> Iterator[str]:
    """Yield each file that one of the cell's imports could mean."""
    for parts in _dotted_names(cell):
        if parts and parts[0] not in sys.stdlib_module_names:
            for end in range(1, min(len(parts), 8) + 1):
                yield "/".join(parts[:end]) + "/__init__.py"
                yield "/".join(parts[:end]) + ".py"


def _dotted_names(cell: Cell) -> Iterator[list[str]]:
    package = posixpath.dirname(cell.file).split("/")
    for _, text in statements(cell.code) if "import" in cell.code else ():
        for origin, names in IMPORT.findall(text):
            dots = len(origin) - len(origin.lstrip("."))
            start = package[: max(0, len(package) + 1 - dots)] if dots else []
            for name in names.split(","):
                first = re.search(r"[\w.]+", name)
                parts = [*start, *origin.split("."), *(first[0] if first else "").split(".")]
                yield list(filter(None, parts))
