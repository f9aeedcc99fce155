// The filter. It lives in the history entry, so it is still there after Back.
const UNACCENTED = { ø: "o", ł: "l", đ: "d", ð: "d", ı: "i", æ: "ae", œ: "oe", ß: "ss", þ: "th" };
const plain = (text) => text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "")
  .replace(/[^\0-~]/g, (letter) => UNACCENTED[letter] ?? letter).replace(/[^\p{L}\p{N}]+/gu, " ");
const box = document.querySelector("#students input");
const section = document.querySelector("#students select");
const rows = [...document.querySelectorAll("#students tbody tr")];
const texts = rows.map((row) => ` ${plain(`${row.dataset.words} ${row.lastElementChild.textContent}`)}`);

function filter(typed) {
  const rule = typed.match(/^rule:(\S+)/)?.[1];
  const words = plain(typed).split(" ");
  rows.forEach((row, place) => {
    const fits = rule ? row.dataset.rules.split(" ").includes(rule) : words.every((word) => texts[place].includes(word));
    row.classList.toggle("filtered", !fits || Boolean(section?.value && section.value !== row.dataset.section));
  });
  const shown = rows.filter((row) => !row.classList.contains("filtered")).length;
  document.querySelector("#students output").value = typed || section?.value ? `${shown} of ${rows.length}` : "";
  box.value = typed;
  history.replaceState({ typed }, "");
}

box.addEventListener("input", (event) => event.isComposing || filter(box.value));
section?.addEventListener("change", () => filter(box.value));
box.addEventListener("compositionend", () => filter(box.value));
for (const event of ["pageshow", "popstate"]) {
  addEventListener(event, () => filter(history.state?.typed ?? box.value));
}
for (const link of document.querySelectorAll("[data-filter]")) {
  link.addEventListener("click", () => setTimeout(filter, 0, link.dataset.filter));
}

// Paper has no triangles to click.
let closed = [];
addEventListener("beforeprint", () => {
  closed = [...document.querySelectorAll("details:not([open])")];
  closed.forEach((details) => { details.open = true; });
});
addEventListener("afterprint", () => closed.forEach((details) => { details.open = false; }));
