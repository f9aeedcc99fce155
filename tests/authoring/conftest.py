"""Courses that are made once: a new one, copied for each test, and an edited one, released."""

import shutil
from types import SimpleNamespace

import pytest

from courses import change, started, with_few_mistakes
from hangman_kit import record, release
from hangman_kit.base.locations import CourseFiles

MATHS = r"""It takes $2^n < w$ steps,[^1] costs $5 or $10, and is not $\nonsense{x}$.

$$\begin{aligned} a &= \frac{b}{c} \\ \text{<b>} &= d \end{aligned}$$

[^1]: At *most*.
"""


@pytest.fixture(scope="session")
def new_course(tmp_path_factory):
    files = with_few_mistakes(started(tmp_path_factory.mktemp("new") / "course"))
    record(files)
    return files


@pytest.fixture
def own(new_course, tmp_path):
    return CourseFiles(shutil.copytree(new_course.root, tmp_path / "my course"))


@pytest.fixture(scope="session")
def term(new_course, tmp_path_factory):
    """An edited course's `files`, its release `out` and what that `said`. Do not change them."""
    folder = tmp_path_factory.mktemp("term")
    files = CourseFiles(shutil.copytree(new_course.root, folder / "my course"))
    (files.root / "Our Words.txt").write_bytes(
        "Word list\r\nCat\r\ndog\r\nbat\r\n".encode("utf-16")
    )
    change(files.settings, "wordlist: general", "wordlist: Our Words.txt")
    change(files.settings, "title: Evil Hangman", "title: Böse · Wicht")
    change(files.settings, "deadline:", "deadline: 2027-03-02 23:59 Europe/Oslo")
    change(files.settings, "console, points: 15}", "console, points: 15, enabled: false}")
    change(files.settings, "Speed, points: 10}", "Speed, points: 16.667}")
    change(files.handout, "## Handing in", f"{MATHS}\n## Handing in")
    record(files)
    release(files.root, folder / "out", (said := []).append)
    return SimpleNamespace(files=files, out=folder / "out", said=said)
