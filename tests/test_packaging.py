"""The kit works when it is installed outside the checkout."""

import os
import zipfile

from edits import SOLUTION, run_module
from hangman_kit.authoring.release.student_zip import FOLDERS, checker_files
from hangman_kit.base.locations import KIT, PACKAGE


def assets(folder):
    """Name the styles, scripts and templates that the code in a folder reads."""
    paths = (path for path in folder.rglob("*") if path.suffix not in ("", ".py", ".pyc"))
    return {path.relative_to(PACKAGE.parent).as_posix() for path in paths}


def test_the_students_checker_has_the_files_that_its_code_reads(course):
    needed = {name for folder in FOLDERS for name in assets(PACKAGE / folder)}
    assert "hangman_kit/report/style.css" in needed
    assert needed <= checker_files(course, hidden=False).keys()


def test_a_wheel_grades_and_starts_a_course(tmp_path):
    built = run_module("hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=KIT.root)
    assert built.returncode == 0, built.stderr
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"hangman_kit"}
    assert [name for name in assets(PACKAGE) if not (site / name).is_file()] == []

    (tmp_path / "work.py").write_text(SOLUTION)
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    assert run_module("hangman_kit", "init", "course", **options).returncode == 0
    assert run_module("hangman_kit", "grade", "work.py", **options).returncode == 0
    (site / "hangman_kit" / "_data" / "grader" / "recorded" / "public.json").unlink()
    assert run_module("hangman_kit", "grade", "work.py", **options).returncode == 2
    own = run_module("hangman_kit", "grade", "work.py", "--course", "course", **options)
    assert own.returncode == 0
