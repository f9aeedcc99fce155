"""The far end of the confined runner: a worker process, and the server that forks workers.

Both start by exec with a clean environment, so neither ever holds a course's answers. The server
never sees a submission either.
"""

import gc
import json
import marshal
import os
import sys
from typing import Any, NoReturn

from hangman_kit.run.executor.executor import Executor
from hangman_kit.run.lockdown import lock_down

FORK = 0  # any other message to the server is the id of a worker to wait for
# Imported by the server once, so that no later worker has to.
COMMON = ("ctypes", "resource", "string", "hangman_kit.run.executor.slips")


def work() -> NoReturn:
    """Answer marshalled requests on the standard input with lines of JSON on the output."""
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

    def save(name: str, content: bytes) -> None:
        os.chdir(folder)
        if sys.platform == "linux" and os.access(name, os.F_OK):
            os.remove(name)  # emptying a file makes some file systems write it to disk
        with open(name, "wb") as file:
            file.write(content)

    number, _, (folder, plan) = receive()
    os.chdir(folder)
    os.environ.update(dict.fromkeys(("HOME", "TMPDIR", "TEMP"), folder))
    executor = Executor(save, lambda statement: send("starting", statement))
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

    for name in COMMON:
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
