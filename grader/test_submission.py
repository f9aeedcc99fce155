"""One test for each check. The cases are in `transcripts/`."""

from hangman_kit.fronts.pytest_plugin import test_case

__all__ = ["test_case"]
