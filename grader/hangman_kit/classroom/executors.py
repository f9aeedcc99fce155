"""Where a class is graded: in processes on this machine, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from typing import Any, TypeVar

from hangman_kit.checking.errors import KitError

Value = TypeVar("Value")
CONNECT_SECONDS = 10
WORKER_WAIT_SECONDS = 60


def all_cores() -> int:
    """Return the number of cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class LocalPool(Executor):
    """A pool of processes that starts again if one is killed, and never outlives its owner."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._context = multiprocessing.get_context("spawn")
        self._listener, self._lifeline = self._context.Pipe(duplex=False)
        self._pool = self._start()

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._jobs, self._context, _follow_owner, (self._listener,))

    def submit(self, fn: Callable[..., Value], /, *args: Any, **kwargs: Any) -> "Future[Value]":
        try:
            return self._pool.submit(fn, *args, **kwargs)
        except BrokenExecutor:
            self._pool = self._start()
            return self._pool.submit(fn, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stop at once, so that Ctrl-C does not wait for a submission that hangs."""
        self._lifeline.close()
        self._pool.shutdown(wait, cancel_futures=cancel_futures)


def _follow_owner(lifeline: Any) -> None:
    """Leave Ctrl-C to the owner, and end when it lets go of the pipe or dies."""

    def watch() -> None:
        try:
            lifeline.poll(None)
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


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
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise KitError(
            "--scheduler needs Dask. Install the extra: pip install 'evil-hangman-kit[cluster]'."
        ) from None
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise KitError(f"{address}: no Dask scheduler answers there ({error}).") from None
    try:
        client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
    except distributed.TimeoutError:
        client.close()
        raise KitError(f"{address}: the Dask cluster has no workers. Start some.") from None
    return client
