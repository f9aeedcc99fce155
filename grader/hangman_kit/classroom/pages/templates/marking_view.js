// One student at a time, and the keys.
const ITEM_KEYS = "1234567890qwertyuiop";
const itemButtons = [...document.querySelectorAll("[data-item]")];
const works = document.querySelectorAll("template");
const picker = byId("student");
const STATES = { disputed: "In dispute, so it does not count yet", overruled: "Does not count", replaced: "About earlier work" };
const undoable = [];  // the steps of each change
let student, lines, cursor;

function element(tag, className, textContent) {
  return Object.assign(document.createElement(tag), { className, textContent });
}

function button(text, action) {
  const made = element("button", "", text);
  made.addEventListener("click", () => closeEditor() && action());
  return made;
}

function focusCode() {
  document.querySelector("main").focus({ preventScroll: true });
}

function show(place) {
  student = data.students.at(place % data.students.length);
  picker.selectedIndex = data.students.indexOf(student);
  history.replaceState(null, "", `#${encodeURIComponent(student.key)}`);
  byId("name").textContent = data.students.filter(({ key }) => student.team.includes(key)).map(({ name }) => name).join(" and ");
  const parts = works[picker.selectedIndex].content.cloneNode(true).children;
  ["answers", "code", "result", "questions"].forEach((id, at) => byId(id).replaceChildren(...parts[at].childNodes));
  lines = [...byId("code").children];
  cursor = -1;
  document.querySelector("main").scrollTo(0, 0);
  drawMarks();
}

const mayChange = (entry) => me === INSTRUCTOR || author(entry) === me;

// One entry: whose it is, whether it counts, and a button to edit it for whoever may.
function remark(entry) {
  const text = author(entry) === me ? describe(entry) : `${entry.marker}: ${describe(entry)}`;
  const made = mayChange(entry) ? button(text, () => edit(entry)) : element("p", "", text);
  made.className = `remark ${entry.state}`;
  if (STATES[entry.state]) made.append(element("small", "", STATES[entry.state]));
  return made;
}

function dispute(rivals) {
  const [{ line }] = rivals;
  const title = data.sections[sectionOf(rivals[0])] ?? `the adjustment${line ? ` at line ${line}` : ""}`;
  const box = element("div", "warning dispute", `The marks disagree on ${title}, so none of them counts yet.`);
  for (const entry of rivals) {
    const row = element("p", "", `${entry.marker}: ${describe(entry)} `);
    // One sheet's adjustments are one opinion, and stand or fall together.
    const isAlly = (one) => one.id === entry.id || (entry.sheet && one.sheet === entry.sheet && one.item === entry.item);
    const others = rivals.filter((one) => !isAlly(one)).map(({ id }) => ({ id }));
    if (me === INSTRUCTOR) row.append(button("Accept", () => change([...others, ...rivals.filter(isAlly)])));
    box.append(row);
  }
  if (me === INSTRUCTOR) box.append(button("Neither", () => change(rivals.map(({ id }) => ({ id })))));
  return box;
}

function drawMarks() {
  const settled = settle(student);
  const standing = [...new Map(settled.standing.map((entry) => [entry.id + describe(entry), entry])).values()];
  for (const item of itemButtons) {
    const given = standing.filter((entry) => entry.item === item.dataset.item);
    item.ariaPressed = given.some((entry) => author(entry) === me);
    item.classList.toggle("counts", given.some(({ state }) => state === "counts"));
  }
  document.querySelectorAll(".remark").forEach((one) => one.remove());
  const isPlainItem = (entry) => author(entry) === me && entry.state === "counts" && !entry.comment && entry.points === null;
  for (const entry of standing.filter((one) => !isPlainItem(one)).reverse()) {
    if (lines[entry.line - 1]) lines[entry.line - 1].after(remark(entry));
    else byId("general").prepend(remark(entry));
  }
  const disputes = Map.groupBy(standing.filter(({ state }) => state === "disputed"), ({ topic }) => topic);
  byId("problems").replaceChildren(...settled.faults.map((text) => element("p", "warning", text)), ...[...disputes.values()].map(dispute));
  byId("replaced").hidden = !standing.some((entry) => entry.state === "replaced" && mayChange(entry));
  byId("undo").disabled = !undoable.length;
  drawTotal(settled);
  drawProgress();
}

function drawTotal({ total, byHand, penalty, isHeld, isSettled }) {
  const terms = [`automatic ${student.automatic ?? "none"}`, `by hand ${signed(byHand)}`];
  if (student.extra) terms.push(`policy ${signed(rounded(student.extra))}`);
  if (penalty) terms.push(`late ${-penalty}`);
  byId("total").textContent = total === null ? "No score yet" : `${total} of ${data.whole}`;
  byId("state").textContent = isSettled ? "marked" : isHeld ? "marks held back" : "so far";
  byId("points").textContent = student.fixed === null ? terms.join(", ") : "The policy sets this score.";
}

function drawProgress() {
  const marked = data.students.map((one) => settle(one).isSettled);
  data.students.forEach((one, place) => { picker[place].text = `${one.name} ${marked[place] ? "✓" : "○"}`; });
  byId("progress").textContent = `${marked.filter(Boolean).length} of ${marked.length} marked`;
  const count = new Set(unsent().map((entry) => entry.student)).size;
  say(count ? `Marks for ${count} ${count > 1 ? "students" : "student"} are only in this browser. `
    + "They count once you save them and the file is in marks/." : "Your marks are kept in this browser as you go.");
}

function say(text) {
  byId("status").textContent = text;
}

function remember(steps) {
  if (steps.length) undoable.push(steps);
}

// Write these versions as one change. One that has only an id removes that entry.
function change(entries) {
  remember(entries.map((entry) => write(student, entry)));
  drawMarks();
  focusCode();
}

function undo() {
  const steps = undoable.pop();
  if (!steps) return say("There is nothing to undo.");
  steps.reverse().forEach(takeBack);
  if (steps[0].student === student) drawMarks();
  else show(data.students.indexOf(steps[0].student));
}

function toggle(item) {
  const { section } = data.items[item];
  const own = settle(student).standing.filter((entry) => author(entry) === me);
  const rivals = own.filter((entry) => entry.item === item || (data.required.includes(section) && sectionOf(entry) === section));
  // A comment outlives the item that it came with.
  const freed = rivals.map((entry) => (entry.comment ? { ...entry, item: ADJUSTMENT, points: null } : { id: entry.id }));
  const wasGiven = rivals.some((entry) => entry.item === item && entry.state !== "replaced");
  change(wasGiven ? freed : [...freed, { id: newId(), item }]);
}

function edit(entry) {
  openEditor(entry, lines[entry.line - 1] ?? byId("general"));
}

function comment(line) {
  edit({ ...BLANK, id: newId(), item: ADJUSTMENT, line });
}

function confirmMarks() {
  const replaced = settle(student).standing.filter((entry) => entry.state === "replaced" && mayChange(entry));
  change(replaced.map((entry) => ({ ...entry, work: student.works[0] })));
}

async function load([file]) {
  const count = loadMarks(await file.text());
  byId("file").value = "";
  drawMarks();
  say(count ? `Loaded ${file.name}.` : `${file.name} holds no marks that a marking page saved. A spreadsheet goes straight into marks/.`);
}

function moveTo(place) {
  lines[cursor]?.removeAttribute("aria-current");
  cursor = Math.min(Math.max(place, 0), lines.length - 1);
  lines[cursor].ariaCurrent = "true";
  lines[cursor].tabIndex = -1;
  lines[cursor].focus({ preventScroll: true });  // so that Tab reaches the line's comments
  lines[cursor].scrollIntoView({ block: "nearest" });
}

function moveToFunction(step) {
  let place = cursor + step;
  while (lines[place] && !/^\s*(def|class) /.test(lines[place].textContent)) place += step;
  moveTo(place);
}

function nextUnmarked() {
  const start = picker.selectedIndex + 1;
  const next = [...data.students.slice(start), ...data.students.slice(0, start)].find((one) => !settle(one).isSettled);
  if (next) show(data.students.indexOf(next));
  else say("Everybody on this page is marked. Remember to save your marks.");
}

const commands = new Map(Object.entries({
  "[": () => show(picker.selectedIndex - 1),
  "]": () => show(picker.selectedIndex + 1),
  n: nextUnmarked,
  j: () => moveTo(cursor + 1),
  k: () => moveTo(cursor - 1),
  J: () => moveToFunction(1),
  K: () => moveToFunction(-1),
  c: () => { moveTo(cursor); comment(cursor + 1); },
  g: () => comment(null),
  a: () => byId("checks").scrollIntoView(),
  m: confirmMarks,
  z: undo,
  l: () => byId("file").click(),
  s: () => {
    const name = saveMarks();
    drawProgress();
    say(`Saved ${name}. It belongs in the instructor's folder marks/.`);
  },
}));
const run = (command) => closeEditor() && command();

itemButtons.forEach((item, place) => {
  item.addEventListener("click", () => run(() => toggle(item.dataset.item)));
  if (!ITEM_KEYS[place]) return;
  item.firstElementChild.textContent = ITEM_KEYS[place];
  commands.set(ITEM_KEYS[place], () => item.click());
});
for (const control of document.querySelectorAll("[data-key]")) {
  control.addEventListener("click", () => run(commands.get(control.dataset.key)));
}
addEventListener("keydown", (event) => {
  // Some keyboards need Alt or AltGr for a bracket, but none for a letter or a digit.
  const isModified = event.metaKey || event.ctrlKey || event.altKey;
  const isTyped = !isModified || (event.altKey && !event.metaKey && "[]".includes(event.key));
  const isUndo = (event.metaKey || event.ctrlKey) && event.key === "z";
  if (event.target === picker || !commands.has(event.key) || !(isTyped || isUndo)) return;
  event.preventDefault();
  run(commands.get(event.key));
});
byId("file").addEventListener("change", ({ target }) => load(target.files));
byId("code").addEventListener("click", (event) => {
  const line = event.target.closest("[data-number]");
  if (!line) return;
  const isOnNumber = event.target === line && event.offsetX < parseFloat(getComputedStyle(line).paddingLeft);
  moveTo(lines.indexOf(line));
  if (isOnNumber && closeEditor()) comment(cursor + 1);
});

function showLinked() {
  const linked = data.students.findIndex(({ key }) => `#${encodeURIComponent(key)}` === location.hash);
  show(linked >= 0 ? linked : Math.max(0, data.students.findIndex((one) => !settle(one).isSettled)));
}

picker.append(...data.students.map(({ name }) => new Option(name)));
// Typing in the picker finds a student. Enter, Esc or a choice by mouse gives the keys back.
let isTypingName = false;
picker.addEventListener("pointerdown", () => { isTypingName = false; });
picker.addEventListener("keydown", (event) => {
  isTypingName = true;
  if (event.key === "Enter" || event.key === "Escape") {
    event.preventDefault();
    focusCode();
  }
});
picker.addEventListener("change", () => {
  const place = picker.selectedIndex;
  if (closeEditor()) show(place);
  else picker.selectedIndex = data.students.indexOf(student);
  if (!isTypingName && !editing) focusCode();
});
addEventListener("hashchange", () => run(showLinked));
addEventListener("storage", () => { recall(); if (!editing) drawMarks(); });  // another tab's change
showLinked();
focusCode();
