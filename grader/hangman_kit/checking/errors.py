"""An import path of the first release."""

from hangman_kit.base.messages import KitError, UnreadableSubmission

__all__ = ["KitError", "UnreadableSubmission"]
