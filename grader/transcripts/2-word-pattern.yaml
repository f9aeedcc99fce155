- id: pattern-one-letter
  title: A guessed letter shows, and the others are blanks
  word_pattern: {word: echo, guessed: [e]}
  expect: e---

- id: pattern-nothing-guessed
  title: With nothing guessed, every place is blank
  word_pattern: {word: hope, guessed: []}
  expect: "----"

- id: pattern-only-misses
  title: Letters that are not in the word show nothing
  word_pattern: {word: hope, guessed: [x, z]}
  expect: "----"

- id: pattern-last-place
  title: The last place can show
  word_pattern: {word: hope, guessed: [e, t]}
  expect: ---e

- id: pattern-several-letters
  title: Every guessed letter shows
  word_pattern: {word: deal, guessed: [a, d, l]}
  expect: d-al

- id: pattern-letter-twice
  title: A letter shows in both its places
  word_pattern: {word: else, guessed: [e]}
  expect: e--e

- id: pattern-letter-three-times
  title: A letter shows in all three of its places
  word_pattern: {word: banana, guessed: [a]}
  expect: -a-a-a

- id: pattern-whole-word
  title: With all its letters guessed, the pattern is the word
  word_pattern: {word: ibex, guessed: [b, e, i, x, z]}
  expect: ibex

- id: pattern-one-letter-word
  title: A word may have one letter
  word_pattern: {word: a, guessed: [a, e, i]}
  expect: a

- id: pattern-long-word
  title: A long word has a place for every letter
  word_pattern: {word: uncharacteristically, guessed: [a, i, y]}
  expect: ----a-a----i--i-a--y
