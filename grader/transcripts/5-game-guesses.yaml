# What a guess does. A turn checks the keys that it has, and no others.
# The lists keep two words or more and have no ties, so that each case tests one rule.

- id: board-shows-a-hit
  title: A hit shows the letter
  rule: board-follows
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: ---e}]

- id: board-keeps-its-letters
  title: The board keeps its letters, after a miss and after a hit
  rule: board-follows
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: a, pattern: -a--}, {guess: x, pattern: -a--}, {guess: k, pattern: -ak-}]

- id: board-shows-every-place
  title: The board shows a letter in every place
  rule: board-follows
  words: [banana, cabana]
  length: 6
  lives: 6
  turns: [{guess: a, pattern: -a-a-a}]

- id: candidates-after-a-hit
  title: After a hit, the candidates are the kept family
  rule: candidates-follow
  words: [beta, deal, heap, else, ally]
  length: 4
  lives: 6
  start: {remaining: 5}
  turns: [{guess: e, pattern: -e--, candidates: [beta, deal, heap]}]

- id: candidates-after-a-miss
  title: After a miss, the candidates are the kept family
  rule: candidates-follow
  words: [ally, cool, hope, beta, deal, good]
  length: 4
  lives: 6
  start: {remaining: 6}
  turns: [{guess: e, pattern: "----", candidates: [ally, cool, good]}]

- id: largest-family-shows-the-letter
  title: The largest family is kept, even if the guess then hits
  rule: game-keeps-the-largest
  words: [ally, beta, deal, hope]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: -e--}]

- id: largest-family-is-the-miss
  title: The largest family is kept, when it is the miss
  rule: game-keeps-the-largest
  words: [beta, cool, good, hope]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: "----"}]

- id: largest-family-shows-it-twice
  title: The largest family is kept, even if it shows the letter more often
  rule: game-keeps-the-largest
  words: [hope, cool, good, also]
  length: 4
  lives: 6
  turns: [{guess: o, pattern: -oo-}]

- id: largest-family-comes-last
  title: The largest family is kept, wherever its words stand
  rule: game-keeps-the-largest
  words: [each, ally, flew, zest, stem, whey]
  length: 4
  lives: 6
  turns: [{guess: e, pattern: --e-}]

- id: last-life-keeps-the-largest
  title: On the last life the rules are the same
  rule: game-keeps-the-largest
  words: [monk, deal, tear]
  length: 4
  lives: 2
  turns: [{guess: x, status: playing}, {guess: e, pattern: -e--}]

- id: miss-costs-a-life
  title: Each miss costs one life
  rule: miss-costs-a-life
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: x, lives: 5}, {guess: j, lives: 4}]

- id: miss-with-a-hit-beside-it
  title: A miss costs a life, even if other words had the letter
  rule: miss-costs-a-life
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: b, pattern: "----", lives: 5}]

- id: miss-after-a-hit
  title: A miss costs a life with letters on the board too
  rule: miss-costs-a-life
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: a, lives: 6}, {guess: x, lives: 5}]

- id: hit-costs-nothing
  title: A hit costs no life
  rule: hit-is-free
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: e, lives: 6}, {guess: k, lives: 6}]

- id: hit-anywhere-costs-nothing
  title: A hit costs no life in the first place, or in several
  rule: hit-is-free
  words: [book, boot]
  length: 4
  lives: 6
  turns: [{guess: b, lives: 6}, {guess: o, lives: 6}]

- id: guess-returns-the-places
  title: A guess returns the number of places that show the new letter
  rule: guess-returns-places
  words: [banana, cabana]
  length: 6
  lives: 6
  turns: [{guess: a, shown: 3}, {guess: x, shown: 0}]

- id: guess-returns-the-new-places
  title: A guess does not count the letters shown before
  rule: guess-returns-places
  words: [cool, fool]
  length: 4
  lives: 6
  turns: [{guess: l}, {guess: o, shown: 2}]

- id: guessed-holds-hits-and-misses
  title: The guessed letters are the hits and the misses
  rule: guessed-letters
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: a, guessed: [a]}, {guess: x, guessed: [a, x]}]

- id: upper-case-guess
  title: An upper-case guess counts as lower case
  rule: upper-case-guess
  words: [dare, mare]
  length: 4
  lives: 6
  turns: [{guess: R, pattern: --r-}, {guess: A, pattern: -ar-, guessed: [a, r]}]

- id: upper-case-hit-and-miss
  title: An upper-case guess hits and misses as a lower-case one does
  rule: upper-case-guess
  words: [dare, mare]
  length: 4
  lives: 6
  turns: [{guess: R, shown: 1, lives: 6}, {guess: Q, shown: 0, lives: 5}]

- id: refuse-empty-guess
  title: An empty guess is refused
  rule: refuse-not-one
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: "", refused: true}, {guess: x}]

- id: refuse-several-letters
  title: A guess of several letters is refused
  rule: refuse-not-one
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: ab, refused: true}, {guess: bake, refused: true}]

- id: refuse-letter-with-extras
  title: A letter with a line ending or a space is refused
  rule: refuse-not-one
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: "a\n", refused: true}, {guess: " a", refused: true}]

- id: refuse-non-letters
  title: A digit, a sign or a space is refused
  rule: refuse-non-letter
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns:
    - {guess: "7", refused: true}
    - {guess: "-", refused: true}
    - {guess: " ", refused: true}
    - {guess: "_", refused: true}
    - {guess: "`", refused: true}
    - {guess: "{", refused: true}

# Only this case guesses z, so that a range that stops short of it breaks one rule.
- id: last-letter-is-accepted
  title: The letter z is accepted
  rule: refuse-non-letter
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: z, pattern: "----"}]

- id: refuse-accented-letter
  title: A letter outside a-z is refused
  rule: refuse-non-letter
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: é, refused: true}, {guess: x}]

- id: largest-family-drawn
  title: The largest family is kept when it leads by one word
  rule: game-keeps-the-largest
  draw: game-near-ties
