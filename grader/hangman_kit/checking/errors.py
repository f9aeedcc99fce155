"""An import path of the first release."""

from hangman_kit.base.errors import KitError, UnreadableSubmission

__all__ = ["KitError", "UnreadableSubmission"]
