"""The keyboard, screen and clock that a student's code sees."""

from __future__ import annotations

import io
import os
import sys
import time
from _thread import get_ident

from hangman_kit.run.worker.faults import Overslept, WantsInput

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_OUTPUT = 500_000
LONGEST_PAUSE = 10  # seconds; a game may pause for effect, but not for this long
BINARY = getattr(os, "O_BINARY", 0)


class Keyboard(io.RawIOBase):
    """Hands over one line at a time, and notes how much had been shown before each."""

    def __init__(self, console: Console) -> None:
        self._console = console

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        if not self._console.in_session:
            raise WantsInput
        self._console.marks.append(self._console.shown())
        line, newline, rest = os.read(0, min(len(buffer), 200)).partition(b"\n")
        os.lseek(0, -len(rest), os.SEEK_CUR)
        size = len(line + newline)
        buffer[:size] = line + newline
        return size


class Console:
    """Real files stand behind the streams, so every way of reading or printing works."""

    def __init__(self) -> None:
        self.in_session = False
        self.marks: list[int] = []
        self.sleep_allowance = 0.0
        self._real_popen: Any = None
        self._folder = os.getcwd()
        self._nowhere = os.open(os.devnull, os.O_RDWR)
        self._screen = self._nowhere
        self._connect(self._nowhere, self._nowhere)
        self._skip_sleeps()

    def reset(self) -> None:
        """Put in new streams, whatever the code has done to the old ones."""
        os.chdir(self._folder)
        self._connect(self._nowhere, self._nowhere)
        if "fileinput" in sys.modules:
            sys.modules["fileinput"].close()
        streams = {
            "stdin": io.TextIOWrapper(io.BufferedReader(Keyboard(self)), "utf-8"),
            "stdout": _printer(1),
            "stderr": _printer(2),
        }
        for name, stream in streams.items():
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)

    def notice_import(self) -> None:
        """Let a game clear the screen through `subprocess`, though it may start no program."""
        subprocess: Any = sys.modules.get("subprocess")
        if self._real_popen or not hasattr(subprocess, "getoutput"):
            return
        real_popen = self._real_popen = subprocess.Popen

        class Popen(real_popen):  # type: ignore[misc, valid-type]
            def _execute_child(self, command: Any, *details: Any) -> None:
                words = command.split() if isinstance(command, str) else list(command)
                if not words or words[-1] not in ("clear", "cls"):
                    super()._execute_child(command, *details)
                self.returncode = None if self._child_created else 0

        subprocess.Popen = Popen

    def write_file(self, name: str, content: bytes) -> None:
        descriptor = self._new_file(name, os.O_WRONLY)
        with open(descriptor, "wb") as file:
            file.write(content)

    def _new_file(self, name: str, flags: int) -> int:
        """Remove and create, since emptying a file makes some file systems write it to disk."""
        os.chdir(self._folder)
        if os.access(name, os.F_OK):
            try:  # noqa: SIM105
                os.remove(name)
            except OSError:
                pass  # Windows, if the student's code has left it open
        return os.open(name, flags | os.O_CREAT | os.O_TRUNC | BINARY)

    def start(self, typed: bytes) -> None:
        """Begin a session in which `typed` is all the input that there is."""
        self.write_file(".typed", typed)
        keyboard = os.open(".typed", os.O_RDONLY | BINARY)
        self._screen = self._new_file(".shown", os.O_RDWR | os.O_APPEND)
        self._connect(keyboard, self._screen)
        if keyboard:
            os.close(keyboard)
        self.in_session, self.marks = True, []

    def shown(self) -> int:
        """Return the number of bytes shown so far."""
        for stream in (sys.stdout, sys.stderr):
            if not getattr(stream, "closed", False) and hasattr(stream, "flush"):
                stream.flush()
        return os.fstat(self._screen).st_size

    def finish(self) -> dict[str, object]:
        """End the session, and return the output in pieces: one before each read, and the rest."""
        self.in_session = False
        size = self.shown()
        os.lseek(self._screen, 0, os.SEEK_SET)
        output = os.read(self._screen, min(size, MAX_OUTPUT))
        os.close(self._screen)
        self._connect(self._nowhere, self._nowhere)
        cuts = [0, *self.marks[:1000], size]
        pieces = [output[cuts[i] : cuts[i + 1]] for i in range(len(cuts) - 1)]
        return {
            "screens": [piece.decode("utf-8", "replace") for piece in pieces],
            "flooded": size > MAX_OUTPUT,
        }

    @staticmethod
    def _connect(keyboard: int, screen: int) -> None:
        for source, target in ((keyboard, 0), (screen, 1), (screen, 2)):
            os.dup2(source, target)

    def _skip_sleeps(self) -> None:
        """Count pauses and do not wait for them, so that a dramatic game costs no time."""
        real_sleep, main_thread = time.sleep, get_ident()

        def sleep(seconds: Any, /) -> None:
            if get_ident() != main_thread:
                return real_sleep(seconds)
            self.sleep_allowance -= seconds
            if self.sleep_allowance < 0 or seconds > LONGEST_PAUSE:
                raise Overslept
            return None

        time.sleep = sleep


def _printer(descriptor: int) -> io.TextIOWrapper:
    file = io.FileIO(descriptor, "w", closefd=False)
    return io.TextIOWrapper(file, "utf-8", "replace", newline="\n", write_through=True)
