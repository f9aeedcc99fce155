# Starting a game, and what a guess does. A turn checks the keys that it has, and no others.

- id: start-blank-board
  title: A new game has a blank board, its lives and no guesses
  words: [cool, good]
  length: 4
  lives: 3
  start: {pattern: "----", lives: 3, guessed: []}

- id: start-words-of-that-length
  title: The candidates are the words of exactly that length
  words: [ox, cool, banana, good, cat, eagle]
  length: 4
  lives: 6
  start: {candidates: [cool, good]}

- id: start-six-lives
  title: A game has six lives unless told otherwise
  words: [cat]
  length: 3
  start: {lives: 6}

- id: miss-costs-a-life
  title: Each miss costs one life
  words: [cool]
  length: 4
  lives: 30
  turns:
    - {guess: x, lives: 29}
    - {guess: z, lives: 28}

- id: hit-costs-nothing
  title: A hit shows the letter and costs no life
  words: [hope]
  length: 4
  lives: 6
  turns:
    - {guess: e, pattern: ---e, lives: 6}

- id: miss-after-a-hit
  title: A miss after a hit costs a life, and the board keeps its letters
  words: [hope]
  length: 4
  lives: 6
  turns:
    - {guess: h, pattern: h---, lives: 6}
    - {guess: x, pattern: h---, lives: 5}
    - {guess: p, pattern: h-p-, lives: 5}

- id: guess-returns-the-places
  title: guess returns the number of places that show the new letter
  words: [banana]
  length: 6
  lives: 6
  turns:
    - {guess: a, shown: 3}
    - {guess: x, shown: 0}
    - {guess: n, shown: 2}

- id: guessed-holds-hits-and-misses
  title: guessed holds the hits and the misses
  words: [hope]
  length: 4
  lives: 6
  turns:
    - {guess: o, guessed: [o]}
    - {guess: z, guessed: [o, z]}

- id: upper-case-guess
  title: An upper-case guess counts as lower case
  words: [zoo]
  length: 3
  lives: 6
  turns:
    - {guess: Z, pattern: z--, guessed: [z]}
    - {guess: A, pattern: z--, guessed: [a, z]}

- id: candidates-fit-the-board
  title: The candidates are the kept family, after a hit and after a miss
  words: [beta, deal, heap, else, ally]
  length: 4
  lives: 6
  turns:
    - {guess: e, candidates: [beta, deal, heap]}
    - {guess: t, candidates: [deal, heap]}

- id: largest-family-shows-the-letter
  title: The largest family is kept, even if the guess then hits
  words: [ally, beta, deal]
  length: 4
  lives: 6
  turns:
    - {guess: e, pattern: -e--, remaining: 2}

- id: largest-family-shows-it-twice
  title: The largest family is kept, even if it shows the letter more often
  words: [cool, good, hope]
  length: 4
  lives: 6
  turns:
    - {guess: o, pattern: -oo-, remaining: 2}

- id: worked-example
  title: The handout's worked example
  wordlist: example
  length: 4
  lives: 6
  turns:
    - {guess: e, pattern: "----", lives: 5, remaining: 3}
    - {guess: o, pattern: -oo-, lives: 5, remaining: 2}
    - {guess: c, pattern: -oo-, lives: 4, remaining: 1}

- id: words-that-yaml-knows
  title: Two-letter words
  words: [no, on, of, off, yes, true, null]
  length: 2
  lives: 6
  turns:
    - {guess: o, pattern: o-, remaining: 2}

- id: one-letter-words
  title: A word may have one letter
  words: [a, at]
  length: 1
  lives: 2
  turns:
    - {guess: i, pattern: "-"}
    - {guess: a, pattern: a}

- id: list-left-unchanged
  title: The caller's list is left as it was
  words: [hope, ox, good, cool]
  length: 4
  lives: 6
  unchanged: true
  turns:
    - {guess: e, remaining: 2}

- id: list-of-one-length-left-unchanged
  title: The caller's list is left as it was, when all its words have the length
  words: [hope, good, cool]
  length: 4
  lives: 6
  unchanged: true
  turns:
    - {guess: e, remaining: 2}

- id: games-are-separate
  title: A second game starts afresh, and leaves the first alone
  games:
    - words: [cool, good, hope]
      length: 4
      lives: 6
      turns:
        - {guess: o, pattern: -oo-}
    - words: [echo, else]
      length: 4
      lives: 2
      start: {pattern: "----", candidates: [echo, else], lives: 2, guessed: []}
      turns:
        - {guess: s, pattern: "----"}
        - {guess: o, pattern: ---o}
