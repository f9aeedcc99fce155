"""Giving up, for good, what a student's code must not have. The grader makes the plan."""

import os
import sys
from typing import Any

PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 22, 38
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446  # Landlock's system calls
SIGKILL, SECCOMP_FILTER, PATH_BENEATH = 9, 2, 1


def lock_down(plan: dict[str, Any]) -> None:
    """Apply every guard in the plan, or raise OSError."""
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
