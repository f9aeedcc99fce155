"""An import path of the first release."""

from hangman_kit.fronts.notebook import check

__all__ = ["check"]
