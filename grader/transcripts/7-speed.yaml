# `growth` names a built-in input, which is run in two sizes to see how the counted work grows.

- id: speed-load-many-words
  title: Loading keeps up with many words
  rule: speed-many-words
  growth: load-many-words

- id: speed-group-many-words
  title: Grouping keeps up with many words
  rule: speed-many-words
  growth: group-many-words

- id: speed-choose-many-words
  title: Choosing keeps up with many words
  rule: speed-many-words
  growth: choose-many-words

- id: speed-guess-many-words
  title: A guess keeps up with many words
  rule: speed-many-words
  growth: guess-many-words

- id: speed-group-many-families
  title: Grouping keeps up with many families
  rule: speed-many-families
  growth: group-many-families

- id: speed-guess-many-families
  title: A guess keeps up with many families
  rule: speed-many-families
  growth: guess-many-families

- id: speed-show-long-words
  title: A pattern keeps up with long words
  rule: speed-long-words
  growth: show-long-words

- id: speed-group-long-words
  title: Grouping keeps up with long words
  rule: speed-long-words
  growth: group-long-words

- id: speed-choose-long-words
  title: Choosing keeps up with long words
  rule: speed-long-words
  growth: choose-long-words

- id: speed-guess-long-words
  title: A guess keeps up with long words
  rule: speed-long-words
  growth: guess-long-words

- id: long-list-load
  title: A file of 2,000 words is read whole
  rule: speed-real-size
  load_words: {wordlist: large, first: 2000}

# The next two take longer than all the rest, and can find only a limit that the code sets. So they
# run only on code that has a number of four digits or more, a power, or a product of numbers.
- id: large-list-load
  title: A file of 52,000 words is read whole
  rule: speed-real-size
  finds_a_limit: true
  load_words: {wordlist: large, first: 52000}

- id: large-list-game
  title: A game starts with all the words of its length on the large list
  rule: speed-real-size
  finds_a_limit: true
  wordlist: large
  length: 8
  lives: 8
  start: {remaining: 17177}

- id: large-game-drawn
  title: A game among thousands of words
  rule: speed-real-size
  draw: large-game
