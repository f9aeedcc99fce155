// The comment editor. It keeps each keystroke, so there is no draft to lose. Esc takes them all back.
const editor = byId("editor");
const [commentBox, pointsBox, earlierList] = ["comment", "adjustment", "earlier"].map(byId);
let editing = null;  // the student, the entry as it was, and the steps since
let reusable = [];

const signed = (points) => (points > 0 ? `+${points}` : `${points}`);

function describe(entry) {
  const points = entry.points ?? data.items[entry.item]?.points ?? null;
  return [data.items[entry.item]?.title, entry.comment, points === null ? "" : `(${signed(points)})`].filter(Boolean).join(" ");
}

// Every comment that this marker has made or been sent, the most used first.
function earlierComments() {
  const made = data.students.flatMap((one) => settle(one).standing).filter((entry) => author(entry) === me);
  const comments = [...made, ...data.comments].filter(({ item, comment }) => item === ADJUSTMENT && comment);
  return [...Map.groupBy(comments, describe).values()].sort((a, b) => b.length - a.length).map(([first]) => first);
}

function offerComments(typed) {
  const words = typed.toLowerCase().split(/\s+/);
  earlierList.replaceChildren(...reusable.flatMap((entry, place) => {
    const fits = words.every((word) => entry.comment.toLowerCase().includes(word));
    return fits ? [new Option(describe(entry), place)] : [];
  }));
  earlierList.hidden = byId("reuse").hidden = !earlierList.length;
}

function openEditor(entry, after) {
  editing = { student, entry, steps: [] };
  reusable = earlierComments();
  [commentBox.value, pointsBox.value] = [entry.comment, entry.points ?? ""];
  pointsBox.setCustomValidity("");
  offerComments(entry.comment);
  after.after(editor);
  editor.hidden = false;
  editor.scrollIntoView({ block: "nearest" });
  commentBox.focus();
}

function forgetTyping() {
  editing.steps.splice(0).reverse().forEach(takeBack);
  pointsBox.setCustomValidity("");
}

// Return whether the editor is closed. It stays open while its points cannot be read.
function closeEditor() {
  if (!editing) return true;
  if (!pointsBox.reportValidity()) return false;
  remember(editing.steps);
  editing = null;
  editor.hidden = true;
  document.body.append(editor);
  drawMarks();
  focusCode();
  return true;
}

function storeComment() {
  const { entry } = editing;
  const [comment, typed] = [commentBox.value.trim(), readPoints(pointsBox.value)];
  const points = Number.isNaN(typed) ? entry.points : typed;
  forgetTyping();
  if (Number.isNaN(typed)) pointsBox.setCustomValidity("Write points such as 2, -1 or -0.5.");
  if (comment !== entry.comment || points !== entry.points) {
    const isBlank = entry.item === ADJUSTMENT && !comment && points === null;
    editing.steps.push(write(editing.student, isBlank ? { id: entry.id } : { ...entry, comment, points }));
  }
  drawTotal(settle(student));
}

function takeEarlierComment() {
  const { comment, points } = reusable[earlierList.value];
  [commentBox.value, pointsBox.value] = [comment, points ?? ""];
  storeComment();
}

function cancel() {
  forgetTyping();
  closeEditor();
}

commentBox.addEventListener("input", () => { storeComment(); offerComments(commentBox.value); });
pointsBox.addEventListener("input", storeComment);
earlierList.addEventListener("change", takeEarlierComment);
editor.addEventListener("submit", (event) => { event.preventDefault(); closeEditor(); });
byId("cancel").addEventListener("click", cancel);
byId("remove").addEventListener("click", () => {
  const { entry } = editing;
  cancel();
  if (entry.marker) change([{ id: entry.id }]);
});
editor.addEventListener("keydown", (event) => {
  event.stopPropagation();
  const isAtEnd = event.target === commentBox && commentBox.selectionStart === commentBox.value.length;
  if (event.isComposing) return;
  if (event.key === "Escape") {
    cancel();
  } else if (event.key === "Enter" && !event.shiftKey && !event.target.matches("button")) {
    event.preventDefault();
    closeEditor();
  } else if (event.key === "ArrowDown" && isAtEnd && earlierList.length) {
    event.preventDefault();
    earlierList.focus();
    earlierList.selectedIndex = 0;
    takeEarlierComment();
  }
});
