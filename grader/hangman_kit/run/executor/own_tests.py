"""Running one of a student's own tests: on their code, or on a version of the solution.

Beside the solution a test's code is not trusted, so it gives only a verdict.
"""

import ast
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import lru_cache, partial
from itertools import product
from math import isclose
from types import FunctionType, GeneratorType, ModuleType, SimpleNamespace
from typing import Any

from hangman_kit.run.executor.loader import Compiled, Loaded, Piece, Statement
from hangman_kit.run.executor.meter import Meter
from hangman_kit.run.executor.values import MACHINE_FAULTS, Stop, describe, written

PASSED, FAILED, UNRUNNABLE, MACHINE = "passed", "failed", "unrunnable", "machine"
EXPOSED = "exposed"  # it failed, after an answer that the solution would not have given
TURNS = 1_000_000, 10_000  # of a test's loops: on one line, and in a row
SPARE_TURNS = 200, 200  # for a top-level line that sets no name which a function uses
Namespace = dict[str, Any]
_compiled = lru_cache(maxsize=2)(compile)


class Bench:
    """Runs each test in new modules, so that none can spoil another."""

    def __init__(
        self, pieces: list[Piece], names: Namespace, skipped: Any, builtins: Namespace, meter: Meter
    ) -> None:
        self._compiled = Compiled(pieces, True, _with_left_sides)
        self._names, self._meter, self._home = names, meter, os.getcwd()
        self._builtins = builtins | {"__written__": written}
        self._skipped = list(skipped)  # and from now on, each statement that runs away

    def run(self, module: str, test: str, edit: Any, example: bytes) -> list[Any]:
        """Return the verdict and, on the student's own code, what went wrong."""
        version = WatchedVersion(self._names, *edit) if edit else None
        unset: dict[str | None, BaseException] = {}
        try:
            os.chdir(self._home)
            os.makedirs("wordlists", exist_ok=True)
            with open("wordlists/example.txt", "wb") as file:
                file.write(example)
            loaded = self._load(module, version.names if version else {})
            unset = {name: error for line, error in loaded.problems for name in line.changes}
            self._meter.start(*TURNS, module + test)
            _call_test(vars(loaded.modules[module]), test)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if isinstance(error, NameError):  # the cause may be the line that was to set the name
                error = unset.get(error.name, error)
            if isinstance(error, OSError) and error.errno in MACHINE_FAULTS:
                return [MACHINE, None]
            if version and version.differs:
                return [EXPOSED, None]
            wants_input = isinstance(error, Stop) and error.kind == "input"
            if wants_input or isinstance(error, Unsupported | FileNotFoundError):
                return [UNRUNNABLE, None]
            return [FAILED, None if version else describe(error)]
        return [PASSED, None]

    def _load(self, module: str, given: Namespace) -> Loaded:
        """Run the top level, where the `given` names win over the student's own."""
        interface = list(self._names.values())

        def run(statement: Statement, names: Namespace) -> None:
            is_needed = self._compiled.is_needed(statement)
            is_a_trial = not is_needed and not set(interface).isdisjoint(statement.code.co_names)
            if is_a_trial or statement.key in self._skipped:
                return
            self._meter.start(*(TURNS if is_needed else SPARE_TURNS), str(statement.key))
            names.update(given)
            try:
                statement.run(names)
            except Stop:
                self._skipped.append(statement.key)
                raise
            finally:
                names.update(given)

        loaded = _WithPytest(self._compiled, self._builtins, interface, run)
        for name in loaded.names.keys() & interface:  # a file of tests need not import them
            vars(loaded.modules[module]).setdefault(name, loaded.names[name])
        return loaded


def _with_left_sides(piece: int, tree: ast.Module) -> None:
    """Have a bare `assert a == b` say what `a` was."""
    for node in ast.walk(tree):
        match node:
            case ast.Assert(test=ast.Compare() as test, msg=None):
                test.left = ast.NamedExpr(ast.Name("__left__", ast.Store()), test.left)
                node.msg = ast.parse("'the left side is ' + __written__(__left__)", "", "eval").body
                for made in (test.left, test.left.target, *ast.walk(node.msg)):
                    ast.copy_location(made, node)


class WatchedVersion:
    """The solution, or an edit of it, as a test sees it: the assignment's names and no more.

    The solution itself is asked everything too. So a test that fails by reading code, by counting
    or by chance has not exposed a bug: it must have been given a wrong answer.
    """

    def __init__(self, names: Namespace, code: str, solution: str, takes_liberties: bool) -> None:
        self.differs = False
        self._takes_liberties = takes_liberties
        self._ids = {name: part for part, name in names.items()}
        modules = [ModuleType("solution"), ModuleType("solution")]
        for module, text in zip(modules, (code, solution), strict=True):
            exec(_compiled(text, "<solution>", "exec"), vars(module))
        # A console cannot be asked twice, and `play` is a likely name for a test's own helper.
        offered = [name for name in (*self._ids, "BLANK") if self._ids.get(name) != "play"]
        self.names = {
            name: self._member(modules, name) for name in offered if hasattr(modules[0], name)
        }

    def _member(self, pair: list[Any], name: str) -> Any:
        def call(*arguments: Any, **options: Any) -> Any:
            return self._freely(pair[0], name, self._call(pair, name, arguments, options)[0])

        value = getattr(pair[0], name)
        if isinstance(value, type):
            return self._class(pair, name)
        if callable(value):
            return call
        self.differs |= value != getattr(pair[1], name, None)
        return self._freely(pair[0], name, value)

    def _class(self, modules: list[Any], name: str) -> type:
        version = self

        class Watched:
            __slots__ = ("_pair",)  # nothing can be set, as a correct class may have properties

            def __init__(self, *arguments: Any, **options: Any) -> None:
                self._pair = version._call(modules, name, arguments, options)

            def __getattr__(self, member: str) -> Any:
                if member.startswith("_"):
                    raise AttributeError(member)
                return version._member(self._pair, member)

        return Watched

    def _call(self, pair: list[Any], name: str, arguments: Any, options: Any) -> list[Any]:
        """Return both answers, or raise the version's error."""
        inputs = [(arguments, options), deepcopy((arguments, options))]
        answers = []
        for owner, (given, named) in zip(pair, inputs, strict=True):
            try:
                answers.append(getattr(owner, name)(*given, **named))
            except Exception as error:
                answers.append(error)
        own, right = answers
        if isinstance(own, Exception) or isinstance(getattr(pair[0], name), type):
            self.differs |= type(own).__name__ != type(right).__name__
        else:
            self.differs |= (type(own), own) != (type(right), right)
        self.differs |= inputs[0] != inputs[1]
        if isinstance(own, ValueError) and self._takes_liberties:
            raise ValueError  # the handout promises no message
        if isinstance(own, Exception):
            raise own
        return answers

    def _freely(self, owner: Any, name: str, value: Any) -> Any:
        """Give another right answer, wherever the handout leaves a choice."""
        match self._ids.get(name, name) if self._takes_liberties else None:
            case "load_words":
                return list(value)[::-1]
            case "word_families":
                return {pattern: tuple(value[pattern])[::-1] for pattern in reversed(value)}
            case "candidates":
                return tuple(value)[::-1]
            case "guessed":
                return sorted(value, reverse=True)
            case "final_word" if owner.status() == "playing":
                raise ValueError
            case "final_word":
                return max(set(owner.candidates) - {value}, default=value)
        return value


class Unsupported(Exception):
    """A test needs more of pytest than is here."""


def _call_test(module: Namespace, name: str) -> None:
    """Call a function, or a method such as `TestTies.test_miss`, once for each of its rows."""
    holder, _, method = name.partition(".")
    if holder not in module:
        raise Unsupported
    test = module[holder]
    function = getattr(test, method) if method else test
    fixtures = [module.get(name) for name in function.__code__.co_varnames]
    marked = dict.fromkeys((test, function, *(one for one in fixtures if _is_a_fixture(one))))
    for rows in product(*(getattr(one, "rows", [{}]) for one in marked)):
        row = {key: value for one in rows for key, value in one.items()}
        _call_with_fixtures(_set_up(test, method) if method else test, module, deepcopy(row))


def _is_a_fixture(value: object) -> bool:
    return isinstance(value, FunctionType) and hasattr(value, "is_fixture")


def _set_up(holder: Any, method: str) -> Any:
    instance = holder()
    for name in ("setUp", "setup_method"):
        if prepare := getattr(instance, name, None):
            _call_with_fixtures(prepare, {}, {"method": getattr(instance, method)})
    return getattr(instance, method)


def _call_with_fixtures(function: Any, module: Namespace, known: Namespace) -> Any:
    code = function.__code__
    required = code.co_argcount - len(function.__defaults__ or ())
    wanted = code.co_varnames[1 if hasattr(function, "__self__") else 0 : required]
    for name in (name for name in wanted if name not in known):
        if _is_a_fixture(module.get(name)):
            if (key := f"param {name}") in known:
                known["request"] = SimpleNamespace(param=known[key])
            value = _call_with_fixtures(module[name], module, known)
            known[name] = next(value) if isinstance(value, GeneratorType) else value
        elif name == "tmp_path":
            from pathlib import Path  # late, as every worker would pay for these
            from tempfile import mkdtemp

            known[name] = Path(mkdtemp(dir=os.getcwd()))
        else:
            raise Unsupported
    return function(**{name: known[name] for name in wanted})


class Pytest:
    """Takes the place of pytest, which a confined process cannot import."""

    __all__ = ("approx", "fail", "fixture", "mark", "param", "raises")

    def __getattr__(self, name: str) -> Any:
        if name == "mark":
            return self
        raise AttributeError(name) if name.startswith("__") else Unsupported

    def raises(self, expected: Any, *call: Any, match: str = "") -> Any:
        watch = self._raises(expected, match)
        return watch(call[0])(*call[1:]) if call else watch

    @contextmanager
    def _raises(self, expected: Any, match: str) -> Iterator[SimpleNamespace]:
        caught = SimpleNamespace()
        try:
            yield caught
        except expected as error:
            caught.value, caught.type = error, type(error)
            assert re.search(match, str(error)), f"the error's message does not match {match!r}"
        else:
            self.fail("no error was raised")

    def fail(self, reason: str = "") -> None:
        raise AssertionError(reason)

    def fixture(
        self, function: Any = None, params: Any = (), scope: str = "", ids: Any = ()
    ) -> Any:
        if function is None:
            return partial(self.fixture, params=params)
        function.is_fixture = True
        function.rows = [{f"param {function.__name__}": one} for one in params] or [{}]
        return function

    def param(self, *values: Any, id: str = "") -> Any:
        return values[0] if len(values) == 1 else values

    def approx(self, expected: float, rel: float = 1e-6, abs: float = 1e-12) -> object:
        def is_close(_: object, other: float) -> bool:
            return isclose(other, expected, rel_tol=rel, abs_tol=abs)

        return type("Approx", (), {"__eq__": is_close})()

    def parametrize(self, names: Any, values: Any, ids: object = None) -> Callable[[Any], Any]:
        keys = names.replace(",", " ").split() if isinstance(names, str) else names
        is_single = isinstance(names, str) and len(keys) == 1
        rows = [dict(zip(keys, [row] if is_single else row, strict=True)) for row in values]

        def mark(test: Any) -> Any:
            test.rows = [earlier | row for earlier in getattr(test, "rows", [{}]) for row in rows]
            return test

        return mark


class _WithPytest(Loaded):
    def _import(self, name: str, *details: Any, **options: Any) -> object:
        return Pytest() if name == "pytest" else super()._import(name, *details, **options)
