"""Handing work to those who grade it: processes on this machine, or a Dask cluster.

Each of them imports this file, so it imports nothing else of the folder.

In a ProcessPoolExecutor one death fails every task, Ctrl-C waits for the slowest, and the
processes outlive an owner that is killed. Pebble and loky start their processes with the current
folder on the import path, where a student's `signal.py` would run unconfined. The processes here
last for the whole run, so that each starts its fork server once.
"""

import hashlib
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from importlib import import_module
from typing import IO, Any, Generic, TypeVar, cast

from hangman_kit import __version__
from hangman_kit.base.locations import PACKAGE
from hangman_kit.base.messages import KitError, printable, shorten
from hangman_kit.base.process import collect_rarely, ctrl_c_postponed, finished_among
from hangman_kit.course.loading import Course
from hangman_kit.grading.grader import grade
from hangman_kit.run import confinement
from hangman_kit.spec.result import Result
from hangman_kit.spec.source import Source

Answer = TypeVar("Answer")
Tag = TypeVar("Tag")
# Isolated, since the current folder may hold a student's random.py.
START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
# Has glibc give each large block back when it is freed, or the holes add up over a large class.
SMALL_HEAP = {"MALLOC_MMAP_THRESHOLD_": "32768"}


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
                    env=os.environ | SMALL_HEAP,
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
            call = pickle.load(sys.stdin.buffer)
            try:
                outcome: tuple[object, Exception | None] = call(), None
            except Exception as error:
                outcome = None, error
            _send(outcome, replies)
    os._exit(0)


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


QUEUED_PER_JOB = 3  # enough to keep each worker busy, and few enough to keep memory flat

_courses: dict[str, Course] = {}  # in a worker: the courses that it has been sent


@cache
def kit_digest() -> str:
    """Return a digest that changes with any of the kit's code."""
    digest = hashlib.sha256(__version__.encode())
    for path in sorted(PACKAGE.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def require_guards(machine: str) -> None:
    """Refuse to run a class's code where it cannot be confined."""
    if missing := confinement.missing_guards():
        risks = "".join(f"  {name}: {confinement.GUARDS[name]}\n" for name in missing)
        raise KitError(
            f"{machine} lacks some of the guards that confine students' code. The risks:\n{risks}"
            "Use Linux 5.13 or later, or add --without-guards to accept these risks."
        )


@dataclass(frozen=True)
class Workers:
    """Who does the grading. `unguarded` accepts machines that cannot confine students' code."""

    executor: Executor
    jobs: int
    unguarded: bool = False
    dismiss: Callable[[], object] = lambda: None  # frees their memory for the pages that follow


@dataclass(frozen=True)
class Task:
    """One source to grade. Most tasks travel without the course, which a worker keeps."""

    source: Source
    only: Collection[str] | None
    unguarded: bool
    kit_digest: str  # of the code that must do the grading
    course_key: str
    pickled_course: bytes = b""

    def run(self) -> Result | None:
        """Grade in a worker. None asks for the task again, with the course."""
        if not self.unguarded:
            require_guards("A worker's machine")
        if self.kit_digest != kit_digest():
            raise KitError("A worker has another version of the kit. Install the same on all.")
        if self.pickled_course and self.course_key not in _courses:
            _courses[self.course_key] = pickle.loads(self.pickled_course)
        if self.course_key not in _courses:
            return None
        result = grade(self.source, _courses[self.course_key], self.only)
        # The public cases that passed are most of a result, and no page shows them.
        return replace(result, checks=tuple(c for c in result.checks if c.hidden or not c.passed))


class Batch(Generic[Tag]):
    """Grades sources `jobs` at a time, and reads ahead only a little."""

    def __init__(self, course: Course, workers: Workers, only: Collection[str] | None = None):
        self._course, self._workers, self._only = course, workers, only
        self._running: dict[Future[Result | None], tuple[Tag, Source]] = {}
        self._failed: list[tuple[Tag, Source]] = []

    def grade(self, sources: Iterable[tuple[Tag, Source]]) -> Iterator[tuple[Tag, Result]]:
        """Yield each source's tag with its result, in the order in which they finish."""
        for sent, (tag, source) in enumerate(sources):
            self._submit(tag, source, with_course=sent < self._workers.jobs)
            yield from self._collect(down_to=QUEUED_PER_JOB * self._workers.jobs, last_try=False)
        yield from self._collect(down_to=0, last_try=False)
        # One worker's death can fail other tasks too, so each gets a second try alone.
        while self._failed:
            self._submit(*self._failed.pop(), with_course=False)
            yield from self._collect(down_to=0, last_try=True)

    @cached_property
    def _packed_course(self) -> tuple[str, bytes]:
        """Its key and its pickle, which a run with nothing to grade does without."""
        pickled = pickle.dumps(self._course)
        return hashlib.sha256(pickled).hexdigest(), pickled

    def _submit(self, tag: Tag, source: Source, with_course: bool) -> None:
        key, pickled = self._packed_course
        course = pickled if with_course else b""
        task = Task(source, self._only, self._workers.unguarded, kit_digest(), key, course)
        try:
            with ctrl_c_postponed():
                self._running[self._workers.executor.submit(task.run)] = tag, source
        except BrokenExecutor as error:
            raise KitError(f"The workers have stopped ({error}). Run again to resume.") from None

    def _collect(self, down_to: int, last_try: bool) -> Iterator[tuple[Tag, Result]]:
        """Yield all that have finished, and wait until at most `down_to` are left."""
        while finished := finished_among(self._running, block=len(self._running) > down_to):
            for future in finished:
                tag, source = self._running.pop(future)
                try:
                    result = future.result()
                except KitError:
                    raise
                except Exception as error:
                    message = (
                        f"The grader failed: {printable(shorten(repr(error), 200))}. Run again."
                    )
                    out_of = self._course.settings.max_score
                    result = Result(source.name, "grader_error", 0, out_of, message)
                if result is None:
                    self._submit(tag, source, with_course=True)
                elif result.status == "grader_error" and not last_try:
                    self._failed.append((tag, source))
                else:
                    yield tag, result
