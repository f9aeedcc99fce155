"""How long a full `check()` takes on the site in Chromium, against a native Jupyter kernel.

python benchmarks/browser_check.py pyodide-314.0.8.tgz
"""

import json
import shutil
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter
from typing import Any

from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import sync_playwright

from hangman_kit.authoring.release import build_site
from hangman_kit.base.locations import KIT

RUNS = 6
SET_UP = "from hangman_kit.fronts.notebook import check"
SOLUTION = KIT.solution.read_text("utf-8").partition("if __name__")[0]
TIMING = f"""\
from time import perf_counter
from IPython.display import clear_output
runs = []
for _ in range({RUNS}):
    start = perf_counter()
    runs.append([check(), perf_counter() - start])
clear_output()
print(runs)"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *arguments: Any) -> None:
        pass


def native_runs(folder: Path) -> str:
    notebook = new_notebook(cells=[new_code_cell(code) for code in (SET_UP, SOLUTION, TIMING)])
    NotebookClient(notebook).execute(cwd=str(folder))
    return str(notebook.cells[-1].outputs[-1].text)


def browser_runs(site: Path) -> str:
    handler = partial(QuietHandler, directory=str(site))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as driver:
        Thread(target=server.serve_forever, daemon=True).start()
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(300_000)
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        start = perf_counter()
        page.click("text=Open the notebook")
        for count, code in enumerate((SET_UP, SOLUTION, TIMING), 1):
            cell = page.locator(".jp-CodeCell").nth(count - 1)
            cell.scroll_into_view_if_needed()
            cell.locator(".cm-content").click()
            page.keyboard.press("Control+A")
            page.keyboard.insert_text(code)
            page.keyboard.press("Control+Enter")
            cell.get_by_text(f"[{count}]:").wait_for()
            if count == 1:
                print(f"The notebook was ready after {perf_counter() - start:.0f} s.")
        output = cell.locator(".jp-OutputArea-output").last.inner_text()
        server.shutdown()
        return output


def main() -> None:
    with TemporaryDirectory() as temporary:
        site = Path(temporary)
        build_site(KIT.root, site, Path(sys.argv[1]))
        in_browser = browser_runs(site)
        outputs = {"native": native_runs(site / "lite" / "files"), "browser": in_browser}
    first, later = {}, {}
    for place, output in outputs.items():
        scores, seconds = zip(*json.loads(output), strict=True)
        if set(scores) != {100}:
            sys.exit(f"The {place} checks scored {scores}, so their times mean nothing.")
        first[place], later[place] = seconds[0], median(seconds[1:])
        print(f"{place:8} {first[place]:.2f} s, then {later[place]:.2f} s")
    ratios = [times["browser"] / times["native"] for times in (first, later)]
    print("The browser takes {:.1f} times as long at first, then {:.1f} times.".format(*ratios))


if __name__ == "__main__":
    main()
