// Entries: those that the instructor has received, and those that this browser keeps. Each has an
// id, and only a later version with that id replaces it. So any files and browsers can be merged.
const data = JSON.parse(document.getElementById("data").textContent);
const [ADJUSTMENT, REMOVED, INSTRUCTOR, ARENA] = ["adjustment", "(removed)", "instructor", "arena"];
const COLUMNS = ["student", "item", "points", "comment", "line", "marker", "work", "saved", "id"];
const BLANK = { item: REMOVED, points: null, comment: "", line: null, sheet: "", is_old: false, fault: "" };
const PREFIX = `hangman-marks ${data.folder} `;
const byId = (id) => document.getElementById(id);
const author = (entry) => entry.marker.toLowerCase();
const me = author(data);
const kept = new Map();  // by key
let canKeep = true;

// Kit 2.0's sheets have no ids of their own, so each time of saving stands apart.
const keyOf = (entry) => JSON.stringify([entry.student, entry.id, entry.is_old ? entry.saved : ""]);

function useStorage(action) {
  try {
    action(localStorage);
  } catch {
    canKeep = false;
    byId("no-storage").hidden = false;
  }
}

function stored(prefix) {
  let found = [];
  useStorage((storage) => { found = Object.entries(storage).filter(([key]) => key.startsWith(prefix)); });
  return found.map(([key, text]) => [key.slice(prefix.length), JSON.parse(text)]);
}

function keep(key, entry) {
  if (entry) kept.set(key, entry);
  else kept.delete(key);
  useStorage((storage) => (entry ? storage.setItem(PREFIX + key, JSON.stringify(entry)) : storage.removeItem(PREFIX + key)));
}

const outranks = (one, other) =>
  ((author(one) === INSTRUCTOR) - (author(other) === INSTRUCTOR) || (one.saved > other.saved)) > 0;

function merge(entry) {
  const known = kept.get(keyOf(entry));
  if (!known || outranks(entry, known)) keep(keyOf(entry), entry);
}

// What is said of one member of a group is said of all.
function entriesOf(student) {
  const isReceived = (one) => student.entries.some(({ id, saved }) => id === one.id && saved === one.saved);
  const isAbout = (one) => (one.is_old ? one.student === student.key : student.team.includes(one.student));
  return [...student.entries, ...[...kept.values()].filter((one) => isAbout(one) && !isReceived(one))];
}

const unsent = () => [...kept.values()].filter((entry) => entry.unsent);
const newId = () => `e${crypto.getRandomValues(new Uint32Array(2)).join("x")}`;

// Keep a new version of an entry, and return what `takeBack` needs.
function write(student, entry) {
  const known = entriesOf(student);
  // A clock that is behind must not make a change look older than what it changes.
  const time = Math.max(Date.now(), ...known.map(({ saved }) => (Date.parse(saved) || 0) + 1));
  const version = { ...BLANK, work: student.works[0], ...entry, student: student.key, marker: data.marker,
    saved: new Date(time).toISOString(), sheet: "", is_old: false, unsent: true };
  const key = keyOf(version);
  const step = { student, key, held: kept.get(key), before: latestVersions(known).find(({ id }) => id === entry.id) };
  keep(key, version);
  return { ...step, id: entry.id, saved: version.saved };
}

// A version that no file has yet can be forgotten. Any other must be replaced.
function takeBack({ student, key, held, before, id, saved }) {
  if (kept.get(key)?.unsent && kept.get(key).saved === saved) keep(key, held);
  else write(student, before ?? { id });
}

function csvCell(value) {
  if (typeof value !== "string") return value ?? "";
  const text = /^'*(\s*[=+@-]|[\t\r])/.test(value) ? `'${value}` : value;  // never a formula
  return `"${text.replaceAll('"', '""')}"`;
}

// The file has all of this marker's entries, also for students who have left the page since.
function saveMarks() {
  const received = data.students.flatMap((student) => student.entries).filter((one) => !one.sheet && !one.fault);
  const isSuperseded = (one) => one.is_old && [...kept.values()].some((other) =>
    other.is_old && other.student === one.student && author(other) === author(one) && other.saved > one.saved);
  const entries = [...received, ...kept.values()].filter((one) => (one.unsent || author(one) === me) && !isSuperseded(one));
  const names = new Map(data.students.map(({ key, name }) => [key, name]));
  const rows = entries.map((entry) => {
    const row = { ...entry, student: names.get(entry.student) ?? entry.student, id: entry.is_old ? "" : entry.id };
    return { key: keyOf(entry) + entry.saved, text: COLUMNS.map((column) => csvCell(row[column])).join(",") };
  });
  const lines = [COLUMNS.join(","), ...new Map(rows.map(({ key, text }) => [key, text])).values(), ""];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", lines.join("\r\n")], { type: "text/csv" }));
  // Each file has a name of its own, so that none replaces another in the instructor's folder.
  link.download = `${data.page}-${new Date().toISOString().slice(0, 23).replace(/[:T.]/g, "-")}.csv`;
  link.click();
  for (const entry of unsent()) keep(keyOf(entry), { ...entry, unsent: false });
  return link.download;
}

// Points as people type them. NaN is for anything else.
function readPoints(text) {
  const plain = text.replace(/\s/g, "").replace(/[−–]/g, "-").replace(",", ".");
  if (!plain) return null;
  return /^[-+]?(\d+(\.\d{0,2})?|\.\d\d?)$/.test(plain) && Math.abs(plain) <= 10000 ? Number(plain) : NaN;
}

function csvRows(text) {
  const separator = text.match(/[,;\t]/)?.[0] ?? ",";
  const cells = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\\n]*))(${separator}|\\n)`, "gy");
  const rows = [[]];
  for (const [, quoted, plain, end] of `${text.replace(/\r\n?/g, "\n")}\n`.matchAll(cells)) {
    rows.at(-1).push((quoted?.replaceAll('""', '"') ?? plain).trim().replace(/^'(?='*\s*[=+@-])/, ""));
    if (end === "\n") rows.push([]);
  }
  const [header = [], ...rest] = rows.filter((row) => row.some(Boolean));
  return rest.map((row) => Object.fromEntries(header.map((title, at) => [title.toLowerCase(), row[at] ?? ""])));
}

// Take in a file that a marking page saved, and return the number of rows. 0 is for any other file.
function loadMarks(text) {
  const rows = csvRows(text);
  if (!rows.every((row) => row.student && row.marker && row.saved && !Number.isNaN(readPoints(row.points ?? "")))) return 0;
  const keys = new Map(data.students.map(({ key, name }) => [name, key]));
  const entries = rows.map((row) => ({ ...BLANK, ...row, student: keys.get(row.student) ?? row.student,
    item: row.item || REMOVED, points: readPoints(row.points ?? ""), line: Number(row.line) || null }));
  entries.filter(({ id }) => id).forEach(merge);
  Map.groupBy(entries.filter(({ id }) => !id), (one) => one.student + one.marker).forEach(mergeOldSheet);
  return rows.length;
}

function crc32(text) {
  let sum = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

// The ids are those that `mark/by_hand.py` gives to rows without one.
function mergeOldSheet(entries) {
  const texts = entries.map((one) =>
    [author(one), one.item, one.points === null ? "" : Math.round(one.points * 100), one.comment, one.line ?? ""].join("|"));
  entries.forEach((entry, place) => {
    const use = texts.slice(0, place + 1).filter((text) => text === texts[place]).length;
    merge({ ...entry, id: `r${crc32(`${texts[place]}|${use}`).toString(16)}`, sheet: entry.saved, is_old: true });
  });
}

function recall() {
  if (canKeep) kept.clear();
  for (const [key, entry] of stored(PREFIX)) kept.set(key, entry);
}

recall();
for (const [student, sheet] of stored(JSON.stringify(["hangman-marking", data.title, data.marker]))) {
  if (!data.inherited.includes(student)) continue;
  const entries = sheet.entries.map((one) => ({ ...one, comment: one.comment.trim() }))
    .filter((one) => one.item !== ADJUSTMENT || one.comment || one.points !== null);
  const facts = { student, marker: data.marker, work: sheet.work, saved: sheet.saved, unsent: sheet.unsent };
  mergeOldSheet((entries.length ? entries : [{}]).map((entry) => ({ ...BLANK, ...entry, ...facts })));
}

addEventListener("beforeunload", (event) => {
  if (!canKeep && unsent().length) event.preventDefault();
});
