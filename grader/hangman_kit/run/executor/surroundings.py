"""What a student's code finds around it: streams, chance and pauses that never vary."""

import builtins
import os
import random
import sys
import time
from typing import Any

from hangman_kit.run.executor.console import Console
from hangman_kit.run.executor.faults import Stop

LONGEST_PAUSE = 10  # seconds; a game may pause for effect, but not for this long
STREAMS = ("stdin", "stdout", "stderr")
CLEARING = ("clear", "cls")
Patch = tuple[Any, str, object]


class Surroundings:
    """Inside a `with` block the patches are in force. Afterwards all is as it was."""

    def __init__(self, console: Console, code: str) -> None:
        self._console, self._uses_chance = console, "random" in code or "secrets" in code
        self._patches = [*_terminal(console), (sys, "argv", ["evil_hangman.py"])]
        self._patches += _chance() if self._uses_chance else []
        self._patches += _clearing_by_subprocess() if "subprocess" in code else []
        self._patches += [(sys, name, console.stream(n)) for n, name in enumerate(STREAMS)]
        self._patches += [(sys, f"__{name}__", stream) for _, name, stream in self._patches[-3:]]

    def __enter__(self) -> None:
        self._before = [(owner, name, getattr(owner, name)) for owner, name, _ in self._patches]
        self._random_state = random.getstate() if self._uses_chance else ()
        for patch in self._patches:
            setattr(*patch)

    def __exit__(self, *details: object) -> None:
        self._patches = [(owner, name, getattr(owner, name)) for owner, name, _ in self._patches]
        for patch in self._before:
            setattr(*patch)
        if self._uses_chance:
            random.setstate(self._random_state)

    def seed(self, seed: int) -> None:
        if self._uses_chance:
            random.seed(seed)

    def renew_keyboard(self) -> None:
        """Drop what an earlier session left in the keyboard's buffers."""
        sys.stdin = sys.__stdin__ = self._console.stream(0)  # type: ignore[misc]
        if "fileinput" in sys.modules:
            sys.modules["fileinput"].close()

    def own_builtins(self) -> dict[str, Any]:
        """Return the built-in names for the student's modules."""

        def open_(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
            if file in (0, 1, 2):
                return self._console.stream(file, "b" in mode)
            if "b" not in mode and len(arguments) < 2:
                options.setdefault("encoding", "utf-8")  # whatever this machine's default is
            return open(file, mode, *arguments, **options)

        changed = {"open": open_, "input": _input, "exit": sys.exit, "quit": sys.exit}
        return vars(builtins) | changed | {"breakpoint": _breakpoint}


def _input(prompt: object = "") -> str:
    sys.stdout.write(str(prompt))
    sys.stdout.flush()
    if not (line := sys.stdin.readline()):
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def _breakpoint(*arguments: object) -> None:
    raise Stop("breakpoint")


def _sleep(seconds: float, /) -> None:
    if seconds > LONGEST_PAUSE:
        raise Stop("timeout")


def _terminal(console: Console) -> list[Patch]:
    read, write, system = os.read, os.write, os.system
    return [
        (builtins, "input", _input),
        (time, "sleep", _sleep),
        (os, "read", lambda file, size: read(file, size) if file else console.read(size)),
        (os, "write", lambda fd, data: console.write(data) if fd in (1, 2) else write(fd, data)),
        (os, "system", lambda command: 0 if command.strip() in CLEARING else system(command)),
        (os, "get_terminal_size", lambda *file: os.terminal_size((80, 24))),
    ]


def _chance() -> list[Patch]:
    """Draw every seed from the main generator, which the executor seeds for each case."""
    real_seed = random.Random.seed

    def seed(generator: Any, a: Any = None, version: int = 2) -> None:
        real_seed(generator, random.getrandbits(64) if a is None else a, version)

    return [
        (random.Random, "seed", seed),
        (random, "seed", lambda *given: seed(random._inst, *given)),
        (random, "_urandom", random.randbytes),  # what SystemRandom and `secrets` draw from
    ]


def _clearing_by_subprocess() -> list[Patch]:
    import subprocess

    class Popen(subprocess.Popen):  # type: ignore[type-arg]
        def _execute_child(self, command: Any, *details: Any) -> None:
            words = command.split() if isinstance(command, str) else list(command)
            if words and words[-1] in CLEARING:
                self.returncode = 0
            else:
                super()._execute_child(command, *details)  # type: ignore[misc]

    return [(subprocess, "Popen", Popen)]
