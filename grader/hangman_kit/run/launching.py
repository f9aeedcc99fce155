"""Starting a worker process: by a fork server on Linux, and as a new interpreter elsewhere."""

import atexit
import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import IO, Any, cast

from hangman_kit.base.locations import PACKAGE

BOOTSTRAP = (
    "import sys; del sys.path[0]; sys.path.append(sys.argv[1]); "
    "from hangman_kit.run import worker; sys.path.pop(); getattr(worker, sys.argv[2])()"
)
INHERITED = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT")
# A fixed hash seed keeps the order of sets. One arena keeps threads small.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MALLOC_ARENA_MAX": "1"}
PIPE_SIZE = 2**20  # lets a whole word list through in one go


@dataclass(frozen=True)
class Process:
    """A worker that waits for its first request."""

    pid: int
    requests: IO[bytes]
    replies: IO[bytes]
    wait: Callable[[], object]

    def kill(self) -> None:
        with suppress(OSError):
            os.kill(self.pid, signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)


def launch() -> Process:
    """Start a worker."""
    if sys.platform != "linux":
        started = _python("work", stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        pipes = cast(IO[bytes], started.stdin), cast(IO[bytes], started.stdout)
        return Process(started.pid, *pipes, started.wait)
    try:
        return _server(os.getpid()).fork()
    except OSError:  # somebody has ended the server
        _server.cache_clear()
        return _server(os.getpid()).fork()


def warm_up() -> None:
    """Let the server start while the caller still reads the course."""
    if sys.platform == "linux":
        with suppress(OSError):
            _server(os.getpid())


class ForkServer:
    """The grader's line to `worker.serve_forks`. The server ends when the line closes."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._line, far_end = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with far_end:
            self._process = _python("serve_forks", stdin=far_end, stdout=subprocess.DEVNULL)
        atexit.register(self._stop, os.getpid())

    def fork(self) -> Process:
        import fcntl

        (their_input, requests), (replies, their_output) = os.pipe(), os.pipe()
        ours = open(requests, "wb"), open(replies, "rb")  # noqa: SIM115
        try:
            with suppress(OSError):
                fcntl.fcntl(requests, fcntl.F_SETPIPE_SZ, PIPE_SIZE)
            pid = self._ask(0, [their_input, their_output])
        finally:
            os.close(their_input)
            os.close(their_output)
        return Process(pid, *ours, lambda: self._ask(pid, []))

    def _ask(self, number: int, pipes: list[int]) -> int:
        with self._lock:
            try:
                socket.send_fds(self._line, [number.to_bytes(8, "big")], pipes)
                if answer := self._line.recv(8):
                    return int.from_bytes(answer, "big")
                raise BrokenPipeError("the fork server has ended")
            except BaseException:  # after Ctrl-C too, or the next caller would get this answer
                self._line.close()
                raise

    def _stop(self, owner: int) -> None:
        if os.getpid() == owner:
            self._line.close()
            self._process.kill()
            self._process.wait()


@cache
def _server(owner: int) -> ForkServer:
    """Keep one for each process, since a forked grader must not share its parent's line."""
    return ForkServer()


def _python(entry: str, **streams: Any) -> "subprocess.Popen[bytes]":
    # On Windows a virtual environment's python.exe is only a launcher.
    python = getattr(sys, "_base_executable", "") if os.name == "nt" else ""
    # Not `python -I`, which would ignore the hash seed.
    return subprocess.Popen(
        [python or sys.executable, "-S", "-c", BOOTSTRAP, str(PACKAGE.parent), entry],
        stderr=subprocess.DEVNULL,
        cwd=os.path.abspath(os.sep),
        env={name: os.environ[name] for name in INHERITED if name in os.environ} | ENVIRONMENT,
        start_new_session=True,
        **streams,
    )
