"""A student names their own file after `pytest`, as they would after `python`."""

import shutil
import subprocess
import sys

import pytest

from edits import TIE_BUG


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("evil_hangman.py", "python -m pytest evil_hangman.py --rule 2"),
        ("evil_hangman.ipynb", "Next: Write part 1"),
    ],
)
def test_the_file_that_is_named_is_checked(name, advice, released, tmp_path):
    folder = shutil.copytree(released / "student", tmp_path / "work")
    (folder / "evil_hangman.py").write_text(TIE_BUG.replace("lives < 1", "lives < 0"), "utf-8")
    quiet = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "XDG_CACHE_HOME": str(tmp_path)}
    command = [sys.executable, "-m", "pytest", name]
    done = subprocess.run(command, cwd=folder, env=quiet, capture_output=True, text=True)
    assert f"Checked {name}" in done.stdout and advice in done.stdout
