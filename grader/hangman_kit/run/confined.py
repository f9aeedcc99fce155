"""Running code in a confined process of its own. Nothing that the process says is trusted."""

import atexit
import json
import marshal
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from math import inf
from typing import IO, Any, cast

from hangman_kit.base.files import MEGABYTE
from hangman_kit.base.locations import PACKAGE
from hangman_kit.base.process import ctrl_c_postponed
from hangman_kit.run import Listener, Lost
from hangman_kit.run.confinement import guards_in_force, make_plan
from hangman_kit.spec.settings import Limits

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


TICK = 0.025
STUCK_SECONDS = 120  # by the wall clock, whatever the worker's state


class Watchdog:
    """Kills a worker that runs past its limit.

    The fair clock counts CPU time and time asleep, but not time spent waiting for a processor,
    so that a busy machine changes no score. It needs Linux. Elsewhere the wall clock counts.
    """

    def __init__(self, process: Process, fair: bool) -> None:
        self.fired = False
        self._process, self._fair = process, fair
        self._asleep = self._cpu = self._started = 0.0
        self._deadlines = (inf, inf)
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    def start(self, seconds: float) -> None:
        self._started = self._now()
        self._deadlines = (self._started + seconds, time.monotonic() + seconds + STUCK_SECONDS)

    def stop(self) -> float:
        """Return the seconds since `start`."""
        self._deadlines = (inf, inf)
        return self._now() - self._started

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _now(self) -> float:
        if not self._fair:
            return time.monotonic()
        with suppress(OSError):  # once it has ended, the last reading stands
            self._cpu = time.clock_gettime(~self._process.pid << 3 | 2)  # its CPU clock
        return self._cpu + self._asleep

    def _watch(self) -> None:
        watched = None
        while not self._closed.wait(TICK):
            deadlines, last_tick = self._deadlines, watched
            watched = deadlines
            if deadlines[0] == inf or deadlines is not last_tick:
                continue  # most requests are over within a tick, and need no closer look
            if self._fair and self._is_asleep():
                self._asleep += TICK
            late = self._now() > deadlines[0] or time.monotonic() > deadlines[1]
            if late and deadlines is self._deadlines:
                self.fired = True
                self._process.kill()
                return

    def _is_asleep(self) -> bool:
        """Tell whether the worker is blocked, and not merely waiting for a slow grader."""
        try:
            with open(f"/proc/{self._process.pid}/stat", "rb") as stat:
                state = stat.read().rpartition(b") ")[2][:1]
        except OSError:
            return True
        ready = select.poll()
        ready.register(self._process.requests, select.POLLOUT)
        ready.register(self._process.replies, select.POLLIN)
        is_graders_turn = len(ready.poll(0)) == 2
        return state not in (b"R", b"D") and not is_graders_turn


MAX_REPLY = 4 * MEGABYTE
START_SECONDS = 30


@dataclass(frozen=True)
class ConfinedRunner:
    """The runner for anybody's code. When it runs as root, the code runs as `user`, if given."""

    user: str | None = None

    @property
    def guards(self) -> tuple[str, ...]:
        return guards_in_force()

    def connect(self, limits: Limits) -> "Worker":
        if sys.platform == "win32" or not self.user or os.geteuid():
            return Worker(limits, self.guards, None)
        import pwd

        account = pwd.getpwnam(self.user)
        return Worker(limits, self.guards, (account.pw_uid, account.pw_gid))


class Worker:
    """An executor in a process with guards and a scratch folder."""

    def __init__(self, limits: Limits, guards: tuple[str, ...], user: object) -> None:
        self.seconds = 0.0
        self._requests = 0
        self._process = process = launch()
        self._scratch = tempfile.TemporaryDirectory(prefix="hangman-", ignore_cleanup_errors=True)
        # The fair clock needs Linux, as the memory guard does.
        self._watchdog = Watchdog(process, fair="memory" in guards)
        try:
            plan = make_plan(guards, limits, self._scratch.name, process.pid) | {"user": user}
            self.request("start", [self._scratch.name, plan], START_SECONDS, print)
            self.seconds = 0.0
        except BaseException as error:
            self.close()
            if isinstance(error, Lost):
                raise RuntimeError("the worker did not start under its guards") from None
            raise

    def request(self, name: str, arguments: list[Any], seconds: float, hear: Listener) -> str:
        self._requests += 1
        request = marshal.dumps((self._requests, name, arguments), 2)  # 2 shares no object
        self._watchdog.start(seconds)
        try:
            self._process.requests.write(len(request).to_bytes(4, "big") + request)
            self._process.requests.flush()
            while (message := self._receive())[0] != "reply":
                hear(json.loads(message[1]))
            return message[1]
        except (OSError, ValueError, RecursionError):
            raise Lost("timeout" if self._watchdog.fired else "crash") from None
        finally:
            self.seconds += self._watchdog.stop()

    @ctrl_c_postponed()
    def close(self) -> None:
        self._watchdog.close()
        self._process.kill()
        for end in (self._process.wait, self._process.requests.close, self._process.replies.close):
            with suppress(OSError):
                end()
        with suppress(RecursionError):  # folders nested too deeply to remove
            self._scratch.cleanup()

    def _receive(self) -> tuple[str, str]:
        line = self._process.replies.readline(MAX_REPLY)
        if len(line) == MAX_REPLY:
            raise Lost("flood")
        number, kind, content = line.decode().split(" ", 2)
        if int(number) != self._requests or not content.endswith("\n"):
            raise BrokenPipeError
        return kind, content
