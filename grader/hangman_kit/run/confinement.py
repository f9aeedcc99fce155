"""Which guards this machine has, and the plan by which a worker applies them.

The seccomp filter is assembled here, as the student's copy may need no compiled library.
"""

import errno
import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from struct import pack
from typing import Any

from hangman_kit.base.files import MEGABYTE
from hangman_kit.base.locations import DATA, PACKAGE
from hangman_kit.run.worker import CREATE_RULESET, PR_SET_SECCOMP, Kernel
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
RIGHTS_BY_VERSION = (1 << 13) - 1, REFER, TRUNCATE  # those that each version adds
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
        plan["rights"] = rights = sum(RIGHTS_BY_VERSION[: _landlock_version()])
        plan["paths"] = [*_readable(), (os.devnull, READ_FILE | WRITE_FILE), (scratch, rights)]
    if "processes" in guards:
        plan["filter"] = _filter(pid)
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
        is_known = os.uname().machine in MACHINES
        return error.errno == errno.EFAULT and is_known and sys.maxsize > 2**32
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
    rights = {path: READ_FILE | READ_DIR if os.path.isdir(path) else READ_FILE for path in paths}
    return [(str(standard), READ_DIR), *rights.items()]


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


# For each processor: its column in the table below, and the kernel's name for it.
MACHINES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}

# The system calls that a student's code may make, for the seccomp filter. Each is
# name:x86_64:aarch64, with nothing where a processor lacks the call.
ALLOWED = """
    read:0:63 write:1:64 readv:19:65 writev:20:66 pread64:17:67 pwrite64:18:68 lseek:8:62
    close:3:57 close_range:436:436 dup:32:23 dup2:33: dup3:292:24 pipe:22: pipe2:293:59
    fsync:74:82 fdatasync:75:83 ftruncate:77:46 sendfile:40:71 copy_file_range:326:285

    stat:4: lstat:6: fstat:5:80 newfstatat:262:79 statx:332:291 statfs:137:43 fstatfs:138:44
    access:21: faccessat:269:48 faccessat2:439:439 readlink:89: readlinkat:267:78
    getdents64:217:61 getcwd:79:17 chdir:80:49 fchdir:81:50 umask:95:166
    mkdir:83: mkdirat:258:34 rmdir:84: unlink:87: unlinkat:263:35
    rename:82: renameat:264:38 renameat2:316:276

    brk:12:214 mmap:9:222 munmap:11:215 mremap:25:216 mprotect:10:226 madvise:28:233 msync:26:227

    rt_sigaction:13:134 rt_sigprocmask:14:135 rt_sigreturn:15:139 rt_sigpending:127:136
    rt_sigsuspend:130:133 rt_sigtimedwait:128:137 sigaltstack:131:132 alarm:37: pause:34:
    getitimer:36:102 setitimer:38:103 restart_syscall:219:128

    futex:202:98 set_robust_list:273:99 rseq:334:293 sched_yield:24:124
    sched_getaffinity:204:123 exit:60:93 exit_group:231:94 wait4:61:260

    clock_gettime:228:113 clock_getres:229:114 clock_nanosleep:230:115 nanosleep:35:101
    gettimeofday:96:169 time:201: times:100:153 getrusage:98:165 getrlimit:97:163
    getpid:39:172 getppid:110:173 gettid:186:178 getuid:102:174 geteuid:107:175 getgid:104:176
    getegid:108:177 getgroups:115:158 uname:63:160 sysinfo:99:179 getrandom:318:278

    poll:7: ppoll:271:73 select:23: pselect6:270:72 epoll_create1:291:20 epoll_ctl:233:21
    epoll_wait:232: epoll_pwait:281:22 eventfd2:290:19
    sendto:44:206 recvfrom:45:207 getsockname:51:204 getpeername:52:205 shutdown:48:210
"""
CONDITIONAL = """
    open:2: openat:257:56 clone:56:220 clone3:435:435 kill:62:129 tgkill:234:131
    prlimit64:302:261 ioctl:16:29 fcntl:72:25 socketpair:53:199
"""

LOAD, AND, JUMP_IF_EQUAL, RETURN = 0x20, 0x54, 0x15, 0x06
ALLOW, FAIL = 0x7FFF0000, 0x00050000
NUMBER, ARCHITECTURE, ARGUMENTS = 0, 4, 16  # offsets in what the kernel shows the filter
EVERY_BIT, CLONE_THREAD, STREAM = 0xFFFFFFFF, 0x10000, 1
HARMLESS_IOCTLS = (0x5401, 0x5413, 0x5421, 0x5450, 0x5451)  # terminal queries, descriptor flags
HARMLESS_FCNTLS = (0, 1, 2, 3, 4, 5, 6, 7, 1030)  # not F_SETOWN, which can send a signal


def _filter(pid: int) -> bytes:
    """Return the filter for the process `pid`. A forbidden call fails with PermissionError."""
    # Landlock before version 3 would let a read-only open truncate any readable file.
    opening = (os.O_ACCMODE | os.O_TRUNC, [0, 1, 2, os.O_TRUNC | 1, os.O_TRUNC | 2])
    conditions = {
        "open": _allow_if(1, *opening),
        "openat": _allow_if(2, *opening),
        "clone": _allow_if(0, CLONE_THREAD, [CLONE_THREAD]),
        "clone3": _step(RETURN, FAIL | errno.ENOSYS),  # so that the C library tries `clone`
        "kill": _allow_if(0, EVERY_BIT, [pid]),
        "tgkill": _allow_if(0, EVERY_BIT, [pid]),
        "prlimit64": _allow_if_null(2),  # read a limit, but set none
        "ioctl": _allow_if(1, EVERY_BIT, list(HARMLESS_IOCTLS)),
        "fcntl": _allow_if(1, EVERY_BIT, list(HARMLESS_FCNTLS)),
        "socketpair": _allow_if(1, 0xF, [STREAM]),  # asyncio's own pipe, which reaches nobody
    }
    program = [_opening()]
    for name, number in _numbers(CONDITIONAL).items():
        program += [_step(JUMP_IF_EQUAL, number, 0, len(conditions[name]) // 8), conditions[name]]
    return b"".join([*program, _deny()])


@cache
def _opening() -> bytes:
    """Refuse another processor's calls, then allow those that need no condition."""
    program = [
        _step(LOAD, ARCHITECTURE),
        _step(JUMP_IF_EQUAL, MACHINES[os.uname().machine][1], 1, 0),
        _deny(),
        _step(LOAD, NUMBER),
    ]
    return b"".join(program + [_allow_value(number) for number in _numbers(ALLOWED).values()])


def _numbers(table: str) -> dict[str, int]:
    column = MACHINES[os.uname().machine][0] + 1
    rows = [entry.split(":") for entry in table.split()]
    return {row[0]: int(row[column]) for row in rows if row[column]}


def _allow_if(argument: int, mask: int, values: list[int]) -> bytes:
    load = _step(LOAD, ARGUMENTS + 8 * argument) + _step(AND, mask)
    return load + b"".join(map(_allow_value, values)) + _deny()


def _allow_if_null(argument: int) -> bytes:
    high_half = _step(LOAD, ARGUMENTS + 8 * argument + 4) + _step(JUMP_IF_EQUAL, 0, 1, 0) + _deny()
    return high_half + _allow_if(argument, EVERY_BIT, [0])


def _allow_value(value: int) -> bytes:
    return _step(JUMP_IF_EQUAL, value, 0, 1) + _step(RETURN, ALLOW)


def _deny() -> bytes:
    return _step(RETURN, FAIL | errno.EPERM)


def _step(operation: int, value: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return pack("=HBBI", operation, if_true, if_false, value)
