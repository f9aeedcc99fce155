"""The code that matters in a kernel's history, which also holds every draft and experiment.

The latest cell for each part is kept whole. Of the other cells, only the statements that it
depends on are kept, in the order in which they ran. So a game played an hour ago is not replayed.
"""

import ast
import symtable
import warnings
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from hangman_kit.spec.source import INTERFACE, Cell, Source
from hangman_kit.submission.notebook_cells import runnable
from hangman_kit.submission.outline import definitions

ANY_NAME = "*"  # what `from module import *` may set
DEFINING = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class Statement:
    """A top-level statement, with the global names that it sets or changes and that it reads."""

    lines: range  # counted from 0
    changes: frozenset[str]
    reads: frozenset[str]


def history_source(
    inputs: Sequence[str], interface: Collection[str] = INTERFACE
) -> tuple[Source, set[str]]:
    """Return the code in IPython's `In`, and the labels of the cells that are up to date."""
    cells = runnable(
        (Cell(code, f"In [{number}]") for number, code in enumerate(inputs)), interface
    )
    latest = {
        found.name: cell.label for cell in cells for found in definitions(cell.code, interface)
    }
    current = set(latest.values())
    parsed = {cell: _statements(cell.code) for cell in cells}
    needed = {ANY_NAME, *interface}
    for cell in cells:
        if cell.label in current:
            needed.update(*(statement.reads for statement in parsed[cell]))
    needed = _with_dependencies(needed, [one for found in parsed.values() for one in found])
    # A part whose latest cell has a syntax error must not pass on the strength of an old draft.
    broken = {cell.label for cell in cells if not parsed[cell]}
    needed -= {name for name, label in latest.items() if label in broken}
    kept = (cell if cell.label in current else _only(cell, parsed[cell], needed) for cell in cells)
    return Source("this notebook", tuple(cell for cell in kept if cell.code.strip())), current


def _with_dependencies(names: set[str], statements: list[Statement]) -> set[str]:
    wider = names.union(*(one.reads for one in statements if one.changes & names))
    return names if wider == names else _with_dependencies(wider, statements)


def _only(cell: Cell, statements: list[Statement], needed: set[str]) -> Cell:
    wanted = {line for one in statements if one.changes & needed for line in one.lines}
    lines = (line if number in wanted else "" for number, line in enumerate(cell.code.split("\n")))
    return Cell("\n".join(lines), cell.label)


def _statements(code: str) -> list[Statement]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the kernel showed them when the cell ran
        try:
            return list(map(_statement, ast.parse(code).body))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return []


def _statement(node: ast.stmt) -> Statement:
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])
    try:
        table = symtable.symtable(ast.unparse(node), "<cell>", "exec")
    except SyntaxError:  # a top-level `await`, which is never graded
        return Statement(range(0), frozenset(), frozenset())
    changes = {one.get_name() for one in table.get_symbols() if one.is_local()}
    if not isinstance(node, DEFINING):
        changes.update(_changed_in_place(node))
    lines = range(first - 1, node.end_lineno or node.lineno)
    return Statement(lines, frozenset(changes), frozenset(_globals(table)))


def _changed_in_place(statement: ast.stmt) -> Iterator[str]:
    """Yield the `x` of `x.add(...)`, `x[...] = ...` and the like."""
    for node in ast.walk(statement):
        if isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.value, ast.Name):
            yield node.value.id
        elif isinstance(node, ast.ImportFrom) and (
            node.module == "__future__" or node.names[0].name == "*"
        ):
            yield ANY_NAME


def _globals(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (one.get_name() for one in table.get_symbols() if one.is_global())
    for child in table.get_children():
        yield from _globals(child)
