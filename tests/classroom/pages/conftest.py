from contextlib import ExitStack

import pytest

from chromium import chromium, new_tab


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Open a page with storage of its own, as on another computer. No script may fail in it."""
    errors = []

    def opened(path=None):
        page = tabs.enter_context(new_tab(browser, height=1000))
        page.on("pageerror", lambda error: errors.append(error))
        if path:
            page.goto(path.as_uri())
        return page

    with ExitStack() as tabs:
        yield opened
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()
