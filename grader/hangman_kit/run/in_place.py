"""Running code in this very interpreter, with no process, thread or signal."""

import json
import logging
import marshal
import os
import sys
import tempfile
from contextlib import ExitStack
from types import ModuleType
from typing import Any, NoReturn

from hangman_kit.run import Listener
from hangman_kit.run.executor.executor import Executor
from hangman_kit.run.executor.values import Stop
from hangman_kit.spec.settings import Limits


class InPlaceRunner:
    """For checking one's own work where there are no processes. Never grade others with it.

    Counted steps stop an endless loop. Nothing stops code that blocks, or that means harm.
    """

    guards = ("steps",)

    def connect(self, limits: Limits) -> "InPlace":
        return InPlace()


class InPlace:
    """An executor with an empty folder. After each request the host is as it was before."""

    seconds = 0.0  # no clock is read, so no result depends on one

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="hangman-", ignore_cleanup_errors=True)
        self._executor = Executor(self._folder.name, lambda statement: None, KeyboardInterrupt)
        self._closing = ExitStack()
        self._closing.callback(self._folder.cleanup)
        self._closing.callback(_restore_logging, _logging_state())
        self._closing.callback(_restore_modules, dict(sys.modules))

    def request(self, name: str, arguments: list[Any], seconds: float, hear: Listener) -> str:
        with ExitStack() as undo:
            undo.callback(os.chdir, os.getcwd())
            undo.callback(setattr, sys, "path", list(sys.path))
            undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
            undo.callback(setattr, os, "_exit", os._exit)
            os.chdir(self._folder.name)
            os._exit = _crash
            # Copies go in and out, just as they do to a worker.
            return json.dumps(
                self._executor.handle(name, marshal.loads(marshal.dumps(arguments, 2)))
            )

    def close(self) -> None:
        self._closing.close()


def _crash(status: int) -> NoReturn:
    raise Stop("crash")


def _restore_modules(before: dict[str, ModuleType]) -> None:
    """Drop the student's modules, which no importer made, and bring back any that they hid."""
    for name in sys.modules.keys() - before.keys():
        if name.partition(".")[0] not in sys.stdlib_module_names and not sys.modules[name].__spec__:
            del sys.modules[name]
    sys.modules.update(before)


def _loggers() -> list[logging.Logger]:
    named = logging.root.manager.loggerDict.values()
    return [logging.root, *(logger for logger in named if isinstance(logger, logging.Logger))]


def _logging_state() -> dict[logging.Logger, tuple[int, list[logging.Handler]]]:
    return {logger: (logger.level, list(logger.handlers)) for logger in _loggers()}


def _restore_logging(state: dict[logging.Logger, tuple[int, list[logging.Handler]]]) -> None:
    for logger in _loggers():
        level, logger.handlers = state.get(logger, (logging.NOTSET, []))
        if level != logger.level:
            logger.setLevel(level)
