# A letter that has been guessed before, in the class and at the console.

- id: repeated-hit
  title: Repeating a hit
  rule: repeated-letter
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: a, lives: 6}, {guess: a, refused: true, lives: 6}]

- id: repeated-miss
  title: Repeating a miss, after another guess
  rule: repeated-letter
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: x}, {guess: a, lives: 5}, {guess: x, refused: true, lives: 5}]

- id: repeated-in-upper-case
  title: A repeat in upper case is still a repeat
  rule: repeated-letter
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{guess: a, lives: 6}, {guess: A, refused: true, lives: 6}]

- id: whole-game-with-a-repeat
  title: Whatever becomes of a repeated letter, it brings the win no nearer
  rule: whole-games
  free_repeats: true
  words: [loop, ox]
  length: 4
  lives: 6
  turns:
    - {guess: o}
    - {guess: o, refused: true}
    - {guess: l, status: playing}
    - {guess: p, status: won}

- id: play-repeated-miss
  title: Repeating a miss at the console
  rule: console-repeat
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 2
      start: {pattern: "----", lives: 2}
      turns: [{guess: x}, {guess: x, refused: true}, {guess: q}]

- id: play-repeated-hit
  title: Repeating a hit at the console
  rule: console-repeat
  play:
    - words: [bake, cake, lake, ox]
      length: 4
      lives: 2
      start: {pattern: "----", lives: 2}
      turns: [{guess: a}, {guess: a, refused: true}, {guess: A, refused: true}, {guess: x}, {guess: q}]
