import pytest

from class_downloads import grade_into, write_zip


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
