"""gradescope.zip, run in a copy of Gradescope's folders."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from edits import SOLUTION, TIE_BUG, before
from hangman_kit import grade_path
from notebook_files import notebook, write_files


def bare_python():
    """Return the system's Python, which any user may run, if it is new enough."""
    test = "import sys; sys.exit(sys.version_info < (3, 10))"
    system = shutil.which("python3", path=os.defpath)
    return system if system and not subprocess.call([system, "-c", test]) else sys.executable


@pytest.fixture(scope="module")
def source(released, tmp_path_factory):
    """The zip, unpacked and compiled once."""
    folder = tmp_path_factory.mktemp("gradescope") / "source"
    with zipfile.ZipFile(released / "gradescope.zip") as archive:
        archive.extractall(folder)
        for script in ("setup.sh", "run_autograder"):
            (folder / script).chmod(archive.getinfo(script).external_attr >> 16)
    subprocess.run([bare_python(), "-m", "compileall", "-q", folder], check=True)
    return folder


@pytest.fixture
def autograder(source):
    """Gradescope's /autograder, open to all as it is there, and a python3 with no packages."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder, "autograder")
        root.parent.chmod(0o755)
        shutil.copytree(source, root / "source")
        shutil.copy(root / "source/run_autograder", root)
        write_files(root.parent, {"bin/python3": f'#!/bin/sh\nexec "{bare_python()}" -S "$@"'})
        (root.parent / "bin/python3").chmod(0o755)
        write_files(root, {"submission/": "", "results/": ""})
        (root / "results").chmod(0o777)
        yield root


def start(root, script, **variables):
    environment = {"PATH": f"{root.parent / 'bin'}{os.pathsep}{os.defpath}", "LC_ALL": "C"}
    return subprocess.run([root / script], cwd=root, env=environment | variables).returncode


def results(root, files, **variables):
    write_files(root / "submission", files)
    start(root, "run_autograder", **variables)
    return json.loads((root / "results/results.json").read_bytes())


@pytest.mark.parametrize(
    "files",
    [{"evil_hangman.py": SOLUTION}, {"repo/Spiel ä.ipynb": notebook(TIE_BUG)}],
    ids=["py", "nb"],
)
def test_the_score_is_the_kits(files, autograder, course):
    found = results(autograder, files)
    expected = grade_path(autograder / "submission", course)
    assert found["score"] == expected.score > 50
    assert sum(test["score"] for test in found["tests"]) == pytest.approx(expected.score)
    assert len(found["tests"]) == len(expected.rules)


# It stands in for pip and uv, which need the network. It cannot run the grader.
INSTALLER = """#!/bin/sh
case "$1 $2" in
"-m pip") mkdir -p "$5/bin" && cp "$0" "$5/bin/uv" ;;
"venv "*) mkdir -p "$5/bin" && echo "$4" > "$5/version" && cp "$NEW_PYTHON" "$5/bin/python3" ;;
*) exit 1 ;;
esac
"""


def test_the_grader_runs_on_the_python_that_setup_installs(autograder):
    system, new = autograder.parent / "bin/python3", autograder.parent / "new-python"
    shutil.copy(system, new)
    system.write_text(INSTALLER)
    assert start(autograder, "source/setup.sh", NEW_PYTHON=new) == 0
    assert (autograder / "python/venv/version").read_text() == "3.14\n"
    assert results(autograder, {"evil_hangman.py": SOLUTION})["score"] == 100
    assert start(autograder, "source/setup.sh", NEW_PYTHON="/no/download") != 0


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="Gradescope runs as root")
def test_without_landlock_the_hidden_cases_and_the_results_are_out_of_reach(autograder):
    [hidden] = autograder.rglob("hidden.json")
    tries = {
        "script": (autograder / "run_autograder", "r"),  # shows that Landlock is off
        "hidden": (hidden, "r"),
        "results": (autograder / "results/results.json", "a"),
        "new": (autograder / "results/new", "w"),
    }
    probe = f"""
def opens(path, mode):
    try:
        return open(path, mode).close() is None
    except OSError:
        return False
tries = { {name: (str(path), mode) for name, (path, mode) in tries.items()} }
raise OSError("opened " + ",".join(name for name in tries if opens(*tries[name])) + ";")"""
    files = {"evil_hangman.py": before("load_words", probe)}
    found = results(autograder, files, HANGMAN_GUARDS="no-landlock")
    assert "opened script;" in found["tests"][0]["output"]
    assert found["score"] > 50


def test_a_submission_without_code_is_told_so(autograder):
    found = results(autograder, {"essay.pdf": "%PDF"})
    assert (found["score"], found["extra_data"]["status"]) == (0, "needs_review")
    assert "holds no code" in found["output"]


def test_a_grader_that_cannot_start_still_leaves_results(autograder):
    shutil.rmtree(autograder / "source/hangman_kit/grading")
    found = results(autograder, {"evil_hangman.py": SOLUTION})
    assert (found["score"], found["extra_data"]["status"]) == (0, "grader_error")
