# Each step of the tie rule, alone and against the next, inside a game.

- id: tie-goes-to-the-miss
  title: A tie goes to the family without the letter
  words: [cool, good]
  length: 4
  lives: 6
  turns:
    - {guess: c, pattern: "----", lives: 5, remaining: 1}
    - {guess: o, pattern: -oo-, lives: 5}

- id: tie-goes-to-the-miss-later-turn
  title: A tie goes to the family without the letter, with letters on the board
  words: [good, wool]
  length: 4
  lives: 6
  turns:
    - {guess: o, pattern: -oo-}
    - {guess: w, pattern: -oo-}

- id: tie-goes-to-fewer
  title: Next, a tie goes to the family that shows the letter fewer times
  words: [cool, hope]
  length: 4
  lives: 6
  turns:
    - {guess: o, pattern: -o--}

- id: tie-fewer-before-earliest
  title: Fewer places beat an earlier place
  words: [hope, eels]
  length: 4
  lives: 6
  turns:
    - {guess: e, pattern: ---e}

- id: tie-goes-to-the-earliest
  title: Last, a tie goes to the family that shows the letter earliest
  words: [cake, deal, flew]
  length: 4
  lives: 6
  turns:
    - {guess: e, pattern: -e--}

- id: tie-first-place-decides
  title: The first place decides, wherever the second is
  words: [eagle, needs]
  length: 5
  lives: 6
  turns:
    - {guess: e, pattern: e---e}

- id: tie-second-place-decides
  title: If the first places agree, the second decides
  words: [eagle, enemy]
  length: 5
  lives: 6
  turns:
    - {guess: e, pattern: e-e--}

- id: tie-in-long-words
  title: In long words, the third of three places can decide
  words: [temperature, desperately]
  length: 11
  lives: 6
  turns:
    - {guess: e, pattern: -e--e---e--}
