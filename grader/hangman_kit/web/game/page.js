// The page: choosing a game, passing moves to it, the clock and the buttons.

const LENGTHS = {
  short: [3, 5, "Short (3–5)"],
  medium: [6, 8, "Medium (6–8)"],
  long: [9, Infinity, "Long (9+)"],
};
const MODE_NAMES = { evil: "Evil", standard: "Standard", friend: "A friend's word" };
const form = $("choices");
const fields = form.elements;

let setup, game, clock;
let secondsLeft; // for the present guess
let lastChoices; // what the form held when its dialog opened

const pick = (items) => items[Math.floor(Math.random() * items.length)];
const isLifted = () => $("lift").getAttribute("aria-expanded") === "true";

/** The words of the chosen list that have the chosen length, which is a number or a name. */
function fitting(choice) {
  const [shortest, longest] = LENGTHS[choice] ?? [+choice, +choice];
  const words = wordsOf(listNamed(fields.list.value));
  return words.filter((word) => word.length >= shortest && word.length <= longest);
}

/** Deal a game as the form asks. Of the word that is picked, an evil game keeps just the length. */
function deal() {
  const mode = fields.mode.value;
  const word = mode === "friend" ? fields.secret.value.trim().toLowerCase() : pick(fitting(fields.size.value));
  const dealt = {
    mode,
    list: mode === "friend" ? "" : fields.list.value,
    length: word.length,
    lives: +fields.lives.value,
    seconds: +(fields.seconds?.value ?? 0),
    lecture: +fields.lecture.checked,
    secret: mode === "evil" ? "" : word,
  };
  fields.secret.value = "";
  begin(dealt, startGame(dealt));
}

function begin(newSetup, newGame) {
  [setup, game] = [newSetup, newGame];
  document.documentElement.classList.toggle("lecture", Boolean(setup.lecture));
  notify("");
  setCurtain(false);
  refresh();
  resetClock(); // it waits for the first guess, so that a link can be opened or passed on in peace
}

function refresh() {
  drawBoard(setup, game);
  if (isLifted()) drawBackstage(setup, game, game.turns.length);
  const waits = setup.seconds && !game.turns.length ? " The clock starts with it." : "";
  const board = ` ${spelt(game.pattern)}. ${counted(game.lives, "life", "lives")} left.`;
  const spoken = element("span", { class: "spoken" }, game.status === "playing" ? board : "");
  $("news").replaceChildren(newsOf(game) + waits, spoken);
  history.replaceState(null, "", `#${encodeLink(setup, game)}`);
}

/** In a lecture, nothing says "evil" until the curtain is up. */
function setCurtain(isUp) {
  const isEvil = setup.mode === "evil" && (isUp || !setup.lecture);
  $("lift").setAttribute("aria-expanded", isUp);
  $("lift").textContent = isUp ? "Lower the curtain" : setup.lecture ? "How it works" : "Lift the curtain";
  $("backstage").inert = !isUp;
  document.body.classList.toggle("lifted", isUp);
  document.body.classList.toggle("evil", isEvil);
  document.title = $("title").textContent = isEvil ? COURSE.title : "Hangman";
  const facts = [
    (isUp || !setup.lecture) && MODE_NAMES[setup.mode],
    listNamed(setup.list)?.label,
    counted(setup.length, "letter"),
    setup.seconds && `${setup.seconds} seconds a guess`,
  ];
  $("facts").textContent = facts.filter(Boolean).join(" · ");
  if (isUp) drawBackstage(setup, game, game.plainestTurn);
}

function play(move) {
  try {
    move();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (game.status === "playing") $("news").textContent = error.message;
    return;
  }
  notify("");
  refresh();
  resetClock();
  runClock();
}

function runClock() {
  if (!setup.seconds || !game.turns.length || game.status !== "playing") return;
  const due = performance.now() + secondsLeft * 1000;
  clock = setInterval(() => {
    const left = (due - performance.now()) / 1000;
    left > 0 ? drawClock(left) : play(() => game.timeOut());
  }, 100);
}

function resetClock() {
  clearInterval(clock);
  drawClock(setup.seconds);
}

function drawClock(seconds) {
  secondsLeft = seconds;
  $("clock").hidden = !setup.seconds || game.status !== "playing";
  $("clock").style.setProperty("--share", seconds / setup.seconds);
  $("seconds").textContent = Math.ceil(seconds);
}

function notify(...message) {
  $("notice").replaceChildren(...message);
}

/** Offer only what the chosen mode and list allow. */
function fitForm() {
  const isFriend = fields.mode.value === "friend";
  $("from-list").hidden = isFriend;
  $("from-friend").hidden = fields.secret.disabled = !isFriend;
  const lengths = new Set(wordsOf(listNamed(fields.list.value)).map((word) => word.length));
  const named = Object.keys(LENGTHS).filter((name) => fitting(name).length);
  const exact = [...lengths].sort((a, b) => a - b).map(String);
  const offered = [...named, ...exact];
  const label = (choice) => LENGTHS[choice]?.[2] ?? counted(+choice, "letter");
  const chosen = [fields.size.value, "medium", ...offered].find((one) => offered.includes(one));
  fields.size.replaceChildren(...offered.map((one) => new Option(label(one), one, false, one === chosen)));
}

function openChoices() {
  clearInterval(clock);
  lastChoices = Object.fromEntries(new FormData(form));
  form.classList.toggle("disguised", Boolean(setup.lecture) && !isLifted());
  $("dialog").returnValue = "";
  $("dialog").showModal();
}

function closeChoices() {
  if ($("dialog").returnValue !== "start") {
    adopt(lastChoices, lastChoices.size);
    runClock();
  }
  focusBoard();
}

/** Take the focus off the last button, which Enter or Space would press again. */
function focusBoard() {
  $("stage").focus({ preventScroll: true });
}

/** Fill in the form, with those of these choices that it offers. */
function adopt(choices, size) {
  for (const name of ["mode", "lives", "seconds"]) if (fields[name]) fields[name].value = choices[name];
  if (listNamed(choices.list)) fields.list.value = choices.list;
  fields.lecture.checked = choices.lecture;
  fields.secret.value = "";
  fitForm();
  if (fitting(size).length) fields.size.value = size;
}

function followLink() {
  const link = location.hash.slice(1);
  if (!link) return deal();
  try {
    const linked = decodeLink(link);
    adopt(linked.setup, linked.setup.length);
    begin(linked.setup, linked.game);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    form.reset();
    fitForm();
    deal();
    notify(`${error.message} Here is a new game.`);
  }
}

async function share() {
  if (location.protocol === "file:" || /^(localhost|127\.|\[::1\])/.test(location.hostname)) {
    const advice = "This page is only on your computer, so a link would not work for anybody else. " +
      "Put it on the web, or send the file, with this to add to the end of its address: ";
    return offerToCopy(advice, location.hash);
  }
  try {
    await navigator.clipboard.writeText(location.href);
    notify("Link copied. It holds this game, with the guesses so far.");
  } catch {
    offerToCopy("Copy this link: ", location.href);
  }
}

function offerToCopy(advice, value) {
  const box = element("input", { readonly: "", value, "aria-label": "Text to copy" });
  notify(advice, box);
  box.select();
}

function save() {
  const { name, text } = transcript(setup, game);
  const href = `data:application/yaml,${encodeURIComponent(text)}`;
  element("a", { href, download: name }).click();
  notify(`Saved as ${name}, a transcript for hangman replay.`);
}

document.addEventListener("keydown", (event) => {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if ($("dialog").open || isShortcut || event.repeat || !/^[a-z]$/i.test(event.key)) return;
  event.preventDefault();
  focusBoard();
  play(() => game.guess(event.key));
});
for (const key of $("keys").querySelectorAll("button")) key.onclick = () => play(() => game.guess(key.value));
$("fall").onclick = ({ target }) => {
  const turn = target.closest("button");
  if (turn) drawBackstage(setup, game, +turn.value);
};
$("lift").onclick = () => {
  setCurtain(!isLifted());
  if (isLifted()) $("backstage").scrollIntoView({ block: "nearest" });
};
$("drape").onclick = () => $("lift").click();
$("new").onclick = openChoices;
$("again").onclick = () => (fields.mode.value === "friend" ? openChoices() : deal());
$("notice").onclick = ({ target }) => target.matches("input") || notify("");
$("share").onclick = share;
$("save").onclick = save;
$("cancel").onclick = () => $("dialog").close();
$("more").onclick = () => form.classList.remove("disguised");
$("dialog").onclose = closeChoices;
form.onchange = fitForm;
form.onsubmit = deal;
window.onhashchange = followLink;

fitForm();
followLink();
