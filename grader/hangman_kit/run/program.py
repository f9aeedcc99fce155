"""A student's code, loaded in an executor that is replaced whenever it is lost."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from hangman_kit.run import budget
from hangman_kit.run.budget import Budget, Turns
from hangman_kit.run.replies import (
    Definition,
    Fault,
    Outcome,
    Read,
    Repair,
    Reply,
    ReplyReader,
    Slip,
    as_loading,
    as_outcome,
    as_slips,
)
from hangman_kit.run.runner import Connection, Lost, Runner
from hangman_kit.spec.game import GameRules
from hangman_kit.spec.result import Notice
from hangman_kit.spec.settings import Limits, Version
from hangman_kit.spec.source import Source

MAX_NOTICES = 20


@dataclass(frozen=True)
class Job:
    """One thing to ask of the code: a method of the executor's `Moves`, and its conditions."""

    kind: str
    arguments: list[Any]
    seed: int = 0
    turns: Turns = budget.SMALL_CASE
    lent: tuple[str, ...] = ()  # the parts that have a stand-in
    alone: bool = False  # it gets modules that no other job has used
    group: str = ""  # once a job has lost the worker, the rest of its group is not tried
    extras: dict[str, Any] = field(default_factory=dict)

    @property
    def is_long(self) -> bool:
        return self.turns != budget.SMALL_CASE

    @cached_property
    def request(self) -> dict[str, Any]:
        manner = {"counting": self.turns != budget.REAL_RUN, "quiet": self.is_long}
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
        self.repairs: list[Repair] = []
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
        for repair in self.repairs:
            if repair.kind == "text":
                how = (
                    f"was read as `{repair.reading.strip()}`" if repair.reading else "was left out"
                )
                notices.append(Notice(f"Syntax error: this line {how}.", repair.location))
        return notices[:MAX_NOTICES]

    def defines(self, name: str) -> bool:
        return name in (self._defined or ())

    def run(self, jobs: Sequence[Job]) -> list[Outcome]:
        """Run jobs in new modules, in one request. If that is lost, find out which job did it."""
        if len(jobs) > 1 and not self.budget.is_spent:
            is_long = any(job.is_long for job in jobs)
            try:
                return self._run(jobs, self.budget.batch_seconds * (1 + is_long), fresh=True)
            except Lost:
                pass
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
            return self._request("slips", arguments, self.budget.load_seconds, as_slips)
        except Lost:
            return []

    def questions(self, code: object, arguments: list[Any], shape: Callable[[Any], Read]) -> Read:
        """Have the executor run the compiled `questioner`. Unlike the rest, this raises `Lost`."""
        request = [code, self._course, arguments]
        return self._request("questions", request, self.budget.long_seconds, shape)

    def call(self, name: str, *arguments: Any, seconds: float = 0, seed: int = 0) -> Reply:
        """Call a top-level function, in the modules as earlier calls have left them."""
        return self._reply("call", [name, *call_arguments(arguments)], seconds, seed)

    def create(self, name: str, *arguments: Any, seconds: float = 0) -> Reply:
        """Make an object, which stays in the executor for `method` and `attribute`."""
        return self._reply("create", [name, list(arguments)], seconds)

    def method(self, name: str, *arguments: Any, seconds: float = 0) -> Reply:
        return self._reply("method", [name, list(arguments)], seconds)

    def attribute(self, name: str, seconds: float = 0) -> Reply:
        return self._reply("attribute", [name], seconds)

    def restart(self) -> None:
        """End the executor. The next request starts another."""
        connection, self._connection = self._connection, None
        if connection:
            self._past_seconds += connection.seconds
            connection.close()

    def _reply(self, kind: str, arguments: list[Any], seconds: float, seed: int = 0) -> Reply:
        job = Job(kind, arguments, seed, budget.REAL_RUN)
        try:
            (outcome,) = self._run([job], seconds or self.budget.limits.check_seconds, fresh=False)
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
            self.budget.timeouts += str(loss) == "timeout"
            return Outcome(lost=Fault(str(loss)))

    def _run(self, jobs: Sequence[Job], seconds: float, fresh: bool) -> list[Outcome]:
        def as_outcomes(data: Any) -> list[Outcome]:
            return [as_outcome(one) for one, _ in zip(data, jobs, strict=True)]

        return self._request("run", [[job.request for job in jobs], fresh], seconds, as_outcomes)

    def _request(
        self, name: str, arguments: list[Any], seconds: float, shape: Callable[[Any], Read]
    ) -> Read:
        if not (connection := self._connect()):
            raise Lost(self._unloadable.kind if self._unloadable else "crash")
        try:
            reply = connection.request(name, arguments, seconds, lambda statement: None)
            return self._reader.read(reply, shape)
        except Lost:
            self.restart()
            raise

    def _connect(self) -> Connection | None:
        """Load the code. If a statement takes the worker with it, leave it out from then on."""
        pieces = [(module_name(piece.file), piece.code) for piece in self.source.pieces]
        while not self._connection and not self._unloadable:
            self._connection = self.runner.connect(self.budget.limits)
            started: list[Any] = [None]
            try:
                arguments = [pieces, self._course, self._skipped]
                hear = lambda statement: started.__setitem__(0, statement)  # noqa: B023, E731
                reply = self._connection.request("load", arguments, self.budget.load_seconds, hear)
                faults, self.repairs, defined, self.outline = self._reader.read(reply, as_loading)
            except Lost as loss:
                self.restart()
                self._leave_out(started[0], str(loss))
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
        return f"Syntax error: {fault.text}" + "." * (not fault.text.endswith("?"))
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
