// A game as a link, and as a transcript.
//
// A setup is {mode, list, length, lives, seconds, lecture, secret}. `mode` is evil, standard or
// friend, and `secret` is the one word of a game that is not evil.

const LINK_FORMAT = 1;
const SETUP_KEYS = ["mode", "list", "length", "lives", "seconds", "lecture", "secret"];
const TIME_OUT = ".";
const DAMAGED = "This link is damaged, perhaps cut short. Ask for it again.";
const OUTDATED = "This link was made with other rules or words, so it cannot be replayed here.";

const listNamed = (name) => COURSE.lists.find((list) => list.name === name);
const wordsOf = (list) => (list.words ??= list.text.split(" "));

function startGame({ mode, list, length, lives, secret }) {
  const words = mode === "evil" ? wordsOf(listNamed(list)) : [secret];
  return new Game(words, length, lives, COURSE.rules);
}

/** What a replay depends on, apart from the link itself. */
const stampOf = (setup) => (setup.mode === "evil" ? listNamed(setup.list)?.stamp : "");

/** FNV-1a, 32 bits. */
const checksum = (text) =>
  [...text].reduce((sum, mark) => Math.imul(sum ^ mark.charCodeAt(0), 16777619), 2166136261) >>> 0;

/** Scramble a text, or unscramble it. This stops a glance at the link, and is no encryption. */
const scrambled = (text, key) =>
  text.replace(/[^]/g, (mark, place) =>
    String.fromCharCode(mark.charCodeAt(0) ^ (checksum(`${place} ${key}`) >>> 24)),
  );

/** Return what follows the # of a link: a checksum, and the game scrambled with it. */
function encodeLink(setup, game) {
  const moves = game.turns.map((turn) => turn.letter ?? TIME_OUT).join("");
  const fields = [LINK_FORMAT, stampOf(setup), moves, ...SETUP_KEYS.map((key) => setup[key])];
  const text = fields.map(encodeURIComponent).join(",");
  const sum = checksum(text).toString(36);
  const body = btoa(scrambled(text, sum));
  // The closing letter keeps a chat program from dropping a last - or _ as punctuation.
  return `${sum}.${body.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

/** Return the setup of a link and its game, played as far as it went. Or throw a Refusal. */
function decodeLink(link) {
  const [format, stamp, moves, mode, list, length, lives, seconds, lecture, secret] = fieldsOf(link);
  const numbers = { length: +length, lives: +lives, seconds: +seconds, lecture: +lecture };
  const setup = { mode, list, secret, ...numbers };
  if (+format !== LINK_FORMAT || stamp !== stampOf(setup)) throw new Refusal(OUTDATED);
  try {
    const game = startGame(setup);
    for (const move of moves) move === TIME_OUT ? game.timeOut() : game.guess(move);
    return { setup, game };
  } catch {
    throw new Refusal(OUTDATED);
  }
}

function fieldsOf(link) {
  try {
    const [, sum, body] = link.match(/^(\w+)\.([\w-]+)z/); // a sentence's punctuation may follow
    const text = scrambled(atob(body.replaceAll("-", "+").replaceAll("_", "/")), sum);
    if (checksum(text).toString(36) === sum) return text.split(",").map(decodeURIComponent);
  } catch {
    // It has not even the shape of a link.
  }
  throw new Refusal(DAMAGED);
}

/** Return the game so far as YAML, for `hangman replay`. */
function transcript(setup, game) {
  const id = `saved-${checksum(encodeLink(setup, game)).toString(36)}`;
  const named = setup.mode === "evil" && listNamed(setup.list).savedAs;
  const state = ({ pattern, lives, candidates, status }) =>
    `pattern: ${JSON.stringify(pattern)}, lives: ${lives}, ` +
    `remaining: ${candidates.length}, status: ${status}`;
  const move = ({ letter }) => (letter ? `guess: ${letter}` : "time_out: true");
  const lines = [
    `# rules: ${JSON.stringify(COURSE.rules)}`, // for a replay away from the course
    `id: ${id}`,
    named ? `wordlist: ${named}` : `words: [${game.start.candidates.join(", ")}]`,
    `length: ${setup.length}`,
    `lives: ${setup.lives}`,
    // Where any tie is allowed, a replay must be told which family was kept.
    game.turns.some((turn) => turn.steps?.includes("any")) && "opponent: web",
    `start: {${state(game.start)}}`,
    game.turns.length && "turns:",
    ...game.turns.map((turn) => `  - {${move(turn)}, ${state(turn)}}`),
  ];
  return { name: `${id}.yaml`, text: lines.filter(Boolean).join("\n") + "\n" };
}
