# Keys and words may come back in any order.

- id: families-one-word
  title: One word makes one family
  word_families: {words: [echo], guessed: [e]}
  expect: {e---: [echo]}

- id: families-same-pattern
  title: Words with the same pattern share a family
  word_families: {words: [cool, good], guessed: [o]}
  expect: {-oo-: [cool, good]}

- id: families-without-the-letter
  title: Words without the letter are a family too
  word_families: {words: [ally, hope], guessed: [e]}
  expect: {"----": [ally], ---e: [hope]}

- id: families-letter-in-no-word
  title: A letter that no word has leaves one family
  word_families: {words: [ally, beta, cool], guessed: [z]}
  expect: {"----": [ally, beta, cool]}

- id: families-by-place
  title: The same letter in another place makes another family
  word_families: {words: [deal, flew], guessed: [e]}
  expect: {-e--: [deal], --e-: [flew]}

- id: families-by-every-place
  title: A second place makes another family
  word_families: {words: [echo, else], guessed: [e]}
  expect: {e---: [echo], e--e: [else]}

- id: families-apart-in-the-list
  title: A family's words need not stand together in the list
  word_families: {words: [beta, flew, deal, ibex], guessed: [e]}
  expect: {-e--: [beta, deal], --e-: [flew, ibex]}

- id: families-earlier-letters
  title: Letters from earlier turns stay in the pattern
  word_families: {words: [cool, good, wood], guessed: [d, e, o]}
  expect: {-oo-: [cool], -ood: [good, wood]}

- id: families-three-places
  title: A third place makes another family
  word_families: {words: [banana, bazaar, cabana], guessed: [a]}
  expect: {-a-a-a: [banana, cabana], -a-aa-: [bazaar]}

- id: families-long-words
  title: Long words that differ only past the tenth place
  word_families: {words: [information, informative], guessed: [e]}
  expect: {"-----------": [information], ----------e: [informative]}

- id: families-worked-example
  title: The handout's nine words, after e
  word_families:
    words: [ally, beta, cool, deal, else, flew, good, hope, ibex]
    guessed: [e]
  expect:
    "----": [ally, cool, good]
    -e--: [beta, deal]
    --e-: [flew, ibex]
    e--e: [else]
    ---e: [hope]
