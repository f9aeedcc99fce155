"""Ctrl-C at each moment that the main thread spends in the machinery of threads and futures."""

import concurrent.futures
import signal
import sys
import threading
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

import pytest

from class_downloads import course, sources
from hangman_kit.classroom.executors import Batch, Workers

MACHINERY = (threading.__file__, *concurrent.futures.__path__)


@contextmanager
def ctrl_c_at(moment):
    moments = count()

    def watch(frame, event, argument):
        if frame.f_code.co_filename.startswith(MACHINERY) and next(moments) == moment:
            signal.raise_signal(signal.SIGINT)

    sys.setprofile(watch)
    try:
        yield
    finally:
        sys.setprofile(None)


class Stalled(Executor):
    def __init__(self):
        self.futures = []

    def submit(self, run):
        self.futures.append(Future())
        return self.futures[-1]


def test_ctrl_c_leaves_no_future_locked_against_its_worker():
    graded_by = replace(course(), cases=(), hidden=(), signatures=())  # quick to pickle
    for moment in range(150):  # through both submissions, and into the wait for them
        executor = Stalled()
        batch = Batch(graded_by, Workers(executor, 1))
        with pytest.raises(KeyboardInterrupt), ctrl_c_at(moment):
            list(batch.grade(sources(2)))
        for future in executor.futures:
            worker = threading.Thread(target=future.set_result, args=[None], daemon=True)
            worker.start()
            worker.join(10)
            assert not worker.is_alive(), moment
    assert len(executor.futures) == 2
