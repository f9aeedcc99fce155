"""Fixtures that several areas share."""

import os
import signal
import sysconfig

import pytest
from hypothesis import settings

from chromium import chromium, new_tab
from courses import started
from hangman_kit import load_course, release
from hangman_kit.base.locations import KIT
from hangman_kit.base.process import collect_rarely

collect_rarely()  # as the commands do, which the tests call in this process

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# nbgrader starts `alembic` by name, which fails in an environment that was never activated.
os.environ["PATH"] += os.pathsep + sysconfig.get_path("scripts")

# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def page():
    """A page in a browser of its own, as Playwright's event loop would disturb other tests."""
    with chromium() as browser, new_tab(browser, height=1000) as tab:
        yield tab


@pytest.fixture(scope="session")
def course():
    """The kit's own course."""
    return load_course(KIT.root)


@pytest.fixture(scope="session")
def advanced(tmp_path_factory):
    """The files of a new advanced course. Do not change them."""
    return started(tmp_path_factory.mktemp("advanced"), "--preset", "advanced")


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """The folder that `hangman release` writes for the kit's own course. Do not change it."""
    out = tmp_path_factory.mktemp("released")
    release(KIT.root, out)
    return out
