"""The part of Pyodide, and the wheels, that a site needs in order to ask no other host."""

import hashlib
import json
import subprocess
import sys
import tarfile
from collections.abc import Iterable, Mapping
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from typing import Any

from hangman_kit.base.errors import KitError

LOCK = "pyodide-lock.json"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
KERNEL_NEEDS = ("micropip", "ipython", "jedi")


def copy_pyodide(source: Path, target: Path) -> None:
    """Fill `target` from Pyodide's release archive or its npm package, packed or unpacked.

    The npm package has no wheels, so those come from PyPI, in the versions that it names.
    """
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

    advice = f"Give the release archive or the npm package of Pyodide {PYODIDE_VERSION}."
    target.mkdir(parents=True)
    try:
        _copy_files(source, target, {LOCK, *RUNTIME})
        lock = json.loads((target / LOCK).read_bytes())
        python = lock["info"]["python"]
        packages = _with_dependencies(KERNEL_NEEDS, lock["packages"])
    except (OSError, EOFError, tarfile.TarError, ValueError, LookupError, TypeError):
        cause = "cannot be read as Pyodide" if source.exists() else "does not exist"
        raise KitError(f"{source}: {cause}. {advice}") from None
    is_whole = all((target / name).exists() for name in RUNTIME)
    if not (is_whole and python.startswith(f"{PYODIDE_PYTHON_VERSION}.")):
        raise KitError(f"{source}: is incomplete, or another version. {advice}")
    _copy_files(source, target, {package["file_name"] for package in packages.values()})
    absent = [one for one in packages.values() if not (target / one["file_name"]).exists()]
    _download([f"{one['name']}=={one['version']}" for one in absent], target)
    for package in absent:
        stem = "-".join(package["file_name"].split("-")[:2]).lower()
        wheel = next(path for path in target.iterdir() if path.name.lower().startswith(f"{stem}-"))
        package |= {
            "file_name": wheel.name,
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        }
    (target / LOCK).write_text(json.dumps({**lock, "packages": packages}), "utf-8")


def copy_widget_wheels(target: Path) -> None:
    """Fetch ipywidgets, to match the extension that the site is built with."""
    widgets = f"jupyterlab_widgets=={version('jupyterlab_widgets')}"
    _download(["comm~=0.2", "ipywidgets~=8.1", widgets], target)


def _copy_files(source: Path, target: Path, names: set[str]) -> None:
    """Copy the files of these names, wherever in the folder or the archive they are."""
    if source.is_dir():
        for path in source.rglob("*"):
            if path.name in names:
                (target / path.name).write_bytes(path.read_bytes())
        return
    with tarfile.open(source) as archive:
        for member in archive:
            name = PurePosixPath(member.name).name
            if name in names and (file := archive.extractfile(member)):
                (target / name).write_bytes(file.read())


def _with_dependencies(names: Iterable[str], known: Mapping[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name in (name.lower().replace("_", "-") for name in names):
        found |= {name: known[name]} | _with_dependencies(known[name]["depends"], known)
    return found


def _download(requirements: list[str], target: Path) -> None:
    if not requirements:
        return
    from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION

    command = [
        sys.executable,
        "-m",
        "pip",
        "download",
        "--quiet",
        "--no-deps",
        "--dest",
        str(target),
    ]
    command += ["--only-binary=:all:", "--platform=any", "--python-version", PYODIDE_PYTHON_VERSION]
    done = subprocess.run([*command, *requirements], capture_output=True, text=True)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise KitError(f"A site with its own Pyodide needs some wheels, but pip failed: {cause}")
