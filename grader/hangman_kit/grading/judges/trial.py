"""What every judge shares: a case in one setup, and a way to say that it failed."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

from hangman_kit.run.program import GROWTH_CASE, REAL_RUN, SMALL_CASE, Job
from hangman_kit.run.replies import Fault, Outcome
from hangman_kit.spec.cases import Case
from hangman_kit.spec.families import Groups
from hangman_kit.spec.result import Evidence, Notice
from hangman_kit.spec.settings import STATUS, Settings
from hangman_kit.spec.tie_explanations import telling_step

COUNTED_WORDS = 5000  # a longer list runs uncounted, which takes less time than counting would
LENGTH, LIVES, COUNT, EXTRA = "length", "lives", "count", "extra"


class Code(Enum):
    """How a case failed. Stored courses hold checksums of these values, so none may change."""

    WRONG = "wrong"
    FAULT = "fault"
    UNWRITTEN = "unwritten"
    KEEPS_LINES = "keeps lines"
    ACCEPTS = "accepted"
    IGNORES = "ignored"
    OTHER_ERROR = "other error"
    REFUSAL_CHANGES = "The refus"
    GAMES_SHARE = "The later"
    CHANGES_THE_LIST = "words"
    GROWS = "grew"
    IDLE = "idle"
    NOT_RUN = "not run"
    # At the console.
    EXTRA_LINE = "console-reads-an-extra-line"
    SKIPS_THE_COUNT = "console-skips-the-count-question"
    SKIPS_A_NUMBER = "skips a number"
    OTHER_ORDER = "console-asks-in-another-order"
    OTHER_YES = "console-wants-another-yes"
    OTHER_GAME = "other game"
    NOT_SHOWN = "not shown"
    LATE_BOARD = "late board"
    SHOWS_THE_COUNT = "count"
    SHOWS_EVERYTHING = "shows everything"
    OPPOSITE_ENDING = "opposite ending"
    REFUSES = "refuses"
    TAKES_A_BAD_ANSWER = "out of step"
    CRASHES_ON_TEXT = "crashes on text"
    CRASHES_ON_A_GUESS = "crashes on a guess"
    CRASHES_ON_A_LATER_GUESS = "crashes on a later guess"
    CHARGES_FOR_A_GUESS = "charges for a guess"
    DROPS_A_GUESS = "drops a guess"
    ENDS_EARLY = "ends"
    GOES_ON = "goes on"
    DOES_NOT_ASK = "does not ask"
    STARTS_UNASKED = "starts unasked"
    NO_NEW_GAME = "no new game"
    SKIPS_THE_QUESTIONS = "skips the questions"
    READS_ON = "reads on"


@dataclass(frozen=True)
class Failure:
    """One way in which a case failed. Equal mistakes have equal symptoms."""

    code: Code
    evidence: Evidence
    symptom: str = ""  # exactly how, in data and codes, and never in the words of a message
    gist: str = ""  # a coarser symptom, where any way of failing so has the same cause
    fault: Fault | None = None
    kind: str = ""  # what a rule may cover, such as "pattern" or "tie-fewer"
    reading: str = "value"  # the key of the reading that was wrong
    progress: int = 0  # the moves that had been made by then, or the lines read at the console


class Dialect(NamedTuple):
    """What is typed at a console. The default is what the handout asks for."""

    opening: tuple[str, ...] = (LENGTH, LIVES, COUNT)
    yes_no: tuple[str, str] = ("y", "n")
    filler: str = ""  # the answer to an extra question
    greets_once: bool = False  # the extra questions at the very start are not asked again
    stop: str = "n"
    follows: bool = True  # False for a console whose game object cannot be watched


class Setup(NamedTuple):
    """One way of running a case."""

    lent: tuple[str, ...] = ()  # the parts that have a stand-in
    dialect: Dialect = Dialect()
    alone: bool = False  # in modules that no other case has used


@dataclass(frozen=True)
class Trial(ABC):
    """One case in one setup. Each kind of case has a judge, which is a subclass."""

    case: Case
    settings: Settings
    setup: Setup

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

    @property
    def lent(self) -> tuple[str, ...]:
        """A transcript with an opponent of its own says which families are kept."""
        lent = self.setup.lent
        return (*lent, "choose_family") if self.case.opponent else lent

    @cached_property
    def covers(self) -> tuple[str, set[str]]:
        """What the case's rule covers, and what the other rules of its part do."""
        parts = [part for part in self.settings.parts if part.id == self.case.part]
        covers = {rule.id: rule.covers for part in parts for rule in part.rules}
        if self.case.rule not in covers or self.case.extra:
            return "", set()
        own = covers[self.case.rule]
        return own, set(covers.values()) - {own, ""}

    def job(self, kind: str, arguments: list[Any], **extras: Any) -> Job:
        case, turns = self.case, SMALL_CASE
        if case.part == "speed":
            is_short = case.workload or case.words < COUNTED_WORDS
            turns = GROWTH_CASE if is_short else REAL_RUN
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
        extras["sort"] = "speed" if case.part == "speed" else f"extra {case.extra}", case.size
        seed = zlib.crc32(case.id.encode())  # so that `random` acts alike on a case and its twin
        alone = self.setup.alone or case.part == "speed"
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
    if fault.is_unwritten:
        return Failure(Code.UNWRITTEN, evidence, Code.UNWRITTEN.value, fault=fault)
    return Failure(Code.FAULT, evidence, f"{step}{fault.kind} {fault.type}", fault=fault)


def as_collection(value: Any) -> Any:
    """Sort a collection of words or letters, as its order and its type are free."""
    if isinstance(value, list | tuple | frozenset):
        return sorted(value) if set(map(type, value)) <= {str} else list(value)
    return value


def show_words(words: list[str]) -> str:
    return " ".join(words[:12]) + (f" ... ({len(words):,} words)" if len(words) > 12 else "")
