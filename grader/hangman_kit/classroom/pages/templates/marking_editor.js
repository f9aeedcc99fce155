// The comment editor. It changes the sheet at each keystroke, so there is no draft to lose.
const editor = byId("editor");
const [commentBox, pointsBox, earlierList] = ["comment", "adjustment", "earlier"].map(byId);
let editing = null;  // the student, and the entry's place in their sheet
let reusable = [];

const signed = (points) => (points > 0 ? `+${points}` : `${points}`);
const describe = ({ item, comment, points }) =>
  [data.items[item]?.title, comment, points === null ? "" : `(${signed(points)})`].filter(Boolean).join(" ");

// Every comment that this marker has made or been sent, the most used first.
function earlierComments() {
  const uses = new Map();
  for (const { item, comment, points } of [...data.students.flatMap(entriesOf), ...data.comments]) {
    const key = JSON.stringify({ comment, points });
    if (item === ADJUSTMENT && comment) uses.set(key, (uses.get(key) ?? 0) + 1);
  }
  return [...uses].sort((one, other) => other[1] - one[1]).map(([key]) => JSON.parse(key));
}

function offerComments(typed) {
  const words = typed.toLowerCase().split(/\s+/);
  earlierList.replaceChildren(...reusable.flatMap((entry, place) => {
    const fits = words.every((word) => entry.comment.toLowerCase().includes(word));
    return fits ? [new Option(describe(entry), place)] : [];
  }));
  earlierList.hidden = byId("reuse").hidden = !earlierList.length;
}

function openEditor(student, place, after) {
  const { comment, points } = sheetOf(student).entries[place];
  editing = { student, place };
  reusable = earlierComments();
  [commentBox.value, pointsBox.value] = [comment, points ?? ""];
  offerComments(comment);
  after.after(editor);
  editor.hidden = false;
  editor.scrollIntoView({ block: "nearest" });
  commentBox.focus();
}

function closeEditor() {
  if (!editing) return;
  const { student } = editing;
  editing = null;
  editor.hidden = true;
  document.body.append(editor);
  if (sheetOf(student).entries.some(isBlank)) {
    change(student, (sheet) => { sheet.entries = entriesOf(student); });
  }
  drawMarks();
  document.querySelector("main").focus({ preventScroll: true });
}

function storeComment() {
  const points = Number.isNaN(pointsBox.valueAsNumber) ? null : Math.round(pointsBox.value * 100) / 100;
  change(editing.student, (sheet) => {
    Object.assign(sheet.entries[editing.place], { comment: commentBox.value, points });
  });
}

function takeEarlierComment() {
  const { comment, points } = reusable[earlierList.value];
  [commentBox.value, pointsBox.value] = [comment, points ?? ""];
  storeComment();
}

commentBox.addEventListener("input", () => { storeComment(); offerComments(commentBox.value); });
pointsBox.addEventListener("input", storeComment);
earlierList.addEventListener("change", takeEarlierComment);
editor.addEventListener("submit", (event) => { event.preventDefault(); closeEditor(); });
byId("remove").addEventListener("click", () => {
  commentBox.value = pointsBox.value = "";
  storeComment();
  closeEditor();
});
editor.addEventListener("keydown", (event) => {
  event.stopPropagation();
  const isAtEnd = event.target === commentBox && commentBox.selectionStart === commentBox.value.length;
  const isDone = event.key === "Enter" && !event.shiftKey && !event.target.matches("button");
  if (event.isComposing) return;
  if (isDone || event.key === "Escape") {
    event.preventDefault();
    closeEditor();
  } else if (event.key === "ArrowDown" && isAtEnd && earlierList.length) {
    event.preventDefault();
    earlierList.focus();
    earlierList.selectedIndex = 0;
    takeEarlierComment();
  }
});
