- id: pattern-one-letter
  title: A guessed letter shows, and the others are blanks
  rule: show-or-blank
  word_pattern: {word: echo, guessed: [e]}
  expect: e---

- id: pattern-nothing-guessed
  title: With nothing guessed, every place is blank
  rule: show-or-blank
  word_pattern: {word: hope, guessed: []}
  expect: "----"

- id: pattern-only-misses
  title: A letter that is not in the word shows nothing
  rule: show-or-blank
  word_pattern: {word: hope, guessed: [z]}
  expect: "----"

- id: pattern-last-place
  title: The last place can show
  rule: show-or-blank
  word_pattern: {word: hope, guessed: [e]}
  expect: ---e

- id: pattern-several-letters
  title: Every guessed letter shows
  rule: every-letter
  word_pattern: {word: deal, guessed: [a, d, l]}
  expect: d-al

- id: pattern-letter-twice
  title: A letter shows in both its places
  rule: every-place
  word_pattern: {word: else, guessed: [e]}
  expect: e--e

- id: pattern-letter-three-times
  title: A letter shows in all three of its places
  rule: every-place
  word_pattern: {word: banana, guessed: [a]}
  expect: -a-a-a

- id: pattern-whole-word
  title: With all its letters guessed, the pattern is the word
  rule: every-letter
  word_pattern: {word: ibex, guessed: [b, e, i, x, z]}
  expect: ibex

- id: pattern-one-letter-word
  title: A word may have one letter
  rule: show-or-blank
  word_pattern: {word: a, guessed: [a]}
  expect: a

- id: pattern-long-word
  title: A long word has a place for every letter
  rule: every-place
  word_pattern: {word: uncharacteristically, guessed: [a]}
  expect: ----a-a---------a---

- id: pattern-drawn-letter
  title: One letter of a made-up word
  rule: show-or-blank
  draw: one-letter

- id: pattern-drawn-places
  title: A letter in many places of a made-up word
  rule: every-place
  draw: many-places

- id: pattern-drawn-letters
  title: Many letters of a made-up word
  rule: every-letter
  draw: many-letters
