"""Timing a worker from outside, where its code cannot swallow the alarm."""

import select
import threading
import time
from collections.abc import Callable
from math import inf

TICK = 0.025
STUCK_SECONDS = 120  # by the wall clock, whatever the worker's state


class Watchdog:
    """Kills a worker that runs past its limit.

    The fair clock counts CPU time and time asleep, but not time spent waiting for a processor,
    so that a busy machine changes no score. It needs Linux. Elsewhere the wall clock counts.
    """

    def __init__(
        self, pid: int, pipes: tuple[int, int], kill: Callable[[], None], fair: bool
    ) -> None:
        self.fired = False
        self._pid, self._pipes, self._kill, self._fair = pid, pipes, kill, fair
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
        try:  # noqa: SIM105
            self._cpu = time.clock_gettime(~self._pid << 3 | 2)  # that process's CPU clock
        except OSError:
            pass  # it has ended, so the last reading stands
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
                self._kill()
                return

    def _is_asleep(self) -> bool:
        """Tell whether the worker is blocked, and not merely waiting for a slow grader."""
        try:
            with open(f"/proc/{self._pid}/stat", "rb") as stat:
                state = stat.read().rpartition(b") ")[2][:1]
        except OSError:
            return True
        requests, replies = self._pipes
        ready = select.poll()
        ready.register(requests, select.POLLOUT)
        ready.register(replies, select.POLLIN)
        is_graders_turn = len(ready.poll(0)) == 2
        return state not in (b"R", b"D") and not is_graders_turn
