"""The far end of the confined runner: a worker that locks itself down, and the fork server.

Both start by exec with a clean environment, so neither ever holds a course's answers. The server
never sees a submission either.
"""

import gc
import json
import marshal
import os
import sys
from typing import Any, NoReturn

FORK = 0  # any other message to the server is the id of a worker to wait for
# Imported by the server once, so that no later worker has to.
COMMON = "ctypes resource string hangman_kit.run.executor.executor hangman_kit.run.executor.slips"
PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 22, 38
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446  # Landlock's system calls
SIGKILL, SECCOMP_FILTER, PATH_BENEATH = 9, 2, 1


def work() -> NoReturn:
    """Answer marshalled requests on the standard input with lines of JSON on the output."""
    from hangman_kit.run.executor.executor import Executor  # late, as the grader needs `Kernel`

    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):  # so that nothing of the student's can reach the pipes by accident
        os.dup2(nowhere, stream)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=replies.close)

    def receive() -> Any:
        if not (size := requests.read(4)):
            os._exit(0)
        return marshal.loads(requests.read(int.from_bytes(size, "big")))

    def send(kind: str, content: object) -> None:
        replies.write(f"{number} {kind} {json.dumps(content)}\n".encode())
        replies.flush()

    number, _, (folder, plan) = receive()
    os.chdir(folder)
    os.environ.update(dict.fromkeys(("HOME", "TMPDIR", "TEMP"), folder))
    executor = Executor(folder, lambda statement: send("starting", statement))
    sys.dont_write_bytecode = True
    sys.setswitchinterval(0.0002)  # a busy leftover thread must not stall every reply
    lock_down(plan)
    send("reply", None)
    while True:
        number, name, arguments = receive()
        send("reply", executor.handle(name, arguments))


def serve_forks() -> None:
    """Fork a worker for each pair of pipes that arrives on the standard input, a socket."""
    import socket

    for name in COMMON.split():
        __import__(name)
    gc.freeze()  # or each worker would copy every page that the collector visits
    gc.set_threshold(50_000)
    line = socket.socket(fileno=0)
    while True:
        message, pipes, _, _ = socket.recv_fds(line, 8, 2)
        if not message:
            return
        if (pid := int.from_bytes(message, "big")) != FORK:
            os.waitpid(pid, 0)
        elif not (pid := os.fork()):
            line.detach()
            os.setsid()
            for stream, pipe in enumerate(pipes):
                os.dup2(pipe, stream)
                os.close(pipe)
            try:
                work()
            finally:
                os._exit(1)
        for pipe in pipes:
            os.close(pipe)
        line.send(pid.to_bytes(8, "big"))


def lock_down(plan: dict[str, Any]) -> None:
    """Apply every guard in the grader's plan, for good, or raise OSError."""
    if plan["limits"]:
        import resource

        for name, limit in plan["limits"].items():
            kind = getattr(resource, name)
            hard = resource.getrlimit(kind)[1]
            lowest = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
            resource.setrlimit(kind, (lowest, lowest))
    kernel = Kernel() if plan["paths"] or plan["filter"] else None
    if plan["user"]:
        user, group = plan["user"]
        os.chown(".", user, group)
        os.setgroups([])
        os.setgid(group)
        os.setuid(user)
    if kernel:
        kernel.call("prctl", PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0)
        kernel.call("prctl", PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
        if plan["paths"]:
            kernel.restrict_files(plan["rights"], plan["paths"])
        if plan["filter"]:
            kernel.restrict_calls(plan["filter"])


class Kernel:
    """The few Linux calls that Python does not wrap."""

    def __init__(self) -> None:
        import ctypes

        self._ctypes = ctypes
        self._libc = ctypes.CDLL(None, use_errno=True)

    def call(self, function: str, *arguments: int | bytes | None) -> int:
        long = self._ctypes.c_long
        values = [long(value) if isinstance(value, int) else value for value in arguments]
        result: int = getattr(self._libc, function)(*values)
        if result < 0:
            raise OSError(self._ctypes.get_errno(), f"{function}({arguments[0]!r}) failed")
        return result

    def restrict_files(self, handled: int, paths: list[tuple[str, int]]) -> None:
        ruleset = self.call("syscall", CREATE_RULESET, _word(handled, 8), 8, 0)
        for path, rights in paths:
            try:
                opened = os.open(path, os.O_PATH)
            except OSError:
                continue  # what cannot be opened stays forbidden
            rule = _word(rights, 8) + _word(opened, 4)
            self.call("syscall", ADD_RULE, ruleset, PATH_BENEATH, rule, 0)
            os.close(opened)
        self.call("syscall", RESTRICT_SELF, ruleset, 0)
        os.close(ruleset)

    def restrict_calls(self, program: bytes) -> None:
        code = self._ctypes.create_string_buffer(program)
        header = _word(len(program) // 8, 8) + _word(self._ctypes.addressof(code), 8)
        self.call("prctl", PR_SET_SECCOMP, SECCOMP_FILTER, header, 0, 0)


def _word(number: int, size: int) -> bytes:
    return number.to_bytes(size, sys.byteorder)
