"""A headless browser that can reach nothing but the files and the servers of a test."""

import shutil
from contextlib import contextmanager

import pytest

NAMES = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE = 90_000  # milliseconds for any one step, since a busy machine is no failure


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    executable = next(filter(None, map(shutil.which, NAMES)), None)
    if not executable:
        pytest.skip("no Chromium on PATH, so the browser test did not run")
    playwright.expect.set_options(timeout=PATIENCE)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=executable, args=FLAGS)


@contextmanager
def new_tab(browser, height):
    """Yield a page with storage of its own."""
    with browser.new_context(viewport={"width": 1280, "height": height}) as context:
        context.set_default_timeout(PATIENCE)
        yield context.new_page()
