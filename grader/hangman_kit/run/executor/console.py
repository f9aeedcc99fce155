"""The keyboard and the screen that a student's code sees. Both are in memory."""

import io
from itertools import islice, pairwise
from typing import Any

from hangman_kit.run.executor.faults import Place, Stop, at, student_stack

MAX_OUTPUT = 500_000
READS_PAST_THE_END = 20
FRAMES = 3  # that tell one question from another, when a helper asks them all


class Console:
    """Hands over one typed line at a time, and notes what was shown before each."""

    def __init__(self) -> None:
        self.start(None)

    def start(self, typed: list[str] | None, watching: bool = False) -> None:
        """Begin a job. Without `typed`, it may not read. `watching` notes each print's line."""
        self.output = bytearray()
        self.printers: list[tuple[int, Place]] = []  # how much had been shown, and by which line
        self._watching = watching
        self._typed = None if typed is None else [f"{line}\n".encode() for line in typed]
        self._pending = b""
        self._reads: list[tuple[int, list[Place]]] = []

    @property
    def reads(self) -> int:
        return len(self._reads)

    def read(self, size: int) -> bytes:
        if self._typed is None:
            raise Stop("input")
        if not self._pending:
            number = len(self._reads)
            if number > len(self._typed) + READS_PAST_THE_END:
                raise Stop("input")
            self._reads.append((len(self.output), list(islice(student_stack(), FRAMES))))
            self._pending = b"".join(self._typed[number : number + 1])
        data, self._pending = self._pending[:size], self._pending[size:]
        return data

    def write(self, data: bytes) -> int:
        if (self._watching or not self.output) and (place := next(student_stack(), None)):
            self.printers.append((len(self.output), place))
        if len(self.output) < MAX_OUTPUT:
            self.output += data
        elif self._typed is not None:
            raise Stop("flood")
        return len(data)

    def dialogue(self) -> list[list[object]]:
        """Return the output in pieces, each with the lines that read after it or printed it."""
        reads = [(0, []), *self._reads, (len(self.output), [])]
        return [
            [
                self.output[start:end].decode("utf-8", "replace"),
                list(map(at, stack)),
                [at(place) for shown, place in self.printers if start <= shown < end][-200:],
            ]
            for (start, _), (end, stack) in pairwise(reads)
        ]

    def stream(self, descriptor: int, binary: bool = False) -> Any:
        """Return a new file for the keyboard (0) or the screen (1 or 2)."""
        raw = _Terminal(self, descriptor)
        if binary:
            return raw
        buffer: Any = raw if descriptor else io.BufferedReader(raw)
        return io.TextIOWrapper(buffer, "utf-8", "replace", newline="\n", write_through=True)


class _Terminal(io.RawIOBase):
    def __init__(self, console: Console, descriptor: int) -> None:
        self._console, self._descriptor = console, descriptor

    def readable(self) -> bool:
        return not self._descriptor

    def writable(self) -> bool:
        return bool(self._descriptor)

    def fileno(self) -> int:
        return self._descriptor

    def close(self) -> None:
        """Stay open, since the next case needs the stream too."""

    def readinto(self, buffer: Any) -> int:
        data = self._console.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def write(self, data: Any) -> int:
        return self._console.write(data)
