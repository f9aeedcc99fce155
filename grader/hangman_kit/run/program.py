"""A student's code, loaded in a worker that is replaced whenever it is lost."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from hangman_kit.run.confinement import guards_in_force
from hangman_kit.run.process import Message, Worker, WorkerLost
from hangman_kit.run.replies import MALFORMED, Fault, Reply, read_fault, read_outcome
from hangman_kit.spec.result import Notice
from hangman_kit.spec.settings import Limits
from hangman_kit.spec.source import INTERFACE, Source

MAX_NOTICES = 20
MAX_THREADS = 8  # left running, before the worker is replaced
PAUSES_AT_LOAD = 600  # seconds of `time.sleep` that are skipped


class Program:
    """Use it in a `with` block. No method raises for anything that the student's code does."""

    def __init__(self, source: Source, limits: Limits, seed: int = 0) -> None:
        self.source = source
        self.guards = guards_in_force()
        self.load_faults: list[Fault] = []  # of top-level code, the first time that it ran
        self.is_fresh = True  # no call has been made since the module was loaded
        self.stand_ins: frozenset[str] = frozenset()
        self.questions = 0  # that stand-ins have asked
        self._limits, self._seed = limits, seed
        self._worker: Worker | None = None
        self._skipped: list[list[int]] = []
        self._defined: set[str] | None = None
        self._past_seconds = self._reload_seconds = 0.0
        self._unloadable: Fault | None = None

    def __enter__(self) -> "Program":
        self._start()
        return self

    def __exit__(self, *details: object) -> None:
        self.restart()

    @property
    def seconds(self) -> float:
        """The time that the code has taken so far, loading included."""
        return self._past_seconds + (self._worker.seconds if self._worker else 0)

    @property
    def notices(self) -> list[Notice]:
        """Warnings about top-level code. Trying out an unwritten function earns none."""
        faults = [fault for fault in self.load_faults if fault.kind != "unfinished"]
        return [Notice(_warning(fault), fault.location) for fault in faults[:MAX_NOTICES]]

    @property
    def is_slow_to_load(self) -> bool:
        """Once this holds, top-level code runs again only if the worker is lost."""
        return self._reload_seconds > self._limits.total_seconds / 10

    def defines(self, name: str) -> bool:
        return name in (self._defined or ())

    def call(
        self, name: str, *arguments: Any, seconds: float | None = None, **options: Any
    ) -> Reply:
        """Call a top-level function, whose value comes back `packed`.

        The option `file` is the content of the first argument.
        """
        sets = [index for index, value in enumerate(arguments) if isinstance(value, set)]
        values = [sorted(value) if isinstance(value, set) else value for value in arguments]
        file = options.pop("file", None)
        return self._outcome(self.request("call", [name, values, sets, file], seconds, **options))

    def create(self, name: str, *arguments: Any, seconds: float | None = None) -> Reply:
        """Make an object, which stays in the worker for `method` and `attribute`."""
        return self._outcome(self.request("create", [name, list(arguments)], seconds))

    def method(self, name: str, *arguments: Any, seconds: float | None = None) -> Reply:
        return self._outcome(self.request("method", [name, list(arguments)], seconds))

    def attribute(self, name: str, seconds: float | None = None) -> Reply:
        return self._outcome(self.request("attribute", [name], seconds))

    def request(
        self,
        name: str,
        arguments: list[Any],
        seconds: float | None = None,
        *,
        seed: int = 0,
        pauses: float | None = None,
        answer: Callable[..., Any] = lambda *question: None,
    ) -> Reply:
        """Call a method of the worker's `Server`. `answer` answers the stand-ins' questions."""
        if not (worker := self._start()):
            return Reply(fault=self._unloadable)
        self.is_fresh = False

        def hear(message: Message) -> Any:
            self.questions += 1
            return answer(*message["question"])

        try:
            message = worker.request(
                name,
                arguments,
                seconds or self._limits.check_seconds,
                seed=seed + self._seed,
                sleep_allowance=pauses or self._limits.check_seconds,
                listener=hear,
            )
            reply = Reply(message["reply"], cost=float(message["cost"]))
            if message["threads"] > MAX_THREADS:
                self.restart()
            return reply
        except (WorkerLost, *MALFORMED) as error:
            self.restart()
            return Reply(fault=Fault(str(error) if isinstance(error, WorkerLost) else "crash"))

    def refresh(self, stand_ins: Collection[str] = ()) -> None:
        """Forget what earlier calls left in the module, and put in these stand-ins."""
        if frozenset(stand_ins) == self.stand_ins and (self.is_fresh or self.is_slow_to_load):
            return
        self.stand_ins = frozenset(stand_ins)
        if self._worker:
            self._reload()

    def restart(self) -> None:
        """End the worker. The next call starts another."""
        if self._worker:
            self._past_seconds += self._worker.seconds
            self._worker.close()
        self._worker, self.is_fresh = None, True

    def _start(self) -> Worker | None:
        if self._worker and not self._worker.is_alive:
            self.restart()
        started = self.seconds
        while not self._worker and not self._unloadable:
            self._worker = Worker(self._limits, self.guards, self._seed)
            if self._compile(self._worker) and self.stand_ins:
                self._reload()
            if not self._worker and self.seconds - started > self._limits.total_seconds / 2:
                self._unloadable = Fault("skipped")
        return self._worker

    def _compile(self, worker: Worker) -> bool:
        """Load the code. If a statement takes the worker with it, leave it out from then on."""
        full, started = self._limits.check_seconds, self.seconds
        running: list[int] = []
        patience = max(full / 2 ** len(self._skipped), full / 10)

        def hear(message: Message) -> None:
            running[:] = map(int, message["starting"][:3])
            if self.seconds - started < self._limits.total_seconds / 4:
                worker.extend(full if message["is_import"] else patience)

        cells = [cell.code for cell in self.source.cells]
        try:
            loaded = worker.request(
                "compile",
                [cells, list(INTERFACE), self._skipped],
                3 * full,
                sleep_allowance=PAUSES_AT_LOAD,
                listener=hear,
            )["reply"]
            if self._defined is None:
                faults = [read_fault(problem, self.source) for problem in loaded["problems"]]
                self._defined = set(loaded["defined"])
                self.load_faults += faults
        except (WorkerLost, *MALFORMED) as error:
            self.restart()
            self._leave_out(running, str(error) if isinstance(error, WorkerLost) else "crash")
            return False
        return True

    def _leave_out(self, statement: list[int], kind: str) -> None:
        is_real = len(statement) == 3 and 0 <= statement[0] < len(self.source.cells)
        if not is_real or statement in self._skipped:
            self._unloadable = Fault(kind)
            return
        self._skipped.append(statement)
        if self._defined is None:
            self.load_faults.append(Fault(kind, location=self.source.locate(*statement[:2])))

    def _reload(self) -> None:
        started = self.seconds
        limit = self._limits.total_seconds / 3
        arguments = [sorted(self.stand_ins), self.is_slow_to_load]
        self.request("reload", arguments, limit, pauses=PAUSES_AT_LOAD)
        self._reload_seconds += self.seconds - started
        self.is_fresh = True

    def _outcome(self, reply: Reply) -> Reply:
        if reply.fault:
            return reply
        try:
            outcome = replace(read_outcome(reply.value, self.source), cost=reply.cost)
        except MALFORMED:
            outcome = Reply(fault=Fault("crash"))
        if outcome.fault and outcome.fault.kind in ("crash", "memory"):
            self.restart()
        return outcome


def _warning(fault: Fault) -> str:
    if fault.kind == "syntax":
        return f"Syntax error: {fault.text}."
    if fault.type in ("ModuleNotFoundError", "ImportError"):
        return f"This import was left out ({fault.text}). Only the standard library is available."
    cause = fault.message
    if fault.type == "FileNotFoundError":
        cause = "it opens a file, and the checks run in an empty folder"
    warning = f"This line was left out, as {cause}. That is harmless unless your functions need it."
    if fault.location and fault.location.cell:
        return warning
    return f'{warning} Code that tries things out belongs under `if __name__ == "__main__":`.'
