"""`hangman site`: one build, and one student's visits to it with every other host blocked."""

import json
import shutil
import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import pytest

from chromium import download
from hangman_kit.authoring.texts.notebook import solved_notebook
from hangman_kit.base.locations import KIT
from hangman_kit.cli import main

constants = pytest.importorskip("jupyterlite_pyodide_kernel.constants")
expect = pytest.importorskip("playwright.sync_api").expect

CACHE = Path(__file__).parents[2] / "build" / "web"
GREEDY = "rows = []\nwhile True:\n    rows.append([0] * 10**6)"
NOTEBOOK = "jupyterapp.shell.currentWidget"
NOTEBOOKS = """async () => {
  const files = jupyterapp.serviceManager.contents, found = {};
  for (const { name, type } of (await files.get("", {content: true})).content)
    if (type === "notebook")
      found[name] = JSON.stringify((await files.get(name, {content: true})).content);
  return found;
}"""
FILL_AND_RUN = """async ([id, code]) => {
  const notebook = jupyterapp.shell.currentWidget.content;
  notebook.activeCellIndex = notebook.widgets.findIndex((cell) => cell.model.id === id);
  await notebook.scrollToItem(notebook.activeCellIndex, "start");
  if (code !== null) notebook.activeCell.model.sharedModel.setSource(code);
  jupyterapp.commands.execute("notebook:run-cell");
}"""
ENDLESS = "def word_pattern(word, guessed):\n    while True:\n        pass"
# One mistake, so that the score is not one that any working checker would give.
SOLUTION = KIT.solution.read_text().replace("lives: int = 6", "lives: int = 7")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    package = CACHE / f"pyodide-{constants.PYODIDE_VERSION}.tgz"
    if not package.exists():
        npm = shutil.which("npm") or pytest.skip("no npm to fetch Pyodide with")
        CACHE.mkdir(parents=True, exist_ok=True)
        subprocess.run([npm, "pack", f"pyodide@{constants.PYODIDE_VERSION}"], cwd=CACHE, check=True)
    out = tmp_path_factory.mktemp("www") / "cs 101" / "hangman"
    assert main(["site", "--out", str(out), "--pyodide", str(package)]) == 0
    return out


@pytest.fixture(scope="module")
def address(site):
    handler = partial(SimpleHTTPRequestHandler, directory=site.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/cs%20101/hangman/"
        server.shutdown()


class Notebook:
    """The notebook in a tab. Its cells are known by the ids that they were released with."""

    def __init__(self, tab, path):
        self.tab = tab
        self.ids = [cell["id"] for cell in json.loads(path.read_text())["cells"]]
        self.runs = 0

    def cell(self, name):
        return self.tab.locator(".jp-Notebook").first.locator(".jp-Cell").nth(self.ids.index(name))

    def start(self, name, code=None):
        self.tab.evaluate(FILL_AND_RUN, [name, code])
        self.runs += 1
        return self.cell(name).locator(".jp-OutputArea")

    def run(self, name, code=None):
        output = self.start(name, code)
        self.cell(name).locator(".jp-InputPrompt", has_text=f"[{self.runs}]").wait_for()
        return output


def upload(tab, path, text):
    """Bring in a file by the button above the list of files, which does what dragging does."""
    path.write_text(text, "utf-8")
    tab.locator(".jp-FileBrowser-toolbar").wait_for()
    with tab.expect_file_chooser() as chooser:
        tab.get_by_title("Upload Files").first.click()
    chooser.value.set_files(path)


def test_a_student_does_the_assignment(site, address, tab, course, tmp_path):
    hosts = set()
    tab.context.on("request", lambda asked: hosts.add(urlsplit(asked.url).hostname))
    for link, landmark in (("Play the game", "#keys"), ("Read the handout", "nav li >> nth=0")):
        tab.goto(address)
        tab.click(f"text={link}")
        tab.wait_for_selector(landmark)
    tab.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    tab.goto(address)
    assert not tab.is_visible("#address")
    assert "kept in this browser only" in tab.inner_text("aside")
    tab.click("text=Open the notebook")

    served = site / "lite/files/evil_hangman.ipynb"
    notebook = Notebook(tab, served)
    cells = json.loads(solved_notebook(course, SOLUTION))["cells"]
    code = {cell["id"]: "".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"}
    set_up, *_, check_all, widget = code
    tab.wait_for_function(
        f"window.jupyterapp && {NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'"
    )
    notebook.run(set_up)
    assert tab.evaluate("window.askedToKeep")
    notebook.run("solution-word_pattern", ENDLESS)
    feedback = notebook.run("check-word_pattern")
    expect(feedback).to_contain_text("it did not finish")
    expect(feedback).to_contain_text("cell In[2], line 2")
    expect(notebook.cell("solution-word_pattern").locator(".cm-lineNumbers")).to_contain_text("3")
    # An edit replaces its cell at once, even if it no longer defines the same name.
    notebook.run("solution-word_pattern", "pass")
    assert "did not finish" not in notebook.run("check-word_pattern").inner_text()
    for name in filter(lambda name: name.startswith("solution-"), code):
        notebook.start(name, code[name])

    # A newer duplicate, with the same ids and other work, is not what is checked.
    duplicate = json.loads(solved_notebook(course, KIT.solution.read_text()))
    file = {"type": "notebook", "format": "json", "content": duplicate}
    tab.evaluate("file => jupyterapp.serviceManager.contents.save('duplicate.ipynb', file)", file)
    feedback = notebook.run(check_all)
    score = float(feedback.locator(".jp-OutputArea-executeResult pre").inner_text())
    expect(feedback).to_contain_text("evil_hangman.ipynb, as it is on your screen")
    tab.screenshot(path=tmp_path / "check.png")
    console = notebook.start(check_all, 'play(["cool", "good"])')
    for typed in ("4", "1", "n", "z", "n"):
        box = console.locator(".jp-Stdin-input").element_handle()
        box.fill(typed)
        box.press("Enter")
        box.wait_for_element_state("hidden")
    expect(console).to_contain_text("cool")
    game = notebook.run(widget)
    game.get_by_role("button", name="q", exact=True).click()
    expect(game).to_contain_text("there is no q")
    tab.screenshot(path=tmp_path / "widget.png")

    notebook.start(check_all, GREEDY)
    expect(tab.get_by_role("alert")).to_contain_text("used up the memory")
    tab.evaluate(f"{NOTEBOOK}.content.activeCell.model.sharedModel.setSource('check()')")

    # The work is saved unasked, and outlasts both a reload and a new notebook on the server.
    tab.locator(".lm-TabBar-tab.jp-mod-dirty").first.wait_for(state="detached")
    served.write_text(served.read_text().replace("Evil Hangman", "A new build"))
    tab.set_viewport_size({"width": 390, "height": 800})  # the student comes back on a phone
    tab.goto(address)
    tab.click("text=Open the notebook")
    tab.wait_for_function("document.querySelector('.jp-Notebook')?.clientWidth > 300")
    expect(tab.get_by_role("alert")).to_contain_text("Run the cells again")
    tab.screenshot(path=tmp_path / "phone.png")
    tab.set_viewport_size({"width": 1280, "height": 800})
    tab.click(".jp-SideBar [data-id=filebrowser]")
    notebook.cell("in-the-browser").click()
    tab.get_by_role("menuitem", name="File", exact=True).click()
    item = tab.get_by_role("menuitem", name="Download", exact=True)
    download(tab, item.click, tmp_path).rename(tmp_path / "work.ipynb")
    main(["grade", str(tmp_path / "work.ipynb"), "--json", str(tmp_path / "result.json")])
    assert 90 < json.loads((tmp_path / "result.json").read_text())["score"] == score < 100
    goes_on_from_copies(tab, tmp_path, served.read_text("utf-8"))
    tab.screenshot(path=tmp_path / "copy.png")
    assert hosts - {None} == {"127.0.0.1"}


def goes_on_from_copies(tab, folder, starter):
    upload(tab, folder / "evil_hangman (1).ipynb", starter.replace("## The idea", "## Monday"))
    expect(tab.locator(".jp-Notebook").first).to_contain_text("Monday")
    upload(tab, folder / "evil_hangman.ipynb", starter.replace("## The idea", "## Tuesday"))
    tab.get_by_role("button", name="Overwrite").click()
    expect(tab.locator(".jp-Notebook").first).to_contain_text("Tuesday")
    expect(tab.get_by_role("alert")).to_contain_text("What was there before is kept")
    tab.evaluate(f"{NOTEBOOK}.context.save()")  # it would wait for a dialog about a conflict
    files = tab.evaluate(NOTEBOOKS)
    assert "Tuesday" in files.pop("evil_hangman.ipynb")
    assert any("Monday" in text for text in files.values())
    assert any("lives: int = 7" in text for text in files.values())


@pytest.mark.parametrize("page", ["index.html", "lite/lab/index.html"])
def test_it_says_where_it_cannot_work(site, tab, page):
    tab.goto((site / page).as_uri())
    expect(tab.get_by_role("alert")).to_contain_text("opened as a file")
    text = (site / page).read_bytes()
    tab.route("http://school.test/**", lambda asked: asked.abort())
    tab.route(
        "http://school.test/", lambda asked: asked.fulfill(body=text, content_type="text/html")
    )
    tab.goto("http://school.test/")
    expect(tab.get_by_role("alert")).to_contain_text("begins with http://")


def test_the_site_has_no_private_file_and_no_stray_extension(site):
    assert not {"hidden.json", "seed.txt", "marking.yaml"} & {path.name for path in site.rglob("*")}
    extensions = {path.name for path in site.glob("lite/extensions/*/*")}
    assert extensions == {"pyodide-kernel-extension", "jupyterlab-manager"}
