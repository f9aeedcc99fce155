"""One browser for this folder. Its tabs are used again, since a new one costs more than a test."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from chromium import chromium, new_tab

OPEN, ERRORS = ExitStack(), []


@cache
def browser():
    OPEN.callback(browser.cache_clear)
    OPEN.callback(tab.cache_clear)
    return OPEN.enter_context(chromium())


@cache
def tab(number):
    page = OPEN.enter_context(new_tab(browser(), height=1000))
    page.on("pageerror", lambda error: ERRORS.append(error))
    return page


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(nextitem):
    """Playwright's event loop would disturb the tests of other folders."""
    if not nextitem or nextitem.path.parent != Path(__file__).parent:
        OPEN.close()


@pytest.fixture
def new_page():
    """Open a page with storage of its own, as on another computer. No script may fail in it."""
    pages = []

    def opened(path=None):
        pages.append(page := tab(len(pages)))
        if path:
            page.goto(path.as_uri())
        return page

    ERRORS.clear()
    yield opened
    for page in pages:
        page.evaluate("location.protocol === 'file:' && localStorage.clear()")
        page.set_viewport_size({"width": 1280, "height": 1000})
        page.emulate_media(media="null")
    assert ERRORS == []


@pytest.fixture
def page(new_page):
    return new_page()
