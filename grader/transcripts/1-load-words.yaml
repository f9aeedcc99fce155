# `text` is the file's content. The words may come back in any order.

- id: load-plain-file
  title: A plain file gives its words
  rule: read-each-line
  load_words: {text: "ally\nbeta\n"}
  expect: [ally, beta]

- id: load-last-line
  title: The last line counts without a line ending
  rule: last-line
  load_words: {text: "ally\nbeta\ncool"}
  expect: [ally, beta, cool]

- id: load-windows-lines
  title: Windows line endings are no part of a word
  rule: read-each-line
  load_words: {text: "ally\r\nbeta\r\n"}
  expect: [ally, beta]

- id: load-upper-case
  title: Upper case becomes lower case
  rule: lower-case
  load_words: {text: "Ally\nBETA\ncool\n"}
  expect: [ally, beta, cool]

- id: load-spaces-around
  title: Spaces and tabs around a word are stripped
  rule: strip-spaces
  load_words: {text: "  ally\nbeta\t \n \ncool\n"}
  expect: [ally, beta, cool]

- id: load-blank-lines
  title: A blank line is not a word
  rule: no-blank-words
  load_words: {text: "ally\n\n\nbeta\n"}
  expect: [ally, beta]

- id: load-first-and-last-letters
  title: Both ends of a-z are letters
  rule: only-letters
  load_words: {text: "ally\nzest\n"}
  expect: [ally, zest]

- id: load-other-characters
  title: A line with a digit or punctuation is left out
  rule: only-letters
  load_words: {text: "ally\nit's\nx-ray\nr2d2\nto_do\nend.\nbeta\n"}
  expect: [ally, beta]

- id: load-two-words-on-a-line
  title: A line with a space inside is left out
  rule: only-letters
  load_words: {text: "ally\nice cream\nbeta\n"}
  expect: [ally, beta]

- id: load-accents
  title: An accented letter is not one of a-z
  rule: no-accents
  load_words: {text: "ally\ncafé\nÉclair\nbeta\n"}
  expect: [ally, beta]

- id: load-repeats
  title: Each word is kept once
  rule: each-word-once
  load_words: {text: "ally\nbeta\nally\n"}
  expect: [ally, beta]

- id: load-repeats-in-disguise
  title: Words that differ only in case or spaces are the same word
  rule: each-word-once
  load_words: {text: "ally\nAlly\n ally\nbeta\n"}
  expect: [ally, beta]

- id: load-any-length
  title: Words of every length are kept
  rule: words-of-any-length
  load_words: {text: "a\nno\njukebox\nquip\nuncharacteristically\nviewfinder\nmop\ng\n"}
  expect: [a, no, jukebox, quip, uncharacteristically, viewfinder, mop, g]

- id: load-no-words
  title: A file with no good line gives no words
  rule: only-letters
  load_words: {text: "it's\n"}
  expect: []

# A `draw` stands for some cases that `hangman record` makes from the seed.
- id: load-drawn
  title: A file with lines of every sort
  draw: word-files
