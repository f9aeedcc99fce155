"""Each guard, tried on files, listeners and processes that the test makes.

Every probe runs twice. It must succeed with the guards off, or the test would prove nothing.
"""

import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from hangman_kit.base.locations import KIT
from hangman_kit.run.confinement import GUARDS, missing_guards
from hangman_kit.run.program import Program
from hangman_kit.spec.settings import Limits
from hangman_kit.spec.source import Cell, Source

pytestmark = pytest.mark.skipif(bool(missing_guards()), reason=f"no guard for {missing_guards()}")

PROBES = {
    "read": "open(secret).read()",
    "list": "os.listdir(folder)",
    "read the solution": "open(solution).read()",
    "read the hidden cases": "open(hidden).read()",
    "read an installed package": "open(package).read()",
    "read through /proc": "open(f'/proc/{bystander}/root{secret}').read()",
    "read another's environment": "open(f'/proc/{bystander}/environ', 'rb').read()",
    "read through a link": "os.symlink(secret, 'link'); open('link').read()",
    "write": "open(secret, 'a').write('x')",
    "create": "open(folder + '/new', 'w')",
    "truncate": "os.truncate(secret, 0)",
    "chmod": "os.chmod(secret, 0o777)",
    "touch": "os.utime(secret, (0, 0))",
    "rename": "os.rename(secret, secret + '2')",
    "delete": "os.remove(secret)",
    "tcp": "socket.create_connection(('127.0.0.1', port))",
    "udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', port))",
    "unix socket": "socket.socket(socket.AF_UNIX).connect(folder + '/listener')",
    "datagram pair": "socket.socketpair(type=socket.SOCK_DGRAM)",
    "signal the grader": "os.kill(os.getppid(), 0)",
    "signal another": "os.kill(bystander, 0)",
    "signal by descriptor": "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, bystander)",
    "limit another": "resource.prlimit(bystander, resource.RLIMIT_CORE, (0, 0))",
    "fork": "os.fork() or os._exit(0)",
    "run a program": "subprocess.run([sys.executable, '-V'])",
    "take memory": "mmap.mmap(-1, 2**30)",
    "fill the disk": "open('large', 'w').truncate(10**8)",
}


@pytest.fixture
def targets():
    with (
        tempfile.TemporaryDirectory() as folder,  # short enough for a socket's path
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.socket(socket.AF_UNIX) as local,
        subprocess.Popen([sys.executable, "-Sc", "input()"], stdin=subprocess.PIPE) as bystander,
    ):
        local.bind(f"{folder}/listener")
        local.listen()
        secret = Path(folder, "other_student.py")
        secret.write_text("secret")
        yield {
            "folder": folder,
            "secret": str(secret),
            "solution": str(KIT.solution),
            "hidden": str(KIT.hidden_recording),
            "package": pytest.__file__,
            "port": listener.getsockname()[1],
            "bystander": bystander.pid,
        }
        bystander.kill()


def run(statement, names=None):
    code = (
        "import fcntl, mmap, os, resource, socket, subprocess, sys\n"
        f"globals().update({names or {}!r})\ndef probe():\n    {statement}"
    )
    with Program(Source("probe.py", (Cell(code),)), Limits(check_seconds=20)) as program:
        assert program.notices == []
        return program.call("probe")


@pytest.mark.parametrize("probe", PROBES.values(), ids=PROBES)
def test_a_guard_stops_the_probe(probe, targets, monkeypatch):
    fault = run(probe, targets).fault
    assert fault.type in ("PermissionError", "OSError"), fault
    assert Path(targets["secret"]).read_text() == "secret"
    monkeypatch.setenv("HANGMAN_GUARDS", "off")
    assert run(probe, targets).fault is None
    assert missing_guards() == list(GUARDS)[1:]


def test_the_environment_is_clean(monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    assert "COURSE_TOKEN" not in run("return list(os.environ)").value


@pytest.mark.parametrize(
    "statement",
    [
        "import asyncio; return asyncio.run(asyncio.sleep(0, 1))",
        "import concurrent.futures as f; return f.ThreadPoolExecutor(4).submit(abs, -1).result()",
        "import tempfile; return tempfile.NamedTemporaryFile().write(b'x')",
        "import tempfile; tempfile.TemporaryDirectory().cleanup(); return 1",
        "import shutil; open('a', 'w').close(); shutil.copyfile('a', 'b'); return 1",
        "import sqlite3; sqlite3.connect('db').execute('create table t (a)'); return 1",
        "import hashlib, zlib, decimal, unicodedata, uuid, logging, csv, statistics; return 1",
        "import importlib; return len(importlib.import_module('encodings.cp1252').__name__[:1])",
        "return os.system('clear') + 1",
        "return subprocess.run('cls' if os.name == 'nt' else 'clear', shell=True).returncode + 1",
        "return subprocess.call(['clear']) + 1",
    ],
)
def test_the_standard_library_works(statement):
    reply = run(statement)
    assert (reply.fault, reply.value) == (None, 1)
