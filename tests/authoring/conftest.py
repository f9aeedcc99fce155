"""A course of one's own for each test, copied from one that is made once."""

import re
import shutil

import pytest

from courses import started
from hangman_kit import record
from hangman_kit.base.locations import CourseFiles

KEPT_MISTAKES = ("- id: load-takes-lines", "- id: load-keeps-accents")


@pytest.fixture(scope="session")
def new_course(tmp_path_factory):
    """Most known mistakes are deleted, since running them is most of the time of a recording."""
    files = started(tmp_path_factory.mktemp("new") / "course")
    head, *items = re.split(r"(?m)^(?=- )", files.mistakes.read_text(encoding="utf-8"))
    kept = [item for item in items if item.startswith(KEPT_MISTAKES)]
    files.mistakes.write_text(head + "".join(kept), encoding="utf-8")
    record(files)
    return files


@pytest.fixture
def own(new_course, tmp_path):
    return CourseFiles(shutil.copytree(new_course.root, tmp_path / "my course"))
