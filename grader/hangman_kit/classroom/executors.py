"""An import path of the first release."""

from hangman_kit.classroom.batch.executors import all_cores, open_executor

__all__ = ["all_cores", "open_executor"]
