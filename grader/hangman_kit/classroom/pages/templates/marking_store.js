// The marker's sheets: kept in the browser at every change, and saved as CSV on request.
const data = JSON.parse(document.getElementById("data").textContent);
const ADJUSTMENT = "adjustment";
const COLUMNS = ["student", "item", "points", "comment", "line", "marker", "work", "saved"];
const prefix = JSON.stringify(["hangman-marking", data.title, data.marker]);
const byId = (id) => document.getElementById(id);
const inMemory = new Map();  // what the browser refused to keep

function recall(key) {
  try {
    return inMemory.get(key) ?? JSON.parse(localStorage.getItem(prefix + key));
  } catch {
    return null;
  }
}

function keep(key, value) {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
    inMemory.delete(key);
  } catch {
    inMemory.set(key, value);
    byId("no-storage").hidden = false;
  }
}

// The browser's sheet, unless the instructor has received one that is as new.
function sheetOf(student) {
  const kept = recall(student.key);
  return kept && kept.saved > student.sheet.saved ? kept : student.sheet;
}

// The members of a group who have the same work are marked together.
const teamOf = ({ team, work }) => data.students.filter((one) => one.team === team && one.work === work);

function change(student, edit) {
  const sheet = structuredClone(sheetOf(student));
  if (!sheet.entries.length) sheet.work = student.work;
  edit(sheet);
  // A clock that is behind must not make a change look older than what it changes.
  const earlier = teamOf(student).map((one) => (Date.parse(sheetOf(one).saved) || 0) + 1);
  sheet.saved = new Date(Math.max(Date.now(), ...earlier)).toISOString();
  for (const { key } of teamOf(student)) keep(key, { ...sheet, unsent: true });
}

const isBlank = (entry) => entry.item === ADJUSTMENT && entry.points === null && !entry.comment.trim();
const entriesOf = (student) => sheetOf(student).entries.filter((entry) => !isBlank(entry));
const isReplaced = (student) => entriesOf(student).length > 0 && sheetOf(student).work !== student.work;
const unsent = () => data.students.filter((student) => sheetOf(student).unsent);

function isMarked(student) {
  const isUntouched = sheetOf(student) === student.sheet;
  if (isUntouched || isReplaced(student)) return isUntouched && student.marked;
  const items = [...entriesOf(student).map((entry) => entry.item), ...student.items_of_others];
  const sections = items.map((item) => data.items[item]?.section);
  return sections.length > 0 && data.required.every((section) => sections.includes(section));
}

function pointsOf(student) {
  let total = 0;
  const counted = new Set();
  for (const { item, points } of entriesOf(student)) {
    if (item === ADJUSTMENT || !counted.has(item)) total += points ?? data.items[item]?.points ?? 0;
    counted.add(item);
  }
  return Math.round(total * 100) / 100;
}

function csvCell(value) {
  if (typeof value !== "string") return value ?? "";
  const text = /^(\s*[=+@-]|[\t\r])/.test(value) ? `'${value}` : value;  // never a formula
  return `"${text.replaceAll('"', '""')}"`;
}

// A student whose marks were all taken back gets an empty row, which outdates the earlier ones.
function csvRows(student) {
  const { work, saved } = sheetOf(student);
  const entries = entriesOf(student);
  return (entries.length || !saved ? entries : [{}]).map((entry) => {
    const row = { ...entry, student: student.name, marker: data.marker, work, saved };
    return COLUMNS.map((column) => csvCell(row[column])).join(",");
  });
}

// Each file has a name of its own, so that none replaces another in the instructor's folder.
function saveMarks() {
  const text = [COLUMNS.join(","), ...data.students.flatMap(csvRows), ""].join("\r\n");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  link.download = `${data.page}-${new Date().toISOString().slice(0, 19).replace(/[:T]/g, "-")}.csv`;
  link.click();
  for (const student of unsent()) keep(student.key, { ...sheetOf(student), unsent: false });
  return link.download;
}

addEventListener("beforeunload", (event) => {
  if (inMemory.size && unsent().length) event.preventDefault();
});
