"""Where a class is graded: in processes on this machine, or on a Dask cluster."""

import os
import re
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from hangman_kit.base.errors import KitError
from hangman_kit.classroom.batch.pool import LocalPool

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
