"""An import path of the first release."""

from hangman_kit.fronts.pytest_plugin import test_case

__all__ = ["test_case"]

pytest_plugins = ["hangman_kit.fronts.pytest_plugin"]
