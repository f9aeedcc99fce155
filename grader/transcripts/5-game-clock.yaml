# The clock.

- id: time-out-costs-a-life
  title: A time-out costs one life and changes nothing else
  rule: time-out
  words: [bake]
  length: 4
  lives: 6
  turns:
    - {time_out: true, pattern: "----", candidates: [bake], lives: 5, guessed: []}
    - {time_out: true, lives: 4}

- id: time-out-then-a-guess
  title: A life lost to the clock stays lost
  rule: time-out
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns: [{time_out: true}, {guess: x, lives: 4}]

- id: refuse-time-out-after-a-loss
  title: After a loss, a time-out is refused
  rule: time-out-after-the-end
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
    - {time_out: true, refused: true}

- id: refuse-time-out-after-a-win
  title: After a win, a time-out is refused
  rule: time-out-after-the-end
  words: [lime, mile]
  length: 4
  lives: 6
  turns:
    - {guess: i}
    - {guess: e}
    - {guess: l, status: playing}
    - {guess: m, status: won}
    - {time_out: true, refused: true}

- id: time-out-can-lose-the-game
  title: A time-out on the last life loses the game
  rule: time-out
  words: [bake, cake, lake]
  length: 4
  lives: 6
  turns:
    - {time_out: true}
    - {time_out: true}
    - {time_out: true}
    - {time_out: true}
    - {time_out: true, status: playing}
    - {time_out: true, lives: 0, status: lost}

- id: final-word-after-a-time-out
  title: A game that is lost to the clock has a word too
  words: [bake, cake, lake]
  length: 4
  lives: 1
  turns: [{time_out: true, final_word: [bake, cake, lake]}]
