"""The checker and its data, for a place where others' work is graded."""

import re
from collections.abc import Mapping

from hangman_kit.base.files import MEGABYTE, read_bytes
from hangman_kit.course.loading import Course

# The files to fill in, and those that make the student's copy a repository for pytest.
WORKSPACE = re.compile(r"\..*|tests/.*|README\.md|[^/]*\.(py|ipynb|ini|toml)")


def checker_files(student_files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the student's copy without its workspace. Students may see all of it."""
    return {name: data for name, data in student_files.items() if not WORKSPACE.fullmatch(name)}


def grading_files(course: Course, student_files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return the checker with the hidden cases. Students must never see it."""
    files = checker_files(student_files)
    if course.has_hidden:
        files["recorded/hidden.json"] = read_bytes(course.files.hidden_recording, 100 * MEGABYTE)
    return files
