// Two works side by side, with each passage tied to the one that it matches.
const SHORTEST = 10;  // tokens
const works = JSON.parse(document.getElementById("tokens").textContent);  // [token, line], and 0 matches nothing
const pickers = [...document.querySelectorAll("select")];
const panes = [...document.querySelectorAll(".code")];

// The runs of tokens that both have, the longest first. No token is in two.
function sharedRuns(sides) {
  const [left, right] = sides.map((side) => side.map(([token]) => token));
  const startsAt = (tokens, at) => tokens.slice(at, at + SHORTEST).join();
  const places = Map.groupBy(right.keys(), (at) => startsAt(right, at));
  const lengthAt = (one, other) => {
    let length = 0;
    while (left[one + length] && left[one + length] === right[other + length]) length++;
    return length;
  };
  const starts = [...left.keys()].flatMap((one) => (places.get(startsAt(left, one)) ?? [])
    .filter((other) => !left[one - 1] || left[one - 1] !== right[other - 1])
    .map((other) => [one, other, lengthAt(one, other)]));
  const runs = [];
  for (const [one, other] of starts.sort((a, b) => b[2] - a[2])) {
    const length = lengthAt(one, other);
    if (length < SHORTEST) continue;
    runs.push([one, other, length]);
    left.fill(0, one, one + length);
    right.fill(0, other, other + length);
  }
  return runs.sort((a, b) => a[0] - b[0]);
}

// A line is shaded only if all of it is alike.
function wholeLines(side, start, length) {
  const lines = new Set(side.slice(start, start + length).map(([, line]) => line));
  for (const outside of [start - 1, start + length]) lines.delete(side[outside]?.[1]);
  return [...lines];
}

function draw() {
  const sides = pickers.map(({ selectedIndex }) => works[selectedIndex]);
  const templates = document.querySelectorAll("template");
  panes.forEach((pane, at) => pane.replaceChildren(templates[pickers[at].selectedIndex].content.cloneNode(true)));
  const passages = sharedRuns(sides)
    .map((run) => sides.map((side, at) => wholeLines(side, run[at], run[2])))
    .filter((passage) => passage.every((lines) => lines.length));
  passages.forEach((passage, number) => passage.forEach((lines, at) => {
    for (const line of lines.map((place) => panes[at].children[place - 1]).filter(Boolean)) {
      line.className = "shared";
      line.dataset.passage = number + 1;
      line.style.setProperty("--hue", number * 137);
    }
  }));
  document.querySelector("output").value = `Matching passages: ${passages.length}.`;
  choose("1", null);
}

function choose(passage, clicked) {
  for (const line of document.querySelectorAll(".shared")) line.classList.toggle("chosen", line.dataset.passage === passage);
  const top = (pane) => pane.querySelector(".chosen")?.offsetTop ?? 0;
  const level = clicked ? Math.max(0, top(clicked) - clicked.scrollTop) : 60;
  for (const pane of panes.filter((one) => one !== clicked)) pane.scrollTop = top(pane) - level;
}

for (const picker of pickers) picker.addEventListener("change", draw);
for (const pane of panes) {
  pane.addEventListener("click", ({ target }) => target.closest(".shared") && choose(target.closest(".shared").dataset.passage, pane));
}
draw();
