"""One browser and one tab for all the tests of a file."""

import pytest

from chromium import chromium, new_tab


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def tab(browser):
    with new_tab(browser, height=800) as tab:
        yield tab
