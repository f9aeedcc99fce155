"""gradescope.zip, run in a copy of Gradescope's folders."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml

from edits import SOLUTION, TIE_BUG
from hangman_kit.course.loading import load_course
from hangman_kit.grading.grader import grade_path
from notebook_files import notebook, write_files


def oldest_python():
    """Return Python 3.10, which Gradescope has, or failing that the one that is running."""
    found = [shutil.which("python3.10"), *Path.home().glob(".pyenv/versions/3.10*/bin/python")]
    for python in filter(None, found):
        done = subprocess.run(
            [python, "-c", "import sys; print(sys.executable)"], capture_output=True
        )
        if done.returncode == 0:
            return os.fsdecode(done.stdout.strip())
    return sys.executable


@pytest.fixture
def autograder(released, tmp_path):
    """Gradescope's /autograder, with a python3 that has PyYAML and nothing else."""
    root = tmp_path / "autograder"
    with zipfile.ZipFile(released / "gradescope.zip") as archive:
        archive.extractall(root / "source")
        for script in ("setup.sh", "run_autograder"):
            (root / "source" / script).chmod(archive.getinfo(script).external_attr >> 16)
    shutil.copy(root / "source/run_autograder", root)
    shutil.copytree(Path(yaml.__file__).parent, tmp_path / "packages/yaml")
    python = f"PYTHONPATH='{tmp_path}/packages' exec '{oldest_python()}' -S"
    scripts = {
        "python3": f'#!/bin/sh\n{python} "$@"',
        "apt-get": f"#!/bin/sh\necho \"$@\" >> '{tmp_path}/apt.log'",
    }
    for script in write_files(tmp_path / "bin", scripts).iterdir():
        script.chmod(0o755)
    (root / "submission").mkdir()
    return root


def start(root, script):
    environment = {"PATH": f"{root.parent / 'bin'}{os.pathsep}{os.defpath}", "LC_ALL": "C"}
    return subprocess.run([root / script], cwd=root, env=environment, capture_output=True)


def results(root, files):
    write_files(root / "submission", files)
    start(root, "run_autograder")
    return json.loads((root / "results/results.json").read_bytes())


@pytest.mark.parametrize(
    "files",
    [{"evil_hangman.py": SOLUTION}, {"repo/Spiel ä.ipynb": notebook(TIE_BUG)}],
    ids=["py", "nb"],
)
def test_the_score_is_the_kits(files, autograder):
    found = results(autograder, files)
    expected = grade_path(autograder / "submission", load_course())
    visible = [test for test in found["tests"] if test["visibility"] == "visible"]
    hidden = [test for test in found["tests"] if test not in visible]
    assert found["score"] == expected.score > 50
    assert [(test["score"], test["max_score"]) for test in visible] == [
        (part.score, part.max_score) for part in expected.parts
    ]
    assert {test["visibility"] for test in hidden} == {"after_published"}
    assert len(hidden) == sum(check.hidden for check in expected.checks)
    assert all(one.message in json.dumps(visible, ensure_ascii=False) for one in expected.diagnoses)


def test_a_submission_without_code_is_told_so(autograder):
    found = results(autograder, {"essay.pdf": "%PDF"})
    assert (found["score"], found["extra_data"]["status"]) == (0, "needs_review")
    assert "holds no code" in found["output"]


def test_a_grader_that_cannot_start_still_leaves_results(autograder):
    shutil.rmtree(autograder.parent / "packages")
    found = results(autograder, {"evil_hangman.py": SOLUTION})
    assert (found["score"], found["extra_data"]["status"]) == (0, "grader_error")


def test_setup_installs_pyyaml_where_it_is_missing(autograder):
    shutil.rmtree(autograder.parent / "packages")
    assert start(autograder, "source/setup.sh").returncode == 0
    assert "python3-yaml" in (autograder.parent / "apt.log").read_text()
