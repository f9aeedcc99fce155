"""A static site: a front page, and JupyterLite with the student's files in it."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from hangman_kit.base.errors import KitError
from hangman_kit.base.files import write_atomic
from hangman_kit.spec.settings import Settings
from hangman_kit.web.cells import with_cells_on_top
from hangman_kit.web.pyodide import copy_pyodide, copy_widget_wheels
from hangman_kit.web.templates import render

LITE = "lite"  # JupyterLite needs an index.html of its own, so it lies one folder down
NEEDED = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "jupyterlab_widgets", "jupyter_server")
EXTENSIONS = ("@jupyterlite/pyodide-kernel-extension", "@jupyter-widgets/jupyterlab-manager")
OVERRIDES = {
    "@jupyterlab/docmanager-extension:plugin": {"autosaveInterval": 5},
    "@jupyterlab/notebook-extension:tracker": {"codeCellConfig": {"lineNumbers": True}},
}
ADVICE = """\
> **Your work is kept in this browser only.** It is lost if the browser's data is cleared or a \
private window is closed, and it is not on any other computer.
>
> To keep a copy, or to hand in, choose **File ▸ Save Notebook** and then **File ▸ Download**. \
Download any `.py` file that you have added, too. To go on from a copy, \
drag it into the list of files.
>
> The first cell that you run can take a minute, while Python starts."""
INSTALL = "%pip install -q ipywidgets"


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
    advice = {"cell_type": "markdown", "id": "in-the-browser", "source": ADVICE}
    return with_cells_on_top(document, advice)


def lite_files(title: str, contents: Mapping[str, bytes], pyodide: Path | None) -> dict[str, bytes]:
    """Build JupyterLite around these files, in a folder that holds nothing else of the course."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        if pyodide:
            copy_pyodide(pyodide, folder / "static" / "pyodide")
            copy_widget_wheels(folder / "pypi")
        for name, data in contents.items():
            write_atomic(folder / "files" / name, data)
        for name, settings in _configuration(title, is_offline=bool(pyodide)).items():
            write_atomic(folder / name, json.dumps(settings))
        done = subprocess.run(
            [sys.executable, "-m", "jupyterlite_core", "build"],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        if done.returncode:
            raise KitError(
                "\n".join(["JupyterLite could not build:", *done.stdout.split("\n")[-15:]])
            )
        built = folder / "_output"
        return {
            f"{LITE}/{path.relative_to(built).as_posix()}": path.read_bytes()
            for path in built.rglob("*")
            if path.is_file()
        }


def _configuration(title: str, is_offline: bool) -> dict[str, object]:
    """The browser's storage is left with its default name, which depends only on the address."""
    from jupyter_core.paths import jupyter_path

    # Named one by one, or the site would get every extension installed here, such as nbgrader's.
    extensions = [
        next(filter(os.path.isdir, jupyter_path("labextensions", name))) for name in EXTENSIONS
    ]
    build = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": True,
        "federated_extensions": extensions,
    }
    kernel = {f"{EXTENSIONS[0]}:kernel": {"disablePyPIFallback": is_offline}}
    page = {"appName": title, "litePluginSettings": kernel}
    return {
        "jupyter_lite_config.json": {"LiteBuildConfig": build},
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "overrides.json": OVERRIDES,
    }
