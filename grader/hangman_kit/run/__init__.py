"""Running a student's code. The seam is a `Runner`, which opens an executor somewhere."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:  # a worker has no use for it, and must start quickly
    from hangman_kit.spec.settings import Limits

Listener = Callable[[Any], None]  # hears which top-level statement is about to run


class Lost(Exception):
    """The executor gave no usable reply. The argument is the kind of fault."""


class Connection(Protocol):
    """One executor, which holds one submission."""

    @property
    def seconds(self) -> float:
        """The time that its requests have taken so far."""

    def request(self, name: str, arguments: list[Any], seconds: float, hear: Listener) -> str:
        """Return the reply as JSON, or raise `Lost`."""

    def close(self) -> None:
        """End the executor, and remove what it left behind."""


class Runner(Protocol):
    """Decides where a student's code runs, and what stops it."""

    @property
    def guards(self) -> tuple[str, ...]:
        """The names of the guards in force."""

    def connect(self, limits: "Limits") -> Connection:
        """Start a new executor."""
