"""A static site: a front page, and JupyterLite with the student's files in it."""

import hashlib
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterable, Mapping
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from subprocess import PIPE, STDOUT
from tempfile import TemporaryDirectory
from typing import Any

from hangman_kit.base.files import write_atomic
from hangman_kit.base.messages import KitError
from hangman_kit.spec.settings import Settings
from hangman_kit.web import render, with_cells_on_top

LITE = "lite"  # JupyterLite needs an index.html of its own, so it lies one folder down
NEEDED = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "jupyterlab_widgets", "jupyter_server")
EXTENSIONS = ("@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager")
CONFIGURATION = ("jupyter_lite_config.json", "jupyter-lite.json", "overrides.json")
INSTALL = "%pip install -q ipywidgets"
LOCK = "pyodide-lock.json"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
KERNEL_NEEDS = ("micropip", "ipython", "jedi")


def require_jupyterlite() -> None:
    if not all(map(find_spec, NEEDED)):
        raise KitError('A site needs JupyterLite: pip install "evil-hangman-kit[web]"')


def front_page(settings: Settings, notebook: str, has_game: bool) -> bytes:
    return render("front.html.jinja", course=settings, lite=LITE, notebook=notebook, game=has_game)


def lite_notebook(notebook: bytes) -> bytes:
    """Return the student's notebook with what it needs in a browser."""
    document = json.loads(notebook)
    for cell in document["cells"]:
        if cell["cell_type"] == "code" and "play_widget(" in (code := "".join(cell["source"])):
            cell["source"] = f"{INSTALL}\n{code}"
    return with_cells_on_top(document, "site_cells.json.jinja")


def lite_files(title: str, contents: Mapping[str, bytes], pyodide: Path | None) -> dict[str, bytes]:
    """Build JupyterLite around these files, in a folder that holds nothing else of the course."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        if pyodide:
            copy_pyodide(pyodide, folder / "static" / "pyodide")
            extension = f"jupyterlab_widgets=={version('jupyterlab_widgets')}"  # as in the site
            _download(["comm~=0.2", "ipywidgets~=8.1", extension], folder / "pypi")
        for name, data in contents.items():
            write_atomic(folder / "files" / name, data)
        values = {"title": title, "is_offline": bool(pyodide), "extensions": _extensions()}
        for name in CONFIGURATION:
            write_atomic(folder / name, render(f"lite/{name}.jinja", **values))
        _run(["jupyterlite_core", "build"], "JupyterLite could not build", folder)
        built = folder / "_output"
        paths = filter(Path.is_file, built.rglob("*"))
        files = {path.relative_to(built).as_posix(): path.read_bytes() for path in paths}
    ending = render("lab.html.jinja") + b"</body>"
    files["lab/index.html"] = files["lab/index.html"].replace(b"</body>", ending)
    return {f"{LITE}/{name}": data for name, data in files.items()}


def _extensions() -> list[str]:
    """Named one by one, or the site would get every extension installed here, even nbgrader's."""
    from jupyter_core.paths import jupyter_path

    return [next(filter(os.path.isdir, jupyter_path("labextensions", name))) for name in EXTENSIONS]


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
        package["file_name"] = wheel.name
        package["sha256"] = hashlib.sha256(wheel.read_bytes()).hexdigest()
    (target / LOCK).write_text(json.dumps({**lock, "packages": packages}), "utf-8")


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

    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--platform=any", f"--dest={target}"]
    command = ["pip", "download", *options, f"--python-version={PYODIDE_PYTHON_VERSION}"]
    _run([*command, *requirements], "A site with its own Pyodide needs some wheels, but pip failed")


def _run(command: list[str], failure: str, folder: Path | None = None) -> None:
    """Run a module of Python, and show the end of its output if it fails."""
    call = [sys.executable, "-m", *command]
    done = subprocess.run(call, cwd=folder, stdout=PIPE, stderr=STDOUT, text=True)
    if done.returncode:
        raise KitError("\n".join([f"{failure}:", *done.stdout.splitlines()[-15:]]))
