"""An import path of the first release."""

from hangman_kit.submission.reading import read_submission

__all__ = ["read_submission"]
