"""The executor. Each public method answers one kind of request, with data for JSON."""

import ast
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from hangman_kit.run.executor.loader import Compiled, Loaded, Piece, Statement, unreadable
from hangman_kit.run.executor.meter import Meter, place_of
from hangman_kit.run.executor.moves import Moves
from hangman_kit.run.executor.stand_ins import StandIns
from hangman_kit.run.executor.surroundings import Console, Surroundings
from hangman_kit.run.executor.values import Stop, at, tagged

Job = dict[str, Any]
LOAD_TURNS = 2_000_000, 100_000  # for top-level code: on one line, and in a row
HEAVY_LOAD = 200_000  # work at the top level, beyond which it is not run again for each case
MOST_PROBLEMS, MOST_PRINTED = 50, 1000


class Executor:
    """Holds one submission.

    `save` writes a file for it, `announce` names a top-level statement before it runs, and an
    `interrupt` is the host's to handle, not a fault of the code.
    """

    def __init__(
        self,
        save: Callable[[str, bytes], None],
        announce: Callable[[list[int]], None],
        *interrupt: type[BaseException],
    ) -> None:
        self._moves, self._announce = Moves(save, interrupt), announce
        self._console, self._meter = Console(), Meter()
        self._surroundings: AbstractContextManager[None] = nullcontext()

    def handle(self, name: str, arguments: list[Any]) -> Any:
        with warnings.catch_warnings(), self._surroundings:
            warnings.simplefilter("ignore")
            return getattr(self, name)(*arguments)

    def load(self, pieces: list[Piece], course: dict[str, Any], skipped: list[list[int]]) -> Any:
        """Compile the code and run its top level, without the statements in `skipped`."""
        self._pieces, self._names, self._skipped = pieces, course["names"], skipped
        self._stand_ins = StandIns(course["blank"], course["lives"])
        whole = "\n".join(code for _, code in pieces)
        self._surroundings = self._around = Surroundings(self._console, whole)
        self._builtins = self._around.own_builtins() | self._meter.hooks
        self._builtins["__unreadable__"] = unreadable
        self._versions: dict[object, Compiled] = {}
        self._is_heavy = False
        with self._around:
            loaded = self._reload(True, announcing=True)
        compiled = self._versions[True]
        self._skipped += [one.key for one, error in loaded.problems if isinstance(error, Stop)]
        return {
            "faults": [
                *(tagged("fault", ["syntax", n, t, at(p)]) for t, p, n in compiled.problems),
                *loaded.faults,
            ][:MOST_PROBLEMS],
            "defined": [str(name) for name, value in loaded.names.items() if callable(value)],
            "outline": [[name, at(place), end] for name, place, end in compiled.outline[:1000]],
        }

    def run(self, jobs: list[Job], fresh: bool) -> list[dict[str, Any]]:
        """Run the jobs in turn. `fresh` runs the top level again before the first."""
        outcomes = []
        for job in jobs:
            version = tuple(job["repair"]) if "repair" in job else job["counting"]
            if (fresh or job["alone"]) and not self._is_heavy:
                self._version = None
            if version != self._version:
                self._reload(version)
            fresh = False
            outcomes.append(self._run(job))
        return outcomes

    def slips(self) -> list[list[object]]:
        """List the suspected slips. A job's `repair` is the last item of one."""
        from hangman_kit.run.executor.slips import find_slips

        found: list[list[object]] = []

        def look(piece: int, tree: ast.Module) -> None:
            for number, (name, line, subject, _) in enumerate(find_slips(tree)):
                found.append([name, at((piece, line)), subject, [piece, number]])

        Compiled(self._pieces, False, look)
        return found[:MOST_PROBLEMS]

    def _compile(self, version: Any) -> Compiled:
        """A version is True with counting, False without, or the address of a repair."""
        if isinstance(version, bool):
            if version not in self._versions:
                self._versions[version] = Compiled(self._pieces, version)
            return self._versions[version]
        from hangman_kit.run.executor.slips import find_slips

        def repair(piece: int, tree: ast.Module) -> None:
            if piece == version[0]:
                list(find_slips(tree))[version[1]][3]()

        if version not in self._versions:
            self._versions[version] = Compiled(self._pieces, True, repair)
        return self._versions[version]

    def _reload(self, version: Any, announcing: bool = False) -> Loaded:
        def before(statement: Statement) -> bool:
            if announcing and not statement.defines:
                self._announce(statement.key)
            self._is_heavy |= sum(self._meter.counts().values()) > HEAVY_LOAD
            self._meter.start(*LOAD_TURNS)
            return statement.key not in self._skipped

        self._console.start(None)
        self._meter.start(*LOAD_TURNS)
        self._builtins["print"] = print
        self._around.seed(0)
        interface = list(self._names.values())
        self._loaded = Loaded(self._compile(version), self._builtins, interface, before)
        self._version = version
        return self._loaded

    def _run(self, job: Job) -> dict[str, Any]:
        self._around.seed(job["seed"])
        self._meter.start(*job["turns"])
        self._console.start(job.get("typed"), "trace" in job)
        if "typed" in job:
            self._around.renew_keyboard()
        self._builtins["print"] = _ignore if job["quiet"] else print
        replaced = self._lend(job)
        try:
            outcome = self._moves.perform(job, self._loaded.names, self._console)
        finally:
            for names, name, own in replaced:
                names.pop(name, None)
                names.update({name: own} if own else {})
        if job["lent"]:
            outcome["used_stand_in"] = self._stand_ins.was_called
        if "typed" in job:
            outcome["dialogue"] = self._console.dialogue()
        elif self._console.printers:
            printed = self._console.output[:MOST_PRINTED].decode("utf-8", "replace")
            outcome["printed"] = [printed, at(self._console.printers[0][1])]
        if job.get("report_work"):
            counts = self._meter.counts().items()
            outcome["work"] = [[at(place_of(site)), site % 2, count] for site, count in counts]
        return outcome

    def _lend(self, job: Job) -> list[tuple[dict[str, Any], str, object]]:
        """Put the job's stand-ins wherever the student's own are known, and return those."""
        replaced: list[tuple[dict[str, Any], str, object]] = []
        self._stand_ins.was_called = False
        self._stand_ins.choices = job.get("choices", [])
        self._stand_ins.states = job.get("states", {})
        self._stand_ins.statuses = job.get("statuses", {})
        for part in job["lent"]:
            name = self._names.get(part) or self._names["game"]  # a method comes with its class
            holders = [vars(module) for module in self._loaded.modules.values()]
            own = next((names[name] for names in holders if name in names), None)
            stand_in = getattr(self._stand_ins, part)(own)
            for names in holders:
                replaced.append((names, name, names.get(name)))
                names[name] = stand_in
        return replaced


def _ignore(*values: object, **options: object) -> None:
    """A `print` for runs whose output nobody reads."""
