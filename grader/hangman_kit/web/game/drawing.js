// Drawing the board and what is behind the curtain. Text is only ever set as text.

const MOST_FAMILIES = 6;
const MOST_WORDS = 5;
const BODY_STROKES = 6;

const $ = (id) => document.getElementById(id);
const figure = (number) => number.toLocaleString("en");
const counted = (number, one, many = `${one}s`) => `${figure(number)} ${number === 1 ? one : many}`;
const spelt = (pattern) =>
  [...pattern].map((mark) => (mark === COURSE.rules.blank ? "blank" : mark.toUpperCase())).join(", ");

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function drawBoard(setup, game) {
  const last = game.turns.at(-1);
  const letters = game.status === "lost" ? game.finalWord : game.pattern;
  const places = [...game.pattern].map((mark, place) => {
    const kind = mark === COURSE.rules.blank ? "blank" : last.shown && mark === last.letter ? "new" : "";
    const shown = letters[place] === COURSE.rules.blank ? "" : letters[place];
    return element("span", { class: kind }, shown);
  });
  $("word").replaceChildren(...places);
  $("word").style.setProperty("--places", places.length);
  $("word").setAttribute("aria-label", `${counted(places.length, "letter")}: ${spelt(letters)}`);
  $("lives").textContent = game.lives;
  $("lives-unit").textContent = game.lives === 1 ? "life left" : "lives left";
  document.body.dataset.status = game.status;
  drawFigure(setup.lives - game.lives, setup.lives);
  for (const key of $("keys").querySelectorAll("button")) drawKey(key, game);
}

/** With few lives the gallows stands at the start. With many, a miss adds part of a stroke. */
function drawFigure(misses, lives) {
  const strokes = [...$("strokes").children];
  const toDraw = Math.min(Math.max(lives, BODY_STROKES), strokes.length);
  const drawn = strokes.length - toDraw + (toDraw * misses) / lives;
  strokes.forEach((stroke, index) => {
    stroke.style.strokeDashoffset = 1 - Math.min(Math.max(drawn - index, 0), 1);
    stroke.style.opacity = Number(drawn > index);
  });
  $("figure").classList.toggle("has-head", drawn >= strokes.length - BODY_STROKES + 1);
  $("figure").setAttribute("aria-label", `The gallows: ${misses} of ${lives} lives lost`);
}

function drawKey(key, game) {
  const result = !game.guessed.includes(key.value) ? "" : game.pattern.includes(key.value) ? "hit" : "miss";
  const isRefused = result && game.rules.repeat === "refused";
  key.className = result;
  key.setAttribute("aria-label", [key.value.toUpperCase(), result].filter(Boolean).join(", "));
  // A disabled button would lose the focus, and with it a screen reader's place.
  key.setAttribute("aria-disabled", Boolean(isRefused || game.status !== "playing"));
}

/** What the last turn brought, in a sentence. */
function newsOf(game) {
  const last = game.turns.at(-1);
  if (!last) return "Guess a letter.";
  const letter = last.letter?.toUpperCase();
  if (game.status === "won") return `You win! The word is ${game.finalWord.toUpperCase()}.`;
  if (game.status === "lost") return `You lose. The word was ${game.finalWord.toUpperCase()}.`;
  if (!letter) return "Too late. That costs a life.";
  if (!last.families) return `You had already guessed ${letter}. That costs a life.`;
  return last.shown ? `Yes, the letter ${letter} is in ${counted(last.shown, "place")}.` : `No, there is no ${letter}.`;
}

/** Show turn `number`, where 0 is the start. An honest game keeps its word until the end. */
function drawBackstage(setup, game, number) {
  const moments = [game.start, ...game.turns];
  const moment = moments[number];
  const mayTell = setup.mode === "evil" || game.status !== "playing";
  const families = moment.families ?? [{ pattern: moment.pattern, words: moment.candidates }];
  const kept = moment.kept ?? families[0];
  const ranked = [kept, ...families.filter((family) => family !== kept)];
  ranked.sort((a, b) => b.words.length - a.words.length);
  const rest = ranked.slice(MOST_FAMILIES);
  const restWords = counted(rest.flatMap((family) => family.words).length, "word");

  const hadFocus = $("fall").contains(document.activeElement);
  $("fall").replaceChildren(...moments.map((one, index) => column(one, index, number, game)));
  const current = $("fall").children[number];
  $("fall").scrollLeft = current.offsetLeft - $("fall").clientWidth / 2;
  if (hadFocus) current.focus();
  $("split").textContent = headline(moment, moments[number - 1]);
  $("families").replaceChildren(
    ...ranked.slice(0, MOST_FAMILIES).map((family) => bar(family, kept, moment.letter, mayTell)),
  );
  $("rest").textContent = rest.length
    ? `and ${counted(rest.length, "more family", "more families")}, with ${restWords}`
    : "";
  $("confession").textContent = confession(setup, game);
  $("verdict").textContent = setup.mode === "evil" ? verdict(moment, moments[number - 1]) : "";
}

/** One column of the chart of words left. It is a button that shows its turn. */
function column(moment, index, chosen, game) {
  const count = moment.candidates.length;
  const move = index ? (moment.letter?.toUpperCase() ?? "late") : "start";
  const attributes = {
    value: index,
    class: !index ? "" : moment.shown ? "hit" : "miss",
    style: `--share: ${count / game.start.candidates.length}`,
    "aria-pressed": index === chosen,
    "aria-label": `${move}: ${counted(count, "word")} left`,
  };
  const parts = [element("small", {}, figure(count)), element("i", {}), element("b", {}, move)];
  return element("button", attributes, ...parts);
}

function bar(family, kept, letter, mayTell) {
  const { pattern, words } = family;
  const marks = [...pattern].map((mark) => (mark === letter ? element("b", {}, mark) : mark));
  const sample = words.slice(0, MOST_WORDS).join(" ") + (words.length > MOST_WORDS ? " …" : "");
  const style = `--share: ${words.length / kept.words.length}`;
  return element(
    "li",
    { class: family === kept ? "kept" : "", style },
    element("code", { role: "img", "aria-label": spelt(pattern) }, ...marks),
    element("span", { class: "bar" }, mayTell ? sample : "hidden until the end"),
    element("span", { class: "size" }, family === kept && letter ? element("em", {}, "kept ") : "", figure(words.length)),
  );
}

function headline(moment, before) {
  if (!before) return `${counted(moment.candidates.length, "word")} of this length`;
  if (!moment.families) return moment.letter ? "A repeated guess" : "A guess that came too late";
  const [letter, words] = [`“${moment.letter.toUpperCase()}”`, counted(before.candidates.length, "word")];
  if (moment.families.length === 1) return `${letter} leaves ${words} in one family`;
  return `${letter} splits ${words} into ${figure(moment.families.length)} families`;
}

function confession(setup, game) {
  if (setup.mode !== "evil") return "This game is honest: it has had one word all along.";
  if (game.start.candidates.length === 1) return "The list has only one word of this length, so the computer cannot cheat.";
  return "No word was ever picked. The computer held every word that fitted, and chose among them as you guessed.";
}

function verdict({ families, equals, steps, shown, letter, candidates }, before) {
  if (!before) return "Each guess splits these words into families, and the largest is kept.";
  if (!families) return "That costs a life and changes nothing else.";
  if (families.length === 1) return `There is nothing to choose from. So the guess is a ${shown ? "hit" : "miss"}.`;
  const dodged = counted(before.candidates.length - candidates.length, "word");
  const outcome = shown ? "So the guess is a hit." : `So the guess is a miss, though ${dodged} had “${letter.toUpperCase()}”.`;
  if (equals === 1) return `The largest family is kept. ${outcome}`;
  const rules = steps.map((step) => COURSE.tieSteps[step]).join(", and then to the one ");
  return `${equals} families are the largest. The tie goes to the family ${rules}. ${outcome}`;
}
