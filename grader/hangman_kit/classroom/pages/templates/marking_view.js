// One student at a time, and the keys.
const ITEM_KEYS = "1234567890qwertyuiop";
const itemButtons = [...document.querySelectorAll("[data-item]")];
const exhibits = document.querySelectorAll("template");
const picker = byId("student");
let student, lines, cursor;

function element(tag, className, textContent) {
  return Object.assign(document.createElement(tag), { className, textContent });
}

function show(place) {
  closeEditor();
  student = data.students.at(place % data.students.length);
  picker.selectedIndex = data.students.indexOf(student);
  history.replaceState(null, "", `#${encodeURIComponent(student.key)}`);
  byId("name").textContent = teamOf(student).map(({ name }) => name).join(" and ");
  byId("problems").replaceChildren(...student.problems.map((text) => element("p", "warning", text)));
  const parts = exhibits[picker.selectedIndex].content.cloneNode(true).children;
  ["answers", "code", "result"].forEach((id, at) => byId(id).replaceChildren(...parts[at].childNodes));
  lines = [...byId("code").children];
  cursor = -1;
  drawOthers();
  document.querySelector("main").scrollTo(0, 0);
  drawMarks();
}

function drawOthers() {
  const list = byId("others").lastElementChild;
  list.replaceChildren();
  for (const { marker, entry } of student.others) {
    const points = entry.points ?? data.items[entry.item]?.points ?? null;
    const text = `${marker}: ${describe({ ...entry, points })}`;
    if (lines[entry.line - 1]) lines[entry.line - 1].after(element("p", "remark", text));
    else list.append(element("p", "prose", text));
  }
  byId("others").hidden = !list.children.length;
}

function drawMarks() {
  const { entries } = sheetOf(student);
  for (const button of itemButtons) {
    button.ariaPressed = entries.some(({ item }) => item === button.dataset.item);
  }
  document.querySelectorAll("button.remark").forEach((remark) => remark.remove());
  for (const [place, entry] of [...entries.entries()].reverse()) {
    if (isBlank(entry) || (!entry.comment && !entry.line && entry.points === null)) continue;
    const remark = element("button", "remark", describe(entry));
    remark.addEventListener("click", () => (editing ? closeEditor() : edit(place)));
    if (lines[entry.line - 1]) lines[entry.line - 1].after(remark);
    else byId("general").prepend(remark);
  }
  byId("replaced").hidden = !isReplaced(student);
  byId("points").textContent = `Automatic: ${student.automatic}. Yours: ${signed(pointsOf(student))}.`;
  drawProgress();
}

function drawProgress() {
  const marked = data.students.map(isMarked);
  data.students.forEach((one, place) => { picker[place].text = `${marked[place] ? "✓" : "○"} ${one.name}`; });
  byId("progress").textContent = `${marked.filter(Boolean).length} of ${marked.length} marked`;
  const count = unsent().length;
  say(count ? `Your marks for ${count} ${count > 1 ? "students" : "student"} are only in this browser. `
    + "They count once you save them and the file is in marks/." : "Your marks are kept in this browser as you go.");
}

function say(text) {
  byId("status").textContent = text;
}

function toggle(id) {
  closeEditor();
  const { section } = data.items[id];
  const isRival = ({ item }) => data.required.includes(section) && data.items[item]?.section === section;
  change(student, (sheet) => {
    const wasGiven = sheet.entries.some(({ item }) => item === id);
    // A comment outlives the item that it came with.
    const freed = (entry) => ({ ...entry, item: ADJUSTMENT, points: null });
    sheet.entries = sheet.entries
      .map((entry) => (entry.item === id || isRival(entry) ? freed(entry) : entry))
      .filter((entry) => !isBlank(entry));
    if (!wasGiven) sheet.entries.push({ item: id, points: null, comment: "", line: null });
  });
  drawMarks();
}

function edit(place) {
  openEditor(student, place, lines[sheetOf(student).entries[place].line - 1] ?? byId("general"));
}

function comment(line) {
  closeEditor();
  change(student, (sheet) => sheet.entries.push({ item: ADJUSTMENT, points: null, comment: "", line }));
  edit(sheetOf(student).entries.length - 1);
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
  const next = [...data.students.slice(start), ...data.students.slice(0, start)].find((one) => !isMarked(one));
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
  m: () => {
    if (isReplaced(student)) change(student, (sheet) => { sheet.work = student.work; });
    drawMarks();
  },
  s: () => { closeEditor(); say(`Saved ${saveMarks()}. It belongs in the instructor's folder marks/.`); },
}));

itemButtons.forEach((button, place) => {
  button.addEventListener("click", () => toggle(button.dataset.item));
  if (!ITEM_KEYS[place]) return;
  button.firstElementChild.textContent = ITEM_KEYS[place];
  commands.set(ITEM_KEYS[place], () => button.click());
});
for (const button of document.querySelectorAll("[data-key]")) {
  button.addEventListener("click", commands.get(button.dataset.key));
}
addEventListener("keydown", (event) => {
  const isBrowsers = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  if (isBrowsers || !commands.has(event.key)) return;
  event.preventDefault();
  commands.get(event.key)();
});
byId("code").addEventListener("click", (event) => {
  const line = event.target.closest("[data-number]");
  if (!line) return;
  const isOnNumber = event.target === line && event.offsetX < parseFloat(getComputedStyle(line).paddingLeft);
  moveTo(lines.indexOf(line));
  if (isOnNumber) comment(cursor + 1);
});

function showLinked() {
  const linked = data.students.findIndex(({ key }) => `#${encodeURIComponent(key)}` === location.hash);
  show(linked >= 0 ? linked : Math.max(0, data.students.findIndex((one) => !isMarked(one))));
}

picker.append(...data.students.map(({ name }) => new Option(name)));
picker.addEventListener("change", () => show(picker.selectedIndex));
addEventListener("hashchange", showLinked);
addEventListener("storage", () => editing || drawMarks());  // another tab's change
showLinked();
document.querySelector("main").focus();
