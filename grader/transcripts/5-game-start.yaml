# Starting a game. `refused: true` expects a ValueError.

- id: start-blank-board
  title: A new game has a blank board and no guesses
  rule: start-board
  words: [bake, cake, lake]
  length: 4
  lives: 6
  start: {pattern: "----", guessed: []}

- id: start-board-of-any-length
  title: The board has a blank for each letter
  rule: start-board
  words: [ox, banana, cabana]
  length: 6
  lives: 6
  start: {pattern: "------"}

- id: start-playing
  title: A new game is not yet won
  rule: win
  words: [banana, cabana]
  length: 6
  lives: 6
  start: {status: playing}

- id: start-given-lives
  title: A new game has the lives that it is given
  rule: start-lives
  words: [bake, cake, lake]
  length: 4
  lives: 3
  start: {lives: 3}

- id: start-many-lives
  title: The lives have no upper limit
  rule: start-lives
  words: [bake, cake, lake]
  length: 4
  lives: 40
  start: {lives: 40}

- id: start-words-of-that-length
  title: The candidates are the words of exactly that length
  rule: start-candidates
  words: [ox, cool, banana, good, cat, eagle]
  length: 4
  lives: 6
  start: {candidates: [cool, good]}

- id: words-that-yaml-knows
  title: Two-letter words
  rule: start-candidates
  words: [no, on, of, off, yes, true, null, false, maybe]
  length: 2
  lives: 6
  start: {candidates: [no, of, on]}

- id: start-default-lives
  title: A game has 6 lives unless it is told otherwise
  rule: default-lives
  words: [bake, cake, lake]
  length: 4
  start: {lives: 6}  # the default

- id: refuse-length-without-words
  title: A length that no word has is refused
  rule: refuse-length
  games:
    - {words: [ox, cool], length: 3, lives: 6, refused: true}
    - {words: [ox, cool], length: 0, lives: 6, refused: true}
    - {words: [], length: 4, lives: 6, refused: true}

- id: one-word-is-enough
  title: One word of the length is enough, however short or long
  rule: refuse-length
  games:
    - {words: [cool], length: 4, lives: 6, start: {remaining: 1}}
    - {words: [a], length: 1, lives: 6, start: {remaining: 1}}
    - {words: [antidisestablishmentarianism], length: 28, lives: 6, start: {remaining: 1}}

- id: refuse-no-lives
  title: A game needs at least one life, and one is enough
  rule: refuse-lives
  games:
    - {words: [cool, good], length: 4, lives: 0, refused: true}
    - {words: [cool, good], length: 4, lives: -1, refused: true}
    - {words: [cool, good], length: 4, lives: 1, start: {lives: 1}}

- id: list-left-unchanged
  title: The caller's list is left as it was
  rule: list-unchanged
  words: [hope, ox, good, cool]
  length: 4
  lives: 6
  unchanged: true
  turns: [{guess: e, guessed: [e]}]

- id: list-of-one-length-left-unchanged
  title: The caller's list is left as it was, when all its words have the length
  rule: list-unchanged
  words: [hope, good, cool]
  length: 4
  lives: 6
  unchanged: true
  turns: [{guess: e}]

- id: games-side-by-side
  title: Two games may take turns
  rule: separate-games
  together: true
  games:
    - {words: [bake], length: 4, lives: 5, turns: [{guess: a}, {guess: k, remaining: 1}]}
    - {words: [mine], length: 4, lives: 3, turns: [{guess: i}, {guess: e, remaining: 1}]}

- id: games-have-their-own-lives
  title: A second game's lives are not the first one's
  rule: separate-games
  games:
    - {words: [bake], length: 4, lives: 5, turns: [{guess: a}]}
    - {words: [mine], length: 4, lives: 3, turns: [{guess: i}]}

- id: games-are-separate
  title: A second game starts afresh, and leaves the first alone
  rule: separate-games
  games:
    - words: [bake, cake, lake]
      length: 4
      lives: 6
      turns: [{guess: a}, {guess: x}]
    - words: [mine, pine]
      length: 4
      lives: 4
      start: {pattern: "----", lives: 4, guessed: []}
      turns: [{guess: x}, {guess: i, pattern: -i--}]
