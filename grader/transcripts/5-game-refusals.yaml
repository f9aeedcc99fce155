# `refused: true` expects a ValueError, and that nothing has changed.

- id: refuse-length-without-words
  title: A length that no word has is refused
  games:
    - {words: [ox, cool], length: 2, lives: 6, start: {remaining: 1}}
    - {words: [ox, cool], length: 3, lives: 6, refused: true}
    - {words: [ox, cool], length: 0, lives: 6, refused: true}
    - {words: [], length: 4, lives: 6, refused: true}

- id: refuse-no-lives
  title: A game needs at least one life, and one is enough
  games:
    - {words: [cool], length: 4, lives: 0, refused: true}
    - {words: [cool], length: 4, lives: -1, refused: true}
    - {words: [cool], length: 4, lives: 1, start: {lives: 1}}

- id: refuse-empty-guess
  title: An empty guess is refused
  words: [cool]
  length: 4
  lives: 6
  turns:
    - {guess: "", refused: true}
    - {guess: c, pattern: c---}

- id: refuse-several-letters
  title: A guess of several letters is refused
  words: [cool]
  length: 4
  lives: 6
  turns:
    - {guess: ab, refused: true}
    - {guess: cool, refused: true}
    - {guess: c, pattern: c---}

- id: refuse-non-letters
  title: A digit, a blank or a space is refused
  words: [cool]
  length: 4
  lives: 6
  turns:
    - {guess: "7", refused: true}
    - {guess: "-", refused: true}
    - {guess: " ", refused: true}
    - {guess: _, refused: true}
    - {guess: "`", refused: true}
    - {guess: "{", refused: true}
    - {guess: c, pattern: c---}

- id: refuse-letter-with-extras
  title: A letter with a line ending or a space is refused
  words: [cool]
  length: 4
  lives: 6
  turns:
    - {guess: "c\n", refused: true}
    - {guess: " c", refused: true}
    - {guess: c, pattern: c---}

- id: refuse-accented-letter
  title: A letter outside a-z is refused
  words: [cool]
  length: 4
  lives: 6
  turns:
    - {guess: é, refused: true}
    - {guess: c, pattern: c---}

- id: refuse-repeated-hit
  title: Repeating a hit is refused
  words: [cool]
  length: 4
  lives: 6
  turns:
    - {guess: c, pattern: c---}
    - {guess: c, refused: true}

- id: refuse-repeated-miss
  title: Repeating a miss is refused, also after other guesses
  words: [cool]
  length: 4
  lives: 6
  turns:
    - {guess: x, pattern: "----"}
    - {guess: z}
    - {guess: x, refused: true}

- id: refuse-repeat-in-upper-case
  title: A repeat in upper case is still a repeat
  words: [cool]
  length: 4
  lives: 6
  turns:
    - {guess: c, pattern: c---}
    - {guess: C, refused: true}

- id: refuse-guess-after-a-win
  title: After a win, a guess is refused
  words: [ox]
  length: 2
  lives: 6
  turns:
    - {guess: o}
    - {guess: x, pattern: ox}
    - {guess: z, refused: true}

- id: refuse-guess-after-a-loss
  title: After a loss, a guess is refused
  words: [ox]
  length: 2
  lives: 2
  turns:
    - {guess: a}
    - {guess: b, lives: 0}
    - {guess: o, refused: true}

- id: refuse-time-out-after-the-end
  title: After a loss or a win, a time-out is refused
  games:
    - words: [ox]
      length: 2
      lives: 2
      turns:
        - {guess: a}
        - {guess: b, lives: 0}
        - {time_out: true, refused: true}
    - words: [ox]
      length: 2
      lives: 2
      turns:
        - {guess: o}
        - {guess: x, pattern: ox}
        - {time_out: true, refused: true}
