"""Rewriting a syntax tree so that it reports its work to a `Meter`.

Each hook hands back the value that it is given, so the code does just what it did before.

No clock is read, so the counts are the same on every machine. `instrument` adds the calls.
"""

import ast
from _thread import _local
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, compress, repeat
from operator import length_hint
from typing import Any, NoReturn

from hangman_kit.run.executor.values import Place, Stop

TURNS, ITEMS = 0, 1  # what a site counts: turns of a loop and calls, or items looked at
ITEMS_PER_TURN = 50  # Python's own loops over a list are about this much faster
CHARACTERS_PER_ITEM = 32
SECOND_CHANCE = 300  # turns
LINES = 10**7
THREAD_TURNS = 10_000_000, 10_000  # for a thread that the code starts, over its whole life

SEQUENCES: Any = (list, tuple, deque, type({}.values()))
COLLECTIONS: Any = (*SEQUENCES, set, frozenset, dict, type({}.keys()), type({}.items()))


def site_of(piece: int, line: int, kind: int) -> int:
    return (piece * LINES + line) * 2 + kind


def place_of(site: int) -> Place:
    return divmod(site // 2, LINES)


class Meter:
    """Holds the counts of one job. Instrumented code calls the methods in `hooks`."""

    def __init__(self) -> None:
        self._runaways_by_sort: dict[str, set[int]] = {}
        self.start(*THREAD_TURNS)

    @property
    def hooks(self) -> dict[str, Any]:
        names = ("each", "call", "enter", "turn", "search", "traverse", "hold", "shift")
        return {f"__{name}__": getattr(self, name) for name in names}

    def start(self, most_turns: int, most_in_a_row: int, sort: str = "", size: int = 0) -> None:
        """Begin a job. A line may take `most_turns`, and one `while` loop `most_in_a_row`.

        A line that ran away in a job of the same sort most likely does again. It gets only what an
        input of this size could need.
        """
        self._runaways = self._runaways_by_sort.setdefault(sort, set())
        self._second_chance = SECOND_CHANCE + 10 * size
        self._most, self._most_in_a_row = most_turns, most_in_a_row
        self._counts: dict[int, int] = {}
        self._in_a_row: dict[int, int] = {}
        self._tickets: dict[int, tuple[Iterator[bool], Iterator[bool], int]] = {}
        self._held: dict[int, object] = {}

    def halt(self) -> None:
        """Stop the job at its next call or turn of a `while` loop."""
        self._most = self._most_in_a_row = 0

    def counts(self) -> dict[int, int]:
        """Return the work of each site since `start`."""
        counts = dict(self._counts)
        for site, (_, left, issued) in self._tickets.items():
            counts[site] = counts.get(site, 0) + issued - length_hint(left)
        return counts

    def each(self, site: int, items: Iterable[Any]) -> Iterator[Any]:
        """Count a `for` loop at the speed of C, by using up one ticket for each item."""
        if site not in self._tickets:
            issued = self._second_chance if site in self._runaways else self._most
            left = repeat(True, issued)
            self._tickets[site] = chain(left, iter(lambda: self._stop(site), None)), left, issued
        return compress(items, self._tickets[site][0])

    def call(self, site: int) -> None:
        count = self._counts[site] = self._counts.get(site, 0) + 1
        if count > self._most or (count > self._second_chance and site in self._runaways):
            self._stop(site)

    def enter(self, site: int) -> None:
        self._in_a_row[site] = 0

    def turn(self, site: int) -> None:
        count = self._in_a_row[site] = self._in_a_row.get(site, 0) + 1
        if count > self._most_in_a_row:
            self._stop(site)
        self.call(site)

    def search(self, site: int, value: Any) -> Any:
        """Count a search, which a set or a dictionary answers at once."""
        if type(value) is set:  # as it mostly is, and this hook runs for every letter
            return value
        if isinstance(value, SEQUENCES):
            self._look(site, len(value))
        elif type(value) is str and len(value) >= CHARACTERS_PER_ITEM:
            self._look(site, len(value) // CHARACTERS_PER_ITEM)
        return value

    def traverse(self, site: int, value: Any) -> Any:
        """Count going through, or building, a whole collection."""
        if isinstance(value, COLLECTIONS):
            self._look(site, len(value))
        elif type(value) is range:
            self._look(site, max(0, (value.stop - value.start) // value.step))
        return value

    def hold(self, site: int, value: Any) -> Any:
        """Note the collection that the next `shift` is about."""
        self._held[site] = value
        return value

    def shift(self, site: int, index: Any) -> Any:
        """Count the items that move when one is put in or taken out at this index."""
        held = self._held.get(site)
        if isinstance(held, list | deque) and type(index) is int:
            behind = -index if index < 0 else max(len(held) - index, 0)
            self._look(site, min(behind, len(held) - behind) if type(held) is deque else behind)
        return index

    def _look(self, site: int, items: int) -> None:
        count = self._counts[site] = self._counts.get(site, 0) + items
        if count > self._most * ITEMS_PER_TURN:
            self._stop(site)

    def _stop(self, site: int) -> NoReturn:
        """Blame the `while` loop that has turned most, if it drives the line that ran out."""
        if not self._most:
            raise Stop("input")
        spinning = max(self._in_a_row, key=self._in_a_row.__getitem__, default=site)
        site = spinning if self._in_a_row.get(spinning, 0) > SECOND_CHANCE else site
        self._runaways.add(site)
        raise Stop("endless", place=place_of(site))


class MeterPerThread(Meter, _local):
    """Keeps a thread that is left running out of every job's counts. It is a seventh slower."""


SEARCHING_METHODS = {"count", "index", "remove", "sort", "reverse", "find"}
COPYING_METHODS = {"copy", "union", "difference"}
# These go through their arguments, whether they are called as functions or as methods.
TRAVERSING = {"max", "min", "sum", "any", "all", "map", "filter", "zip", "join", "extend", "update"}
TRAVERSING |= {"list", "tuple", "set", "frozenset", "dict", "sorted", "Counter", "deque"}
TRAVERSING |= {"fromkeys", "deepcopy", "shuffle"}
BUILDING = {"list", "tuple", "set", "frozenset", "dict", "sorted"}
COMBINING = (ast.Add, ast.BitOr, ast.Sub, ast.BitAnd)
NEVER_RUN = {"annotation", "returns", "pattern", "ctx", "op", "ops"}
FIXED_SIZE = (ast.Constant, ast.Tuple, ast.List, ast.Set, ast.JoinedStr, ast.Lambda)
LEAVES = (ast.Name, ast.Constant)


def instrument(statement: ast.stmt, piece: int, counting: bool) -> list[ast.stmt]:
    """Return the statement with hooks. Without `counting`, only `while` loops are watched."""
    module = ast.Module([statement], [])
    _Rewriter(piece, counting).rewrite(module)
    return module.body


class _Rewriter:
    """Each `_on_` method changes a node whose children are done, and may return a replacement."""

    def __init__(self, piece: int, counting: bool) -> None:
        self._piece, self._counting = piece, counting

    def rewrite(self, node: Any) -> Any:
        if isinstance(node, ast.expr) and (not self._counting or _name_called(node) == "print"):
            return node  # what is printed is for a person, and no part of the work
        for field in node._fields:
            child = None if field in NEVER_RUN else getattr(node, field, None)
            if type(child) is list:
                child[:] = [new for item in child for new in self._rewrite_item(item)]
            elif isinstance(child, ast.AST) and not isinstance(child, LEAVES):
                setattr(node, field, self.rewrite(child))
        handler = self._counting and getattr(self, f"_on_{type(node).__name__}", None)
        return (handler and handler(node)) or node

    def _rewrite_item(self, item: Any) -> list[Any]:
        if not isinstance(item, ast.AST) or isinstance(item, LEAVES):
            return [item]
        item = self.rewrite(item)
        if not isinstance(item, ast.While):
            return [item]
        item.body.insert(0, self._statement("turn", item))
        return [self._statement("enter", item), item]

    def _hook(self, name: str, node: Any, kind: int, *arguments: ast.expr) -> ast.expr:
        line = node.lineno
        where: Any = {"lineno": line, "end_lineno": line, "col_offset": 0, "end_col_offset": 0}
        site = ast.Constant(site_of(self._piece, line, kind), **where)
        return ast.Call(
            ast.Name(f"__{name}__", ast.Load(), **where), [site, *arguments], [], **where
        )

    def _statement(self, name: str, node: ast.stmt) -> ast.stmt:
        call = self._hook(name, node, TURNS)
        return ast.copy_location(ast.Expr(call), call)

    def _counted(self, name: str, value: ast.expr) -> ast.expr:
        if isinstance(value, (*FIXED_SIZE, ast.Starred)):
            return value
        return self._hook(name, value, ITEMS, value)

    def _on_FunctionDef(self, node: ast.FunctionDef) -> None:
        first = 0 if ast.get_docstring(node, False) is None else 1
        node.body.insert(first, self._statement("call", node))

    def _on_For(self, node: ast.For | ast.comprehension) -> None:
        if not getattr(node, "is_async", False):
            node.iter = self._hook("each", node.iter, TURNS, node.iter)

    _on_comprehension = _on_For

    def _on_Compare(self, node: ast.Compare) -> None:
        for index, operator in enumerate(node.ops):
            if isinstance(operator, ast.In | ast.NotIn):
                node.comparators[index] = self._counted("search", node.comparators[index])

    def _on_BinOp(self, node: ast.BinOp) -> ast.expr | None:
        is_scalar = isinstance(node.left, ast.Constant) or isinstance(node.right, ast.Constant)
        is_combining = isinstance(node.op, COMBINING) and not is_scalar
        return self._counted("traverse", node) if is_combining else None

    def _on_AugAssign(self, node: ast.AugAssign) -> None:
        node.value = self._counted("traverse", node.value)

    def _on_Starred(self, node: ast.Starred) -> None:
        if isinstance(node.ctx, ast.Load):
            node.value = self._counted("traverse", node.value)

    def _on_Dict(self, node: ast.Dict) -> None:
        for index, key in enumerate(node.keys):
            if key is None:  # {**other}
                node.values[index] = self._counted("traverse", node.values[index])

    def _on_Subscript(self, node: ast.Subscript) -> ast.expr | None:
        if isinstance(node.ctx, ast.Del) and isinstance(node.slice, ast.Slice | ast.Tuple):
            node.value = self._counted("search", node.value)
        elif isinstance(node.ctx, ast.Del):
            node.value = self._hook("hold", node, ITEMS, node.value)
            node.slice = self._hook("shift", node, ITEMS, node.slice)
        is_copy = isinstance(node.slice, ast.Slice) and isinstance(node.ctx, ast.Load)
        return self._counted("traverse", node) if is_copy else None

    def _on_Call(self, node: ast.Call) -> ast.expr | None:
        name = _name_called(node)
        if name in TRAVERSING:
            node.args = [self._counted("traverse", argument) for argument in node.args]
        if not isinstance(node.func, ast.Attribute):
            return self._counted("traverse", node) if name in BUILDING else None
        if name in ("pop", "insert") and node.args and not isinstance(node.args[0], ast.Starred):
            node.func.value = self._hook("hold", node, ITEMS, node.func.value)
            node.args[0] = self._hook("shift", node, ITEMS, node.args[0])
        elif name in SEARCHING_METHODS:
            node.func.value = self._counted("search", node.func.value)
        elif name in COPYING_METHODS:
            node.func.value = self._counted("traverse", node.func.value)
        return None


def _name_called(node: ast.expr) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return str(getattr(function, "id", "") or getattr(function, "attr", ""))
