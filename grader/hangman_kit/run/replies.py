"""What came back from a student's code: a value, or a fault."""

import re
from dataclasses import dataclass
from typing import Any

from hangman_kit.base.text import printable, shorten
from hangman_kit.spec.result import Location
from hangman_kit.spec.source import Source

# What reading a forged or damaged reply can raise.
MALFORMED = (LookupError, TypeError, ValueError, AttributeError, RecursionError, OverflowError)

HAPPENINGS = {
    "missing": "there is no `{text}` in the file",
    "unfinished": "it raised NotImplementedError, so it is not written yet",
    "refused": "it raised {type}{colon_text}",
    "error": "it raised {type}{colon_text}",
    "exit": "it called exit()",
    "memory": "it ran out of memory",
    "timeout": "it did not finish in time",
    "input": "it tried to read from the keyboard",
    "crash": "it made Python stop, by a crash or a forced exit",
    "flood": "it produced far too much output",
    "skipped": "it was not run, as earlier checks had used up the time",
    "syntax": "Python cannot read it{colon_text}",
}


@dataclass(frozen=True)
class Fault:
    """Why there is no value. `kind` is a key of HAPPENINGS, and "refused" means a ValueError."""

    kind: str
    type: str = ""
    text: str = ""
    location: Location | None = None

    @property
    def message(self) -> str:
        """A clause such as "it raised KeyError: 'e'"."""
        colon_text = f": {self.text}" if self.text else ""
        return HAPPENINGS[self.kind].format(type=self.type, text=self.text, colon_text=colon_text)


@dataclass(frozen=True)
class Reply:
    """The outcome of one call."""

    value: Any = None
    fault: Fault | None = None
    cost: float = 0  # CPU seconds inside the student's code


def read_outcome(outcome: dict[str, Any], source: Source) -> Reply:
    """Read what the worker's `attempt` returned."""
    if "fault" in outcome:
        return Reply(fault=read_fault(outcome["fault"], source))
    return Reply(outcome["value"])


def read_fault(fault: dict[str, Any], source: Source) -> Fault:
    """Read what the worker's `describe` returned."""
    if fault["kind"] not in HAPPENINGS:
        raise KeyError(fault["kind"])
    place = fault["place"]
    location = source.locate(int(place[0]), int(place[1] or 1) % 10**7) if place else None
    return Fault(
        fault["kind"], _one_line(fault["type"], 60), _one_line(fault["text"], 200), location
    )


def _one_line(text: str, limit: int) -> str:
    """Drop what differs from run to run, so that the same file gets the same result."""
    steady = re.sub(r"(?<= at )0x[0-9a-fA-F]+|(?<=hangman-)\w{8}", "...", text[: 2 * limit])
    return shorten(printable(steady).replace("\n", "\\n"), limit)
