# Wins, losses and the clock. `final_word` lists the words that may be shown.

- id: win-with-no-blank
  title: The game is won when the pattern has no blank
  words: [ox]
  length: 2
  lives: 6
  turns:
    - {guess: o}
    - {guess: x, status: won, final_word: [ox]}

- id: one-candidate-is-no-win
  title: With one candidate left, the game goes on
  words: [cool, good]
  length: 4
  lives: 6
  start: {status: playing}
  turns:
    - {guess: o, status: playing}
    - {guess: c, remaining: 1, status: playing}

- id: win-on-the-last-life
  title: The last life is enough to win with
  words: [zoo]
  length: 3
  lives: 2
  turns:
    - {guess: a, status: playing}
    - {guess: o, status: playing}
    - {guess: z, status: won}

- id: lose-at-zero-lives
  title: The game is lost at zero lives
  words: [cool, good]
  length: 4
  lives: 2
  turns:
    - {guess: x}
    - {guess: z, lives: 0, status: lost}

- id: last-life-keeps-the-largest
  title: On the last life the rules are the same
  words: [deal, tear, monk]
  length: 4
  lives: 1
  turns:
    - {guess: e, pattern: -e--}

- id: final-word-fits-the-game
  title: The word shown after a loss is one of the last candidates
  words: [beta, cool, good, hope, zest]
  length: 4
  lives: 2
  turns:
    - {guess: x}
    - {guess: e, final_word: [cool, good]}

- id: time-out-costs-a-life
  title: A time-out costs one life and changes nothing else
  words: [cool, good, hope]
  length: 4
  lives: 6
  turns:
    - {guess: o}
    - {time_out: true, pattern: -oo-, candidates: [cool, good], lives: 5, guessed: [o]}
    - {time_out: true, lives: 4}

- id: time-out-can-lose-the-game
  title: A time-out on the last life loses the game
  words: [cool, good]
  length: 4
  lives: 2
  turns:
    - {time_out: true}
    - {time_out: true, lives: 0, status: lost}

- id: time-out-then-guesses
  title: A life lost to the clock stays lost
  words: [ox]
  length: 2
  lives: 3
  turns:
    - {time_out: true}
    - {guess: o, lives: 2}
    - {guess: z, lives: 1}
    - {guess: q, lives: 0, status: lost, final_word: [ox]}

- id: whole-alphabet
  title: With lives enough, every letter can be guessed
  words: [lazy]
  length: 4
  lives: 40
  turns:
    - {guess: a}
    - {guess: b}
    - {guess: c}
    - {guess: d}
    - {guess: e}
    - {guess: f}
    - {guess: g}
    - {guess: h}
    - {guess: i}
    - {guess: j}
    - {guess: k}
    - {guess: l}
    - {guess: m}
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
    - {guess: z}
    - {guess: y, lives: 18, status: won}
