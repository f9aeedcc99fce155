"""The things that a job can ask of a student's code. Each notes its readings under keys."""

import ast
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from hangman_kit.run.executor.surroundings import Console
from hangman_kit.run.executor.tracer import Tracer
from hangman_kit.run.executor.values import Place, Stop, at, describe, encode, tagged

READERS: dict[str, Callable[[Any], object]] = {
    "pattern": lambda game: game.pattern,
    "lives": lambda game: game.lives,
    "remaining": lambda game: len(game.candidates),
    "candidates": lambda game: game.candidates,
    "guessed": lambda game: game.guessed,
    "status": lambda game: game.status(),
    "final_word": lambda game: game.final_word(),
}
MOVE = "shown"  # the key of a move's own result
MOST_PRINTED = 20_000  # bytes that are kept of one statement's output


def _move(game: Any, guess: str | None) -> object:
    return game.time_out() if guess is None else game.guess(guess)


def changeable_arguments(statement: ast.Module) -> dict[str, ast.expr]:
    """Return the variables and the displays that a statement passes, each under a name."""
    calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call)]
    passed = [node for one in calls for node in (*one.args, *(key.value for key in one.keywords))]
    passed.sort(key=lambda node: (node.lineno, node.col_offset))
    return {
        getattr(node, "id", f"argument {number}"): node
        for number, node in enumerate(passed, 1)
        if isinstance(node, ast.Name | ast.List | ast.Tuple | ast.Set | ast.Dict)
    }


class SessionStatement(ast.NodeTransformer):
    """One statement of a session, which notes what it raises and what becomes of its arguments."""

    def __init__(self, code: str) -> None:
        self._tree = ast.parse(code)
        self.names = [node.id for node in ast.walk(self._tree) if isinstance(node, ast.Name)]
        self.raised: list[str] = []
        self._labels = {node: name for name, node in changeable_arguments(self._tree).items()}
        self._watched: dict[str, tuple[object, object]] = {}  # each argument, and its first copy
        last = getattr(self._tree.body[-1], "value", None)
        self.attribute = last.attr if isinstance(last, ast.Attribute) else ""

    def visit(self, node: Any) -> Any:
        if node not in self._labels:
            return self.generic_visit(node)
        arguments: list[Any] = [ast.Constant(self._labels[node]), self.generic_visit(node)]
        return ast.Call(ast.Name("__watch__", ast.Load()), arguments, [])

    def run(self, scope: dict[str, Any]) -> object:
        """Return the value, if it is an expression."""
        tree = ast.fix_missing_locations(self.visit(self._tree))
        last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else None
        scope["__watch__"] = self._watch
        try:
            exec(compile(tree, "<session>", "exec"), scope)
            return last and eval(compile(ast.Expression(last), "<session>", "eval"), scope)
        except BaseException as error:
            self.raised = [kind.__name__ for kind in type(error).__mro__]
            raise

    def changed(self) -> object:
        copies = [(name, encode(value), old) for name, (value, old) in self._watched.items()]
        return tagged("dict", [[name, new] for name, new, old in copies if new != old])

    def _watch(self, name: str, value: object) -> object:
        self._watched.setdefault(name, (value, encode(value)))
        return value


class Moves:
    """Performs jobs. A job's `trace` names the reading whose origin is wanted."""

    def __init__(
        self, save: Callable[[str, bytes], None], interrupts: tuple[type[BaseException], ...]
    ) -> None:
        self._save, self._interrupts = save, interrupts
        self._object: Any = None  # what `create` made, for `method` and `attribute`
        self._last_list: tuple[str, list[str]] = "", []

    def perform(
        self, job: dict[str, Any], names: dict[str, Any], console: Console
    ) -> dict[str, Any]:
        self._names, self._console = names, console
        self._readings: dict[str, object] = {}
        self._wanted: str = job.get("trace", "")
        self._origin: Place | None = None
        self._tracer: Tracer | None = None
        if self._wanted:
            self._tracer = Tracer(job["trusted"], console, job["until"])
        getattr(self, job["kind"])(*job["arguments"])
        if not self._tracer:
            return {"readings": self._readings}
        steps = self._tracer.steps()
        return {"readings": self._readings, "trace": steps, "origin": at(self._origin)}

    def call(self, name: str, arguments: list[Any], sets: list[int]) -> None:
        """Call a function. Sets travel as sorted lists, so that their order never varies."""
        values = [set(item) if index in sets else item for index, item in enumerate(arguments)]
        self._note("value", lambda: self._find(name)(*values))

    def session(self, codes: list[str], parts: list[str]) -> None:
        """Run statements that can see only the assignment's names, and each other's variables.

        A statement's readings are "number.value" and "number.effects". The trace of
        "number.line.N" leads to where that line was printed.
        """
        scope: dict[str, Any] = {}
        first_set = None  # where the first statement, which makes the object, set the attribute
        last, _, wanted = self._wanted.partition(".")
        statements = list(map(SessionStatement, codes[: int(last) + 1] if last else codes))

        def run(statement: SessionStatement) -> object:
            scope.update((name, self._find(name)) for name in statement.names if name in parts)
            return statement.run(scope)

        for number, statement in enumerate(statements):
            start = len(self._console.output)
            self._wanted = f"{number}.value"  # so that a trace follows every statement
            value = self._note(self._wanted, run, statement)
            if self._is_stuck:
                break
            printed = self._console.output[start : start + MOST_PRINTED]
            text = printed.decode("utf-8", "replace")
            self._readings[f"{number}.effects"] = [statement.raised, text, statement.changed()]
            setter = self._tracer and self._tracer.setter_of(statements[-1].attribute, value)
            first_set = first_set if number else setter
        if self._tracer and wanted.startswith("line.") and not self._is_stuck:
            end = start + len(b"\n".join(printed.split(b"\n")[: int(wanted[5:]) + 1]))
            printers = [place for shown, place in self._console.printers if start <= shown < end]
            self._origin = printers[-1] if printers else self._origin
        elif statement.raised:  # its fault has the line, if any of the student's ran
            self._origin = None
        elif self._tracer and not self._is_stuck and setter:
            # An attribute that no later call has set leads to the call that did not set it.
            is_untouched = setter == first_set and len(statements) > 2
            self._origin = self._origin if is_untouched else setter

    def read_file(self, name: str, path: str, content: bytes, summary: bool) -> None:
        """Have a function read a file. The summary of a long list is its words and letters."""

        def read() -> object:
            try:
                self._save(path, content)
            except OSError as error:
                raise Stop("machine", f"cannot write a scratch file: {error.strerror}") from None
            words = self._find(name)(path)
            return [sum(map(bool, words)), sum(map(len, words))] if summary and words else words

        self._note("value", read)

    def play(self, name: str, words: str) -> None:
        self._note("value", lambda: self._find(name)(words.split()) and None)

    def create(self, name: str, arguments: list[Any]) -> None:
        self._object = self._note("value", lambda: self._find(name)(*arguments))

    def method(self, name: str, arguments: list[Any]) -> None:
        self._note("value", lambda: getattr(self._object, name)(*arguments))

    def attribute(self, name: str) -> None:
        self._note("value", lambda: getattr(self._object, name))

    def games(self, name: str, starts: list[Any], steps: list[Any], watch_words: bool) -> None:
        """Take the steps in turn. Turn 0 starts a game, and the turn "later" only reads it.

        Each reading's key is "game.turn.field", and a move's field is MOVE.
        """
        lists, games = [self._split(words) for words, _ in starts], {}
        for index, turn, move, fields in steps:
            key = f"{index}.{turn}."
            if turn == 0:
                games[index] = self._note(
                    key + MOVE, self._start, name, lists[index], starts[index][1]
                )
            elif turn != "later" and games[index] is not None:
                self._note(key + MOVE, _move, games[index], move)
            if self._is_stuck:
                games[index] = None
            if games[index] is not None:
                self._read(key, games[index], fields)
        if watch_words:
            self._readings["words"] = encode(lists[0])

    def _start(self, name: str, words: list[str], arguments: list[int]) -> Any:
        return self._find(name)(words, *arguments)

    def _read(self, key: str, game: Any, fields: list[str]) -> None:
        for field in fields:
            if self._tracer and key + field == self._wanted:
                self._origin = self._attribute_origin(self._tracer, field, game)
            self._note(key + field, READERS[field], game)

    def _note(self, key: str, action: Callable[..., Any], *arguments: Any) -> Any:
        """Run some of the student's code, and note its value or its fault."""
        self._is_stuck = False
        try:
            is_traced = self._tracer and key in (self._wanted, self._wanted_move)
            value = self._traced(action, arguments) if is_traced else action(*arguments)
            self._readings[key] = encode(value)
        except self._interrupts:
            raise
        except BaseException as error:
            self._is_stuck = isinstance(error, Stop | MemoryError)
            self._readings[key], value = describe(error), None
        return value

    def _traced(self, action: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        with self._tracer or nullcontext():
            value = action(*arguments)
        self._origin = (self._tracer and self._tracer.returned_from()) or self._origin
        return value

    @property
    def _wanted_move(self) -> str:
        """The move that leads to the wanted reading, which is followed too."""
        return self._wanted.rpartition(".")[0] + "." + MOVE

    def _attribute_origin(self, tracer: Tracer, field: str, game: Any) -> Place | None:
        """An attribute comes from the line that set it, or else from the move that did not."""
        field = field.replace("remaining", "candidates")
        value = getattr(game, "__dict__", {}).get(field)
        return tracer.setter_of(field, value) or tracer.last_return

    def _split(self, text: str) -> list[str]:
        """Return a new list of the words. Games in a row often have the same large list."""
        if text != self._last_list[0]:
            self._last_list = text, text.split()
        return self._last_list[1].copy()

    def _find(self, name: str) -> Any:
        if name not in self._names:
            raise Stop("missing", name)
        return self._names[name]
