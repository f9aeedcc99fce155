# Wins and losses. Whichever of lime and mile is kept, the same guesses win.

- id: win-with-no-blank
  title: The game is won when the pattern has no blank
  rule: win
  words: [lime, mile]
  length: 4
  lives: 6
  turns: [{guess: i}, {guess: e}, {guess: l, status: playing}, {guess: m, status: won}]

- id: win-with-a-double-letter
  title: The game is won when one guess fills the last two blanks
  rule: win
  words: [loop, pool]
  length: 4
  lives: 6
  turns: [{guess: l}, {guess: p, status: playing}, {guess: o, status: won}]

- id: win-with-one-letter
  title: A word of one letter is won by one guess
  rule: win
  words: [ox, a]
  length: 1
  lives: 6
  start: {status: playing}
  turns: [{guess: a, status: won}]

- id: win-on-the-last-life
  title: The last life is enough to win with
  rule: win
  words: [lime, mile]
  length: 4
  lives: 6
  turns:
    - {guess: q}
    - {guess: w}
    - {guess: x}
    - {guess: j}
    - {guess: v, lives: 1, status: playing}
    - {guess: i, lives: 1}
    - {guess: e}
    - {guess: l, status: playing}
    - {guess: m, status: won}

- id: whole-alphabet
  title: With lives enough, a game can run through the alphabet
  rule: win
  words: [lime, mile]
  length: 4
  lives: 40
  turns:
    - {guess: a}
    - {guess: b}
    - {guess: c}
    - {guess: d}
    - {guess: f}
    - {guess: g}
    - {guess: h}
    - {guess: j}
    - {guess: k}
    - {guess: n}
    - {guess: o}
    - {guess: p}
    - {guess: q}
    - {guess: r}
    - {guess: s}
    - {guess: t}
    - {guess: u}
    - {guess: v}
    - {guess: w}
    - {guess: x}
    - {guess: y}
    - {guess: i}
    - {guess: e}
    - {guess: l, status: playing}
    - {guess: m, status: won}

- id: lose-at-zero-lives
  title: The game is lost at zero lives
  rule: lose
  words: [bake, cake, lake]
  length: 4
  lives: 6
  start: {status: playing}
  turns:
    - {guess: q}
    - {guess: f}
    - {guess: x}
    - {guess: j}
    - {guess: v, lives: 1, status: playing}
    - {guess: w, lives: 0, status: lost}

- id: final-word-fits-the-game
  title: The word shown after a loss is one of the last candidates
  rule: final-word
  words: [beta, cool, good, hope, chef]
  length: 4
  lives: 6
  turns:
    - {guess: q}
    - {guess: w}
    - {guess: x}
    - {guess: j}
    - {guess: v, status: playing}
    - {guess: e, pattern: "----", remaining: 2, final_word: [cool, good]}

- id: refuse-guess-after-a-win
  title: After a win, a guess is refused
  rule: refuse-after-the-end
  words: [lime, mile]
  length: 4
  lives: 6
  turns:
    - {guess: i}
    - {guess: e}
    - {guess: l, status: playing}
    - {guess: m, status: won}
    - {guess: x, refused: true}

- id: refuse-guess-after-a-loss
  title: After a loss, a guess is refused
  rule: refuse-after-the-end
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns:
    - {guess: q}
    - {guess: f}
    - {guess: x}
    - {guess: j}
    - {guess: v, lives: 1, status: playing}
    - {guess: w, status: lost}
    - {guess: a, refused: true}

- id: final-word-after-a-win
  title: The word shown after a win is the one on the board
  rule: final-word
  words: [ox, lime]
  length: 4
  lives: 6
  start: {remaining: 1}
  turns: [{guess: i, status: playing}, {guess: e}, {guess: l}, {guess: m, final_word: [lime]}]

- id: final-word-every-time
  title: A word that is picked by chance is a candidate every time
  rule: final-word
  games:
    - {words: [ox, ax], length: 2, lives: 1, turns: [{guess: w, final_word: [ax, ox]}]}
    - {words: [be, we], length: 2, lives: 1, turns: [{guess: q, final_word: [be, we]}]}
    - {words: [go, no], length: 2, lives: 1, turns: [{guess: j, final_word: [go, no]}]}
    - {words: [if, in], length: 2, lives: 1, turns: [{guess: k, final_word: [if, in]}]}
    - {words: [as, at], length: 2, lives: 1, turns: [{guess: v, final_word: [as, at]}]}
    - {words: [by, my], length: 2, lives: 1, turns: [{guess: c, final_word: [by, my]}]}
