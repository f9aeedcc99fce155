// What the site adds to JupyterLite.

const NOTEBOOK = "evil_hangman.ipynb";
const COPY = /^evil_hangman( ?\(\d+\)|[- ]\d+)?\.ipynb(\.json|\.txt)?$/i; // as browsers name a download
const PHONE = matchMedia("(max-width: 760px)");
const FORGOTTEN =
  "Your code is here, but Python has started afresh and knows none of it. " +
  "Run the cells again, or even right code will give a NameError.";
const STOPPED =
  "Python has stopped, most likely because a loop used up the memory. Your notebook is safe. " +
  "Look for a loop that keeps adding to a list or a string, mend it, and restart Python.";

/** Show a message, with a button for each of `actions`. Every button closes it. */
function say(message, actions = {}) {
  const note = document.getElementById("hangman-note");
  const buttons = Object.entries({ ...actions, Close: () => {} }).map(([label, action]) => {
    const onclick = () => {
      note.hidden = true;
      action();
    };
    return Object.assign(document.createElement("button"), { textContent: label, onclick });
  });
  note.replaceChildren(Object.assign(document.createElement("div"), { textContent: message }), ...buttons);
  note.hidden = false;
}

/** Send the notebook along with each cell that is run, so that `check` reads what is on the screen. */
function sendNotebook(panel, kernel) {
  const execute = kernel.requestExecute.bind(kernel);
  kernel.requestExecute = (content, disposeOnDone, metadata) => {
    const cells = [...panel.model.cells].map(({ id, type, sharedModel }) => ({
      id,
      cell_type: type,
      source: sharedModel.getSource(),
    }));
    const hangman = { name: panel.context.path.split("/").pop(), notebook: JSON.stringify({ cells }) };
    const future = execute(content, disposeOnDone, { ...metadata, hangman });
    future.registerMessageHook(({ content }) => {
      if (/MemoryError/.test(content.ename)) offerRestart(panel);
      return true;
    });
    return future;
  };
}

function offerRestart(panel) {
  say(STOPPED, { "Restart Python": () => panel.sessionContext.restartKernel() });
}

function remindToRun(app, panel) {
  if (![...panel.model.cells].some((cell) => cell.executionCount)) return;
  const runAll = () => {
    app.shell.activateById(panel.id);
    app.commands.execute("notebook:run-all-cells");
  };
  say(FORGOTTEN, { "Run all cells": runAll });
}

const followed = new WeakSet();

async function follow(app, panel) {
  if (!panel?.model?.cells || followed.has(panel)) return;
  followed.add(panel);
  const session = panel.sessionContext;
  const onKernel = () => session.session?.kernel && sendNotebook(panel, session.session.kernel);
  onKernel();
  session.kernelChanged.connect(onKernel);
  session.statusChanged.connect((_, status) => status === "restarting" && remindToRun(app, panel));
  // A Python that dies sends no message. Its cell stays busy, and a promise of the page is broken.
  addEventListener("unhandledrejection", ({ reason }) => {
    const isBusy = session.session?.kernel?.status === "busy";
    if (isBusy && /PythonError|RuntimeError|Pyodide/.test(`${reason?.name} ${reason}`)) offerRestart(panel);
  });
  await panel.context.ready;
  remindToRun(app, panel);
}

/** Let an uploaded copy take the notebook's place, on the screen too, and keep what it replaces. */
function acceptCopies(app) {
  const contents = app.serviceManager.contents;
  const save = contents.save.bind(contents);
  let last = Promise.resolve();
  contents.save = (path, file) => {
    const isUpload = file.format === "base64" && !file.chunk;
    if (!isUpload || !/\.ipynb/i.test(path)) return save(path, file);
    return (last = last.catch(() => {}).then(() => accept(path, file))); // several may be dropped at once
  };

  async function accept(path, file) {
    const notebook = notebookIn(file.content);
    if (!notebook) throw new Error(`${path} is not a notebook, so nothing was changed.`);
    const target = COPY.test(path) ? NOTEBOOK : path;
    const panel = [...app.shell.widgets("main")].find((one) => one.context?.path === target);
    await panel?.context.save();
    const present = await contents.get(target, { content: true }).catch(() => null);
    const asFile = (content) => ({ type: "notebook", format: "json", content });
    const time = new Date().toLocaleString("sv").replaceAll(":", ".");
    let kept = target.replace(/\.ipynb/i, ` before ${time}.ipynb`);
    while (await contents.get(kept).catch(() => null)) kept = `older ${kept}`;
    if (present) await save(kept, asFile(present.content));
    const saved = await save(target, asFile(notebook));
    await panel?.context.revert();
    await app.commands.execute("docmanager:open", { path: target });
    const where = present ? ` What was there before is kept as “${kept}”.` : "";
    say(`Your copy is now open as ${target}.${where} Run its cells before you go on.`);
    return saved;
  }
}

function notebookIn(base64) {
  try {
    const bytes = Uint8Array.from(atob(base64), (mark) => mark.charCodeAt(0));
    const notebook = JSON.parse(new TextDecoder().decode(bytes));
    return Array.isArray(notebook.cells) ? notebook : null;
  } catch {
    return null;
  }
}

if (WRONG_ADDRESS) say(WRONG_ADDRESS);
else navigator.storage?.persist(); // or the browser may clear the student's work unasked

while (!window.jupyterapp) await new Promise((resume) => setTimeout(resume, 100));
const app = window.jupyterapp;
await app.restored;
acceptCopies(app);
if (PHONE.matches) {
  // JupyterLite opens the list of files after the notebook, and on a phone the list fills the screen.
  const hideFiles = () => app.shell.leftCollapsed || app.shell.collapseLeft();
  hideFiles();
  app.shell.layoutModified.connect(hideFiles);
  addEventListener("pointerdown", () => app.shell.layoutModified.disconnect(hideFiles), true);
}
app.shell.currentChanged.connect(() => follow(app, app.shell.currentWidget));
follow(app, app.shell.currentWidget);
