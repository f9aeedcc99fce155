"""What every judge shares: a way to run the code, and a way to say that it failed."""

import zlib
from dataclasses import dataclass, replace
from typing import Any

from hangman_kit.base.text import printable, shorten
from hangman_kit.grading.scoring.diagnosis import UNWRITTEN
from hangman_kit.run.program import Program
from hangman_kit.run.replies import Fault
from hangman_kit.run.worker.channel import FOREIGN
from hangman_kit.spec.cases import Case
from hangman_kit.spec.result import Evidence

MAX_SHOWN = 200


@dataclass(frozen=True)
class Trial:
    """One attempt at one case."""

    case: Case
    program: Program
    seconds: float
    stand_ins: frozenset[str] = frozenset()

    @property
    def seed(self) -> int:
        """A seed of the case's own, so that `random` acts alike on a case and on its twin."""
        return zlib.crc32(self.case.id.encode())


@dataclass(frozen=True)
class Failure:
    """Why a trial failed. Equal mistakes have equal symptoms, however they were written."""

    symptom: str
    evidence: Evidence
    fault: Fault | None = None
    stand_ins: frozenset[str] = frozenset()  # those in place, if one of them was called
    did_the_work: bool = False  # the answer is wrong, but the input was really processed

    @property
    def is_unwritten(self) -> bool:
        return self.symptom == UNWRITTEN

    @property
    def was_skipped(self) -> bool:
        return self.fault is not None and self.fault.kind == "skipped"

    @property
    def timed_out(self) -> bool:
        return self.fault is not None and self.fault.kind == "timeout"

    @property
    def lost_the_worker(self) -> bool:
        kinds = ("timeout", "crash", "flood", "memory", "skipped")
        return self.fault is not None and self.fault.kind in kinds


@dataclass(frozen=True)
class Verdict:
    """The outcome of a trial, with the CPU seconds that the student's code took."""

    failure: Failure | None
    cost: float = 0


def failure_by(fault: Fault, what: str, evidence: Evidence, step: str = "") -> Failure:
    """Describe a fault of `what`, such as "guess('e')"."""
    problem = f"{what} failed: {fault.message}"
    evidence = replace(evidence, problem=problem.rstrip(".") + ".", location=fault.location)
    if fault.kind in ("missing", "unfinished"):
        return Failure(UNWRITTEN, evidence, fault)
    return Failure(f"{step}{fault.kind} {fault.type}", evidence, fault)


def as_collection(value: Any) -> Any:
    """Sort a collection of words or letters, as their order is free. Leave anything else alone."""
    if isinstance(value, list) and set(map(type, value)) <= {str}:
        return sorted(value)
    return value


def show(value: Any) -> str:
    """Write a value as Python would, short and safe to print."""
    return shorten(printable(_python(value)), MAX_SHOWN)


def show_words(words: list[str]) -> str:
    return " ".join(words[:12]) + (f" ... ({len(words):,} words)" if len(words) > 12 else "")


def _python(value: Any, depth: int = 0) -> str:
    if isinstance(value, str) and value.startswith(FOREIGN):
        return value[1:MAX_SHOWN]
    if depth > 4:
        return "..."
    if isinstance(value, list):
        return "[" + ", ".join(_python(item, depth + 1) for item in value[:40]) + "]"
    if isinstance(value, dict):
        pairs = [(_python(key), _python(value[key], depth + 1)) for key in list(value)[:40]]
        return "{" + ", ".join(f"{key}: {item}" for key, item in pairs) + "}"
    return repr(value[:MAX_SHOWN] if isinstance(value, str) else value)
