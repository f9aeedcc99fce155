"""A headless browser that can reach nothing but the files and the servers of a test.

It is Chromium, unless `make firefox` asks for Firefox.
"""

import os
import shutil
from contextlib import contextmanager

import pytest

IS_FIREFOX = os.environ.get("HANGMAN_TEST_BROWSER") == "firefox"
NAMES = ("chromium", "chromium-browser", "google-chrome")
FIREFOX_PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE = 90_000  # milliseconds for any one step, since a busy machine is no failure


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    playwright.expect.set_options(timeout=PATIENCE)
    with playwright.sync_playwright() as driver:
        if IS_FIREFOX:
            yield driver.firefox.launch(
                channel="moz-firefox",
                executable_path=shutil.which("firefox-esr") or shutil.which("firefox"),
                firefox_user_prefs=FIREFOX_PREFERENCES,
            )
        elif executable := next(filter(None, map(shutil.which, NAMES)), None):
            yield driver.chromium.launch(executable_path=executable, args=FLAGS)
        else:
            pytest.skip("no Chromium on PATH, so the browser test did not run")


@contextmanager
def new_tab(browser, height):
    """Yield a page with storage of its own."""
    size = {"width": 1280, "height": height}
    with browser.new_context(viewport=size, reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE)
        yield context.new_page()
