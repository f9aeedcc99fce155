"""Working with threads so that Ctrl-C cannot leave one of their locks held.

KeyboardInterrupt can be raised between any two steps of `threading` and `concurrent.futures`. A
thread that then needs the lock never ends, and nor does the command that waits for it.
"""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def ctrl_c_postponed() -> Iterator[None]:
    """Let Ctrl-C take effect only after this block, which must therefore be brief."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield  # no KeyboardInterrupt can be raised here
        return
    presses: list[int] = []
    signal.signal(signal.SIGINT, lambda number, frame: presses.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if presses:
            handler(signal.SIGINT, None)
