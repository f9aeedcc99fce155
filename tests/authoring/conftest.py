"""A course of one's own for each test, copied from one that is made once."""

import shutil

import pytest

from courses import started
from hangman_kit.base.locations import CourseFiles


@pytest.fixture(scope="session")
def new_course(tmp_path_factory):
    return started(tmp_path_factory.mktemp("new") / "course")


@pytest.fixture
def own(new_course, tmp_path):
    return CourseFiles(shutil.copytree(new_course.root, tmp_path / "my course"))
