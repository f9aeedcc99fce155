"""The CI files of the student's copy, and what GitHub is told."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from markdown_it import MarkdownIt

from edits import SOLUTION, TIE_BUG, edited
from hangman_kit import Result
from hangman_kit.report import github
from hangman_kit.spec.result import Check, Evidence, Location, Notice, PartScore
from notebook_files import write_files

WORKFLOW = ".github/workflows/check.yml"
HOSTILE = "x\n::set-output name=a::b\r  ::add-mask::c ##[error]d 100%0A\n```\n<img src=x> | [a](b)"


def run_job(commands, released, tmp_path, code, **variables):
    """Run a job's commands in a student's repository. Its packages are here already."""
    assert commands[0] == "python -m pip install pytest"
    repository = shutil.copytree(released / "student", tmp_path / "my repo")
    write_files(repository, {"evil_hangman.py": code})
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"
    script = ["bash", "-ec", "\n".join(commands[1:])]
    environment = {"PATH": path, "CI": "true", "HOME": str(tmp_path), **variables}
    environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"  # a job has no plugins
    environment["XDG_CACHE_HOME"] = str(tmp_path.parent / "cache")  # to unpack the checker once
    return subprocess.run(script, cwd=repository, env=environment, capture_output=True, text=True)


def run_workflow(released, tmp_path, code):
    workflow = yaml.safe_load((released / "student" / WORKFLOW).read_bytes())
    commands = [step["run"] for step in workflow["jobs"]["check"]["steps"] if "run" in step]
    summary = tmp_path / "summary.md"
    variables = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(summary)}
    done = run_job(commands, released, tmp_path, code, **variables)
    lines = (done.stdout + done.stderr).splitlines()
    orders = [line for line in lines if line.lstrip().startswith("::") or "##[" in line]
    return done.returncode, orders, summary.read_text(encoding="utf-8")


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_actionlint_accepts_the_workflow(released):
    done = subprocess.run(
        ["actionlint", released / "student" / WORKFLOW], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "")


def test_the_workflow_is_green_for_correct_work(released, tmp_path):
    status, orders, summary = run_workflow(released, tmp_path, SOLUTION)
    assert (status, orders) == (0, [])
    assert "Score: 100 / 100" in summary


def test_the_workflow_is_red_on_the_students_lines_and_takes_no_orders(released, tmp_path):
    fault = f"print({HOSTILE!r}); raise OSError({HOSTILE!r})"
    code = edited("return list(dict.fromkeys(words))", fault, TIE_BUG)
    status, orders, summary = run_workflow(released, tmp_path, code)
    lines = [code[: code.index(text)].count("\n") + 1 for text in (fault, "return min(families")]
    assert status == 1
    assert {order.partition(",title")[0] for order in orders} == {
        f"::error file=evil_hangman.py,line={line}" for line in lines
    }
    assert f"| -4.5 | line {lines[1]} | On a tie you keep" in summary


def test_the_gitlab_job_fails_and_leaves_its_report(released, tmp_path):
    job = yaml.safe_load((released / "student/.gitlab-ci.yml").read_bytes())["check"]
    done = run_job(job["before_script"] + job["script"], released, tmp_path, TIE_BUG)
    report = ElementTree.parse(tmp_path / "my repo" / job["artifacts"]["reports"]["junit"])
    names = [case.get("name") for case in report.iter("testcase")]
    assert (done.returncode, job["artifacts"]["when"]) == (1, "always")
    assert len(set(names)) == len(names)  # GitLab drops a repeated name
    assert "you kept" in report.find(".//failure").text


@pytest.mark.parametrize("status", ["graded", "needs_review"])
def test_a_students_text_is_neither_a_command_nor_markup(status):
    place = Location(HOSTILE, 3, "cell 2")
    check = Check("a", "play", "A", False, HOSTILE * 500, evidence=Evidence("", location=place))
    parts, notices = (PartScore("play", 6, "Play", 0, 5),), (Notice(HOSTILE, place),) * 30
    result = Result(HOSTILE, status, 0, 5, HOSTILE, parts, (check,), warnings=notices)

    commands = github.annotations(result)
    assert len(commands) == (11 if status == "graded" else 12)
    for command in commands:
        assert command.isprintable() and command.count("::") == 2 and "##[" not in command
        assert "100%250A" in command
    page = MarkdownIt("commonmark").enable("table").render(github.summary(result))
    assert "&lt;img src=x&gt;" in page and "<img" not in page and "<a " not in page
