"""Which guards this machine has, and the plan by which a worker applies them."""

import errno
import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from hangman_kit.base.files import MEGABYTE
from hangman_kit.base.locations import DATA, PACKAGE
from hangman_kit.run import seccomp
from hangman_kit.run.lockdown import CREATE_RULESET, PR_SET_SECCOMP, Kernel
from hangman_kit.spec.settings import Limits

GUARDS = {
    "time": "a submission could run for ever",
    "memory": "a submission could use up the memory",
    "files": "a submission could read or change any file of yours, the solution included",
    "network": "a submission could use the network",
    "processes": "a submission could start other programs, or stop yours",
}

# Landlock's rights over files.
WRITE_FILE, READ_FILE, READ_DIR, REFER, TRUNCATE = 1 << 1, 1 << 2, 1 << 3, 1 << 13, 1 << 14
FIRST_VERSION_RIGHTS = (1 << 13) - 1
SYSTEM_FILES = ("/etc/ld.so.cache", "/etc/localtime", "/usr/share/zoneinfo", "/dev/urandom")


def guards_in_force() -> tuple[str, ...]:
    """Return the names of the guards that a worker started now would have."""
    wanted = os.environ.get("HANGMAN_GUARDS", "").lower()
    if sys.platform != "linux" or wanted == "off":
        return ("time",)
    if not _has_seccomp():  # Landlock alone would leave chmod and truncate open
        return ("time", "memory")
    has_landlock = wanted != "no-landlock" and _landlock_version()
    return tuple(name for name in GUARDS if name != "files" or has_landlock)


def missing_guards() -> list[str]:
    """Return the names of the guards that are unavailable or switched off."""
    return [name for name in GUARDS if name not in guards_in_force()]


def has_fair_clock(guards: tuple[str, ...]) -> bool:
    """The watchdog's fair clock needs Linux, as the memory guard does."""
    return "memory" in guards


def make_plan(guards: tuple[str, ...], limits: Limits, scratch: str, pid: int) -> dict[str, Any]:
    """Return what `lock_down` needs to confine the process `pid`."""
    plan: dict[str, Any] = {"limits": {}, "rights": 0, "paths": [], "filter": b"", "user": None}
    if "memory" in guards:
        plan["limits"] = {
            "RLIMIT_AS": limits.memory_mb * 2**20,
            "RLIMIT_FSIZE": 16 * MEGABYTE,
            "RLIMIT_NOFILE": 1024,
            "RLIMIT_CORE": 0,
        }
    if "files" in guards:
        version = _landlock_version()
        rights = FIRST_VERSION_RIGHTS | REFER * (version >= 2) | TRUNCATE * (version >= 3)
        plan["rights"] = rights
        plan["paths"] = [*_readable(), (os.devnull, READ_FILE | WRITE_FILE), (scratch, rights)]
    if "processes" in guards:
        plan["filter"] = seccomp.build_filter(pid)
    return plan


@cache
def _landlock_version() -> int:
    try:
        return Kernel().call("syscall", CREATE_RULESET, None, 0, 1)
    except OSError:
        return 0


@cache
def _has_seccomp() -> bool:
    """Offer the kernel a filter at address 0: one that knows seccomp objects to the address."""
    try:
        Kernel().call("prctl", PR_SET_SECCOMP, 2, None, 0, 0)
    except OSError as error:
        return error.errno == errno.EFAULT and seccomp.supported() and sys.maxsize > 2**32
    return False


@cache
def _readable() -> list[tuple[str, int]]:
    """Return the standard library and what it loads, without the packages installed inside it."""
    standard = Path(os.__file__).parent.resolve()
    packages = [standard / "site-packages", standard / "dist-packages"]
    holes = [hole.resolve() for hole in (*packages, PACKAGE, DATA)]
    extensions = [Path(entry) for entry in sys.path if entry.endswith("lib-dynload")]
    libraries = Path(sys.base_prefix, "lib").glob("*.so*")
    roots = {standard, *extensions, *libraries, *_c_library_folders(), *map(Path, SYSTEM_FILES)}
    paths = [path for root in sorted(roots) for path in _without(root.resolve(), holes)]
    return [(str(standard), READ_DIR)] + [
        (path, READ_FILE | READ_DIR * os.path.isdir(path)) for path in dict.fromkeys(paths)
    ]


def _c_library_folders() -> set[Path]:
    with open("/proc/self/maps", encoding="utf-8", errors="replace") as maps:
        return {Path(line.split()[-1]).parent for line in maps if "/libc." in line}


def _without(root: Path, holes: list[Path]) -> Iterator[str]:
    """Cover `root` but for the holes, since Landlock can only allow, never forbid."""
    inside = {hole.relative_to(root).parts[:1] for hole in holes if hole.is_relative_to(root)}
    if not inside:
        yield str(root)
    elif () not in inside:
        for entry in os.scandir(root):
            if (entry.name,) in inside:
                yield from _without(Path(entry.path), holes)
            elif not entry.is_symlink():
                yield entry.path
