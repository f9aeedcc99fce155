"""Running code in a confined process of its own. Nothing that the process says is trusted."""

import json
import marshal
import os
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from hangman_kit.base.files import MEGABYTE
from hangman_kit.base.interrupts import ctrl_c_postponed
from hangman_kit.run.confinement import guards_in_force, has_fair_clock, make_plan
from hangman_kit.run.launching import launch
from hangman_kit.run.runner import Listener, Lost
from hangman_kit.run.watchdog import Watchdog
from hangman_kit.spec.settings import Limits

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
        return Worker(limits, self.guards, self._account())

    def _account(self) -> tuple[int, int] | None:
        if sys.platform == "win32" or not self.user or os.geteuid():
            return None
        import pwd

        account = pwd.getpwnam(self.user)
        return account.pw_uid, account.pw_gid


class Worker:
    """An executor in a process with guards and a scratch folder."""

    def __init__(self, limits: Limits, guards: tuple[str, ...], user: object) -> None:
        self.seconds = 0.0
        self._requests = 0
        self._process = process = launch()
        self._scratch = tempfile.TemporaryDirectory(prefix="hangman-", ignore_cleanup_errors=True)
        pipes = process.requests.fileno(), process.replies.fileno()
        self._watchdog = Watchdog(process.pid, pipes, process.kill, has_fair_clock(guards))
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
