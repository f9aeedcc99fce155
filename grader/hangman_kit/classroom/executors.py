"""Where a class is graded: in processes on this machine, or on a Dask cluster.

In a ProcessPoolExecutor one death fails every task, Ctrl-C waits for the slowest, and the
processes outlive an owner that is killed. Pebble and loky start their processes with the current
folder on the import path, where a student's `signal.py` would run unconfined. The processes here
last for the whole run, so that each starts its fork server once.
"""

import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import IO, Any, TypeVar, cast

from hangman_kit.base.errors import KitError
from hangman_kit.base.garbage import collect_rarely

Answer = TypeVar("Answer")
# Isolated, since the current folder may hold a student's random.py.
START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class LocalPool(Executor):
    """Each of `jobs` threads hands its calls to a process of its own, started when needed."""

    def __init__(self, jobs: int) -> None:
        self._threads = ThreadPoolExecutor(jobs)
        self._processes: dict[int, subprocess.Popen[bytes]] = {}
        self._lock = threading.Lock()
        self._is_open = True

    def submit(self, fn: Callable[..., Answer], /, *args: Any, **kwargs: Any) -> "Future[Answer]":
        return self._threads.submit(self._call, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Stop at once, with whatever is unfinished."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._is_open = False
            for process in self._processes.values():
                process.terminate()
        self._threads.shutdown()
        for thread in list(self._processes):
            self._retire(thread)

    def _call(self, call: Callable[[], Answer]) -> Answer:
        process = self._own_process()
        try:
            _send(call, cast(IO[bytes], process.stdin))
            value, error = pickle.load(cast(IO[bytes], process.stdout))
        except (OSError, EOFError, pickle.UnpicklingError):
            self._retire(threading.get_ident())
            raise ChildProcessError("a grading process died") from None
        if error:
            raise error
        return cast(Answer, value)

    def _own_process(self) -> "subprocess.Popen[bytes]":
        with self._lock:
            if not self._is_open:
                raise RuntimeError("the pool has been shut down")
            if (thread := threading.get_ident()) not in self._processes:
                self._processes[thread] = subprocess.Popen(
                    [sys.executable, "-I", "-c", START, *sys.path],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    start_new_session=True,  # Ctrl-C is the owner's to handle
                )
            return self._processes[thread]

    def _retire(self, thread: int) -> None:
        with self._lock, suppress(OSError), self._processes.pop(thread) as process:
            process.kill()


def serve() -> None:
    """Answer calls until the owner has gone."""
    replies = open(os.dup(1), "wb")  # noqa: SIM115 (it lasts as long as the process)
    os.dup2(2, 1)
    collect_rarely()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that scratch folders are removed
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            _send(_outcome(pickle.load(sys.stdin.buffer)), replies)
    os._exit(0)


def _outcome(call: Callable[[], Answer]) -> tuple[Answer | None, Exception | None]:
    try:
        return call(), None
    except Exception as error:
        return None, error


def _send(value: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


ADDRESS = re.compile(r"((tcp|tls|wss?|ucx)://)?[^/\s]+:\d{1,5}/?")
CONNECT_SECONDS = 10
WORKER_WAIT_SECONDS = 60


def all_cores() -> int:
    """Return the number of cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def open_executor(jobs: int | None, scheduler: str | None) -> Iterator[tuple[Executor, int]]:
    """Yield an executor, and the number of submissions that it grades at once."""
    if scheduler is None:
        jobs = jobs or all_cores()
        with LocalPool(jobs) as pool:
            yield pool, jobs
    else:
        with _connect(scheduler) as client:
            yield client.get_executor(pure=False), jobs or sum(client.nthreads().values())


def _connect(address: str) -> Any:
    if not ADDRESS.fullmatch(address):
        raise KitError(f"{address}: is no scheduler's address. Write it as tcp://HOST:8786.")
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise KitError(
            "--scheduler needs Dask. Install the extra: pip install 'evil-hangman-kit[cluster]'."
        ) from None
    try:
        client = distributed.Client(
            address.rstrip("/"), timeout=CONNECT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError) as error:
        raise KitError(f"{address}: no Dask scheduler answers there ({error}).") from None
    try:
        client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
    except distributed.TimeoutError:
        client.close()
        raise KitError(f"{address}: the Dask cluster has no workers. Start some.") from None
    return client
