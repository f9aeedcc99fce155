"""A real JupyterLab for browser tests."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

PATIENCE = 120  # seconds, for a busy machine
FLAGS = (
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--port=0",
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)
FOLDERS = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
FOLDERS += ("XDG_CACHE_HOME",)  # where a student's checker unpacks itself
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"


@contextmanager
def jupyterlab(folder, environment=None):
    """Serve `folder`, and yield a URL such as http://127.0.0.1:40123/lab?token=abc."""
    pytest.importorskip("jupyterlab")
    token = secrets.token_hex(16)
    with tempfile.TemporaryDirectory() as home, Path(home, "log").open("w") as log:
        _decline_news(Path(home))
        settings = {**dict.fromkeys(FOLDERS, home), "JUPYTER_TOKEN": token}
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *FLAGS],
            cwd=folder,
            env={**os.environ, **settings, **(environment or {})},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
        try:
            yield f"http://127.0.0.1:{_port(server, Path(home))}/lab?token={token}"
        finally:
            server.terminate()
            with suppress(subprocess.TimeoutExpired):
                server.wait(20)
            server.kill()
            server.wait()


def _decline_news(home):
    """The question about news would cover a corner of the page."""
    folder = home / "lab" / "user-settings" / "@jupyterlab" / "apputils-extension"
    folder.mkdir(parents=True)
    (folder / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')


def _port(server, home):
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        for file in home.glob("jpserver-*.json"):
            with suppress(ValueError):  # the file may be half written
                return json.loads(file.read_text())["port"]
        time.sleep(0.1)
    pytest.fail(f"JupyterLab did not start:\n{(home / 'log').read_text()}")


def open_notebook(page, path):
    """Show a notebook of the served folder in place of the last, and wait for its kernel."""
    page.evaluate("jupyterapp.shell.currentWidget?.dispose()")
    page.evaluate(
        "async path => { await jupyterapp.commands.execute('docmanager:open', {path}) }", path
    )
    page.wait_for_function(f"() => {KERNEL}?.status === 'idle'")


def run_command(page, command):
    """Run one of JupyterLab's commands, such as "docmanager:save", to its end."""
    page.evaluate("async name => { await window.jupyterapp.commands.execute(name) }", command)


def run_all_cells(page):
    """Run the open notebook, and wait until its last cell is done."""
    run_command(page, "notebook:run-all-cells")
    page.wait_for_function(f"() => {KERNEL}.status === 'idle'")
