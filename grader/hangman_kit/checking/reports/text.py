"""An import path of the first release."""

from hangman_kit.report.text import render

__all__ = ["render"]
