"""Fixtures that several areas share."""

import shutil

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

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
