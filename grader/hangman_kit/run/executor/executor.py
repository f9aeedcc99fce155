"""The executor. Each public method answers one kind of request, with data for JSON."""

import ast
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from hangman_kit.run.executor.loader import Compiled, Loaded, Piece, Run, Statement, unreadable
from hangman_kit.run.executor.meter import Meter, place_of
from hangman_kit.run.executor.moves import Moves
from hangman_kit.run.executor.own_tests import Bench
from hangman_kit.run.executor.player import Player
from hangman_kit.run.executor.stand_ins import StandIns
from hangman_kit.run.executor.surroundings import Console, Surroundings
from hangman_kit.run.executor.tracer import lines_run
from hangman_kit.run.executor.values import Stop, at, tagged

Job = dict[str, Any]
# For top-level code: on one line, and in a row. It gets more if the functions may need its work.
LOAD_TURNS, TRIAL_TURNS = (2_000_000, 100_000), (20_000, 10_000)
HEAVY_LOAD = 200_000  # work at the top level, beyond which it is not run again for each case
MOST_PROBLEMS, MOST_PRINTED = 50, 1000
REPAIRABLE = "repairable"  # the version of the code that has the suspects' edits in it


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
        self._meter = Meter()
        self._console = Console(self._meter.halt)
        self._surroundings: AbstractContextManager[None] = nullcontext()

    def handle(self, name: str, arguments: list[Any]) -> Any:
        with warnings.catch_warnings(), self._surroundings:
            warnings.simplefilter("ignore")
            return getattr(self, name)(*arguments)

    def load(self, pieces: list[Piece], course: dict[str, Any], skipped: list[list[int]]) -> Any:
        """Compile the code and run its top level, without the statements in `skipped`."""
        self._pieces, self._names, self._skipped = pieces, course["names"], skipped
        self._stand_ins = StandIns(self._console, course["blank"], course["lives"])
        whole = "\n".join(code for _, code in pieces)
        self._surroundings = self._around = Surroundings(self._console, whole)
        self._builtins = self._around.own_builtins() | self._meter.hooks
        self._builtins["__unreadable__"] = unreadable
        self._versions: dict[object, Compiled] = {}
        self._is_heavy = False
        self._bench: Bench | None = None
        with self._around:
            loaded = self._first_load()
        compiled = self._versions[True]
        return {
            "faults": [
                *(tagged("fault", ["syntax", n, t, at(p)]) for t, p, n in compiled.problems),
                *loaded.faults,
            ][:MOST_PROBLEMS],
            "repairs": [[at(place), *rest] for place, *rest in compiled.repairs[:MOST_PROBLEMS]],
            "defined": [str(name) for name, value in loaded.names.items() if callable(value)],
            "outline": [[name, at(place), end] for name, place, end in compiled.outline[:1000]],
        }

    def run(self, jobs: list[Job], fresh: bool) -> list[dict[str, Any]]:
        """Run the jobs in turn. `fresh` runs the top level again before the first."""
        outcomes = []
        for job in jobs:
            version = REPAIRABLE if "repair" in job else job["counting"]
            self._builtins["__repair__"] = job.get("repair")
            if (fresh or job["alone"]) and not self._is_heavy:
                self._version = None
            if version != self._version:
                self._reload(version)
            fresh = False
            outcomes.append(self._run(job))
        return outcomes

    def own_test(self, *job: Any) -> list[object]:
        """Run one of the student's own tests."""
        self._bench = self._bench or Bench(self._pieces, self._names, self._builtins, self._meter)
        self._console.start(None)
        self._around.seed(0)
        return self._bench.run(*job)

    def slips(self, job: Job, trusted: list[str], near: int) -> list[list[object]]:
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

        self._versions[REPAIRABLE] = Compiled(self._pieces, True, edit)
        return found

    def questions(self, code: Any, course: dict[str, Any], arguments: list[Any]) -> Any:
        """Ask the `Questioner` in this code, which no student's copy holds."""
        names: dict[str, Any] = {"__name__": "questioner"}
        exec(code, names)
        tools = self._builtins, self._meter, self._around.seed
        return names["Questioner"](self._pieces, course, *tools).ask(*arguments)

    def _compile(self, version: Any) -> Compiled:
        """A version is True with counting, False without, or REPAIRABLE."""
        if version not in self._versions:
            self._versions[version] = Compiled(self._pieces, bool(version))
        return self._versions[version]

    def _first_load(self) -> Loaded:
        """Run the whole top level, and from then on leave out whatever only tried things out."""
        compiled = self._compile(True)
        answers = {start for name, start, _ in compiled.outline if self._is_an_answer(name)}
        trials: list[list[int]] = []
        work = 0

        def run(statement: Statement, names: dict[str, Any]) -> None:
            nonlocal work
            is_needed = bool(statement.defines) or compiled.is_needed(statement)
            if not statement.defines:
                self._announce(statement.key)
            self._meter.start(*(LOAD_TURNS if is_needed else TRIAL_TURNS))
            try:
                exec(statement.code, names)
            except Stop:
                trials.append(statement.key)
                raise
            finally:
                counts = self._meter.counts()
                if not is_needed and not answers.isdisjoint(map(place_of, counts)):
                    trials.append(statement.key)
                if statement.key not in trials:
                    work += sum(counts.values())

        loaded = self._reload(True, run)
        self._skipped += trials
        self._is_heavy = work > HEAVY_LOAD
        if trials:
            self._version = None
        return loaded

    def _is_an_answer(self, name: str) -> bool:
        return name.partition(".")[0] in self._names.values()

    def _reload(self, version: Any, run: Run | None = None) -> Loaded:
        def unless_skipped(statement: Statement, names: dict[str, Any]) -> None:
            if statement.key in self._skipped:
                return
            if run:
                run(statement, names)
            else:
                exec(statement.code, names)

        self._console.start(None)
        self._meter.start(*LOAD_TURNS)
        self._builtins["print"] = print
        self._around.seed(0)
        interface = list(self._names.values())
        self._loaded = Loaded(self._compile(version), self._builtins, interface, unless_skipped)
        self._version = version
        return self._loaded

    def _run(self, job: Job) -> dict[str, Any]:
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
            outcome = self._moves.perform(job, self._loaded.names, self._console)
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
