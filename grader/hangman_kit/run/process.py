"""One worker process: starting it, talking to it, and ending it. Nothing it says is trusted."""

import json
import marshal
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, cast

from hangman_kit.base.files import MEGABYTE
from hangman_kit.base.locations import PACKAGE
from hangman_kit.run.confinement import has_fair_clock, make_plan
from hangman_kit.run.watchdog import Watchdog
from hangman_kit.spec.settings import Limits

MAX_REPLY = 4 * MEGABYTE
START_SECONDS = 30
BOOTSTRAP = (
    "import sys; del sys.path[0]; sys.path.append(sys.argv[1]); "
    "from hangman_kit.run.worker.serve import main; sys.path.pop(); main()"
)
INHERITED = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT")
# One arena keeps threads small, and reusing the memory of large lists saves page faults.
MALLOC_SETTINGS = {
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": str(4 * MEGABYTE),
    "MALLOC_TRIM_THRESHOLD_": str(16 * MEGABYTE),
}

Message = dict[str, Any]


class WorkerLost(Exception):
    """The worker gave no usable reply. The argument is the kind of fault."""


class Worker:
    """A confined interpreter with a scratch folder, started afresh and never forked."""

    def __init__(self, limits: Limits, guards: tuple[str, ...], hash_seed: int) -> None:
        self.seconds = 0.0  # spent on requests so far
        self._requests = 0
        self._scratch = tempfile.TemporaryDirectory(prefix="hangman-", ignore_cleanup_errors=True)
        self._process = _spawn(self._scratch.name, hash_seed)
        self._stdin = cast(IO[bytes], self._process.stdin)
        self._stdout = cast(IO[bytes], self._process.stdout)
        pid = self._process.pid
        pipes = self._stdin.fileno(), self._stdout.fileno()
        _widen(pipes)
        self._watchdog = Watchdog(pid, pipes, self._kill, has_fair_clock(guards))
        try:
            plan = make_plan(guards, limits, self._scratch.name, pid)
            self.request("confine", [plan], START_SECONDS)
        except BaseException as error:
            self.close()
            if isinstance(error, WorkerLost):
                raise RuntimeError("the worker did not start under its guards") from None
            raise

    @property
    def is_alive(self) -> bool:
        return not self._watchdog.fired

    def request(
        self,
        name: str,
        arguments: list[Any],
        seconds: float,
        *,
        seed: int = 0,
        sleep_allowance: float = 0,
        listener: Callable[[Message], Any] = lambda message: None,
    ) -> Message:
        """Return the reply. `listener` hears, and answers, whatever the worker says before it."""
        self._requests += 1
        request = marshal.dumps((self._requests, name, seed, sleep_allowance, arguments))
        self._watchdog.start(seconds)
        try:
            self._send(request)
            while "reply" not in (message := self._receive()):
                answer = listener(message)
                if "question" in message:
                    self._send(marshal.dumps(answer))
            return message
        except OSError:
            raise WorkerLost("timeout" if self._watchdog.fired else "crash") from None
        finally:
            self.seconds += self._watchdog.stop()

    def extend(self, seconds: float) -> None:
        """Give the running request a new limit, counted from now."""
        self.seconds += self._watchdog.stop()
        self._watchdog.start(seconds)

    def close(self) -> None:
        self._watchdog.close()
        self._kill()
        self._process.wait()
        for pipe in (self._stdin, self._stdout):
            with suppress(OSError):
                pipe.close()
        with suppress(RecursionError):  # folders nested too deeply to remove
            self._scratch.cleanup()

    def _send(self, data: bytes) -> None:
        self._stdin.write(len(data).to_bytes(4, "big") + data)
        self._stdin.flush()

    def _receive(self) -> Message:
        line = self._stdout.readline(MAX_REPLY)
        if len(line) == MAX_REPLY:
            raise WorkerLost("flood")
        if not line.endswith(b"\n"):
            raise BrokenPipeError
        with suppress(ValueError, RecursionError):
            message = json.loads(line)
            if isinstance(message, dict) and message.get("n") == self._requests:
                return message
        raise WorkerLost("crash")

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)


def _widen(pipes: tuple[int, int]) -> None:
    """Let a whole word list through in one go, where the system allows it."""
    if sys.platform == "linux":
        import fcntl

        for pipe in pipes:
            with suppress(OSError):
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 2**20)


def _spawn(scratch: str, hash_seed: int) -> "subprocess.Popen[bytes]":
    environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
    environment |= dict.fromkeys(("HOME", "TMPDIR", "TEMP"), scratch)
    # Not `python -I`, which would ignore the hash seed.
    environment |= {"PYTHONHASHSEED": str(hash_seed), "PYTHONUTF8": "1", **MALLOC_SETTINGS}
    # On Windows a virtual environment's python.exe is only a launcher.
    python = getattr(sys, "_base_executable", "") if os.name == "nt" else ""
    return subprocess.Popen(
        [python or sys.executable, "-S", "-c", BOOTSTRAP, str(PACKAGE.parent)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=scratch,
        env=environment,
        start_new_session=True,
    )
