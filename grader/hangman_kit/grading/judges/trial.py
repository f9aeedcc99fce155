"""What every judge shares: one attempt at one case, and a way to say that it failed."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from hangman_kit.run import budget
from hangman_kit.run.program import Job
from hangman_kit.run.replies import Fault, Outcome
from hangman_kit.spec.cases import Case
from hangman_kit.spec.families import Groups, telling_step
from hangman_kit.spec.result import Evidence, Notice
from hangman_kit.spec.settings import STATUS, Settings

UNWRITTEN = "unwritten"  # the symptom of a case that ran into a stub, which tells nothing


@dataclass(frozen=True)
class Failure:
    """One way in which a trial failed. Equal mistakes have equal symptoms."""

    symptom: str
    evidence: Evidence
    fault: Fault | None = None
    kind: str = ""  # what a rule may `cover`, such as "pattern" or "tie-fewer"
    reading: str = "value"  # the key of the reading that was wrong
    gist: str = ""  # a coarser symptom, where any way of failing so has the same cause
    reads: int = 0  # for the console, the lines that it had read by then


@dataclass(frozen=True)
class Trial(ABC):
    """One attempt at one case, with stand-ins for the parts in `lent`."""

    case: Case
    settings: Settings
    lent: tuple[str, ...] = ()

    @cached_property
    def plan(self) -> list[Job]:
        """Its jobs, made once."""
        return self.jobs()

    @abstractmethod
    def jobs(self) -> list[Job]:
        """Return what the code is to do."""

    @abstractmethod
    def failures(self, outcomes: list[Outcome]) -> Iterator[Failure]:
        """Yield what is wrong with the jobs' outcomes, the earliest first."""

    def remarks(self, outcomes: list[Outcome]) -> Iterator[Notice]:
        """Yield what the student should know, though it costs nothing."""
        return iter(())

    @property
    def name(self) -> str:
        """What the code under trial is called in the student's file."""
        return self.settings.names[self.case.subject]

    def job(self, kind: str, arguments: list[Any], **extras: Any) -> Job:
        case, turns = self.case, budget.SMALL_CASE
        if case.part == "speed":
            turns = budget.GROWTH_CASE if case.workload else budget.REAL_RUN
        if "choose_family" in self.lent:
            extras["choices"] = [
                (turn.guess.lower(), before.get("remaining", 0), after["pattern"])
                for game in case.games
                for turn, before, after in zip(
                    game.turns, game.states, game.states[1:], strict=False
                )
                if turn.guess and not turn.refused and "pattern" in after
            ]
        if STATUS in self.lent:
            extras["statuses"] = {
                (state.get("pattern"), state.get("lives")): state["status"]
                for game in case.games
                for state in game.states
                if "status" in state
            }
        seed = zlib.crc32(case.id.encode())  # so that `random` acts alike on a case and its twin
        alone = case.part == "speed"
        return Job(kind, arguments, seed, turns, self.lent, alone, case.rule or case.id, extras)

    def wrong_choice(self, groups: Groups, kept: str, chosen: object, letter: str) -> str:
        """Return the kind of failure that it is to choose another family: by size, or a tie."""
        if not isinstance(chosen, str) or chosen not in groups or kept not in groups:
            return ""
        if len(groups[chosen]) < len(groups[kept]):
            return "size"
        return f"tie-{telling_step(kept, chosen, letter, self.settings.rules)}"


def failure_by(fault: Fault, what: str, evidence: Evidence, step: str = "") -> Failure:
    """Describe a fault of `what`, such as "guess('e')"."""
    problem = f"{what} failed: {fault.message}".rstrip(".") + "."
    evidence = replace(evidence, problem=problem, location=fault.location)
    symptom = UNWRITTEN if fault.is_unwritten else f"{step}{fault.kind} {fault.type}"
    return Failure(symptom, evidence, fault)


def as_collection(value: Any) -> Any:
    """Sort a collection of words or letters, as its order and its type are free."""
    if isinstance(value, list | tuple | frozenset):
        return sorted(value) if set(map(type, value)) <= {str} else list(value)
    return value


def show_words(words: list[str]) -> str:
    return " ".join(words[:12]) + (f" ... ({len(words):,} words)" if len(words) > 12 else "")
