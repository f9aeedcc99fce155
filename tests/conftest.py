"""Fixtures that several areas share."""

import os
import shutil
import signal
import sysconfig

import pytest
from hypothesis import settings

from hangman_kit import load_course, release
from hangman_kit.base.locations import KIT

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# nbgrader starts `alembic` by name, which fails in an environment that was never activated.
os.environ["PATH"] += os.pathsep + sysconfig.get_path("scripts")

# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture
def page():
    """A page in headless Chromium."""
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    executable = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not executable:
        pytest.skip("no Chromium on PATH, so the browser test did not run")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=executable, args=["--disable-quic"])
        yield browser.new_page(viewport={"width": 1280, "height": 1000})
        browser.close()


@pytest.fixture(scope="session")
def course():
    """The kit's own course."""
    return load_course(KIT.root)


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """The folder that `hangman release` writes for the kit's own course. Do not change it."""
    out = tmp_path_factory.mktemp("released")
    release(KIT.root, out)
    return out
