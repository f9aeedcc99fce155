"""The executor, which answers requests with data for JSON, and the moves that a job can ask for."""

import ast
import os
import sys
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from typing import Any

from hangman_kit.run.executor.loader import Compiled, Loaded, Piece, Statement, unreadable
from hangman_kit.run.executor.meter import Meter, MeterPerThread, place_of
from hangman_kit.run.executor.own_tests import Bench
from hangman_kit.run.executor.stand_ins import StandIns
from hangman_kit.run.executor.surroundings import Console, Player, Surroundings
from hangman_kit.run.executor.tracer import Tracer, lines_run
from hangman_kit.run.executor.values import MAX_ITEMS, Place, Stop, at, describe, encode, tagged

JobData = dict[str, Any]  # a `Job`, as it travels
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
MOST_PER_STATEMENT = 20_000  # bytes that are kept of one statement's output
MOST_IN_REPAIR = 10_000  # items of an answer, since a bad edit can double a list on every turn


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
    """Performs jobs, noting readings by key. A job's `trace` is the key whose origin is wanted."""

    def __init__(
        self, folder: str, console: Console, interrupts: tuple[type[BaseException], ...]
    ) -> None:
        self._folder, self._console, self._interrupts = folder, console, interrupts
        self._object: Any = None  # what `create` made, for `method` and `attribute`
        self._last_list: tuple[str, list[str]] = "", []

    def perform(self, job: JobData, names: dict[str, Any]) -> dict[str, Any]:
        self._names = names
        self._readings: dict[str, object] = {}
        self._wanted: str = job.get("trace", "")
        self._most_items = MOST_IN_REPAIR if "repair" in job else MAX_ITEMS
        self._origin: Place | None = None
        self._tracer: Tracer | None = None
        if self._wanted:
            self._tracer = Tracer(job["trusted"], self._console, job["until"])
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
            printed = self._console.output[start : start + MOST_PER_STATEMENT]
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
                os.chdir(self._folder)
                if sys.platform == "linux" and os.access(path, os.F_OK):
                    os.remove(path)  # emptying a file makes some file systems write it to disk
                with open(path, "wb") as file:
                    file.write(content)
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

        def start(words: list[str], arguments: list[int]) -> Any:
            return self._find(name)(words, *arguments)

        lists, games = [self._split(words) for words, _ in starts], {}
        for index, turn, move, fields in steps:
            key = f"{index}.{turn}."
            if turn == 0:
                games[index] = self._note(key + MOVE, start, lists[index], starts[index][1])
            elif turn != "later" and games[index] is not None:
                self._note(key + MOVE, _move, games[index], move)
            if self._is_stuck:
                games[index] = None
            if games[index] is not None:
                self._read(key, games[index], fields)
        if watch_words:
            self._readings["words"] = encode(lists[0])

    def _read(self, key: str, game: Any, fields: list[str]) -> None:
        for field in fields:
            if self._tracer and key + field == self._wanted:
                self._origin = self._attribute_origin(self._tracer, field, game)
            self._note(key + field, READERS[field], game)

    def _note(self, key: str, action: Callable[..., Any], *arguments: Any) -> Any:
        """Run some of the student's code, and note its value or its fault."""
        self._is_stuck = False
        try:
            # The move that leads to the wanted reading is followed too.
            if self._tracer and key in (self._wanted, f"{self._wanted.rpartition('.')[0]}.{MOVE}"):
                with self._tracer:
                    value = action(*arguments)
                self._origin = self._tracer.returned_from() or self._origin
            else:
                value = action(*arguments)
            self._readings[key] = encode(value, self._most_items)
        except self._interrupts:
            raise
        except BaseException as error:
            self._is_stuck = isinstance(error, Stop | MemoryError)
            self._readings[key], value = describe(error), None
        return value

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


# For top-level code: on one line, and in a row. It gets more if the functions may need its work.
LOAD_TURNS, TRIAL_TURNS = (2_000_000, 100_000), (20_000, 10_000)
HEAVY_LOAD = 200_000  # work at the top level, beyond which it is not run again for each case
MOST_PROBLEMS, MOST_PRINTED = 50, 1000


class Executor:
    """Holds one submission. Each public method answers one kind of request.

    Its files go in `folder`, `announce` names a top-level statement before it runs, and an
    `interrupt` is the host's to handle, not a fault of the code.
    """

    def __init__(
        self, folder: str, announce: Callable[[list[int]], None], *interrupt: type[BaseException]
    ) -> None:
        self._announce = announce
        self._console = Console(lambda: self._meter.halt())
        self._moves = Moves(folder, self._console, interrupt)
        self._surroundings: AbstractContextManager[None] = nullcontext()

    def handle(self, name: str, arguments: list[Any]) -> Any:
        with warnings.catch_warnings(), self._surroundings:
            warnings.simplefilter("ignore")
            return getattr(self, name)(*arguments)

    def load(self, pieces: list[Piece], course: dict[str, Any], skipped: list[list[int]]) -> Any:
        """Compile the code and run its top level, without the statements in `skipped`."""
        self._pieces, self._course, self._skipped = pieces, course, skipped
        self._names, self._trials = course["names"], list[list[int]]()
        self._stand_ins = StandIns(self._console, course["blank"], course["lives"])
        whole = "\n".join(code for _, code in pieces)
        self._meter: Meter = MeterPerThread() if "thread" in whole.lower() else Meter()
        self._surroundings = self._around = Surroundings(self._console, whole)
        self._builtins = self._around.own_builtins() | self._meter.hooks
        self._builtins["__unreadable__"] = unreadable
        self._repairable: Compiled | None = None  # with the suspects' edits in it
        self._in_use: Compiled | None = None
        with self._around:
            self._counted = compiled = Compiled(pieces, True)
            loaded = self._first_load()
        faults = [describe(error, statement.place) for statement, error in loaded.problems]
        return {
            "faults": [*compiled.faults, *faults][:MOST_PROBLEMS],
            "repairs": [[at(place), *rest] for place, *rest in compiled.repairs[:MOST_PROBLEMS]],
            "defined": [str(name) for name, value in loaded.names.items() if callable(value)],
            "outline": [[name, at(place), end] for name, place, end in compiled.outline[:1000]],
        }

    def run(self, jobs: list[JobData], fresh: bool) -> list[dict[str, Any]]:
        """Run the jobs in turn. `fresh` runs the top level again before the first."""
        outcomes = []
        for job in jobs:
            compiled = self._counted if job["counting"] else self._uncounted
            if "repair" in job:
                compiled = self._repairable or self._counted
            self._builtins["__repair__"] = job.get("repair")
            is_stale = (fresh or job["alone"]) and not self._is_heavy
            if is_stale or compiled is not self._in_use:
                self._reload(compiled)
            fresh = False
            outcomes.append(self._run(job))
        return outcomes

    def own_test(self, *job: Any) -> list[object]:
        """Run one of the student's own tests."""
        self._console.start(None)
        self._around.seed(0)
        return self._bench.run(*job)

    def slips(self, job: JobData, trusted: list[str], near: int) -> list[list[object]]:
        """List suspects in the lines that a job runs. Later jobs may name one as their `repair`."""
        from hangman_kit.run.executor.slips import find_suspects, likeliest, plant

        with lines_run(trusted, self._console) as ran:
            self.run([job], True)
        found: list[list[object]] = []

        def edit(piece: int, tree: ast.Module) -> None:
            lines = {line for own, line in ran if own == piece}
            suspects = list(find_suspects(tree, lines, self._stand_ins.blank))
            for one in likeliest(suspects, near):
                found.append([one.id, at((piece, one.line)), one.subject])
                plant(one, len(found) - 1)

        self._repairable = Compiled(self._pieces, True, edit)
        return found

    def questions(self, code: Any, *arguments: Any) -> Any:
        """Ask the `Questioner` in this code, which no student's copy holds."""
        names: dict[str, Any] = {"__name__": "questioner"}
        exec(code, names)
        tools = self._builtins, self._meter, self._around.seed
        return names["Questioner"](self._pieces, self._course, *tools).ask(*arguments)

    @cached_property
    def _uncounted(self) -> Compiled:
        return Compiled(self._pieces, False)

    @cached_property
    def _bench(self) -> Bench:
        return Bench(self._pieces, self._names, self._skipped, self._builtins, self._meter)

    def _first_load(self) -> Loaded:
        """Run the whole top level, and from then on leave out whatever only tried things out."""
        compiled, interface = self._counted, self._names.values()
        answers = {start for name, start, _ in compiled.outline if name.split(".")[0] in interface}
        trials: list[list[int]] = []
        work = 0

        def run(statement: Statement, names: dict[str, Any]) -> None:
            nonlocal work
            is_needed = compiled.is_needed(statement)
            if not statement.defines:
                self._announce(statement.key)
            self._meter.start(*(LOAD_TURNS if is_needed else TRIAL_TURNS))
            try:
                statement.run(names)
            except Stop:
                trials.append(statement.key)
                raise
            finally:
                counts = self._meter.counts()
                if not is_needed and not answers.isdisjoint(map(place_of, counts)):
                    trials.append(statement.key)
                if statement.key not in trials:
                    work += sum(counts.values())

        loaded = self._reload(compiled, run)
        self._trials = trials
        self._is_heavy = work > HEAVY_LOAD
        if trials:
            self._in_use = None
        return loaded

    def _reload(self, compiled: Compiled, run: Callable[..., None] = Statement.run) -> Loaded:
        def unless_skipped(statement: Statement, names: dict[str, Any]) -> None:
            if statement.key not in self._skipped and statement.key not in self._trials:
                run(statement, names)

        self._console.start(None)
        self._meter.start(*LOAD_TURNS)
        self._builtins["print"] = print
        self._around.seed(0)
        interface = list(self._names.values())
        self._loaded = Loaded(compiled, self._builtins, interface, unless_skipped)
        self._in_use = compiled
        return self._loaded

    def _run(self, job: JobData) -> dict[str, Any]:
        self._around.seed(job["seed"])
        self._meter.start(*job["turns"], *job.get("sort", ()))
        self._builtins["print"] = _ignore if job["quiet"] else print
        self._stand_ins.start(job)
        # A method, or a stand-in of another sort, takes the place of the whole class.
        swaps = [
            (self._names.get(part) or self._names["game"], getattr(self._stand_ins, part))
            for part in job["lent"]
        ]
        player = Player(self._console, job["script"], job["follows"]) if "script" in job else None
        self._console.start(player.keyboard() if player else None, "trace" in job)
        if player:
            self._around.renew_keyboard()
            swaps.append((self._names["game"], player.watching))
        with self._loaded.swapped(swaps) if swaps else nullcontext():
            outcome = self._moves.perform(job, self._loaded.names)
            if player:
                self._meter.start(*job["turns"])
                player.finish()
        if job["lent"]:
            outcome["used_stand_in"] = self._stand_ins.was_called
        if player:
            screens = zip(self._console.dialogue(), player.notes, strict=False)
            outcome["dialogue"] = [screen + note for screen, note in screens]
        elif self._console.printers:
            printed = self._console.output[:MOST_PRINTED].decode("utf-8", "replace")
            outcome["printed"] = [printed, at(self._console.printers[0][1])]
        if job.get("report_work"):
            counts = self._meter.counts().items()
            outcome["work"] = [[at(place_of(site)), site % 2, count] for site, count in counts]
        return outcome


def _ignore(*values: object, **options: object) -> None:
    """A `print` for runs whose output nobody reads."""
