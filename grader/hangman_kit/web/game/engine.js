// The rules of the game. `rules` is the course's {ties, blank, repeat}. Nothing here draws.

const shows = (pattern, letter) => [...pattern].map((shown) => shown === letter);
const times = (pattern, letter) => shows(pattern, letter).filter(Boolean).length;
const bits = (flags) => flags.map(Number).join("");
const not = (flag) => !flag;

// Of the families that are still tied, each step keeps those with the least key.
const TIE_KEYS = {
  miss: (pattern, letter) => pattern.includes(letter),
  fewer: (pattern, letter) => times(pattern, letter),
  more: (pattern, letter) => -times(pattern, letter),
  earliest: (pattern, letter) => bits(shows(pattern, letter).map(not)),
  latest: (pattern, letter) => bits(shows(pattern, letter).map(not).reverse()),
  alphabetical: (pattern, letter) => bits(shows(pattern, letter)),
  any: (pattern) => pattern, // the same as the reference, so that a game replays exactly
};

/** Group the words by the pattern that each would show. */
function familiesOf(words, guessed, blank) {
  const hidden = new RegExp(`[^${guessed.join("")}]`, "g");
  const families = new Map();
  for (const word of words) {
    const pattern = word.replace(hidden, () => blank);
    if (!families.has(pattern)) families.set(pattern, { pattern, words: [] });
    families.get(pattern).words.push(word);
  }
  return [...families.values()];
}

function least(items, key) {
  const lowest = items.map(key).reduce((a, b) => (b < a ? b : a));
  return items.filter((item) => key(item) === lowest);
}

/** Return the family to keep, how many were as large, and the tie steps that thinned them out. */
function choose(families, letter, ties) {
  const largest = least(families, (family) => -family.words.length);
  const steps = [];
  let tied = largest;
  for (const step of ties) {
    const left = least(tied, (family) => TIE_KEYS[step](family.pattern, letter));
    if (left.length < tied.length) steps.push(step);
    tied = left;
  }
  return { kept: tied[0], equals: largest.length, steps };
}

/** A move that the rules do not allow. The game is as it was. */
class Refusal extends Error {}

/** One game. `turns` remembers each move and the state after it. */
class Game {
  constructor(words, length, lives, rules) {
    this.rules = rules;
    this.candidates = words.filter((word) => word.length === length);
    if (!this.candidates.length) throw new Refusal(`No word has ${length} letters.`);
    if (lives < 1) throw new Refusal("A game needs at least one life.");
    this.pattern = rules.blank.repeat(length);
    this.lives = lives;
    this.guessed = [];
    this.turns = [];
    this.start = this.state;
  }

  get status() {
    if (!this.pattern.includes(this.rules.blank)) return "won";
    return this.lives > 0 ? "playing" : "lost";
  }

  get finalWord() {
    return least(this.candidates, (word) => word)[0];
  }

  get state() {
    const { pattern, lives, candidates, status } = this;
    return { pattern, lives, candidates, status };
  }

  /** The number of the turn with the plainest cheating, or 0 if no turn had a choice.
   * A miss is plainer than a hit, and then the turn that threw away the most words. */
  get plainestTurn() {
    const moments = [this.start, ...this.turns];
    const dropped = (number) => moments[number - 1].candidates.length - moments[number].candidates.length;
    const choices = [...moments.keys()].filter((number) => number && dropped(number));
    const misses = choices.filter((number) => !moments[number].shown);
    return choices.length ? least(misses.length ? misses : choices, (number) => -dropped(number))[0] : 0;
  }

  /** Play a letter, and return the number of places that it shows. */
  guess(typed) {
    if (!/^[a-z]$/i.test(typed)) throw new Refusal("Type one letter, A to Z.");
    this.#mustBeOn();
    const letter = typed.toLowerCase();
    if (this.guessed.includes(letter)) {
      if (this.rules.repeat === "costs-a-life") return this.#endTurn({ letter, shown: 0 });
      throw new Refusal(`You have already guessed ${letter.toUpperCase()}.`);
    }
    this.guessed.push(letter);
    const families = familiesOf(this.candidates, this.guessed, this.rules.blank);
    const choice = choose(families, letter, this.rules.ties);
    this.pattern = choice.kept.pattern;
    this.candidates = choice.kept.words;
    return this.#endTurn({ letter, shown: times(this.pattern, letter), families, ...choice });
  }

  timeOut() {
    this.#mustBeOn();
    this.#endTurn({ letter: null, shown: 0 });
  }

  #mustBeOn() {
    if (this.status !== "playing") throw new Refusal("The game is over.");
  }

  #endTurn(turn) {
    if (!turn.shown) this.lives -= 1;
    this.turns.push({ ...turn, ...this.state });
    return turn.shown;
  }
}
