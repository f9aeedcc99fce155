import shutil
from pathlib import Path

import pytest

from class_downloads import grade_into, work, write_folder, write_zip


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def fill(tmp_path, out):
    """Grade files with an exported gradebook, and return the upload. `fill.summary` is the run."""

    def run(export, files, policy="", **options):
        (tmp_path / "export.csv").write_bytes(export.encode())
        out.mkdir(exist_ok=True)
        (out / "policy.yaml").write_text(policy)
        download = write_zip(tmp_path, files)
        run.summary = grade_into(out, download, gradebook=tmp_path / "export.csv", **options)
        return (out / "upload.csv").read_bytes().decode()

    return run


@pytest.fixture(scope="session")
def graded_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("graded-once")
    files = {"ann.py": work("By Ann") + "# Keep monk.\n", "bob.py": work("b"), "cy.pdf": "%PDF"}
    grade_into(folder / "out", write_folder(folder, files))
    return folder


@pytest.fixture
def old_class(tmp_path):
    """A class that kit 2.0 graded, with files from its marking page and from a spreadsheet."""
    shutil.unpack_archive(Path(__file__).parent / "stored/class-2.0.zip", tmp_path)
    return tmp_path / "graded", tmp_path / "download"


@pytest.fixture
def regrade(graded_once, tmp_path, out):
    """Grade a class again with a policy and files of marks. Ann and Bob have 10, and Cy a PDF."""
    shutil.copytree(graded_once, tmp_path, dirs_exist_ok=True)

    def run(policy=None, **marks):
        if policy is not None:
            (out / "policy.yaml").write_text(policy, "utf-8")
        for name, rows in marks.items():
            text = f"student,item,points,comment,line\n{rows}\n"
            (out / "marks" / f"{name}.csv").write_text(text, "utf-8")
        return grade_into(out, tmp_path / "download")

    return run
