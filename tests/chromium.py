"""A headless browser that can reach nothing but the files and the servers of a test.

It is Chromium, unless `make firefox` asks for Firefox.
"""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

IS_FIREFOX = os.environ.get("HANGMAN_TEST_BROWSER") == "firefox"
NAMES = ("chromium", "chromium-browser", "google-chrome")
FIREFOX_PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}
DOWNLOADS = TemporaryDirectory(prefix="downloads-")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# Milliseconds for any one step, since a busy machine is no failure. A driven Firefox is slow.
PATIENCE = 300_000 if IS_FIREFOX else 90_000


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    playwright.expect.set_options(timeout=PATIENCE)
    with playwright.sync_playwright() as driver:
        if IS_FIREFOX:
            yield driver.firefox.launch(
                channel="moz-firefox",
                executable_path=shutil.which("firefox-esr") or shutil.which("firefox"),
                downloads_path=DOWNLOADS.name,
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


def download(page, action, folder):
    """Do what makes the page download a file, and return the file, moved to `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    if not IS_FIREFOX:
        with page.expect_download() as saved:
            action()
        saved.value.save_as(path := folder / saved.value.suggested_filename)
        return path
    action()  # Playwright misses most of Firefox's downloads, so watch their folder
    for _ in range(PATIENCE // 100):
        page.wait_for_timeout(100)
        files = list(Path(DOWNLOADS.name).iterdir())
        if len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size:
            return Path(shutil.move(files[0], folder / files[0].name))
    pytest.fail("Firefox saved no file")
