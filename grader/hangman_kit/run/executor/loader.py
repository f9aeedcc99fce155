"""Loading a student's code one statement at a time, so that a bad one spoils no other."""

import ast
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from importlib.util import resolve_name
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from hangman_kit.run.executor.meter import instrument
from hangman_kit.run.executor.salvage import FLAGS, NOT_PYTHON, Mended, Salvager
from hangman_kit.run.executor.values import PIECE_PREFIX, Place, Stop, Tagged, fault

MAIN, ANYTHING = "evil_hangman", "*"
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
ANNOTATIONS_FLAG = 0x1000000  # they are never run, as from Python 3.14 on, so no version differs
COROUTINE_FLAG = 0x80
IGNORED_IMPORTS = ("hangman_kit", "IPython", "google", "pytest")  # imports that give a `Nothing`
Piece = tuple[str, str]  # the name of a module, and code of it
TreeEdit = Callable[[int, ast.Module], None]
RunStatement = Callable[["Statement", dict[str, Any]], None]  # runs a statement in a module's names


class Statement:
    """One compiled top-level statement."""

    def __init__(self, node: ast.stmt, piece: int, code: CodeType) -> None:
        self.place: Place = piece, node.lineno
        self.key = [piece, node.lineno, node.col_offset]
        self.code = code
        self.defines = node.name if isinstance(node, DEFINITIONS) else ""
        self.changes = {self.defines} if self.defines else set(_changed_by(node))

    def run(self, names: dict[str, Any]) -> None:
        exec(self.code, names)


def _changed_by(statement: ast.stmt) -> Iterator[str]:
    """Yield the names that a statement assigns, and those whose values it may change."""
    for node in ast.walk(statement):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.FunctionDef(name=name):
                yield name
            case ast.alias() | ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                yield ANYTHING
            case ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr=method)):
                if method in ("append", "add", "extend", "update", "setdefault"):
                    yield name


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


class CompiledPiece(NamedTuple):
    """What one cell or file holds."""

    statements: list[Statement]
    faults: list[Tagged]
    repairs: list[Mended]
    outline: list[tuple[str, Place, int]]  # each definition, and its last line


class Compiled:
    """All of a submission's statements, by module. `edit` may change each tree first."""

    def __init__(self, pieces: list[Piece], counting: bool, edit: TreeEdit | None = None) -> None:
        self.modules: dict[str, list[Statement]] = {MAIN: []}
        self.faults: list[Tagged] = []
        self.repairs: list[Mended] = []
        self.outline: list[tuple[str, Place, int]] = []
        for piece, (module, code) in enumerate(pieces):
            statements, faults, repairs, outline = _compile_piece(piece, code, counting, edit)
            self.modules.setdefault(module, []).extend(statements)
            self.faults += faults
            self.repairs += repairs
            self.outline += outline

    def is_needed(self, statement: Statement) -> bool:
        """Tell whether a statement is a definition, or may change something that one uses."""
        return bool(statement.defines) or not statement.changes.isdisjoint(self._used)

    @cached_property
    def _used(self) -> set[str]:
        """The names that definitions use, and those from which the top level makes them."""
        statements = [one for own in self.modules.values() for one in own]
        used = {name for one in statements if one.defines for name in _names_in(one.code)}
        used.add(ANYTHING)
        for statement in reversed(statements):
            if not statement.changes.isdisjoint(used):
                used.update(_names_in(statement.code))
        return used


@lru_cache(maxsize=256)  # for `record` and a notebook's checks, where most pieces stay the same
def _compile_piece(piece: int, code: str, counting: bool, edit: TreeEdit | None) -> CompiledPiece:
    salvager = Salvager(code, piece)

    def compiled(tree: ast.Module) -> CompiledPiece:
        if edit:
            edit(piece, tree)
        statements = []
        for node in tree.body:
            body = ast.Module(instrument(node, piece, counting), [])
            made = compile(body, f"{PIECE_PREFIX}{piece}>", "exec", FLAGS | ANNOTATIONS_FLAG, True)
            if not made.co_flags & COROUTINE_FLAG:  # a top-level `await` is left out
                statements.append(Statement(node, piece, made))
        outline = list(_outline(tree.body, piece, ""))
        return CompiledPiece(statements, salvager.faults, salvager.repairs, outline)

    with suppress(*NOT_PYTHON):
        return compiled(ast.parse(code))
    with suppress(*NOT_PYTHON):
        return compiled(ast.Module(salvager.statements(), []))
    return CompiledPiece([], [fault("syntax", "", "it is nested too deeply", (piece, 1))], [], [])


def _outline(body: list[ast.stmt], piece: int, prefix: str) -> Iterator[tuple[str, Place, int]]:
    for node in body:
        if isinstance(node, DEFINITIONS):
            yield prefix + node.name, (piece, node.lineno), node.end_lineno or node.lineno
            yield from _outline(node.body, piece, f"{prefix}{node.name}.")


class Nothing(ModuleType):
    """Takes the place of the kit and IPython, so that `check` and `clear_output` do nothing."""

    __all__ = ()

    def __getattr__(self, name: str) -> "Nothing":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: object, **options: object) -> "Nothing":
        return self


class Loaded:
    """One run of the top-level code: new modules, which import only each other and Python's."""

    def __init__(
        self, compiled: Compiled, builtins: dict[str, Any], interface: list[str], run: RunStatement
    ) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.problems: list[tuple[Statement, BaseException]] = []
        self._compiled, self._builtins = compiled, builtins
        self._interface, self._run_statement = interface, run
        builtins["__import__"] = self._import
        self.names = vars(self._module(MAIN))
        for module in self.modules.values():  # a part may stand in a file that the main one imports
            for name in vars(module).keys() & set(interface):
                self.names.setdefault(name, vars(module)[name])

    @contextmanager
    def swapped(self, swaps: list[tuple[str, Callable[[Any], object]]]) -> Iterator[None]:
        """For a while, give each name in every module what its function makes of the old value.

        A class takes along its other names and its subclasses, which the student may use instead.
        """
        swaps = [(other, make) for name, make in swaps for other in self._kin(name)]
        holders = [vars(module) for module in self.modules.values()]
        before = [(names, name, names.get(name)) for name, _ in swaps for names in holders]
        for name, make in swaps:
            if (made := make(self.names.get(name))) is not None:
                for names in holders:
                    names[name] = made
        try:
            yield
        finally:
            for names, name, own in before:
                names.pop(name, None)
                if own is not None:
                    names[name] = own

    def _kin(self, name: str) -> list[str]:
        if not isinstance(own := self.names.get(name), type):
            return [name]
        return [n for n, one in self.names.items() if isinstance(one, type) and own in one.__mro__]

    def _module(self, name: str) -> ModuleType:
        if name in self.modules:
            return self.modules[name]
        parent, _, last = name.rpartition(".")
        module = self.modules[name] = ModuleType(name)
        if name.partition(".")[0] not in sys.stdlib_module_names:
            sys.modules[name] = module  # where `dataclasses` and `pickle` look for it
        is_package = any(other.startswith(f"{name}.") for other in self._compiled.modules)
        module.__file__, module.__package__ = f"{last}.py", name if is_package else parent
        vars(module)["__builtins__"] = self._builtins
        self._run(self._compiled.modules.get(name, []), vars(module))
        if parent:
            setattr(self._module(parent), last, module)
        return module

    def _run(self, statements: list[Statement], names: dict[str, Any]) -> None:
        queue, kept = list(statements), dict[str, Any]()
        for position, statement in enumerate(queue):
            try:
                self._run_statement(statement, names)
            except BaseException as error:
                # A notebook's cells may have been run out of order.
                may_wait = statement.defines and statement.defines not in names
                if isinstance(error, NameError) and may_wait and position < len(statements):
                    queue.append(statement)
                else:
                    self.problems.append((statement, error))
            # Undo a scratch line such as `play = input()`.
            kept |= {name: names[name] for name in self._interface if callable(names.get(name))}
            names.update(kept)

    def _is_own(self, name: str) -> bool:
        return any(f"{other}.".startswith(f"{name}.") for other in self._compiled.modules)

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> object:
        if level:  # the main file's folder counts as a package
            package = f"_.{globals['__package__']}".rstrip(".")
            name = resolve_name("." * level + name, package)[2:]
        top = name.partition(".")[0]
        if not name or self._is_own(top):
            return self._import_own(name, fromlist or ())
        if top in IGNORED_IMPORTS:
            return Nothing(top)
        if top not in sys.stdlib_module_names:
            raise ModuleNotFoundError(f"No module named {top!r}")
        return __import__(name, {}, {}, fromlist)

    def _import_own(self, name: str, fromlist: Any) -> ModuleType:
        if name and not self._is_own(name):
            raise ModuleNotFoundError(f"No module named {name!r}")
        top = self._module(name.partition(".")[0]) if name else ModuleType("")
        module = self._module(name) if name else top
        for item in fromlist:
            if self._is_own(child := f"{name}.{item}".lstrip(".")) and not hasattr(module, item):
                setattr(module, item, self._module(child))
        return module if fromlist else top


def unreadable(text: str, place: Place) -> None:
    """What the stub of a function with a syntax error calls."""
    raise Stop("syntax", text, place)
