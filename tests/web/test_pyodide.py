"""What `hangman site --pyodide` accepts, and where a site may be written."""

import json
import tarfile

import pytest

from hangman_kit import KitError
from hangman_kit.cli import main
from hangman_kit.web.site import LOCK, RUNTIME, copy_pyodide

constants = pytest.importorskip("jupyterlite_pyodide_kernel.constants")
DEPENDS = {"micropip": [], "ipython": ["pure_eval"], "pure-eval": [], "jedi": [], "numpy": []}


def distribution(folder, python=f"{constants.PYODIDE_PYTHON_VERSION}.2"):
    """Lay out a folder as Pyodide's release archive is: the runtime, the lock and every wheel."""
    folder.mkdir()
    packages = {name: {"file_name": f"{name}.whl", "depends": on} for name, on in DEPENDS.items()}
    (folder / LOCK).write_text(json.dumps({"info": {"python": python}, "packages": packages}))
    for name in (*RUNTIME, *(f"{name}.whl" for name in DEPENDS)):
        (folder / name).write_text(name)
    return folder


@pytest.mark.parametrize("given", ["pyodide", "pyodide.tar.bz2"])
def test_only_what_the_kernel_needs_is_taken(tmp_path, given):
    with tarfile.open(tmp_path / "pyodide.tar.bz2", "w:bz2") as archive:
        archive.add(distribution(tmp_path / "pyodide"), "pyodide")
    copy_pyodide(tmp_path / given, tmp_path / "out")
    wheels = {path.stem for path in (tmp_path / "out").glob("*.whl")}
    assert wheels == set(DEPENDS) - {"numpy"}
    assert set(json.loads((tmp_path / "out" / LOCK).read_text())["packages"]) == wheels


@pytest.mark.parametrize(
    ("given", "cause"),
    [("absent", "does not exist"), ("old", "another version"), ("old/jedi.whl", "cannot be read")],
)
def test_anything_else_is_refused_with_the_version_to_get(tmp_path, given, cause):
    distribution(tmp_path / "old", python="3.11.3")
    with pytest.raises(KitError, match=f"{cause}.*{constants.PYODIDE_VERSION}"):
        copy_pyodide(tmp_path / given, tmp_path / "out")


def test_a_site_is_never_written_beside_the_solution(released, capsys):
    assert main(["site", "--out", str(released)]) == 2
    assert "a site is public" in capsys.readouterr().err
