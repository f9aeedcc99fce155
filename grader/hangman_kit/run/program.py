"""A student's code, loaded in an executor that is replaced whenever it is lost, and its budget.

Counted turns decide every ordinary verdict. The clock is a backstop for what they cannot see,
such as code that blocks.
"""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from hangman_kit.run import Connection, Lost, Runner
from hangman_kit.run.replies import (
    Definition,
    Fault,
    MendedLine,
    Outcome,
    Read,
    Reply,
    ReplyReader,
    Slip,
    as_loading,
    as_outcome,
    as_slips,
)
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.result import Notice
from hangman_kit.spec.settings import Limits, Version
from hangman_kit.spec.source import Source

Turns = tuple[int, int]  # on one line in all, and by one `while` loop in a row
SMALL_CASE: Turns = 1_000_000, 10_000
GROWTH_CASE: Turns = 10_000_000, 100_000
REAL_RUN: Turns = 10**9, 5_000_000

BATCH_CHECKS = 2  # checks' worth of time for a batch, before its jobs are tried one by one
SHRINK = 4  # each time-out divides the next limit by this, as it is most likely the same cause
LEAST_SHARE = 1 / 10  # of a check's time, which is still a hundred times what one needs
LOADING_SHARE = 1 / 2  # of the total, for top-level code that takes the worker with it
REAL_RUN_SHARE = 1 / 2
EXPLAINING_SHARE = 3 / 4  # past this, what is left goes to the score and not to the feedback


@dataclass
class Budget:
    """The time limits of one submission. `clock` gives the seconds that it has used."""

    limits: Limits
    clock: Callable[[], float]
    timeouts: int = 0

    @property
    def check_seconds(self) -> float:
        return self.limits.check_seconds * max(float(SHRINK) ** -self.timeouts, LEAST_SHARE)

    @property
    def batch_seconds(self) -> float:
        return self.check_seconds * BATCH_CHECKS

    @property
    def load_seconds(self) -> float:
        return self.batch_seconds + self.limits.check_seconds / 2

    @property
    def long_seconds(self) -> float:
        """For a list of real size, or a run whose work is counted."""
        return self.limits.total_seconds * REAL_RUN_SHARE / float(SHRINK) ** min(self.timeouts, 2)

    @property
    def may_load(self) -> bool:
        return self.clock() < self.limits.total_seconds * LOADING_SHARE

    @property
    def may_explain(self) -> bool:
        return self.clock() < self.limits.total_seconds * EXPLAINING_SHARE

    @property
    def is_spent(self) -> bool:
        return self.clock() >= self.limits.total_seconds


MAX_NOTICES = 20


@dataclass(frozen=True)
class Job:
    """One thing to ask of the code: a method of the executor's `Moves`, and its conditions."""

    kind: str
    arguments: list[Any]
    seed: int = 0
    turns: Turns = SMALL_CASE
    lent: tuple[str, ...] = ()  # the parts that have a stand-in
    alone: bool = False  # it gets modules that no other job has used
    group: str = ""  # once a job has lost the worker, the rest of its group is not tried
    extras: dict[str, Any] = field(default_factory=dict)

    @property
    def is_long(self) -> bool:
        return self.turns != SMALL_CASE

    @cached_property
    def request(self) -> dict[str, Any]:
        manner = {"counting": self.turns != REAL_RUN, "quiet": self.is_long}
        return {**vars(self), "extras": None, **manner, **self.extras}


class Program:
    """Use it in a `with` block. No method raises for anything that the student's code does."""

    def __init__(
        self,
        source: Source,
        limits: Limits,
        runner: Runner | None = None,
        names: dict[str, str] | None = None,
        rules: GameRules | None = None,
    ) -> None:
        if runner is None:
            from hangman_kit.run.confined import ConfinedRunner

            runner = ConfinedRunner()
        rules = rules or GameRules()
        self.source, self.runner = source, runner
        self.budget = Budget(limits, lambda: self.seconds)
        self.load_faults: list[Fault] = []  # of top-level code, the first time that it ran
        self.repairs: list[MendedLine] = []
        self.outline: list[Definition] = []
        self._course = {"names": names or Version().names, **vars(rules)}
        self._reader = ReplyReader(source)
        self._connection: Connection | None = None
        self._skipped: list[list[int]] = []
        self._defined: set[str] | None = None
        self._past_seconds = 0.0
        self._unloadable: Fault | None = None

    def __enter__(self) -> "Program":
        try:
            self._connect()
        except BaseException:
            self.restart()
            raise
        return self

    def __exit__(self, *details: object) -> None:
        self.restart()

    @property
    def seconds(self) -> float:
        """The time that the code has taken so far, loading included."""
        return self._past_seconds + (self._connection.seconds if self._connection else 0)

    @property
    def notices(self) -> list[Notice]:
        """Warnings about top-level code. Trying out an unwritten function earns none."""
        faults = [fault for fault in self.load_faults if fault.kind != "unfinished"]
        notices = [Notice(_warning(fault), fault.location) for fault in faults]
        for line in (line for line in self.repairs if line.kind == "text"):
            how = f"was read as `{line.reading.strip()}`" if line.reading else "was left out"
            notices.append(Notice(f"Syntax error: this line {how}.", line.location))
        return notices[:MAX_NOTICES]

    def defines(self, name: str) -> bool:
        return name in (self._defined or ())

    def run(self, jobs: Sequence[Job]) -> list[Outcome]:
        """Run jobs in new modules, in one request. If that is lost, find out which job did it."""
        if len(jobs) > 1 and not self.budget.is_spent:
            batches = 2 if any(job.is_long for job in jobs) else 1
            with suppress(Lost):
                return self._run(jobs, self.budget.batch_seconds * batches, fresh=True)
        outcomes, lost = [], dict[str, Outcome]()
        for job in jobs:
            outcomes.append(outcome := lost.get(job.group) or self._run_alone(job))
            if outcome.lost and job.group:
                lost[job.group] = outcome
        return outcomes

    def slips(self, job: Job, trusted: list[str], near: int) -> list[Slip]:
        """Return the suspects in the lines that a job runs. They replace any earlier ones."""
        try:
            arguments = [job.request, trusted, near]
            return self.request("slips", arguments, self.budget.load_seconds, as_slips)
        except Lost:
            return []

    def call(self, name: str, *arguments: Any, seed: int = 0) -> Reply:
        """Call a top-level function, in the modules as earlier calls have left them."""
        return self._reply("call", [name, *call_arguments(arguments)], seed)

    def create(self, name: str, *arguments: Any) -> Reply:
        """Make an object, which stays in the executor for `method` and `attribute`."""
        return self._reply("create", [name, list(arguments)])

    def method(self, name: str, *arguments: Any) -> Reply:
        return self._reply("method", [name, list(arguments)])

    def attribute(self, name: str) -> Reply:
        return self._reply("attribute", [name])

    def request(
        self, name: str, arguments: list[Any], seconds: float, shape: Callable[[Any], Read]
    ) -> Read:
        """Call a method of the `Executor`. Unlike the other methods, this raises `Lost`."""
        if not (connection := self._connect()):
            raise Lost(self._unloadable.kind if self._unloadable else "crash")
        try:
            reply = connection.request(name, arguments, seconds, lambda statement: None)
            return self._reader.read(reply, shape)
        except Lost:
            self.restart()
            raise

    def restart(self) -> None:
        """End the executor. The next request starts another."""
        connection, self._connection = self._connection, None
        if connection:
            self._past_seconds += connection.seconds
            connection.close()

    def _reply(self, kind: str, arguments: list[Any], seed: int = 0) -> Reply:
        job = Job(kind, arguments, seed, REAL_RUN)
        try:
            (outcome,) = self._run([job], self.budget.limits.check_seconds, fresh=False)
        except Lost as loss:
            return Reply(fault=Fault(str(loss)))
        value = outcome.reading()
        if isinstance(value, Fault):
            return Reply(fault=value)
        return Reply(list(value) if isinstance(value, tuple | frozenset) else value)

    def _run_alone(self, job: Job) -> Outcome:
        if self.budget.is_spent:
            return Outcome(lost=Fault("skipped"))
        try:
            seconds = self.budget.long_seconds if job.is_long else self.budget.check_seconds
            return self._run([job], seconds, fresh=True)[0]
        except Lost as loss:
            if str(loss) == "timeout":
                self.budget.timeouts += 1
            return Outcome(lost=Fault(str(loss)))

    def _run(self, jobs: Sequence[Job], seconds: float, fresh: bool) -> list[Outcome]:
        def as_outcomes(data: Any) -> list[Outcome]:
            return [as_outcome(one) for one, _ in zip(data, jobs, strict=True)]

        return self.request("run", [[job.request for job in jobs], fresh], seconds, as_outcomes)

    def _connect(self) -> Connection | None:
        """Load the code. If a statement takes the worker with it, leave it out from then on."""
        pieces = [(module_name(piece.file), piece.code) for piece in self.source.pieces]
        while not self._connection and not self._unloadable:
            self._connection = self.runner.connect(self.budget.limits)
            last = deque[Any]([None], maxlen=1)  # the statement that was announced last
            try:
                arguments, seconds = [pieces, self._course, self._skipped], self.budget.load_seconds
                reply = self._connection.request("load", arguments, seconds, last.append)
                faults, self.repairs, defined, self.outline = self._reader.read(reply, as_loading)
            except Lost as loss:
                self.restart()
                self._leave_out(last[0], str(loss))
            else:
                self.load_faults += faults if self._defined is None else ()
                self._defined = defined
        return self._connection

    def _leave_out(self, statement: Any, kind: str) -> None:
        match statement:
            case [int(piece), int(line), int()] if 0 <= piece < len(self.source.pieces):
                if statement not in self._skipped and 0 < line < 10**7 and self.budget.may_load:
                    self._skipped.append(statement)
                    self.load_faults.append(Fault(kind, location=self.source.locate(piece, line)))
                    return
        self._unloadable = Fault(kind if self.budget.may_load else "skipped")


def call_arguments(arguments: Sequence[Any]) -> list[Any]:
    """Return arguments as a `call` job takes them: each set in order, and where the sets are."""
    sets = [index for index, value in enumerate(arguments) if isinstance(value, set)]
    return [[sorted(value) if isinstance(value, set) else value for value in arguments], sets]


def module_name(file: str) -> str:
    path = file.removesuffix(".py").removesuffix("/__init__")
    return path.replace("/", ".") or "evil_hangman"


def _warning(fault: Fault) -> str:
    if fault.kind == "syntax":
        return f"Syntax error: {fault.text}" + ("" if fault.text.endswith("?") else ".")
    if fault.type in ("ModuleNotFoundError", "ImportError"):
        return (
            f"This import was left out ({fault.text}). Only the standard library is available, "
            "and the files that you hand in."
        )
    cause = fault.message
    if fault.type == "FileNotFoundError":
        cause = "it opens a file, and the checks run in an empty folder"
    warning = f"This line was left out, as {cause}, so your functions must do without it."
    if fault.location and fault.location.cell:
        return warning
    return f'{warning} Code that tries things out belongs under `if __name__ == "__main__":`.'
