"""An import path of the first release."""

from hangman_kit.spec.source import INTERFACE, Cell, Source

__all__ = ["INTERFACE", "Cell", "Source"]
