"""Loading a student's code one statement at a time, so that a bad one spoils no other."""

from __future__ import annotations

import _ast
import builtins
import sys
from _thread import _count as running_threads

from hangman_kit.run.worker.faults import CELL_PREFIX, describe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, ModuleType
    from typing import Any
else:
    ModuleType = type(sys)

MODULE_NAME = "evil_hangman"
IMPORTS = (_ast.Import, _ast.ImportFrom)
DEFINITIONS = (_ast.FunctionDef, _ast.AsyncFunctionDef, _ast.ClassDef)
ANNOTATIONS_FLAG = 0x1000000  # `from __future__ import annotations`
COROUTINE_FLAG = 0x80
NOT_PYTHON = (SyntaxError, ValueError, RecursionError, MemoryError)


class Statement:
    """One compiled top-level statement."""

    def __init__(self, node: _ast.stmt, cell: int, code: CodeType) -> None:
        self.place = [cell, node.lineno]
        self.key = [cell, node.lineno, node.col_offset]
        self.code = code
        self.is_definition = isinstance(node, DEFINITIONS)
        self.is_import = isinstance(node, IMPORTS)


class Loader:
    """Compiles the cells once, and makes a fresh module of them as often as asked."""

    def __init__(self, cells: list[str], interface: list[str], skipped: list[list[int]]) -> None:
        self.problems: list[dict[str, object]] = []
        self._interface = interface
        self._own: dict[str, Any] = {}  # the student's definitions of those names
        self._flags = _ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        self._statements = [
            statement
            for number, code in enumerate(cells)
            for statement in self._compile(code, number)
            if statement.key not in skipped
        ]

    def _compile(self, code: str, cell: int) -> list[Statement]:
        name = f"{CELL_PREFIX}{cell}>"
        statements = []
        try:
            tree: Any = compile(code, name, "exec", self._flags | _ast.PyCF_ONLY_AST, True)
            for node in tree.body:
                compiled = compile(_ast.Module([node], []), name, "exec", self._flags, True)
                self._flags |= compiled.co_flags & ANNOTATIONS_FLAG
                if not compiled.co_flags & COROUTINE_FLAG:  # a top-level `await` is left out
                    statements.append(Statement(node, cell, compiled))
        except NOT_PYTHON as error:
            place = [cell, getattr(error, "lineno", None) or 1]
            text = getattr(error, "msg", None) or str(error) or "it is nested too deeply"
            self.problems.append({"kind": "syntax", "type": "", "text": text, "place": place})
            return []
        return statements

    def load(
        self,
        stand_ins: dict[str, Callable[[Any], Any]],
        announce: Callable[[Statement], None] | None = None,
    ) -> dict[str, Any]:
        """Run the statements in a new module, and return its names.

        Each stand-in is made from the definition that it replaces. With `announce`, which hears
        of each statement before it runs, problems are noted too.
        """
        module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)
        module.__file__ = MODULE_NAME + ".py"
        names = vars(module)
        self._own = {}
        defined = {name: make(None) for name, make in stand_ins.items()}
        names.update(defined)
        queue, retried = list(self._statements), []
        for statement in queue:
            if announce:
                announce(statement)
            problem = self._run(statement, names)
            self._keep_interface(names, defined, stand_ins)
            if problem and problem["type"] == "NameError" and statement.is_definition:
                # A notebook's cells may have been run out of order.
                first_try = statement not in retried
                if first_try and statement.code.co_names[-1] not in defined:
                    retried.append(statement)
                    queue.append(statement)
                    continue
            if problem and announce:
                self.problems.append(problem | {"place": statement.place})
        return names

    def swap(self, names: dict[str, Any], stand_ins: dict[str, Callable[[Any], Any]]) -> None:
        """Change the stand-ins of a loaded module, without running any of it again."""
        for name in self._interface:
            names.pop(name, None)
        names.update(self._own)
        names.update({name: make(self._own.get(name)) for name, make in stand_ins.items()})

    def _run(self, statement: Statement, names: dict[str, Any]) -> dict[str, object] | None:
        threads = running_threads()
        try:
            exec(statement.code, names)
        except BaseException as error:
            return describe(error)
        if running_threads() > threads and statement in self._statements:
            self._statements.remove(statement)  # or every load would add a thread
        return None

    def _keep_interface(
        self,
        names: dict[str, Any],
        defined: dict[str, Any],
        stand_ins: dict[str, Callable[[Any], Any]],
    ) -> None:
        """Wrap new definitions, and undo a scratch line such as `play = input()`."""
        for name in self._interface:
            value = names.get(name)
            if value is not defined.get(name):
                if callable(value):
                    self._own[name] = value
                    defined[name] = stand_ins[name](value) if name in stand_ins else value
                if name in defined:
                    names[name] = defined[name]


class Nothing(ModuleType):
    """Takes the place of the kit and IPython, so that `check` and `clear_output` do nothing."""

    __path__ = ()  # type: ignore[assignment]
    __all__ = ()

    def __getattr__(self, name: str) -> Nothing:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: object, **options: object) -> Nothing:
        return self


def watch_imports(*listeners: Callable[[], None]) -> None:
    """Make every import of the kit or IPython give a `Nothing`, and report every other."""
    real_import, nothing = builtins.__import__, Nothing("hangman_kit")

    def import_(name: str, *args: Any, **options: Any) -> object:
        if name.partition(".")[0] in ("hangman_kit", "IPython"):
            return nothing
        module = real_import(name, *args, **options)
        for listener in listeners:
            listener()
        return module

    for name in [name for name in sys.modules if name.startswith("hangman_kit")]:
        del sys.modules[name]
    vars(builtins)["__import__"] = import_
