"""Reading lines from a terminal or a pipe, with a limit on the wait."""

import getpass
import os
import sys
from _thread import start_new_thread
from queue import Empty, SimpleQueue

STDIN = 0
CHUNK = 4096  # also the most that is kept of a line
WAKE_SECONDS = 0.2  # an endless wait can miss a Ctrl-C that comes just as it begins


class LineReader:
    """Reads in a thread, since Windows cannot `select` on its standard input."""

    def __init__(self) -> None:
        self.is_terminal = os.isatty(STDIN)
        self._chunks: SimpleQueue[bytes] = SimpleQueue()
        self._unread = b""
        self._is_reading = False

    def line(self, seconds: float = WAKE_SECONDS) -> str | None:
        """Return a line, or None if none is complete in time. Raise EOFError at the end."""
        if b"\n" not in self._unread:
            if (chunk := self._chunk(seconds)) is None:
                return None
            if not chunk and not self._unread:
                raise EOFError
            self._unread = self._unread[:CHUNK] + (chunk or b"\n")
        if b"\n" not in self._unread:
            return None
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode("utf-8-sig", "replace").strip()

    def ask(self, prompt: str) -> str:
        """Wait for a line, however long it takes."""
        print(prompt, end="", flush=True)
        while (line := self.line()) is None:
            pass
        if not self.is_terminal:
            print()
        return line

    def ask_unseen(self, prompt: str) -> str:
        """Wait for a line, and keep it off the screen."""
        try:
            return getpass.getpass(prompt) if self.is_terminal else self.ask(prompt)
        except UnicodeError:
            return ""

    def forget_typing(self) -> None:
        """Drop a half-typed line, which would otherwise spoil the next guess."""
        if self.is_terminal and sys.platform != "win32":
            import termios

            termios.tcflush(STDIN, termios.TCIFLUSH)

    def _chunk(self, seconds: float) -> bytes | None:
        if not self._is_reading:
            self._is_reading = True
            # Not Thread.start, in which Ctrl-C can turn into a RuntimeError.
            start_new_thread(self._read, ())
        try:
            chunk = self._chunks.get(timeout=seconds)
        except Empty:
            return None
        self._is_reading = False
        return chunk

    def _read(self) -> None:
        try:
            # Not sys.stdin, whose lock a waiting thread would hold as Python shuts down.
            self._chunks.put(os.read(STDIN, CHUNK))
        except OSError:
            self._chunks.put(b"")
