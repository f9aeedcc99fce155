"""A browser that can reach nothing but the files and the server of the test."""

import shutil

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    executable = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not executable:
        pytest.skip("no Chromium on PATH, so the browser test did not run")
    with playwright.sync_playwright() as driver:
        arguments = ["--disable-quic", "--no-proxy-server", NO_OTHER_HOST]
        yield driver.chromium.launch(executable_path=executable, args=arguments)


@pytest.fixture
def tab(browser):
    """A page with storage of its own."""
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        yield context.new_page()
